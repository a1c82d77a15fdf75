package chests

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/play"
)

// Game is what a Board needs of a game.
type Game interface {
	// Scene has all the awards that a state has seen.
	Scene(state game.State) Scene
	Refusal(state game.State, chest int) error
	// WhyLeftovers says in a sentence why the last move gave Leora chests without a pick.
	WhyLeftovers(state game.State) string
	// Arrows is the binding that moves the cursor, and Toward where one of its keys leads.
	Arrows(state game.State) kit.Key
	Toward(state game.State, chest int, arrow string) int
	Draw(c kit.Canvas, state game.State, scene *Scene, words ...kit.Span)
}

// Board is the part of a screen that takes chests: the cursor, the move, and the
// animation that follows it.
type Board struct {
	kit.Clock
	*play.Base
	Game   Game
	cursor int
	// settled counts the awards that were made before the animation began.
	settled int
	refused bool
}

// SceneOf is a state's picture at rest.
func (b *Board) SceneOf(state game.State) Scene {
	scene := b.Game.Scene(state)
	return scene.After(len(scene.Awards))
}

// MoveKeys is the keys that choose a chest, take it, or stop.
func (b *Board) MoveKeys() []kit.Key {
	return []kit.Key{
		b.Game.Arrows(b.State).OnKey(func(arrow string) { b.point(b.Game.Toward(b.State, b.cursor, arrow)) }),
		kit.Bind("enter space", "enter", "take").OnPress(func() { b.take(b.cursor) }),
		kit.Bind("s", "s", "stop").Navigate(func() kit.Next {
			scene := b.SceneOf(b.State)
			return b.Confirm(fmt.Sprintf("Stop, and leave Leora the last %d?", scene.Scores().Left), func() { b.take(Stop) })
		}),
		kit.Bind(kit.Digits, "0-9", "choose by number").OnKey(func(digit string) { b.point(int(digit[0] - '0')) }).Quiet(),
	}
}

func (b *Board) point(chest int) { b.cursor, b.refused = chest, false }

func (b *Board) take(chest int) {
	before := len(b.SceneOf(b.State).Awards)
	b.refused = b.Move(chest) != nil
	if b.refused {
		return
	}
	b.Refresh()
	b.settled = before
	_, length := b.SceneOf(b.State).during(b.settled, 0)
	if b.State.Outcome() == game.Won {
		length += confettiTime
	}
	b.Start(length)
}

// Refresh moves the cursor to the nearest chest that can be taken.
func (b *Board) Refresh() {
	scene := b.SceneOf(b.State)
	b.settled = len(scene.Awards)
	for reach := range b.cursor + len(scene.Values) {
		for _, chest := range []int{b.cursor - reach, b.cursor + reach} {
			if b.Game.Refusal(b.State, chest) == nil {
				b.point(chest)
				return
			}
		}
	}
}

// Show draws the board. While the game goes on, advise gives the words below it, and
// at the end conclude does. Either may add marks to the scene. While chests open,
// the words are a commentary and then what always shows.
func (b *Board) Show(c kit.Canvas, advise, conclude func(*Scene) []kit.Span, always func(*Scene) kit.Span) {
	whole := b.SceneOf(b.State)
	_, length := whole.during(b.settled, 0)
	scene := whole.partway(b.settled, b.Phase(0, max(1, length)))
	finale := b.Phase(length, confettiTime)
	var words []kit.Span
	switch {
	case finale == 0:
		words = append(scene.commentary(b.Game.WhyLeftovers(b.State)), always(&scene))
	case b.Over():
		scene.Outcome = b.State.Outcome()
		words = conclude(&scene)
	default:
		scene.Cursor, scene.Point = b.cursor, b.point
		words = advise(&scene)
	}
	b.Game.Draw(c, b.State, &scene, words...)
	if scene.Outcome == game.Won {
		c.Confetti(finale)
	}
}

// partway is the scene as its animation goes from 0 to 1.
func (s Scene) partway(settled int, phase float64) Scene {
	_, length := s.during(settled, 0)
	now, _ := s.during(settled, time.Duration(phase*float64(length)))
	return now
}

// DescribeCursor says what the chest under the cursor would bring each lynx, or why it cannot be taken.
func (b *Board) DescribeCursor(scene *Scene) kit.Span {
	err := b.Game.Refusal(b.State, b.cursor)
	if err != nil && b.refused {
		return kit.Bad.Bold().Text("No: " + err.Error() + ".")
	}
	if err != nil {
		return kit.Muted.Text(kit.Sentence(err.Error()))
	}
	var hers []string
	for _, chest := range scene.Offered() {
		if value := strconv.Itoa(scene.Values[chest]); !slices.Contains(hers, value) {
			hers = append(hers, value)
		}
	}
	choices := strings.Replace(strings.Join(hers, " or "), " or ", ", ", max(0, len(hers)-2))
	return kit.Plain.Text(fmt.Sprintf("Chest %d: you get %d, Leora %s.", b.cursor, scene.Values[b.cursor], choices))
}
