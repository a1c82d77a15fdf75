package replay

import (
	"image"

	"arcade/screens/kit"
	"arcade/screens/worldmap"
)

// bindMapMouse lets a click follow a player, a drag pan, and the wheel zoom.
func (s *screen) bindMapMouse(sheet *worldmap.Sheet) {
	sheet.Canvas.OnWheel(s.zoomBy)
	sheet.Canvas.OnDrag(func(from, to image.Point) {
		s.scrolling = true
		s.camera.Drag(from, to)
	})
	sheet.Canvas.OnClick(func(x, y int) kit.Next {
		// Starting after the followed player lets repeated clicks cycle through a crowd.
		players := s.timeline.World.Players
		for i := range players {
			player := (s.followed + 1 + i) % len(players)
			at, visible := sheet.Place(players[player].At)
			if visible && image.Pt(x-at.X, y-at.Y).In(image.Rect(0, 0, at.Cell.W, at.Cell.H)) {
				s.follow(player)
				break
			}
		}
		return kit.Next{}
	})
}

// bindTimelineMouse lets a click or a drag seek.
func (s *screen) bindTimelineMouse(track kit.Canvas) {
	seek := func(x int) { s.seek(int(int64(x) * int64(s.timeline.Len()) / int64(max(1, track.W-1)))) }
	track.OnClick(func(x, _ int) kit.Next {
		seek(x)
		return kit.Next{}
	})
	track.OnDrag(func(_, to image.Point) { seek(to.X) })
	track.OnWheel(func(by int) { s.pauseAt(s.timeline.At() + by) })
}
