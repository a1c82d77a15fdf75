package play

import (
	"fmt"

	"arcade/screens/kit"
)

// RatedHelp explains rated play.
const RatedHelp = "Rated play counts only the first try. Your rating is a level, and each deal comes from the level nearest to it. " +
	"A win adds a third of a level, a loss takes two thirds, and the first five steps are larger. " +
	"A hint, an undo, a retry or another deal is a loss. If you leave, the deal waits."

// ratingMoved reports whether this is a rated deal that has its result.
func (b *Base) ratingMoved() bool { return b.Rating != nil && !b.Counts() }

func (b *Base) ratingNote() string {
	if !b.ratingMoved() {
		return fmt.Sprint("rating ", b.Rating)
	}
	before, after := *b.Rating, b.RatingAfter()
	if b.GaveUp {
		return fmt.Sprint("lost: ", before, " → ", after)
	}
	return fmt.Sprint("rating ", before, " → ", after)
}

func (b *Base) ratingNews() kit.Span {
	before, after := *b.Rating, b.RatingAfter()
	switch {
	case after.Value() > before.Value():
		return kit.Good.Text(fmt.Sprint("▲ Your rating rises from ", before, " to ", after, "."))
	case after.Value() < before.Value():
		return kit.Bad.Text(fmt.Sprint("▼ Your rating falls from ", before, " to ", after, "."))
	}
	return kit.Gold.Text(fmt.Sprint("Your rating stays at ", after, "."))
}
