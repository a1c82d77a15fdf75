package worldmap

import (
	"arcade/screens/kit"
	"arcade/tracker"
)

// Look holds the functions that draw a map's contents. The map decides only where they go.
type Look struct {
	// Ground draws a cell of the world, before anything is put on it.
	Ground func(cell kit.Canvas, at tracker.Point)
	// Charm and Player draw a charm or a player that is alone in its cell.
	Charm, Player func(at Place, which int)
	// FollowedOnTop draws the followed player in a shared cell, in place of a head count.
	FollowedOnTop bool
	// Axes turns on coordinates along the edges.
	Axes bool
	// Marks, if not nil, is called between the ground and the pieces, in place of the
	// players' trails.
	Marks func(*Sheet)
	// Trails keeps the trails, under the marks.
	Trails bool

	// drawCharms and drawPlayers, if not nil, draw several things in one zoomed-in cell.
	drawCharms, drawPlayers func(at Place, which []int)
}

func (l *Look) showsTrails() bool { return l.Marks == nil || l.Trails }

// look returns the scene's Look, or graph paper if it has none.
func (s Scene) look(shift int) Look {
	if s.Look != nil {
		return *s.Look
	}
	return paper{s.Timeline.World, shift}.look()
}
