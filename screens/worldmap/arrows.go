package worldmap

import (
	"cmp"
	"image"
	"math"
	"slices"

	"arcade/screens/kit"
	"arcade/tracker"
)

// Arrow returns the arrow nearest to a direction, out of eight.
func Arrow(right, up float64) string {
	eighth := int(math.Round(math.Atan2(up, right)/(math.Pi/4))+8) % 8
	return string([]rune("→↗↑↖←↙↓↘")[eighth])
}

// drawArrows draws arrows on the border toward things out of view, the most important
// first.
func (v *view) drawArrows(border kit.Canvas) {
	w, taken := v.world, []image.Rectangle{}
	draw := func(p tracker.Point, token kit.Span, style kit.Style) {
		if _, _, visible := v.locate(p); visible {
			return
		}
		x, y, arrow := v.edge(border, p)
		room, found := v.freePlace(border, image.Pt(x, y), taken)
		if !found {
			return
		}
		taken = append(taken, room)
		x, y = room.Min.X, room.Min.Y
		if x < border.W/2 {
			border.Put(x, y, style.Bold().Text(arrow), token)
		} else {
			border.Put(x, y, token, style.Bold().Text(arrow))
		}
	}
	players := v.nearestHidden(len(w.Players), 6, func(i int) (tracker.Point, bool) { return w.Players[i].At, true })
	if v.Followed < len(w.Players) {
		players = slices.Insert(players, 0, v.Followed)
	}
	for _, player := range players {
		draw(w.Players[player].At, Token(w, player), Colour(player))
	}
	charms := v.Beacons
	if charms == nil {
		charms = v.nearestHidden(len(w.Charms), 4, func(i int) (tracker.Point, bool) { return w.Charms[i].At, w.Lying(i) })
	}
	for _, charm := range charms {
		draw(w.Charms[charm].At, charmToken(&w.Charms[charm]), kit.Signed(w.Charms[charm].Effect))
	}
}

// freePlace finds room for an arrow at a point on the border or, if that is taken, close to it on the same side.
func (v *view) freePlace(border kit.Canvas, at image.Point, taken []image.Rectangle) (room image.Rectangle, found bool) {
	const width = 4
	along := image.Pt(0, 1)
	if at.Y == 0 || at.Y == border.H-1 {
		along = image.Pt(width, 0)
	}
	for _, places := range []int{0, 1, -1, 2, -2} {
		p := at.Add(along.Mul(places))
		if !p.In(image.Rect(0, 0, border.W-2, border.H)) {
			continue
		}
		p.Y = v.clearRow(p.X, p.Y, border.H)
		room = image.Rect(p.X, p.Y, p.X+width, p.Y+1)
		if !slices.ContainsFunc(taken, room.Overlaps) {
			return room, true
		}
	}
	return room, false
}

// clearRow moves an arrow along the border, toward the nearer corner, until it covers no
// reserved area.
func (v *view) clearRow(x, y, height int) int {
	by := 1
	if y < height/2 {
		by = -1
	}
	// The sheet lies one column and one row inside the border.
	for v.sheet.covers(image.Rect(x, y, x+3, y+1).Sub(image.Pt(1, 1))) {
		y += by
	}
	return y
}

// nearestHidden returns the nearest few things that are out of view. If there are very
// many, it considers only an evenly spaced sample.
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

// edge returns where the line from the middle of the map to a point crosses the border.
func (v *view) edge(border kit.Canvas, p tracker.Point) (x, y int, arrow string) {
	right, up := v.offset(p)
	right += float64(v.middleX - v.columns/2)
	up -= float64(v.middleY - v.rows/2)
	across, down := right*float64(v.sheet.cell.X), -up*float64(v.sheet.cell.Y)
	halfW, halfH := float64(border.W)/2, float64(border.H)/2
	reach := max(math.Abs(across)/halfW, math.Abs(down)/halfH)
	x = max(0, min(int(halfW+across/reach)-1, border.W-3))
	y = max(0, min(int(halfH+down/reach), border.H-1))
	return x, y, Arrow(right, up)
}
