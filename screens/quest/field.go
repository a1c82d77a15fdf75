package quest

import (
	"slices"

	"arcade/screens/kit"
	"arcade/screens/worldmap"
	"arcade/tracker"
	"arcade/tracker/quest"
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

func (sc scenery) look(w *tracker.World) worldmap.Look {
	look := worldmap.Countryside(w, quest.Hero)
	plain := look.Ground
	look.Ground = func(cell kit.Canvas, at tracker.Point) {
		at = tracker.Point{X: at.X + sc.offset.X, Y: at.Y + sc.offset.Y}
		plain(cell, at)
		inFlowerBed := kit.Scatter(at.X>>3, at.Y>>2)%5 == 0
		if inFlowerBed && kit.Scatter(at.X, at.Y)%6 == 0 {
			cell.Set(1, 0, sc.flower, sc.blossom)
		}
	}
	return look
}

// drawField keeps the player in the middle, so that a held key scrolls evenly.
func drawField(c kit.Canvas, state *quest.State, scene worldmap.Scene) {
	var camera worldmap.Camera
	camera.Resize(c.W, c.H)
	camera.Jump(state.Hero().At)
	scene.Timeline, scene.Followed = state.Timeline, quest.Hero
	camera.Draw(c, scene)
}

func (s *classic) drawMap(c kit.Canvas) {
	const mostBeacons = 5
	world := s.State.Timeline.World
	look := sceneryOf(s.Deal).look(world)
	if _, _, aimed := s.preview(); aimed || len(s.guide) > 0 {
		look.Marks = s.drawWay
	}
	nearest := nearestOfEach(s.State, helpful)
	beacons := append([]int{}, nearest[:min(mostBeacons, len(nearest))]...)
	if s.target != nil {
		if i := slices.IndexFunc(world.Charms, func(c tracker.Charm) bool { return c.At == *s.target }); i >= 0 {
			beacons = []int{i}
		}
	}
	drawField(c, s.State, worldmap.Scene{Look: &look, Linger: s.movesIn(newsTurns / 2), Border: s.border(), Beacons: beacons, Mouse: s.markCharms})
}

// markCharms makes each wanted charm's whole label a target.
func (s *classic) markCharms(sheet *worldmap.Sheet) {
	const labelWidth = 5
	for _, charm := range s.State.Wanted() {
		at := s.State.Timeline.World.Charms[charm].At
		if place, visible := sheet.Place(at); visible {
			s.markCell(place.Map.Sub(place.X, place.Y, labelWidth, 1), at)
		}
	}
}

// way is the cells that Enter would walk, and their colour.
func (w *walker[D]) way() (cells []tracker.Point, style kit.Style) {
	if trip, _, possible := w.preview(); possible {
		return trip.Cells, kit.Gold
	}
	for _, s := range w.guide {
		cells = append(cells, s.to)
	}
	return cells, kit.Good
}

func (w *walker[D]) drawWay(sheet *worldmap.Sheet) {
	cells, style := w.way()
	drawDots(sheet, cells, '•', style.Bold())
	if len(cells) > 0 {
		drawDots(sheet, cells[len(cells)-1:], '◆', style.Bold())
	}
}

func drawDots(sheet *worldmap.Sheet, cells []tracker.Point, dot rune, style kit.Style) {
	for _, at := range cells {
		if place, visible := sheet.Place(at); visible {
			place.Cell.Set((place.Cell.W-1)/2, (place.Cell.H-1)/2, dot, style)
		}
	}
}

// Preview draws the start of a quest for the menu.
func Preview(c kit.Canvas) {
	deal := quest.Deal{Seed: 3}
	state := deal.Begin()
	for range 6 {
		_ = state.Apply(state.Suggest()) // the bot's steps are legal
	}
	look := sceneryOf(deal).look(state.Timeline.World)
	drawField(c, state, worldmap.Scene{Look: &look, Border: kit.Line})
}
