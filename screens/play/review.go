package play

import (
	"fmt"
	"slices"

	"arcade/screens/kit"
)

// Pages is a run of positions to page through. Page n shows the game after n moves.
type Pages struct {
	Count int
	// First is the page to open at.
	First int
	// Imagined counts the pages at the end that show moves which were never made.
	Imagined int
	// Rules is the text of the help page.
	Rules string
	// Prepare is work to do in the background once the pages are open.
	Prepare kit.Next
	// Keys is any that the game adds.
	Keys []kit.Key
	Draw func(c kit.Canvas, page int)
}

// Pager is the part of a review screen that turns pages.
type Pager struct {
	kit.StaticScreen
	Pages Pages
	Page  int
}

// Show replaces the pages.
func (p *Pager) Show(pages Pages) { p.Pages, p.Page = pages, pages.First }

func (p *Pager) turn(by int) { p.Page = kit.Clamp(p.Page, by, p.Pages.Count) }

// PageKeys puts the keys that turn pages around a review's own.
func (p *Pager) PageKeys(own ...kit.Key) []kit.Key {
	step := kit.Bind("left right up down", "←→", "step").OnDirection(p.turn)
	ends := kit.Bind("home end", "home end", "first or last").OnDirection(func(by int) { p.turn(by * p.Pages.Count) }).HideFromFooter()
	return slices.Concat([]kit.Key{step}, own, []kit.Key{ends}, p.Pages.Keys)
}

// Update starts the pages' background work, once.
func (p *Pager) Update(kit.Event) kit.Next {
	next := p.Pages.Prepare
	p.Pages.Prepare = kit.Next{}
	return next
}

// View draws the page.
func (p *Pager) View(c kit.Canvas) {
	c.OnWheel(p.turn)
	p.Pages.Draw(c, p.Page)
}

// Answerer is a puzzle's screen that can show a winning line. Its pages are offered once
// the deal is solved or given up.
type Answerer interface {
	Answer() Pages
}

// review pages through the player's moves or, once it may be shown, the answer.
type review struct {
	Pager
	base          *Base
	showingAnswer bool
}

// ReviewScreen makes the screen that reviews the game. With no move made, it shows the answer if it may.
func (b *Base) ReviewScreen() kit.Screen {
	return b.openReview(len(b.Moves) == 0 && b.hasAnswer()).Open
}

func (b *Base) hasAnswer() bool {
	_, isPuzzle := b.screen.(Answerer)
	return isPuzzle && !b.Counts()
}

func (b *Base) openReview(answer bool) kit.Next {
	r := &review{base: b}
	r.show(answer)
	return kit.Next{Open: r}
}

func (r *review) show(answer bool) {
	r.showingAnswer = answer
	if answer {
		r.Show(r.base.screen.(Answerer).Answer())
	} else {
		r.Show(r.base.screen.Review())
	}
}

func (r *review) switchTo(answer bool) kit.Next {
	r.show(answer)
	return r.Update(kit.Shown{})
}

func (r *review) Title() (string, []string) {
	name, _ := r.base.screen.Title()
	what := "review"
	if r.showingAnswer {
		what = "answer"
	}
	return name, []string{fmt.Sprintf("%s %d of %d", what, r.Page+1, r.Pages.Count)}
}

func (r *review) Rules() string {
	if r.showingAnswer {
		return r.Pages.Rules + "\nThe answer begins with as much of your try as it can, and opens where the two differ."
	}
	return r.Pages.Rules + "\nEnter plays on from the position shown. After a finish, that is practice."
}

func (r *review) Keys() []kit.Key {
	b := r.base
	if r.showingAnswer {
		return r.PageKeys(kit.Bind("v", "v", "your try").If(len(b.Moves) > 0).Navigate(func() kit.Next { return r.switchTo(false) }))
	}
	playable := b.CanUndo() && r.Page < min(len(b.Moves), r.Pages.Count-r.Pages.Imagined)
	keys := []kit.Key{kit.Bind("enter", "enter", "play on").If(playable).Navigate(func() kit.Next {
		b.GoBack(r.Page)
		return kit.Next{Back: true, Open: b.screen}
	})}
	if b.hasAnswer() {
		keys = append(keys, kit.Bind("a", "a", "answer").Navigate(func() kit.Next { return r.switchTo(true) }))
	}
	return r.PageKeys(keys...)
}
