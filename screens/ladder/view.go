package ladder

import (
	"fmt"
	"image"
	"strings"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/play"
)

func (s *screen) View(c kit.Canvas) {
	const wordRows = 3
	c = c.Middle(170, 42)
	c.OnWheel(s.step)
	s.drawTabs(c.Sub(0, 0, c.W, 1))
	land := c.Sub(0, 1, c.W, c.H-1-wordRows)
	path := newPath(land.W, land.H, game.Levels)
	progress := s.shown()
	path.drawLand(land, seasons[s.tab%len(seasons)], progress.CurrentLevel())
	if s.progress == nil { // no sign may claim that its level has no stars
		c.Centre(c.H-1, kit.Muted.Text("Counting your stars…"))
		return
	}
	drawClimber(land, path.stops[s.level()-1])
	for i, stop := range path.stops {
		level := i + 1
		sign := drawSign(land, stop, level, progress.Stars[i], level == s.level())
		if level == s.level() {
			sign.Button("enter")
		} else {
			sign.Choose(func() { s.chosen = level }, "")
		}
	}
	s.drawRating(land)
	s.drawWords(c.Below(c.H - wordRows))
}

func (s *screen) drawTabs(c kit.Canvas) {
	labels := make([]string, len(s.ladders))
	for i, info := range s.ladders {
		labels[i] = info.Ladder.Title
		if s.progress != nil && c.W >= 60 {
			labels[i] += fmt.Sprint(" ★ ", s.progress.Of(info.Name).Stars.Total())
		}
	}
	c.Tabs(labels, s.tab, s.show)
}

// drawRating hangs a badge in the sky, on the ladders that have rated play.
func (s *screen) drawRating(c kit.Canvas) {
	if !s.ladders[s.tab].Ladder.Rated {
		return
	}
	badge := " r: rated play "
	if progress := s.shown(); len(progress.Ratings) > 0 {
		badge = fmt.Sprint(" r: rated play, at ", progress.Rating(), " ")
	}
	if c.H < 10 { // the signs need the room
		badge = strings.Replace(badge, " play, at", "", 1)
	}
	c = c.Sub(1, 0, len(badge), 1)
	c.Put(0, 0, kit.Teal.Inverse().Text(badge))
	c.Button("r")
}

// drawSign draws a level's number over its stars, and returns where they are.
func drawSign(c kit.Canvas, at image.Point, level, stars int, chosen bool) kit.Canvas {
	sign := c.Sub(at.X-1, at.Y, 3, 2)
	style := kit.Plain.Bold().On(kit.Panel)
	switch {
	case chosen:
		style = kit.Accent.Inverse()
	case stars > 0:
		style = kit.Gold.Inverse()
	}
	shownStars := play.Stars(stars)
	if c.H < 10 { // the signs touch, and their empty stars would run into one strip
		shownStars = shownStars[:1]
	} else {
		sign.Fill(' ', kit.Plain.On(kit.Panel))
	}
	sign.Put(0, 0, style.Text(fmt.Sprintf("%2d ", level)))
	if chosen && !c.Rich() {
		sign.Set(2, 0, '◂', style)
	}
	sign.Put(0, 1, shownStars...)
	return sign
}

var climber = []string{
	"d   d",
	"fffff",
	"fkfkf",
	" cpc ",
}

// drawClimber has Leroy look over the chosen sign, where there is room.
func drawClimber(c kit.Canvas, at image.Point) {
	if !c.Rich() || c.H < 12 || c.W < 76 {
		return
	}
	colours := map[byte]kit.Style{'f': kit.Fur, 'd': kit.Fur, 'k': kit.Ink, 'c': kit.Cream, 'p': kit.Pink}
	c.Sub(at.X-2, at.Y-2, 5, 2).Sprite(climber, 1, func(letter byte, _ int) kit.Style { return colours[letter] })
}

func (s *screen) drawWords(c kit.Canvas) {
	ladder, level, progress := s.ladders[s.tab].Ladder, s.level(), s.shown()
	heading := []kit.Span{kit.Accent.Bold().Text(fmt.Sprintf("Level %d: %s  ", level, ladder.LevelName(level)))}
	heading = append(heading, play.Stars(progress.Stars[level-1])...)
	if level == progress.UnderWay && c.W >= 48 {
		heading = append(heading, kit.Gold.Text("  under way"))
	}
	idea := kit.Plain.Text(ladder.Idea(level))
	c = c.Below(c.H - 1 - len(idea.Wrap(c.W)))
	c.Centre(0, heading...)
	c.Below(1).Prose(idea)
}

// Preview draws the stretch of a ladder where the player stands, for the menu. The index chooses the season, as the ladder's tab does.
func Preview(c kit.Canvas, index int, progress *game.GameProgress) {
	const shown = 6
	current := progress.CurrentLevel()
	first, _ := kit.Window(current-1, game.Levels, shown)
	path := newPath(c.W, c.H, shown)
	path.drawLand(c, seasons[index%len(seasons)], current-first)
	for i, stop := range path.stops {
		level := first + i + 1
		drawSign(c, stop, level, progress.Stars[level-1], level == current)
	}
}
