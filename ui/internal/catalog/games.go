package catalog

import (
	"io"
	"strings"

	"arcade/game/cards"
	"arcade/game/hotcold"
	"arcade/game/quest"
	"arcade/game/treasure"
	cardsscreen "arcade/screens/cards"
	hotcoldscreen "arcade/screens/hotcold"
	"arcade/screens/play"
	questscreen "arcade/screens/quest"
	"arcade/screens/replay"
	treasurescreen "arcade/screens/treasure"
	"arcade/ui/internal/line"
	"arcade/ui/internal/option"
	"arcade/ui/internal/solve"
)

// games is the one list of games. The menu, the commands, the daily, the saved data
// and the statistics all follow from it.
var games = []*Game{
	{
		Name: "treasure", Title: "Treasure Hunt",
		Blurb:   "Pick a chest. Leora gets one beside it, and all that you leave behind.",
		Example: "--board 40,60,21,56,19,90,72,79,69,89 --flips RL",
		Harder: Harder{
			Name: "hard", Help: "deal a board with exactly one sure opening, and start with the hint off",
			Excludes: "board", HidesHint: true, Daily: true,
		},
		Hint: Hint{Most: 2, First: 1}, Daily: true,
		Score:   Score{Unit: "margin", Best: "won by %d", Ties: true},
		Preview: treasurescreen.Preview, Solver: solve.Treasure,
		adapter: &typedAdapter[treasure.Deal, *treasure.State, treasure.Move]{
			deal:    func(d DealSpec) treasure.Deal { return treasure.NewDeal(d.Seed, d.harder) },
			specOf:  func(d treasure.Deal) DealSpec { return DealSpec{Seed: d.Seed} },
			options: treasureOptions, result: treasure.Result,
			screen: treasurescreen.New, playLines: line.Treasure,
		},
	},
	{
		Name: "hotcold", Title: "Hot or Cold",
		Blurb:   "Find a number from 0 to 99 in six guesses. It can always be done.",
		Example: "--evil --coach",
		Harder:  Harder{Name: "evil", Help: "fix no secret, and give the worst true answer", Excludes: "secret"},
		Hint:    Hint{Most: 1}, Daily: true,
		Score:   Score{Unit: "guesses", Best: "found on guess %d", Lowest: true, Histogram: true},
		Preview: hotcoldscreen.Preview, Solver: solve.HotCold,
		adapter: &typedAdapter[hotcold.Deal, *hotcold.State, int]{
			deal:    func(d DealSpec) hotcold.Deal { return hotcold.NewDeal(d.Seed, d.harder) },
			specOf:  func(d hotcold.Deal) DealSpec { return DealSpec{Seed: d.Seed} },
			options: hotColdOptions, result: hotcold.Result,
			screen: hotcoldscreen.New, playLines: line.HotCold,
		},
	},
	{
		Name: "cards", Title: "21 Cards",
		Blurb:   "Think of a card. Three questions later, the arcade turns it over.",
		Example: "--seed 21",
		Score:   Score{Luck: true},
		Preview: cardsscreen.Preview,
		adapter: &typedAdapter[cards.Deal, *cards.State, int]{
			deal:   func(d DealSpec) cards.Deal { return cards.NewDeal(d.Seed) },
			specOf: func(d cards.Deal) DealSpec { return DealSpec{Seed: d.Seed} },
			result: cards.Result, screen: cardsscreen.New, playLines: line.Cards,
		},
	},
	{
		Name: "quest", Title: "Charm Quest",
		Blurb:   "Race three rivals for ten letters. Every step costs health.",
		Example: "--seed 7 --export my-quest.txt",
		Hint:    Hint{Most: 1}, Daily: true, Exports: true,
		Score:   Score{Unit: "health", Best: "%d health left"},
		Preview: questscreen.Preview, Solver: solve.Quest,
		adapter: &typedAdapter[quest.Deal, *quest.State, quest.Direction]{
			deal:   func(d DealSpec) quest.Deal { return quest.NewDeal(d.Seed) },
			specOf: func(d quest.Deal) DealSpec { return DealSpec{Seed: d.Seed} },
			result: quest.Result, screen: questScreen, writeTrackerFile: exportQuest,
			movesToText: quest.Spell, movesFromText: quest.ReadWalk,
		},
	},
	cavesLadder,
	treasureLadder,
	hotColdLadder,
	questLadder,
}

func treasureOptions(deal *treasure.Deal) []option.Option {
	flips := option.Option{
		Name: "flips", Usage: "script the coin with `letters` L and R; then the seed takes over", Choices: []string{"L", "R"},
		Set: func(text string) error {
			deal.Flips = strings.ToUpper(text)
			return treasure.Deal{Flips: deal.Flips}.Check()
		},
	}
	return []option.Option{solve.BoardOption(&deal.Board), flips}
}

func hotColdOptions(deal *hotcold.Deal) []option.Option {
	return []option.Option{
		option.Number("secret", "the `number` to find", &deal.Secret, 0, hotcold.Highest),
		option.Number("guesses", "the `number` of guesses, 1 to 10 (default 6)", &deal.Guesses, 1, hotcold.MostGuesses),
	}
}

func questScreen(table *play.Table[quest.Deal, *quest.State, quest.Direction]) play.Screen {
	return questscreen.New(table, questscreen.Outside{
		Watch:  replay.New,
		Export: func(*quest.Play) (string, error) { return table.Export() },
	})
}

func exportQuest(to io.Writer, state *quest.State, title string) error {
	return state.Timeline.WriteFile(to, title)
}
