package play

import (
	"fmt"

	"arcade/screens/kit"
)

// Pages is a game's review. Page n shows the game as it stood after n moves.
type Pages struct {
	Count int
	Rules string
	Draw  func(c kit.Canvas, page int)
}

type review struct {
	kit.Still
	pages       Pages
	name        string
	page, moves int
	playOn      func(moves int) kit.Next
}

// Browse makes the screen for a review.
func (t *Table[D, S, M]) Browse(screen Screen, pages Pages) kit.Screen {
	name, _ := screen.Title()
	return &review{pages: pages, name: name, moves: len(t.Moves), playOn: func(moves int) kit.Next {
		t.rewind(screen, moves)
		return kit.Next{Back: true, Open: screen}
	}}
}

func (r *review) Title() (string, []string) {
	return r.name, []string{fmt.Sprintf("review %d of %d", r.page+1, r.pages.Count)}
}

func (r *review) Rules() string {
	return r.pages.Rules + "\nEnter plays on from the position shown, as practice."
}

func (r *review) Keys() []kit.Key {
	return []kit.Key{
		kit.Bind("left right up down", "←→", "step").Step(r.turn),
		kit.Bind("enter", "enter", "play on").If(r.page < r.moves).Go(func() kit.Next { return r.playOn(r.page) }),
		kit.Bind("home end", "home end", "first or last").Step(func(by int) { r.turn(by * r.pages.Count) }).Quiet(),
	}
}

func (r *review) turn(by int) { r.page = kit.Clamp(r.page, by, r.pages.Count) }

func (r *review) View(c kit.Canvas) {
	c.OnWheel(r.turn)
	r.pages.Draw(c, r.page)
}
