package command

import (
	"fmt"

	"arcade/game"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/option"
	"arcade/ui/internal/seat"
)

func puzzleCommand() Command {
	puzzle := Command{
		Name: "puzzle", Short: "Climb the ladders of puzzles",
		Example: "  arcade puzzle\n  arcade puzzle treasure --level 12",
	}
	for _, g := range catalog.Ladders() {
		puzzle.Subcommands = append(puzzle.Subcommands, ladderCommand(g))
	}
	puzzle.Run = func(s *seat.Seat, _ Given) error {
		if !s.Interactive() {
			return NeedsTerminal("the screen of the ladders", "arcade puzzle with "+puzzle.subcommandNames())
		}
		return s.Open(s.Visit.Ladders(nil))
	}
	return puzzle
}

func ladderCommand(g *catalog.Game) Command {
	var flags playFlags
	var level int
	var asJSON, rated bool
	return Command{
		Name: g.Ladder.Command, Short: "Solve a " + g.Title, Game: g,
		Long:    g.Blurb + "\nWith no level it continues the saved puzzle, or opens the first unsolved level.",
		Example: "  arcade puzzle " + g.Ladder.Command + " --level 12 --seed 1",
		Flags: append(flags.options(g),
			option.Number("level", fmt.Sprintf("the `level`, 1 to %d", game.Levels), &level, 1, game.Levels),
			option.Switch("json", "print the deal as JSON, and play nothing", &asJSON),
			option.Switch("rated", "play for a rating, where only the first try counts ("+ratedLadders()+")", &rated),
		),
		Run: func(s *seat.Seat, given Given) error {
			request := flags.request(g, given)
			request.Level = level
			if rated {
				request.Mode = game.Rated
			}
			switch {
			case rated && !g.Ladder.Rated:
				return seat.WrongCall(fmt.Errorf("%s has no rated play, since a simple rule wins too much of it; --rated is for %s", g.Ladder.Title, ratedLadders()))
			case rated && given("level"):
				return fmt.Errorf("%w: your rating chooses the level", Conflict("rated", "level"))
			case rated && given("seed"):
				return fmt.Errorf("%w: a deal that you name could have been studied", Conflict("rated", "seed"))
			case asJSON && flags.plain:
				return Conflict("plain", "json")
			case asJSON:
				return s.Visit.WriteDeal(s.Out, request)
			}
			return play(s, request, flags.plain)
		},
	}
}

func ratedLadders() string {
	var names []string
	for _, g := range catalog.Ladders() {
		if g.Ladder.Rated {
			names = append(names, g.Ladder.Command)
		}
	}
	return OneOf(names)
}
