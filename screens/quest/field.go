package quest

import (
	"math"
	"slices"
	"sync"

	"arcade/game"
	"arcade/game/quest"
	"arcade/screens/kit"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

// scenery is the decoration of a classic map, which varies with the seed.
type scenery struct {
	offset  tracker.Point
	flower  rune
	blossom kit.Style
}

func sceneryOf(deal quest.Deal) scenery {
	hash := kit.Noise(int64(deal.Seed), int64(deal.Draw))
	return scenery{
		offset:  tracker.Point{X: int64(hash % 1000), Y: int64(hash >> 10 % 1000)},
		flower:  []rune("*'`:")[hash>>20%4],
		blossom: []kit.Style{kit.Sand, kit.Ripple, kit.GreyFur, kit.Bush, kit.Stone}[hash>>24%5],
	}
}

func (sc scenery) look(state *quest.State, m marks) *worldmap.Look {
	return look(state, func(cell kit.Canvas, at tracker.Point) {
		at = tracker.Point{X: at.X + sc.offset.X, Y: at.Y + sc.offset.Y}
		drawScenery(cell, at)
		inFlowerBed := kit.Noise(at.X>>3, at.Y>>2)%5 == 0
		if inFlowerBed && kit.Noise(at.X, at.Y)%6 == 0 {
			cell.Set(1, 0, sc.flower, sc.blossom)
		}
	}, m)
}

// drawField keeps a cell in the middle, so that a held key scrolls evenly.
func drawField(c kit.Canvas, state *quest.State, middle tracker.Point, scene worldmap.Scene) {
	var camera worldmap.Camera
	camera.Resize(c.W, c.H)
	camera.Jump(middle)
	scene.Timeline, scene.Followed = state.Timeline, quest.Hero
	camera.Draw(c, scene)
}

func (s *classic) drawMap(c kit.Canvas, trip *quest.Preview) {
	const maxBeacons = 5
	world := s.state().Timeline.World
	nearest := nearestOfEach(s.state(), helpful)
	beacons := append([]int{}, nearest[:min(maxBeacons, len(nearest))]...)
	if s.target != nil {
		if i := slices.IndexFunc(world.Charms, func(c tracker.Charm) bool { return c.At == *s.target }); i >= 0 {
			beacons = []int{i}
		}
	}
	m := s.marks(trip)
	m.trails = trip == nil && len(s.hintPath) == 0
	drawField(c, s.state(), s.state().Hero().At, worldmap.Scene{
		Look:   sceneryOf(s.deal()).look(s.state(), m),
		Linger: s.movesIn(messageTurns / 2), Border: s.border(), Beacons: beacons, Mouse: s.markCharms,
	})
}

// markCharms makes the whole label of each wanted charm clickable.
func (s *classic) markCharms(sheet *worldmap.Sheet) {
	const labelWidth = 5
	for _, charm := range s.state().Wanted() {
		at := s.state().Timeline.World.Charms[charm].At
		if place, visible := sheet.Place(at); visible {
			s.markCell(place.Map.Sub(place.X, place.Y, labelWidth, 1), at)
		}
	}
}

var previewDeal = quest.Deal{Seed: 3}

// previewMoves are found once, since the bot takes longer than the drawing.
var previewMoves = sync.OnceValue(func() (moves []int) {
	state := previewDeal.Begin()
	for range 6 {
		step := state.BotStep()
		_ = state.Walk(step) // the bot's steps are legal
		moves = append(moves, int(step))
	}
	return moves
})

// Preview draws the start of a quest for the menu.
func Preview(c kit.Canvas) {
	state := game.Replay(previewDeal.Begin(), previewMoves())
	drawField(c, state, state.Hero().At, worldmap.Scene{Look: sceneryOf(previewDeal).look(state, marks{trails: true}), Border: kit.Line})
}

// drawScenery paints woods and meadows. A held key scrolls the whole map, so its colours
// come in large patches: a chequer would have the terminal repaint every cell at every step.
func drawScenery(cell kit.Canvas, at tracker.Point) {
	// A sum of slow waves, from -2 to 2, makes patches with rounded edges.
	x, y := float64(at.X), float64(at.Y)
	growth := math.Sin(x/5+math.Sin(y/4)) + math.Sin(y/3.3+math.Cos(x/7))
	wooded := growth > 0.55
	var plants string
	var style kit.Style
	switch {
	case !cell.Rich() && wooded:
		plants, style = "^^^^^^", kit.Leaf.On(kit.Forest)
	case !cell.Rich():
		plants, style = `",.`, kit.Leaf.On(kit.Meadow)
	case wooded:
		plants, style = "▲▲▲▲▲▲▲▴▴▴▴▴", kit.Bush.On(kit.Forest)
	case growth > 0:
		plants, style = `"",▴`, kit.Bush.On(kit.Grass)
	default:
		plants, style = `",'`, kit.Bush.On(kit.Tuft)
	}
	cell.Fill(' ', style)
	const oneIn = 28 // each of the plants grows on one cell in so many
	if hash, kinds := int(kit.Noise(at.X, at.Y)%oneIn), []rune(plants); hash < len(kinds) {
		cell.Set(0, 0, kinds[hash], style)
	}
}
