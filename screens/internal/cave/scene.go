// Package cave draws caves, at any size from 40 by 10. A Map is an empty cave, and a
// Scene is one with chests, the two lynxes and some words. Neither knows any rules.
package cave

import (
	"fmt"
	"image"
	"strconv"

	"arcade/game/caves"
	"arcade/game/graph"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

// None stands for no chest.
const None = chests.None

// Chamber is the state of one chest. The zero value is full, and nobody's.
type Chamber struct {
	// Owner is who has got the chest, or nil. While Open is 0, the chest stays shut
	// under its owner's name, as a leftover does.
	Owner *chests.Lynx
	// Open goes from shut at 0 to emptied at 1.
	Open float64
	// Mark is written over a shut chest, unless it is the cursor's, offered or best.
	Mark chests.Mark
}

// Walk is a lynx on its way from one chamber to another.
type Walk struct {
	// Lynx is nil if nobody is walking.
	Lynx     *chests.Lynx
	From, To int
	// Phase goes from 0 to 1.
	Phase float64
}

// Scene is one picture. Start from NewScene.
type Scene struct {
	Cave     caves.Cave
	Chambers [caves.MostChests]Chamber
	// Lynxes has their names, scores and faces. The first is on the left.
	Lynxes [2]chests.Lynx

	// Cursor and Best, the chest that a hint names, may be None.
	Cursor, Best int
	// Offered is the chests that OfferedTo could answer with. The tunnels that lead
	// to them from the chest OfferedBy are lit, even if that one is taken.
	Offered   graph.Set
	OfferedBy int
	OfferedTo chests.Lynx

	Walk Walk
	// Shining is the chambers that are lit although their chests are gone, as a winner's are.
	Shining graph.Set
	// Banner is shown across the top.
	Banner kit.Span
	// Point, if not nil, lets a click choose a chest. A second click presses enter.
	Point func(chest int)
}

// NewScene returns a cave as it starts, between Leroy and Leora.
func NewScene(cave caves.Cave) Scene {
	return Scene{
		Cave: cave, Lynxes: [2]chests.Lynx{chests.Leroy, chests.Leora},
		Cursor: None, Best: None, OfferedBy: None, OfferedTo: chests.Leora,
	}
}

// Toward returns the chamber that an arrow key ("left", "right", "up" or "down") leads to.
func Toward(cave graph.Cave, chamber int, arrow string) int {
	var places []image.Point
	for _, cell := range cave.Cells[:cave.Count] {
		places = append(places, image.Pt(cell.Column, cell.Row))
	}
	return chests.Toward(places, chamber, arrow)
}

// The largest size of a picture.
const MaxWidth, MaxHeight = 170, 44

// wordRows is how many rows Draw keeps for the words.
const wordRows = 4

// Draw fills a screen's body: the scores, the cave, and four rows for the words,
// each span a paragraph. Where they fit, the lynxes look on from the sides.
func (s *Scene) Draw(c kit.Canvas, words ...kit.Span) {
	c = c.Middle(MaxWidth, MaxHeight)
	s.DrawPicture(c.Sub(0, 0, c.W, c.H-wordRows))
	c.Below(c.H - wordRows).Prose(words...)
}

// DrawPicture is Draw with no rows for words.
func (s *Scene) DrawPicture(c kit.Canvas) {
	picture := c.Below(1)
	scale := min(picture.W/78, picture.H/12)
	if !c.Rich() {
		scale = 0
	}
	side := scale * (chests.FaceWidth + 1)
	s.drawMap(picture, side)
	if scale > 0 {
		drawOnlooker(picture.Sub(1, 0, side-scale, picture.H), s.Lynxes[0], scale)
		drawOnlooker(picture.Sub(picture.W-1-side+scale, 0, side-scale, picture.H), s.Lynxes[1], scale)
	}
	chests.Scores{Lynxes: s.Lynxes, Left: s.Cave.Sum(s.full())}.Draw(c.Sub(0, 0, c.W, 1))
	c.Centre(0, s.Banner)
}

// DrawMap fills a canvas of five rows or more with the cave alone.
func (s *Scene) DrawMap(c kit.Canvas) { s.drawMap(c, 0) }

// drawMap keeps the chambers out of a margin at each side.
func (s *Scene) drawMap(c kit.Canvas, margin int) {
	m := Map{
		Cave: s.Cave.Shape(), Light: s.lightOf, Tunnel: s.tunnelStyle, Left: margin, Right: margin,
		HasTorch: func(chest int) bool { return s.lightOf(chest) != Dark && s.lightOf(chest) != curseLight },
	}
	plan := m.Draw(c)
	for chest := range s.Cave.Count {
		if !s.Walk.hides(chest) {
			s.drawChamber(plan.Chamber(c, chest), chest)
		}
	}
	if s.Walk.Lynx != nil {
		s.Walk.Draw(c, plan)
	}
}

// full returns the chests that are nobody's yet.
func (s *Scene) full() (full graph.Set) {
	for chest := range s.Cave.Count {
		if s.Chambers[chest].Owner == nil {
			full |= graph.Only(chest)
		}
	}
	return full
}

// drawOnlooker draws a lynx's face, and its score in big numbers below.
func drawOnlooker(c kit.Canvas, lynx chests.Lynx, scale int) {
	rows := c.Stack(chests.FaceHeight*scale, 3*scale+1)
	lynx.Paint(rows[0], lynx.Face, scale)
	if lynx.Target > 0 {
		rows[1].Centre(3*scale, lynx.Colour.On(kit.Panel).Text(fmt.Sprintf(" of %d ", lynx.Target)))
	}
	if lynx.Score >= 0 && lynx.Score < 1000 {
		rows[1].Sub(0, 0, c.W, 3*scale).Number(strconv.Itoa(lynx.Score), scale, lynx.Colour)
	} else {
		rows[1].Centre(1, lynx.Colour.Inverse().Text(" "+strconv.Itoa(lynx.Score)+" "))
	}
}
