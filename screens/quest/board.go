package quest

import (
	"fmt"
	"strconv"
	"strings"

	"arcade/screens/kit"
	"arcade/screens/worldmap"
	"arcade/tracker"
	"arcade/tracker/quest"
)

// boardSize is the room that a puzzle's map takes with its border, at the largest
// scale that fits. At the smallest it may not fit.
func boardSize(state *quest.State, roomAcross, roomDown int) (width, height int) {
	const border, largestScale = 2, 3
	low, high := state.Bounds()
	columns, rows := int(high.X-low.X+1), int(high.Y-low.Y+1)
	scale := max(1, min((roomAcross-border)/(2*columns), (roomDown-border)/rows, largestScale))
	return 2*scale*columns + border, scale*rows + border
}

// drawBoard draws a puzzle's map whole or, in a small window, around a cell.
func drawBoard(c kit.Canvas, state *quest.State, focus tracker.Point, scene worldmap.Scene, marks func(*worldmap.Sheet)) {
	c = c.Middle(boardSize(state, c.W, c.H))
	b := board{state}
	scene.Look = &worldmap.Look{Ground: b.ground, Charm: b.charm, Player: b.player, Marks: func(sheet *worldmap.Sheet) {
		b.routes(sheet)
		marks(sheet)
		b.gates(sheet)
	}}
	scene.Timeline, scene.Followed = state.Timeline, quest.Hero
	var camera worldmap.Camera
	camera.Resize(c.W, c.H)
	low, high := state.Bounds()
	if !camera.Fill(low, high) {
		camera.Within(focus, low, high)
	}
	camera.Draw(c, scene)
}

// board draws the pieces of a puzzle.
type board struct{ state *quest.State }

func (b board) routes(sheet *worldmap.Sheet) {
	for rival := 1; rival < len(b.state.Timeline.World.Players); rival++ {
		route := b.state.RivalRoute(rival)
		for i, at := range route {
			sign := "□" // where it stops
			if i+1 < len(route) {
				sign = arrowOf(tracker.Point{X: route[i+1].X - at.X, Y: route[i+1].Y - at.Y})
			}
			if place, visible := sheet.Place(at); visible {
				place.Cell.Put(place.Cell.W/2, place.Cell.H/2, worldmap.Colour(rival).Text(sign))
			}
		}
	}
}

func (b board) gates(sheet *worldmap.Sheet) {
	for pair, twins := range b.state.Gates() {
		style := []kit.Style{kit.Warm, kit.Cold}[pair%2]
		for _, at := range twins {
			place, visible := sheet.Place(at)
			if !visible {
				continue
			}
			c := place.Cell
			if c.H > 1 && c.Rich() {
				c.Fill(' ', kit.Plain.On(style))
				c.Inset(1, 0).Below(1).Fill(' ', kit.Plain.On(kit.Ink))
			}
			c.Centre(0, style.Chip().Text("∩"+strconv.Itoa(pair+1)))
		}
	}
}

// charm writes the effect over open ground where it can, so that it hides nothing that matters.
func (b board) charm(at worldmap.Place, which int) {
	charm, c := &b.state.Timeline.World.Charms[which], at.Cell
	if b.state.Hero().Held.Has(charm.Letter) {
		c.Centre((c.H-1)/2, kit.Muted.Text(strings.ToLower(string(charm.Letter))))
		return
	}
	style := kit.Signed(charm.Effect)
	letter, effect := style.Chip().Text(string(charm.Letter)), style.Bold().On(kit.Panel).Text(fmt.Sprintf("%+d", charm.Effect))
	switch {
	case c.H > 1:
		c.Centre(c.H/2-1, style.Chip().Text("◆"+string(charm.Letter)))
		c.Centre(c.H/2, effect)
	case kit.Width(effect) > 1 && !b.open(charm.At, 1) && b.open(charm.At, -1):
		at.Map.Put(at.X+1-kit.Width(effect), at.Y, effect, letter)
	default:
		at.Map.Put(at.X, at.Y, letter, effect)
	}
}

// open reports whether the cell so far to the right of another is plain ground with nobody on it.
func (b board) open(from tracker.Point, right int64) bool {
	at := tracker.Point{X: from.X + right, Y: from.Y}
	ground := b.state.Ground(at)
	return (ground == quest.Grass || ground == quest.Floor) && b.state.Hero().At != at
}

// heroSprite is Leroy from the front, for cells of four pixels each way.
var heroSprite = []string{"f  f", "ffff", "kffk", " cc "}

func (b board) player(at worldmap.Place, which int) {
	world, c := b.state.Timeline.World, at.Cell
	token := worldmap.Token(world, which)
	if which == quest.Hero && !world.Players[which].Fallen() {
		token = worldmap.Colour(which).Chip().Text("@ ")
	}
	if c.H > 1 && c.Rich() {
		fur := worldmap.Colour(which)
		colours := map[byte]kit.Style{'f': fur, 'k': kit.Ink, 'c': kit.Cream}
		c.Sprite(heroSprite, 1, func(part byte, _ int) kit.Style { return colours[part] })
		c.Centre(c.H-1, token)
		return
	}
	c.Centre((c.H-1)/2, token)
}
