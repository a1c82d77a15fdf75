package ui

import (
	"strings"

	"github.com/spf13/cobra"

	"arcade/game/cards"
	"arcade/game/hotcold"
	"arcade/game/treasure"
	cardsscreen "arcade/screens/cards"
	hotcoldscreen "arcade/screens/hotcold"
	"arcade/screens/play"
	questscreen "arcade/screens/quest"
	"arcade/screens/replay"
	treasurescreen "arcade/screens/treasure"
	"arcade/tracker/quest"
	"arcade/ui/internal/line"
)

// games is the one list of games. The menu, the commands, the daily challenge,
// the saved data and the statistics all follow from it.
func games() []entry {
	return []entry{
		cabinet[treasure.Deal, *treasure.State, treasure.Move]{
			about: about{
				name: "treasure", title: "Treasure Hunt",
				blurb:   "Pick a chest. Leora gets one beside it, and all that you leave behind.",
				example: "--board 40,60,21,56,19,90,72,79,69,89 --flips RL",
				harder:  harder{name: "hard", help: "deal a board with exactly one sure opening, and start with the hint off", excludes: "board", hidesHint: true, daily: true},
				hint:    hintOn, daily: true, score: score{unit: "margin", best: "won by %d"},
				preview: treasurescreen.Preview, solve: solveTreasure,
			},
			deal: treasure.NewDeal, flags: treasureFlags, result: treasure.Result,
			screen: alone(treasurescreen.New), line: line.Treasure,
		},
		cabinet[hotcold.Deal, *hotcold.State, int]{
			about: about{
				name: "hotcold", title: "Hot or Cold",
				blurb:   "Find a number from 0 to 99 in six guesses. It can always be done.",
				example: "--evil --coach",
				harder:  harder{name: "evil", help: "fix no secret, and give the worst true answer", excludes: "secret"},
				hint:    hintOff, daily: true, score: score{unit: "guesses", best: "found on guess %d", lowest: true, histogram: true},
				preview: hotcoldscreen.Preview, solve: solveHotCold,
			},
			deal: hotcold.NewDeal, flags: hotColdFlags, result: hotcold.Result,
			screen: alone(hotcoldscreen.New), line: line.HotCold,
		},
		cabinet[cards.Deal, *cards.State, int]{
			about: about{
				name: "cards", title: "21 Cards",
				blurb:   "Think of a card. Three questions later, the arcade turns it over.",
				example: "--seed 21",
				preview: cardsscreen.Preview,
			},
			deal: func(seed uint64, _ bool) cards.Deal { return cards.NewDeal(seed) }, result: cards.Result,
			screen: alone(cardsscreen.New), line: line.Cards,
		},
		cabinet[quest.Deal, *quest.State, quest.Direction]{
			about: about{
				name: "quest", title: "Charm Quest",
				blurb:   "Race three rivals for ten letters. Every step costs health.",
				example: "--seed 7 --export my-quest.txt",
				hint:    hintOff, daily: true, score: score{unit: "health", best: "%d health left"},
				preview: questscreen.Preview,
			},
			deal: func(seed uint64, _ bool) quest.Deal { return quest.NewDeal(seed) }, flags: questFlags, result: quest.Result,
			spell: quest.Spell, read: quest.ReadWalk,
			screen: func(a *app, table *questTable) play.Screen {
				a.export.watch(table, a.notices.Post)
				return questscreen.New(table, questscreen.Outside{Watch: replay.New, Export: a.exportToStore})
			},
		},
	}
}

func treasureFlags(_ *app, cmd *cobra.Command) []dealFlag[treasure.Deal] {
	var board treasure.Board
	var flips string
	boardFlag(cmd, &board)
	valueFlag(cmd, "flips", "script the coin with `letters` L and R; then the seed takes over", func(text string) error {
		flips = strings.ToUpper(text)
		return treasure.Deal{Flips: flips}.Check()
	}, "L", "R")
	return []dealFlag[treasure.Deal]{
		{"board", func(deal *treasure.Deal) { deal.Board = board }},
		{"flips", func(deal *treasure.Deal) { deal.Flips = flips }},
	}
}

func boardFlag(cmd *cobra.Command, board *treasure.Board) {
	valueFlag(cmd, "board", "ten `values` from 10 to 99, or 0 for a taken chest", func(text string) (err error) {
		*board, err = treasure.ParseBoard(text)
		return err
	})
}

func hotColdFlags(_ *app, cmd *cobra.Command) []dealFlag[hotcold.Deal] {
	var secret, guesses int
	numberFlag(cmd, "secret", "the `number` to find", &secret, 0, hotcold.Highest)
	numberFlag(cmd, "guesses", "the `number` of guesses, 1 to 10 (default 6)", &guesses, 1, hotcold.MostGuesses)
	return []dealFlag[hotcold.Deal]{
		{"secret", func(deal *hotcold.Deal) { deal.Secret = secret }},
		{"guesses", func(deal *hotcold.Deal) { deal.Guesses = guesses }},
	}
}

func questFlags(a *app, cmd *cobra.Command) []dealFlag[quest.Deal] {
	cmd.Flags().StringVar(&a.export.path, "export", "", "write the quest to a new tracker `file` when it ends or you quit")
	cmd.PreRunE = func(*cobra.Command, []string) error { return failed(a.export.check()) }
	return nil
}
