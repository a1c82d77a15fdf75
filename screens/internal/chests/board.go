package chests

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade/game"
	"arcade/game/chestgame"
	"arcade/screens/kit"
	"arcade/screens/play"
)

// Picture is how a game lays out the chests of one deal.
type Picture interface {
	// Arrows is the binding that moves the cursor, and Toward where one of its keys leads.
	Arrows() kit.Key
	Toward(chest int, arrow string) int
	Draw(c kit.Canvas, scene *Scene, words ...kit.Span)
}

// Board is the part of a screen that takes chests: the cursor, the move, and the
// animation that follows it. The screen's Refresh must call Load.
type Board struct {
	kit.Animation
	*play.Base
	Picture Picture
	// scene is the match's position at rest.
	scene  Scene
	cursor int
	// settled counts the awards that were made before the animation began.
	settled int
	refused bool
}

// Load shows a scene, and moves the cursor to the nearest chest that can be taken.
func (b *Board) Load(picture Picture, scene Scene) {
	b.Picture, b.scene, b.settled = picture, scene, len(scene.Awards)
	for reach := range b.cursor + scene.Count {
		for _, chest := range []int{b.cursor - reach, b.cursor + reach} {
			if scene.Refusal(scene.Full, chest) == nil {
				b.point(chest)
				return
			}
		}
	}
}

// MoveKeys returns the keys that choose a chest, take it, or stop. After a move they call refresh.
func (b *Board) MoveKeys(refresh func()) []kit.Key {
	return []kit.Key{
		b.Picture.Arrows().OnKey(func(arrow string) { b.point(b.Picture.Toward(b.cursor, arrow)) }),
		kit.Bind("enter space", "enter", "take").OnPress(func() { b.take(b.cursor, refresh) }),
		kit.Bind("s", "s", "stop").Navigate(func() kit.Next {
			return b.Confirm(fmt.Sprintf("Stop, and leave Leora the last %d?", b.scene.Left()), func() { b.take(chestgame.Stop, refresh) })
		}),
		kit.Bind(kit.Digits, "0-9", "choose by number").OnKey(func(digit string) { b.point(int(digit[0] - '0')) }).HideFromFooter(),
	}
}

func (b *Board) point(chest int) { b.cursor, b.refused = chest, false }

func (b *Board) take(move int, refresh func()) {
	before := len(b.scene.Awards)
	b.refused = b.Move(move) != nil
	if b.refused {
		return
	}
	refresh()
	b.settled = before
	_, length := b.scene.during(b.settled, 0)
	if b.State.Outcome() == game.Won {
		length += confettiTime
	}
	b.Start(length)
}

func (b *Board) cursorRefusal() error { return b.scene.Refusal(b.scene.Full, b.cursor) }

// Show draws the board. While the game goes on, advise gives the words below it, and
// at the end conclude does. Either may add marks to the scene. While chests open,
// the words are a commentary, followed by the status.
func (b *Board) Show(c kit.Canvas, advise, conclude func(*Scene) []kit.Span, status func(*Scene) kit.Span) {
	_, length := b.scene.during(b.settled, 0)
	elapsed := time.Duration(b.Phase(0, max(1, length)) * float64(length))
	scene, _ := b.scene.during(b.settled, elapsed)
	finale := b.Phase(length, confettiTime)
	var words []kit.Span
	switch {
	case finale == 0:
		words = append(scene.commentary(b.scene.Ending()), status(&scene))
	case b.Over():
		scene.Result = b.State.Outcome()
		words = conclude(&scene)
	default:
		scene.Cursor, scene.Point = b.cursor, b.point
		words = advise(&scene)
	}
	b.Picture.Draw(c, &scene, words...)
	if scene.Result == game.Won {
		c.Confetti(finale)
	}
}

// DescribeCursor says what the chest under the cursor would bring each lynx, or why it cannot be taken.
func (b *Board) DescribeCursor(scene *Scene) kit.Span {
	err := b.cursorRefusal()
	if err != nil && b.refused {
		return kit.Bad.Bold().Text("No: " + err.Error() + ".")
	}
	if err != nil {
		return kit.Muted.Text(kit.Sentence(err.Error()))
	}
	var hers []string
	for chest := range scene.Offered().All() {
		if value := strconv.Itoa(scene.Values[chest]); !slices.Contains(hers, value) {
			hers = append(hers, value)
		}
	}
	choices := strings.Replace(strings.Join(hers, " or "), " or ", ", ", max(0, len(hers)-2))
	return kit.Plain.Text(fmt.Sprintf("Chest %d: you get %d, Leora %s.", b.cursor, scene.Values[b.cursor], choices))
}
