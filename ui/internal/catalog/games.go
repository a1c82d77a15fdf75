package catalog

import (
	"strings"

	"arcade/game"
	"arcade/game/cards"
	"arcade/game/caves"
	"arcade/game/hotcold"
	"arcade/game/quest"
	"arcade/game/quest/mapmaker"
	"arcade/game/treasure"
	cardsscreen "arcade/screens/cards"
	cavesscreen "arcade/screens/caves"
	hotcoldscreen "arcade/screens/hotcold"
	"arcade/screens/play"
	questscreen "arcade/screens/quest"
	"arcade/screens/replay"
	treasurescreen "arcade/screens/treasure"
	"arcade/ui/internal/line"
	"arcade/ui/internal/option"
	"arcade/ui/internal/solve"
)

// games is the one list of games. The duel is not in it, because it has two players and screens of its own.
var games = []*Game{
	{
		Info: game.Info{
			Family: game.TreasureFamily, Name: "treasure", Title: "Treasure Hunt",
			Blurb:   "Pick a chest. Leora gets one beside it, and all that you leave behind.",
			Scoring: game.Scoring{Unit: "margin", BestFormat: "won by %d", Ties: true},
		},
		Example: "--board 40,60,21,56,19,90,72,79,69,89 --flips RL",
		Harder:  Harder{Mode: game.Hard, Blurb: "Only one opening is sure to win, and the hint starts off.", Help: "deal a board with exactly one sure opening, and start with the hint off", Excludes: "board"},
		Hint:    Hint{Max: 2, Default: 1},
		Deal: func(spec DealSpec) game.Deal {
			deal := treasure.NewDeal(spec.Seed, spec.Mode == game.Hard)
			spec.apply(treasureOptions(&deal))
			return deal
		},
		DealFlags: func() []option.Option { return treasureOptions(new(treasure.Deal)) },
		Decode:    decodeAs[treasure.Deal],
		Screen:    treasurescreen.New, Preview: treasurescreen.Preview, Lines: line.Treasure, Solver: solve.Treasure,
	},
	{
		Info: game.Info{
			Family: game.HeatFamily, Name: "hotcold", Title: "Hot or Cold",
			Blurb:   "Find a number from 0 to 99 in six guesses. It can always be done.",
			Scoring: game.Scoring{Unit: "guesses", BestFormat: "found on guess %d", LowestIsBest: true, Histogram: true},
		},
		Example: "--evil --coach",
		Harder:  Harder{Mode: game.Evil, Blurb: "No secret is fixed: you get the worst true answer. Six guesses still do it.", Help: "fix no secret, and give the worst true answer", Excludes: "secret"},
		Hint:    Hint{Max: 1},
		Deal: func(spec DealSpec) game.Deal {
			deal := hotcold.NewDeal(spec.Seed, spec.Mode == game.Evil)
			spec.apply(hotColdOptions(&deal))
			return deal
		},
		DealFlags: func() []option.Option { return hotColdOptions(new(hotcold.Deal)) },
		Decode:    decodeAs[hotcold.Deal],
		Screen:    hotcoldscreen.New, Preview: hotcoldscreen.Preview, Lines: line.HotCold, Solver: solve.HotCold,
	},
	{
		Info: game.Info{
			Name: "cards", Title: "21 Cards",
			Blurb:   "Think of a card. Three questions later, the arcade turns it over.",
			Scoring: game.Scoring{Luck: true},
		},
		Example: "--seed 21",
		Deal:    func(spec DealSpec) game.Deal { return cards.NewDeal(spec.Seed) },
		Decode:  decodeAs[cards.Deal],
		Screen:  cardsscreen.New, Preview: cardsscreen.Preview, Lines: line.Cards,
	},
	{
		Info: game.Info{
			Family: game.TrackerFamily, Name: "quest", Title: "Charm Quest",
			Blurb:   "Race three rivals for ten letters. Every step costs health.",
			Scoring: game.Scoring{Unit: "health", BestFormat: "%d health left"},
		},
		Example: "--seed 7",
		Hint:    Hint{Max: 1},
		Deal:    func(spec DealSpec) game.Deal { return quest.NewDeal(spec.Seed) },
		Decode:  decodeAs[quest.Deal],
		Screen:  func(base *play.Base) play.Screen { return questscreen.New(base, replay.New) },
		Preview: questscreen.Preview, Solver: solve.Quest, Export: exportQuest,
	},
	{
		Info: game.Info{
			Family: game.TreasureFamily, Name: "caves-puzzle", Title: "Caves",
			Blurb:  "Take chests in turn with Leora. Every cave is new, and can be won.",
			Ladder: &game.Ladder{Command: "caves", Title: "Caves", LevelName: caves.LevelName, Idea: caves.Idea, Rated: true},
		},
		Deal:   func(spec DealSpec) game.Deal { return caves.NewPuzzle(spec.Level, spec.Seed) },
		Decode: decodeAs[caves.Puzzle],
		Screen: cavesscreen.New, Preview: cavesscreen.Preview, Lines: line.Caves, WriteDeal: writeCaves, version: cavesFormat,
	},
	{
		Info: game.Info{
			Name: "treasure-puzzle", Title: "Treasure Ladder", ModeOf: "treasure",
			Blurb:  "No coin: Leora chooses her chests, and every deal can be won.",
			Ladder: &game.Ladder{Command: "treasure", Title: "Treasure", LevelName: treasure.LevelName, Idea: treasure.Idea},
		},
		Deal:   func(spec DealSpec) game.Deal { return treasure.NewPuzzle(spec.Level, spec.Seed) },
		Decode: decodeAs[treasure.Puzzle],
		Screen: treasurescreen.NewPuzzle, Lines: line.TreasurePuzzle, WriteDeal: writeTreasure,
	},
	{
		Info: game.Info{
			Family: game.HeatFamily, Name: "hotcold-puzzle", Title: "Hot or Cold Ladder",
			Blurb:  "Find the hot spot in a few readings. From level 5, you search a cave.",
			Ladder: &game.Ladder{Command: "hotcold", Title: "Hot or Cold", LevelName: hotcold.LevelName, Idea: hotcold.Idea, Rated: true},
		},
		Deal:   func(spec DealSpec) game.Deal { return hotcold.NewPuzzle(spec.Level, spec.Seed) },
		Decode: func(record game.Record) (game.Deal, error) { return hotcold.DecodePuzzle(record.Start) },
		Screen: hotcoldscreen.NewPuzzle, Preview: hotcoldscreen.CavePreview, Lines: line.HotColdPuzzle, WriteDeal: writeHotCold,
	},
	{
		Info: game.Info{
			Family: game.TrackerFamily, Name: "quest-puzzle", Title: "Quest Ladder",
			Blurb:  "A small map, a word to collect, and a goal for the health that you finish with.",
			Ladder: &game.Ladder{Command: "quest", Title: "Quest", LevelName: mapmaker.LevelName, Idea: mapmaker.Idea, Rated: true},
		},
		Deal:      func(spec DealSpec) game.Deal { return mapmaker.NewPuzzle(spec.Level, spec.Seed) },
		Decode:    decodeAs[quest.Puzzle],
		Screen:    func(base *play.Base) play.Screen { return questscreen.NewPuzzle(base, replay.New) },
		WriteDeal: writeQuest, DealHasSolution: true, Export: exportQuest,
	},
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
		option.Number("guesses", "the `number` of guesses, 1 to 10 (default 6)", &deal.Guesses, 1, hotcold.MaxGuesses),
	}
}
