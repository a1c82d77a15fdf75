package quest

import (
	"slices"

	"arcade/game/quest"
	"arcade/screens/kit"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

// scenery is a seed's own countryside: where its woods stand, and what flowers there.
type scenery struct {
	offset  tracker.Point
	flower  rune
	blossom kit.Style
}

func sceneryOf(deal quest.Deal) scenery {
	luck := kit.Scatter(int64(deal.Seed), int64(deal.Draw))
	return scenery{
		offset:  tracker.Point{X: int64(luck % 1000), Y: int64(luck >> 10 % 1000)},
		flower:  []rune("*'`:")[luck>>20%4],
		blossom: []kit.Style{kit.Sand, kit.Ripple, kit.GreyFur, kit.Bush, kit.Stone}[luck>>24%5],
	}
}

func (sc scenery) look(state *quest.State, m marks) *worldmap.Look {
	plain := worldmap.Countryside(state.Timeline.World, quest.Hero).Ground
	return look(state, func(cell kit.Canvas, at tracker.Point) {
		at = tracker.Point{X: at.X + sc.offset.X, Y: at.Y + sc.offset.Y}
		plain(cell, at)
		inFlowerBed := kit.Scatter(at.X>>3, at.Y>>2)%5 == 0
		if inFlowerBed && kit.Scatter(at.X, at.Y)%6 == 0 {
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

func (s *classic) drawMap(c kit.Canvas, p *quest.Preview) {
	const mostBeacons = 5
	world := s.state().Timeline.World
	nearest := nearestOfEach(s.state(), helpful)
	beacons := append([]int{}, nearest[:min(mostBeacons, len(nearest))]...)
	if s.target != nil {
		if i := slices.IndexFunc(world.Charms, func(c tracker.Charm) bool { return c.At == *s.target }); i >= 0 {
			beacons = []int{i}
		}
	}
	m := s.marks(p)
	m.trails = p == nil && len(s.guide) == 0
	drawField(c, s.state(), s.state().Hero().At, worldmap.Scene{
		Look:   sceneryOf(s.deal()).look(s.state(), m),
		Linger: s.movesIn(newsTurns / 2), Border: s.border(), Beacons: beacons, Mouse: s.markCharms,
	})
}

// markCharms makes each wanted charm's whole label a target.
func (s *classic) markCharms(sheet *worldmap.Sheet) {
	const labelWidth = 5
	for _, charm := range s.state().Wanted() {
		at := s.state().Timeline.World.Charms[charm].At
		if place, visible := sheet.Place(at); visible {
			s.markCell(place.Map.Sub(place.X, place.Y, labelWidth, 1), at)
		}
	}
}

// Preview draws the start of a quest for the menu.
func Preview(c kit.Canvas) {
	deal := quest.Deal{Seed: 3}
	state := deal.Begin()
	for range 6 {
		_ = state.Walk(state.BotStep()) // the bot's steps are legal
	}
	drawField(c, state, state.Hero().At, worldmap.Scene{Look: sceneryOf(deal).look(state, marks{trails: true}), Border: kit.Line})
}
