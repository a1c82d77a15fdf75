package catalog

import (
	"arcade/game"
	"arcade/screens/play"
)

// Host is what a match on screen needs from the visit that it is part of.
type Host interface {
	Save(Match)
	SaveHint(g *Game, level int)
	// Redeal gives a match up for a new one. The level is a puzzle's.
	Redeal(old Match, level int) Match
	// Overtaken gives the match as another copy of the program has played it further.
	Overtaken(mine Match) (theirs Match, overtaken bool)
	// Export saves a tracker file, and says where.
	Export(Match) (path string, err error)
	// Ratings is the course of the rating that the match counts for, if it counts for one.
	Ratings(Match) []game.Rating
}

// controller connects a game's screen to its host. One screen outlives many matches,
// since a new deal replaces the old in place; the table's callbacks always refer to
// the match being played.
type controller[D game.Deal[S, M], S game.State[M], M comparable] struct {
	host  Host
	table *play.Table[D, S, M]
	match *match[D, S, M]
}

func (m *match[D, S, M]) Screen(host Host, hintLevel int) play.Screen {
	c := &controller[D, S, M]{host: host}
	c.table = &play.Table[D, S, M]{HintLevel: hintLevel, Save: c.save, SaveHint: c.saveHint, Export: c.export}
	underReview := !m.record.Finished.IsZero() // it must not take the slot with a new deal
	if m.Rules().AnotherDeal != game.Never && !underReview {
		c.table.Redeal, c.table.NextLevel = c.redeal, c.nextLevel
	}
	if m.Rules().MovesStand {
		c.table.CatchUp = c.catchUp
	}
	c.show(m)
	return m.adapter.screen(c.table)
}

func (c *controller[D, S, M]) show(next Match) {
	m := next.(*match[D, S, M]) // a game's matches all have its types
	c.match = m
	c.table.Play = m.play
	c.table.Daily, c.table.Given, c.table.HandMade = m.record.Daily, m.record.Given, m.handMade()
	c.table.Mode = m.game.ModeNote(m.record)
	c.fetchRatings()
}

func (c *controller[D, S, M]) fetchRatings() {
	if c.table.Redeal != nil { // a rating's latest move is no news in a review
		c.table.Ratings = c.host.Ratings(c.match)
	}
}

func (c *controller[D, S, M]) save() {
	c.host.Save(c.match)
	if c.match.play.Finished() {
		c.fetchRatings()
	}
}

func (c *controller[D, S, M]) saveHint() { c.host.SaveHint(c.match.game, c.table.HintLevel) }

func (c *controller[D, S, M]) export() (path string, err error) { return c.host.Export(c.match) }

func (c *controller[D, S, M]) redeal() { c.dealLevel(c.match.Level()) }

func (c *controller[D, S, M]) nextLevel() { c.dealLevel(c.match.Level() + 1) }

func (c *controller[D, S, M]) dealLevel(level int) {
	c.show(c.host.Redeal(c.match, level))
	if c.match.game.HidesHint(c.match.record) {
		c.table.HintLevel = 0
	}
}

func (c *controller[D, S, M]) catchUp() bool {
	theirs, overtaken := c.host.Overtaken(c.match)
	if overtaken {
		c.show(theirs)
	}
	return overtaken
}
