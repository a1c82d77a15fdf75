package play

import (
	"fmt"

	"arcade/screens/kit"
)

// Pages is a game's review. Page n shows the game as it stood after n moves.
type Pages struct {
	Count int
	// Imagined counts the pages at the end that show moves which were never made.
	Imagined int
	Rules    string
	// First is the page to open at.
	First int
	// Prepare is work to do in the background once the review is open.
	Prepare kit.Next
	// Keys is any that the game adds.
	Keys []kit.Key
	Draw func(c kit.Canvas, page int)
}

type review struct {
	kit.Still
	pages       Pages
	name        string
	page, moves int
	playOn      func(moves int) kit.Next
}

// Browse makes the screen for a review.
func (b *Base) Browse(pages Pages) kit.Screen {
	name, _ := b.screen.Title()
	playable := min(len(b.Moves), pages.Count-pages.Imagined)
	if !b.CanUndo() { // playing on would be an undo
		playable = 0
	}
	return &review{pages: pages, name: name, page: pages.First, moves: playable, playOn: func(moves int) kit.Next {
		b.GoBack(moves)
		return kit.Next{Back: true, Open: b.screen}
	}}
}

func (r *review) Title() (string, []string) {
	return r.name, []string{fmt.Sprintf("review %d of %d", r.page+1, r.pages.Count)}
}

func (r *review) Rules() string {
	return r.pages.Rules + "\nEnter plays on from the position shown. After a finish, that is practice."
}

func (r *review) Keys() []kit.Key {
	return append([]kit.Key{
		kit.Bind("left right up down", "←→", "step").OnDirection(r.turn),
		kit.Bind("enter", "enter", "play on").If(r.page < r.moves).Navigate(func() kit.Next { return r.playOn(r.page) }),
		kit.Bind("home end", "home end", "first or last").OnDirection(func(by int) { r.turn(by * r.pages.Count) }).Quiet(),
	}, r.pages.Keys...)
}

func (r *review) Update(kit.Event) kit.Next { // the first event is Shown
	next := r.pages.Prepare
	r.pages.Prepare = kit.Next{}
	return next
}

func (r *review) turn(by int) { r.page = kit.Clamp(r.page, by, r.pages.Count) }

func (r *review) View(c kit.Canvas) {
	c.OnWheel(r.turn)
	r.pages.Draw(c, r.page)
}
