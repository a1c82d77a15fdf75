package game

// Mode is the kind of match. The values are stored.
type Mode string

// The modes. Hard and Evil are the harder modes of two classic games.
const (
	Classic Mode = "classic"
	Hard    Mode = "hard"
	Evil    Mode = "evil"
	Puzzle  Mode = "puzzle"
	Rated   Mode = "rated"
	Duel    Mode = "duel"
)

// Note returns the mode's name, or "" for a game's usual mode.
func (m Mode) Note() string {
	if m == Hard || m == Evil || m == Rated {
		return string(m)
	}
	return ""
}

// Policy is what a match allows, and what it counts for.
type Policy struct {
	Hint, Undo, Retry, AnotherDeal Penalty
	// LossCounts makes a lost try the result. Otherwise the deal can be tried again.
	LossCounts bool
	// Puzzle means that the match earns stars, can be given up, and shows a hint for one position only.
	Puzzle bool
	Slot   Slot
}

// Penalty is what a hint, an undo, a retry or another deal costs.
type Penalty int

// The penalties.
const (
	// Free is allowed at any time. It still lowers a puzzle's stars, and marks a game as assisted.
	Free Penalty = iota
	// Forfeit gives up the match. It can still be played out as practice.
	Forfeit
	// AfterResult is not allowed until the match has its result.
	AfterResult
	Never
)

// Slot is where an unfinished match is saved.
type Slot int

// The slots. A game has one of each, and one DailySlot for each date.
const (
	// GameSlot is taken at the first move.
	GameSlot Slot = iota
	DailySlot
	// RatedSlot is taken when the deal is made, so that nobody can shop for an easier one.
	RatedSlot
)

// Policy returns the policy for the match's mode.
func (h *Header) Policy() Policy {
	switch {
	case h.Mode == Rated:
		return Policy{Hint: Forfeit, Undo: Forfeit, Retry: Forfeit, AnotherDeal: Forfeit, LossCounts: true, Puzzle: true, Slot: RatedSlot}
	case h.Mode == Puzzle && h.Daily != "":
		return Policy{Hint: AfterResult, Undo: AfterResult, AnotherDeal: Never, Puzzle: true, Slot: DailySlot}
	case h.Mode == Puzzle:
		return Policy{Puzzle: true}
	case h.Daily != "":
		return Policy{Hint: AfterResult, Undo: AfterResult, Retry: AfterResult, AnotherDeal: Never, LossCounts: true, Slot: DailySlot}
	}
	return Policy{LossCounts: true}
}
