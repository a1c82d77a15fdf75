// Package treasure draws Treasure Hunt and its puzzles.
package treasure

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/game"
	"arcade/game/treasure"
	"arcade/screens/kit"
	"arcade/screens/play"
)

type deal = game.Deal[*treasure.State, treasure.Move]

// board is what the classic game and the puzzles share: the cursor, taking a chest,
// and the animation that follows.
type board[D deal] struct {
	kit.Clock
	*play.Table[D, *treasure.State, treasure.Move]
	cursor int
	// settled counts the awards that were made before the animation began.
	settled int
	refused bool
}

func (b *board[D]) moveKeys(screen play.Screen) []kit.Key {
	choose := kit.Bind("left right", "←→", "choose")
	if b.State.Layout.Shape != treasure.Row {
		choose = kit.Bind("left right up down", "←↑↓→", "choose")
	}
	return []kit.Key{
		choose.OnKey(func(arrow string) { b.point(arrange(b.State.Layout).neighbour(b.cursor, arrow)) }),
		kit.Bind("enter space", "enter", "take").OnPress(func() { b.take(b.cursor) }),
		kit.Bind("s", "s", "stop").Navigate(func() kit.Next {
			return b.Confirm(screen, fmt.Sprintf("Stop, and leave Leora the last %d?", b.State.Left()), func() { b.take(treasure.Stop) })
		}),
		kit.Bind(kit.Digits, "0-9", "choose by number").OnKey(func(digit string) { b.point(int(digit[0] - '0')) }).Quiet(),
	}
}

func (b *board[D]) point(chest int) { b.cursor, b.refused = chest, false }

func (b *board[D]) take(chest int) {
	before := len(b.State.Awards)
	b.refused = b.Make(b.State.Pick(chest)) != nil
	if !b.refused {
		b.Refresh()
		b.settled = before
		b.animate()
	}
}

// Refresh moves the cursor to the nearest chest that can be taken.
func (b *board[D]) Refresh() {
	b.settled = len(b.State.Awards)
	for reach := range treasure.Chests {
		for _, chest := range []int{b.cursor - reach, b.cursor + reach} {
			if b.State.Refusal(chest) == nil {
				b.point(chest)
				return
			}
		}
	}
}

// sceneAfter is the deal's picture once some awards are made.
func (b *board[D]) sceneAfter(awards []treasure.Award) scene {
	start := b.Deal.Begin()
	for _, award := range start.Awards { // a given board may be over before it starts
		start.Chests[award.Chest] = award.Value
		start.Leora -= award.Value
	}
	return newScene(start.Layout, start.Position, awards...)
}

// view draws the board. While the game goes on, advise gives the words below it, and
// at the end conclude does. Either may add marks to the scene.
func (b *board[D]) view(c kit.Canvas, advise, conclude func(*scene) []kit.Span) {
	view, finale := b.frame()
	switch {
	case finale == 0: // chests are still opening
		view.draw(c, view.commentary(b.State)...)
	case b.Over():
		view.outcome = b.State.Outcome()
		words := conclude(&view)
		view.draw(c, words...)
		if view.outcome == game.Won {
			c.Confetti(finale)
		}
	default:
		view.cursor, view.point = b.cursor, b.point
		words := advise(&view)
		view.draw(c, words...)
	}
}

func (b *board[D]) describeCursor() kit.Span {
	err := b.State.Refusal(b.cursor)
	if err != nil && b.refused {
		return kit.Bad.Bold().Text("No: " + err.Error() + ".")
	}
	if err != nil {
		return kit.Muted.Text(kit.Sentence(err.Error()))
	}
	var hers []string
	for _, chest := range b.State.Neighbours(b.cursor) {
		hers = append(hers, strconv.Itoa(b.State.Chests[chest]))
	}
	return kit.Plain.Text(fmt.Sprintf("Chest %d: you get %d, Leora %s.", b.cursor, b.State.Chests[b.cursor], strings.Join(slices.Compact(hers), " or ")))
}

func lastTurn(awards []treasure.Award) string {
	if len(awards) < 2 {
		return ""
	}
	return tell(awards[len(awards)-2]) + " " + tell(awards[len(awards)-1])
}

func tell(award treasure.Award) string {
	verb := "got"
	if award.ToLeroy {
		verb = "took"
	}
	return fmt.Sprintf("%s %s %d from chest %d.", award.Lynx(), verb, award.Value, award.Chest)
}
