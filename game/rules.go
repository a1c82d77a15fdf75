package game

// Rules is what a match allows, and what it counts for. Screens, line mode and the
// store all ask this value, so a new kind of match is a new value here.
type Rules struct {
	Hint, Undo, Retry, AnotherDeal Price
	// LossCounts makes a lost try the result. Otherwise the deal can be tried again.
	LossCounts bool
	// Puzzle tells that the match earns stars and can be given up, and that a hint is for one position.
	Puzzle bool
	// MovesStand keeps another copy of the program from playing the same deal differently.
	MovesStand bool
	Slot       Slot
}

// Price is what it takes to have a hint, an undo, a retry or another deal.
type Price int

// The prices.
const (
	// Free costs no more than stars, or the mark "assisted".
	Free Price = iota
	// Forfeit gives the match up. It can then be played out as practice.
	Forfeit
	// AfterFinish is barred until the match has its result.
	AfterFinish
	Never
)

// Slot is where a match under way is saved.
type Slot int

// The slots. A game has one of each, and one DailySlot for each date.
const (
	// GameSlot is taken at the first move.
	GameSlot Slot = iota
	DailySlot
	// RatedSlot is taken at the deal, so that nobody can shop for an easier one.
	RatedSlot
)

// The kinds of match.
var (
	ClassicRules = Rules{LossCounts: true}
	LadderRules  = Rules{Puzzle: true}

	ClassicDailyRules = Rules{
		Hint: AfterFinish, Undo: AfterFinish, Retry: AfterFinish, AnotherDeal: Never,
		LossCounts: true, MovesStand: true, Slot: DailySlot,
	}
	DailyRules = Rules{
		Hint: AfterFinish, Undo: AfterFinish, AnotherDeal: Never,
		Puzzle: true, MovesStand: true, Slot: DailySlot,
	}
	RatedRules = Rules{
		Hint: Forfeit, Undo: Forfeit, Retry: Forfeit, AnotherDeal: Forfeit,
		LossCounts: true, Puzzle: true, MovesStand: true, Slot: RatedSlot,
	}
)

// UnratedRules is the rules of a classic game or a puzzle, by itself or in the daily.
func UnratedRules(puzzle, daily bool) Rules {
	switch {
	case puzzle && daily:
		return DailyRules
	case puzzle:
		return LadderRules
	case daily:
		return ClassicDailyRules
	}
	return ClassicRules
}
