package solve

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"arcade/game/treasure"
	"arcade/ui/internal/option"
)

// BoardOption is --board, which the game and its solver share.
func BoardOption(into *treasure.Board) option.Option {
	return option.Option{
		Name: "board", Usage: "ten `values` from 10 to 99, or 0 for a taken chest",
		Set: func(text string) (err error) {
			*into, err = treasure.ParseBoard(text)
			return err
		},
	}
}

// Treasure prints the odds of every legal pick.
func Treasure() Solver {
	var position treasure.Known
	board := BoardOption(&position.Chests)
	board.Required = true
	scores := option.Option{Name: "scores", Usage: "the scores so far, as `LEROY,LEORA`", Set: func(text string) error {
		leroy, leora, ok := pair(text, ",", 1_000_000)
		if !ok {
			return errors.New("it takes two whole numbers from 0 to 1000000, as in 89,69")
		}
		position.Leroy, position.Leora = leroy, leora
		return nil
	}}
	return Solver{
		Short: "Rate every legal pick", Example: "--board 40,60,21,56,19,90,72,79,0,0 --scores 89,69",
		Options: []option.Option{board, scores},
		Print:   func(out io.Writer, asJSON bool) error { return printTreasure(out, position, asJSON) },
	}
}

func printTreasure(out io.Writer, position treasure.Known, asJSON bool) error {
	picks := position.Evaluate()
	best, legal := treasure.Best(picks)
	if asJSON {
		report := struct {
			Best  *int                `json:"best"`
			Moves []treasure.PickOdds `json:"moves"`
		}{Moves: picks}
		if legal {
			report.Best = &best.Chest
		}
		return json.NewEncoder(out).Encode(report)
	}
	if !legal {
		fmt.Fprintln(out, "No pick is legal: no full chest has a full neighbour.")
		return nil
	}
	fmt.Fprintln(out, "Chest  Value     Win     Tie   Margin")
	for _, r := range picks {
		fmt.Fprintf(out, "%5d  %5d  %5.1f%%  %5.1f%%  %+7.1f%s\n", r.Chest, position.Chests[r.Chest], 100*r.Win, 100*r.Tie, r.Margin, bestLabel(r == best))
	}
	fmt.Fprintf(out, "\nSuggested move: %d (%s)\n", best.Chest, best.Why())
	return nil
}
