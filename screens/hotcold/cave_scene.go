package hotcold

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/game"
	"arcade/game/hotcold"
	"arcade/screens/internal/cave"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

// warmthLook is how one reading is shown.
type warmthLook struct {
	// text is for words, and mercury the thermometer's colour when it stands at level.
	text, mercury kit.Style
	level         float64
	// bright tints a marked chamber, and faint any other.
	bright, faint cave.Light
}

var warmthLooks = [...]warmthLook{
	hotcold.Cold:  {kit.Cold, kit.Heat(0), 0.18, cave.Light{kit.Haze, kit.Water, kit.Ripple}, cave.Light{kit.Sky, kit.Sky, kit.Haze}},
	hotcold.Warm:  {kit.Gold, kit.Brass, 0.46, cave.Light{kit.Glow, kit.Wood, kit.Fur}, cave.Light{kit.Dusk, kit.Dusk, kit.Glow}},
	hotcold.Hot:   {kit.Bad, kit.Heat(1), 0.74, cave.Light{kit.PinkGlow, kit.RedInk, kit.Heat(1)}, cave.Light{kit.PinkGlow, kit.PinkGlow, kit.PinkGlow}},
	hotcold.Found: {kit.Accent, kit.Heat(1), 1, cave.Light{kit.AccentGlow, kit.AccentGlow, kit.Stone}, cave.Light{kit.Haze, kit.AccentGlow, kit.AccentGlow}},
}

var (
	routeTunnel   = cave.TunnelStyle{Air: kit.AccentGlow, Path: kit.Accent, Line: kit.Accent, Horizontal: '═', Vertical: '║'}
	nearTunnel    = cave.TunnelStyle{Air: kit.Glow, Path: kit.Wood, Line: kit.Gold, Horizontal: '─', Vertical: '│'}
	distantTunnel = cave.TunnelStyle{Air: kit.Gloom, Path: kit.Muted, Line: kit.Muted, Horizontal: '─', Vertical: '│'}
	firelight     = cave.Light{kit.Heat(1), kit.RedInk, kit.RedInk}
)

// caveScene is one frame of a puzzle in a cave.
type caveScene struct {
	deal  hotcold.CavePuzzle
	state *hotcold.CaveState
	// cursor and best, the chamber that a hint names, may be none.
	cursor, best int
	// route is the chambers that Leroy is walking through, if he is.
	route   []int
	leroy   cave.Walk
	mercury float64
	// flare is the phase of the found coal's animation.
	flare  float64
	banner kit.Span
	// point, if not nil, lets a click choose a chamber.
	point func(chamber int)
}

// newCaveScene returns a position at rest, with no cursor.
func newCaveScene(deal hotcold.CavePuzzle, state *hotcold.CaveState) caveScene {
	return caveScene{
		deal: deal, state: state, cursor: none, best: none, mercury: mercuryAfter(state.Readings), flare: 1,
		leroy: cave.Walk{Lynx: &chests.Leroy, From: state.At(), To: state.At()},
	}
}

func mercuryAfter(readings []hotcold.Reading) float64 {
	if len(readings) == 0 {
		return 0
	}
	return warmthLooks[readings[len(readings)-1].Warmth].level
}

// draw lays out a row of status, the cave with the thermometer beside it, and the words.
func (v *caveScene) draw(c kit.Canvas, words ...kit.Span) {
	const minMapRows = 5
	c = c.Middle(cave.MaxWidth, cave.MaxHeight)
	wordRows := 3
	if c.W < 56 {
		wordRows = 4
	}
	wordRows = min(max(wordRows, kit.ProseRows(c.W, words...)), c.H-minMapRows)
	picture := c.Sub(0, 0, c.W, c.H-wordRows)
	if picture.H > minMapRows {
		v.drawStatus(c.Sub(0, 0, c.W, 1))
		picture = picture.Below(1)
	}
	v.drawCave(picture)
	c.Below(c.H - wordRows).Prose(words...)
}

// drawStatus shows the readings made and left, and the puzzle's distances.
func (v *caveScene) drawStatus(c kit.Canvas) {
	if v.banner != (kit.Span{}) {
		c.Centre(0, v.banner)
		return
	}
	c = c.Inset(1, 0)
	left := v.state.Left()
	count := fmt.Sprintf(" %d left", left)
	ranges := fmt.Sprintf("walk %d · hot %d · warm %d", v.deal.Stride, v.deal.Hot, v.deal.Warm)
	if c.W >= 70 {
		count = fmt.Sprintf(" reading %d of %d", min(len(v.state.Readings)+1, v.deal.Guesses), v.deal.Guesses)
		ranges = fmt.Sprintf("walk up to %d tunnels", v.deal.Stride)
	}
	c.Put(0, 0, kit.Accent.Text(strings.Repeat("●", left)), kit.Muted.Text(strings.Repeat("○", len(v.state.Readings))), kit.Plain.Bold().Text(count))
	c.Right(0, kit.Gold.Text(ranges))
}

