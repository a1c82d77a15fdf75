package ui

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"arcade/game/hotcold"
	"arcade/game/treasure"
)

func (a *app) solveCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "solve", Short: "Rate every move of a position", Example: "  arcade solve hotcold --range 0-40 --left 5"}
	var names []string
	for _, entry := range games() {
		if g := entry.facts(); g.solve != nil {
			solver := g.solve(a)
			solver.Use, solver.Args, solver.ValidArgsFunction = g.name, noArguments, cobra.NoFileCompletions
			cmd.AddCommand(solver)
			names = append(names, g.name)
		}
	}
	cmd.RunE = func(*cobra.Command, []string) error {
		return errors.New("solve takes a game: " + strings.Join(names, " or "))
	}
	return cmd
}

// pair reads two whole numbers, each from 0 to most.
func pair(text, between string, most int) (a, b int, ok bool) {
	first, second, _ := strings.Cut(text, between)
	a, errA := strconv.Atoi(strings.TrimSpace(first))
	b, errB := strconv.Atoi(strings.TrimSpace(second))
	return a, b, errA == nil && errB == nil && min(a, b) >= 0 && max(a, b) <= most
}

func star(best bool) string {
	if best {
		return "  best"
	}
	return ""
}

func solveTreasure(a *app) *cobra.Command {
	var position treasure.Position
	var asJSON bool
	cmd := &cobra.Command{Short: "Rate every legal pick", Example: "  arcade solve treasure --board 40,60,21,56,19,90,72,79,0,0 --scores 89,69"}
	boardFlag(cmd, &position.Chests)
	valueFlag(cmd, "scores", "the scores so far, as `LEROY,LEORA`", func(text string) error {
		var ok bool
		if position.Leroy, position.Leora, ok = pair(text, ",", 1_000_000); !ok {
			return errors.New("it takes two whole numbers from 0 to 1000000, as in 89,69")
		}
		return nil
	})
	jsonFlag(cmd, &asJSON)
	cmd.RunE = func(*cobra.Command, []string) error {
		if !cmd.Flags().Changed("board") {
			return errors.New("solve treasure needs --board")
		}
		ratings := position.Rate()
		best, legal := treasure.Best(ratings)
		if asJSON {
			report := struct {
				Best  *int              `json:"best"`
				Moves []treasure.Rating `json:"moves"`
			}{Moves: ratings}
			if legal {
				report.Best = &best.Chest
			}
			return failed(json.NewEncoder(a.Out).Encode(report))
		}
		if !legal {
			fmt.Fprintln(a.Out, "No pick is legal: no full chest has a full neighbour.")
			return nil
		}
		fmt.Fprintln(a.Out, "Chest  Value     Win     Tie   Margin")
		for _, r := range ratings {
			fmt.Fprintf(a.Out, "%5d  %5d  %5.1f%%  %5.1f%%  %+7.1f%s\n", r.Chest, position.Chests[r.Chest], 100*r.Win, 100*r.Tie, r.Margin, star(r == best))
		}
		fmt.Fprintf(a.Out, "\nSuggested move: %d (%s)\n", best.Chest, best.Why())
		return nil
	}
	return cmd
}

func solveHotCold(a *app) *cobra.Command {
	known := hotcold.Known{Possible: hotcold.Range{Hi: hotcold.Highest}, Left: hotcold.Guesses}
	var asJSON bool
	cmd := &cobra.Command{Short: "Rate every guess", Example: "  arcade solve hotcold --range 0-40 --left 5"}
	valueFlag(cmd, "range", "the numbers still possible, as `LO-HI` (default 0-99)", func(text string) error {
		lo, hi, ok := pair(text, "-", hotcold.Highest)
		if known.Possible = (hotcold.Range{Lo: lo, Hi: hi}); !ok || lo > hi {
			return errors.New("it takes two numbers from 0 to 99, the lower first, as in 3-11")
		}
		return nil
	})
	numberFlag(cmd, "left", "the `number` of guesses left (default 6)", &known.Left, 1, hotcold.MostGuesses)
	jsonFlag(cmd, &asJSON)
	cmd.RunE = func(*cobra.Command, []string) error {
		var ratings []hotcold.Rating
		for guess := known.Possible.Lo; guess <= known.Possible.Hi; guess++ {
			ratings = append(ratings, known.Rate(guess))
		}
		best, secrets := known.Best(), known.Possible.Size()
		if asJSON {
			return failed(json.NewEncoder(a.Out).Encode(struct {
				Best    int              `json:"best"`
				Secrets int              `json:"secrets"`
				Guesses []hotcold.Rating `json:"guesses"`
			}{best.Guess, secrets, ratings}))
		}
		fmt.Fprintln(a.Out, "Guess  Secrets found  Mean guesses")
		for _, r := range ratings {
			fmt.Fprintf(a.Out, "%5d  %6d of %-3d  %12.2f%s\n", r.Guess, r.Found, secrets, float64(r.Total)/float64(r.Found), star(r == best))
		}
		fmt.Fprintf(a.Out, "\nSuggested guess: %d (%s)\n", best.Guess, known.Why(best))
		return nil
	}
	return cmd
}
