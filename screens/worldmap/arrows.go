package worldmap

import (
	"cmp"
	"math"
	"slices"

	"arcade/screens/kit"
	"arcade/tracker"
)

// Arrow points the way of an offset, to the nearest eighth of a turn.
func Arrow(right, up float64) string {
	eighth := int(math.Round(math.Atan2(up, right)/(math.Pi/4))+8) % 8
	return string([]rune("→↗↑↖←↙↓↘")[eighth])
}

// drawArrows points from the border to what is out of view, the most important last and on top.
func (v *view) drawArrows(border kit.Canvas) {
	w, beacons := v.world, v.Beacons
	if beacons == nil {
		beacons = v.nearestHidden(len(w.Charms), 4, func(i int) (tracker.Point, bool) { return w.Charms[i].At, w.Lying(i) })
	}
	for _, charm := range slices.Backward(beacons) {
		v.drawArrow(border, w.Charms[charm].At, charmToken(&w.Charms[charm]), kit.Signed(w.Charms[charm].Effect))
	}
	players := v.nearestHidden(len(w.Players), 6, func(i int) (tracker.Point, bool) { return w.Players[i].At, true })
	if v.Followed < len(w.Players) {
		players = append(players, v.Followed)
	}
	for _, player := range players {
		v.drawArrow(border, w.Players[player].At, Token(w, player), Colour(player))
	}
}

// nearestHidden picks a few things out of view. Among very many it looks at an even sample.
func (v *view) nearestHidden(count, most int, place func(int) (tracker.Point, bool)) (things []int) {
	const sample = 256
	for i := 0; i < count; i += 1 + count/sample {
		if p, there := place(i); there {
			if _, _, visible := v.locate(p); !visible {
				things = append(things, i)
			}
		}
	}
	distance := func(thing int) float64 {
		p, _ := place(thing)
		x, y := v.offset(p)
		return x*x + y*y
	}
	slices.SortFunc(things, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
	return things[:min(most, len(things))]
}

func (v *view) drawArrow(border kit.Canvas, p tracker.Point, token kit.Span, style kit.Style) {
	if _, _, visible := v.locate(p); visible {
		return
	}
	right, up := v.offset(p)
	right, up = right+float64(v.middleX-v.columns/2), up-float64(v.middleY-v.rows/2)
	halfW, halfH := float64(border.W)/4, float64(border.H)/2
	reach := max(math.Abs(right)/halfW, math.Abs(up)/halfH)
	x := max(0, min(int(2*(halfW+right/reach))-1, border.W-3))
	y := max(0, min(int(halfH-up/reach), border.H-1))
	if arrow := style.Bold().Text(Arrow(right, up)); right < 0 {
		border.Put(x, y, arrow, token)
	} else {
		border.Put(x, y, token, arrow)
	}
}
