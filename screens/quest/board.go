package quest

import (
	"arcade/game/quest"
	"arcade/screens/kit"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

// boardSize returns the size of a puzzle's map, with its border, at the largest scale that
// fits. If none fits, it uses the smallest.
func boardSize(state *quest.State, maxWidth, maxHeight int) (width, height int) {
	const border, largestScale = 2, 3
	low, high := state.Bounds()
	columns, rows := int(high.X-low.X+1), int(high.Y-low.Y+1)
	scale := max(1, min((maxWidth-border)/(2*columns), (maxHeight-border)/rows, largestScale))
	return 2*scale*columns + border, scale*rows + border
}

// drawBoard draws a puzzle's whole map or, in a small window, the part around focus.
func drawBoard(c kit.Canvas, state *quest.State, focus tracker.Point, scene worldmap.Scene, m marks) {
	c = c.Middle(boardSize(state, c.W, c.H))
	scene.Look = look(state, board{state}.ground, m)
	scene.Timeline, scene.Followed = state.Timeline, quest.Hero
	var camera worldmap.Camera
	camera.Resize(c.W, c.H)
	low, high := state.Bounds()
	if !camera.Fill(low, high) {
		camera.Within(focus, low, high)
	}
	camera.Draw(c, scene)
}

// board draws the ground and the players.
type board struct{ state *quest.State }

// heroSprite is Leroy from the front, for cells of four pixels each way.
var heroSprite = []string{"f  f", "ffff", "kffk", " cc "}

func (b board) player(at worldmap.Place, which int) {
	world, c := b.state.Timeline.World, at.Cell
	token := worldmap.Token(world, which)
	if which == quest.Hero && !world.Players[which].Fallen() {
		token = worldmap.Colour(which).Inverse().Text("@" + b.rivalOnHero())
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

// rivalOnHero returns the initial of a rival who shares the player's cell, or a space.
func (b board) rivalOnHero() string {
	world := b.state.Timeline.World
	for rival := 1; rival < len(world.Players); rival++ {
		if world.Players[rival].At == b.state.Hero().At {
			return world.Starts[rival].Name[:1]
		}
	}
	return " "
}
