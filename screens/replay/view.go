package replay

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"arcade/screens/kit"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

// layout has the map at the top left, and at the bottom the current move and the
// timeline. The panel is to the right or, in a narrow window, one line below the map.
type layout struct{ mapWidth, mapHeight, panelWidth, moveHeight int }

func layOut(width, height int) layout {
	l := layout{mapWidth: width, moveHeight: 2}
	if height >= 16 {
		l.moveHeight = 3
	}
	l.mapHeight = height - 1 - l.moveHeight
	if width < 64 {
		l.mapHeight--
		return l
	}
	l.panelWidth = min(width*3/8, 44)
	l.mapWidth -= l.panelWidth
	return l
}

func (s *screen) View(c kit.Canvas) {
	l := layOut(c.W, c.H)
	scene := worldmap.Scene{Timeline: s.timeline, Followed: s.followed, Border: kit.Line, Mouse: s.bindMapMouse}
	if s.playing { // while paused, nothing may cover the map
		scene.Linger = int(s.speed) + 1 // about a second
	}
	s.camera.Draw(c.Sub(0, 0, l.mapWidth, l.mapHeight), scene)
	currentMove := c.Sub(1, c.H-1-l.moveHeight, c.W-1, l.moveHeight)
	s.drawTimeline(c.Sub(1, c.H-1, c.W-2, 1))
	switch {
	case !s.hasPlayers():
		currentMove.Put(0, 0, kit.Muted.Text("This file has no players."))
	case l.panelWidth == 0:
		s.drawCurrentMove(currentMove)
		s.drawPlayer(c.Sub(0, l.mapHeight, c.W, 1), s.followed)
	default:
		s.drawCurrentMove(currentMove)
		s.drawPanel(c.Sub(l.mapWidth+1, 0, l.panelWidth-1, l.mapHeight))
	}
	if s.reloadErr != nil {
		heading := "The file cannot be read now"
		if _, isFileError := errors.AsType[*tracker.FileError](s.reloadErr); isFileError {
			heading = "The saved file has an error"
		}
		drawError(c, heading, s.source, s.reloadErr)
	}
}

func (s *screen) drawPanel(c kit.Canvas) {
	w := s.timeline.World
	heading := func(y int, text, note string) kit.Canvas {
		c.Sub(0, y, c.W-1, 1).Fill('─', kit.Line)
		c.Put(0, y, kit.Muted.Bold().Text(text+" "))
		c.Sub(0, y, c.W-1, 1).Right(0, kit.Muted.Text(note))
		return c.Below(y + 1)
	}
	rows, place := min(len(w.Players), max(1, (c.H-2)/3)), ""
	if rows < len(w.Players) {
		place = fmt.Sprintf(" %s of %s", tracker.Grouped(int64(s.followed+1)), tracker.Grouped(int64(len(w.Players))))
	}
	list := heading(0, "Players", place)
	first, _ := kit.Window(s.followed, len(w.Players), rows)
	list.Sub(0, 0, list.W, rows).OnWheel(func(by int) { s.follow(kit.Clamp(s.followed, by, len(w.Players))) })
	for y := range rows {
		list.Sub(0, y, list.W, 1).Choose(func() { s.follow(first + y) }, "")
		s.drawPlayer(list.Sub(-1, y, list.W, 1), first+y)
	}

	gap := c.Margin()
	y := rows + 1 + gap
	followed := w.Players[s.followed]
	digits := (c.W - 13) / 2
	at := fmt.Sprintf(" (%s,%s)", worldmap.Figure(followed.At.X, digits), worldmap.Figure(followed.At.Y, digits))
	room := max(1, min(followed.Held.Len(), (c.H-y-2-gap)*3/5))
	s.drawCharms(heading(y, kit.Clip(w.Starts[s.followed].Name, c.W-3-len(at)), at).Sub(0, 0, c.W-1, room))
	s.drawLog(heading(y+room+1+gap, "Events", ""))
}