func (v *caveScene) drawCave(c kit.Canvas) {
	thermometer := caveThermometer{v.deal.Ranges, v.mercury}
	scale := 0 // of Leroy's portrait
	if c.Rich() && c.W >= 104 {
		scale = min(c.W/76, c.H/14)
	}
	m := cave.Map{
		Cave: v.deal.Cave, Light: v.lightOf, Tunnel: v.tunnelStyle, HasTorch: v.reachable,
		Left: thermometer.width(c), Right: scale * (chests.FaceWidth + 1),
	}
	plan := m.Draw(c)
	thermometer.draw(c.Sub(0, 0, m.Left, c.H))
	if scale > 0 {
		v.drawPortrait(c.Sub(c.W-m.Right, 0, m.Right-1, c.H), scale)
	}
	for chamber := range v.deal.Cave.Count {
		v.drawChamber(plan.Chamber(c, chamber), chamber)
	}
	if v.route != nil || c.Rich() && !plan.Low() && v.state.Outcome() != game.Won {
		v.leroy.Draw(c, plan)
	}
}

// drawPortrait draws Leroy's face, over the number of readings left.
func (v *caveScene) drawPortrait(c kit.Canvas, scale int) {
	face := chests.Calm
	switch v.state.Outcome() {
	case game.Won:
		face = chests.Glad
	case game.Lost:
		face = chests.Glum
	}
	rows := c.Stack(chests.FaceHeight*scale, 3*scale+1)
	chests.Leroy.Paint(rows[0], face, scale)
	rows[1].Sub(0, 0, c.W, 3*scale).Number(strconv.Itoa(v.state.Left()), scale, kit.Accent)
	rows[1].Centre(3*scale, kit.Accent.On(kit.Panel).Text(" left "))
}

// forecastFor returns what the cursor's chamber would read if the coal were in a given one.
func (v *caveScene) forecastFor(chamber int) (warmth hotcold.Warmth, ok bool) {
	if !v.deal.Cave.Nodes().Has(v.cursor) {
		return 0, false
	}
	return v.deal.WarmthAt(v.deal.Cave.Distances(v.cursor)[chamber]), true
}

func (v *caveScene) holdsCoal(chamber int) bool {
	coal, over := v.state.Secret()
	return over && coal == chamber
}

// firelit reports whether the light of a found coal, which spreads along the tunnels, has reached a chamber.
func (v *caveScene) firelit(chamber int) bool {
	const speed, delay = 20, 0.2 // in tunnels per flare, and as a phase of it
	return v.state.Outcome() == game.Won && float64(v.deal.Cave.Distances(v.state.At())[chamber]) < speed*(v.flare-delay)
}

func (v *caveScene) lightOf(chamber int) cave.Light {
	warmth, tinted := v.forecastFor(chamber)
	switch marked := v.state.Marks().Has(chamber); {
	case v.holdsCoal(chamber):
		return firelight
	case v.firelit(chamber):
		if warmth := v.deal.WarmthAt(v.deal.Cave.Distances(v.state.At())[chamber]); warmth != hotcold.Cold {
			return warmthLooks[warmth].bright
		}
		return cave.Torchlight
	case tinted && marked:
		return warmthLooks[warmth].bright
	case tinted:
		return warmthLooks[warmth].faint
	case marked:
		return cave.Torchlight
	}
	return cave.Dark
}

// reachable reports whether a chamber is to be shown as one that Leroy can walk to.
func (v *caveScene) reachable(chamber int) bool {
	return v.state.Outcome() == game.Playing && v.state.Reachable().Has(chamber)
}

func (v *caveScene) tunnelStyle(a, b int) cave.TunnelStyle {
	route := v.route
	if v.reachable(v.cursor) {
		route = v.deal.Cave.Path(v.state.At(), v.cursor)
	}
	walkable := func(chamber int) bool { return v.reachable(chamber) || v.firelit(chamber) || chamber == v.state.At() }
	switch {
	case slices.Contains(route, a) && slices.Contains(route, b):
		return routeTunnel
	case walkable(a) && walkable(b):
		return nearTunnel
	}
	return distantTunnel
}

// sample is smaller than any dealt cave, so that the menu has room for its pictures.
const sample = `{"level": 5, "marks": [2, 4, 5], "guesses": 2, "start": 0, "stride": 2, "hot": 1, "warm": 2,
	"neighbours": [[1, 3], [0, 2], [1, 5], [0, 4], [3], [2]], "cells": [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [1, 2]]}`

// CavePreview draws a cave for the menu.
func CavePreview(c kit.Canvas) {
	puzzle, _ := hotcold.DecodePuzzle([]byte(sample)) // the menu's golden file shows that it can be read
	deal := puzzle.(hotcold.CavePuzzle)
	view := newCaveScene(deal, deal.After(nil))
	view.cursor, view.mercury = 1, warmthLooks[hotcold.Warm].level
	view.drawCave(c)
}
