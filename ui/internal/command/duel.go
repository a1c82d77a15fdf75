package command

import (
	"fmt"
	"io"
	"slices"

	"arcade/game"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/option"
	"arcade/ui/internal/seat"
	"arcade/ui/internal/visit"
)

// duelFlags is what the flags of the duel's command ask for.
type duelFlags struct {
	against, room      string
	seed               uint64
	quick, plain, json bool
}

func duelCommand() Command {
	var flags duelFlags
	return Command{
		Name: "duel", Short: "Duel the computer, or a friend",
		Long: "Two players share a fair cave, and open and answer in turn. A match is two games.\n" +
			"With no flag it continues the saved duel, or lets you choose a rival. --seed and line mode play one game.",
		Example: "  arcade duel\n  arcade duel --against 3 --quick\n  arcade duel --against friend --seed 1",
		Flags: []option.Option{
			{Name: "against", Usage: "the `opponent`: a rival from 1 to 5, or friend", Choices: catalog.Opponents(), Set: flags.setAgainst},
			option.Switch("quick", "play on 10 chests, not 12", &flags.quick),
			roomFlag(&flags.room),
			seedFlag(&flags.seed),
			plainFlag(&flags.plain),
			option.Switch("json", "print the deal as JSON, and play nothing", &flags.json),
		},
		Run: flags.run,
	}
}

func (f *duelFlags) setAgainst(text string) error {
	if !slices.Contains(catalog.Opponents(), text) {
		return fmt.Errorf("it takes %s", OneOf(catalog.Opponents()))
	}
	f.against = text
	return nil
}

func (f *duelFlags) run(s *seat.Seat, given Given) error {
	request := visit.DuelRequest{Against: f.against, Quick: f.quick}
	if given("seed") {
		request.Seed = &f.seed
	}
	switch {
	case given("room"):
		return f.runInRoom(s, request)
	case f.json && f.plain:
		return Conflict("plain", "json")
	case f.json:
		return s.Visit.WriteDuel(s.Out, request)
	case f.plain || !s.Interactive():
		return s.Visit.PlayDuelLines(request, console(s))
	}
	return s.Open(s.Visit.Duel(request)...)
}

// printDuels adds the duels to the table of statistics, once one has been played.
func printDuels(table io.Writer, duels []visit.DuelStatistics) {
	if !slices.ContainsFunc(duels, func(d visit.DuelStatistics) bool { return d.Played > 0 }) {
		return
	}
	fmt.Fprintln(table, "\nDuels against\tPlayed\tWon\tTied\tLost\tUnaided")
	for _, d := range duels {
		if d.Shown() {
			fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%d of %d\n", d.Name, d.Played, d.Won, d.Tied, d.Lost, d.Unaided.Won, d.Unaided.Played)
		}
	}
}

// duelTotals is one opponent in the statistics' JSON.
type duelTotals struct {
	Name string `json:"name"`
	game.Count
	Unaided game.Count `json:"unaided"`
}

func duelsJSON(duels []visit.DuelStatistics) map[string]duelTotals {
	totals := map[string]duelTotals{}
	for _, d := range duels {
		totals[d.Against] = duelTotals{d.Name, d.Count, d.Unaided}
	}
	return totals
}