func (s *screen) drawPlayer(c kit.Canvas, player int) {
	w := s.timeline.World
	if player == s.followed {
		c.Set(3, 0, '▸', kit.Accent.Bold())
	}
	c.Put(1, 0, worldmap.Token(w, player))
	health := worldmap.Health(w.Players[player], max(6, c.W/4))
	end := c.W - 1 - kit.Width(health...)
	x := c.Put(4, 0, kit.Plain.Text(kit.Clip(w.Starts[player].Name, end-4)))
	if x+2 < end {
		c.Sub(0, 0, end, 1).Right(0, kit.Muted.Text(kit.Clip(w.Players[player].Held.String(), end-x-1)))
	}
	c.Right(0, health...)
}

// drawCharms lists the followed player's charms, or the newest ones if they do not all fit.
func (s *screen) drawCharms(c kit.Canvas) {
	charms := slices.Collect(s.timeline.World.Held(s.followed))
	if len(charms) == 0 {
		c.Put(0, 0, kit.Muted.Text("no charms"))
	}
	if len(charms) > c.H {
		older := ""
		for _, charm := range charms[:len(charms)-c.H+1] {
			older += string(charm.Letter)
		}
		c.Put(0, 0, kit.Muted.Text(kit.Clip("and earlier: "+older, c.W)))
		c, charms = c.Below(1), charms[len(older):]
	}
	for y, charm := range charms {
		x := c.Put(0, y, kit.Signed(charm.Effect).Bold().Text(fmt.Sprintf("%c %3s ", charm.Letter, worldmap.SignedFigure(charm.Effect, c.W/2))))
		c.Put(x, y, kit.Plain.Text(kit.Clip(charm.Text, c.W-x)))
	}
}

func (s *screen) drawLog(c kit.Canvas) {
	y, digits := 0, len(strconv.Itoa(s.timeline.Len()))
	for event := range s.timeline.Events() {
		if y >= c.H {
			return
		}
		x := c.Put(0, y, kit.Muted.Text(fmt.Sprintf("%*d ", digits, event.Move)))
		flow(c.Sub(x, y, c.W-x, 1), worldmap.Tell(s.timeline.World, event, (c.W-x-9)/2))
		y++
	}
	if y == 0 {
		c.Put(0, 0, kit.Muted.Text("nothing has happened yet"))
	}
}

func (s *screen) drawTimeline(c kit.Canvas) {
	t, state := s.timeline, "┃┃"
	if s.playing {
		state = "▶ "
	}
	speed := strconv.FormatFloat(s.speed, 'f', -1, 64)
	left := c.Put(0, 0, kit.Accent.Bold().Text(state), kit.Muted.Text(" "+speed+"/s "))
	at, total := tracker.Grouped(int64(t.At())), tracker.Grouped(int64(t.Len()))
	format := " move %*s of %s"
	if c.W < 62 {
		format = " %*s/%s"
	}
	counter := kit.Plain.Text(fmt.Sprintf(format, len(total), at, total))
	c.Right(0, counter)

	track := c.Sub(left, 0, c.W-left-kit.Width(counter), 1)
	c.Sub(0, 0, left, 1).Button("space")
	s.bindTimelineMouse(track)
	// Move m is in column ceil(m*W/Len)-1, and so is the playhead after that move.
	width, length := int64(track.W), int64(t.Len())
	head := int(max(0, (int64(t.At())*width+length-1)/max(1, length)-1))
	for x := range track.W {
		glyph, style := '─', kit.Line
		if x < head {
			glyph, style = '━', kit.Accent
		}
		if kinds := t.Kinds(int(int64(x)*length/width), int(int64(x+1)*length/width)); kinds != 0 {
			glyph, style = worldmap.Mark(kinds)
		}
		track.Set(x, 0, glyph, style)
	}
	track.Set(head, 0, '█', kit.Accent)
}
