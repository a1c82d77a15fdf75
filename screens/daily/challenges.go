package daily

import (
	"fmt"

	"arcade/game"
	"arcade/game/daily"
	"arcade/screens/kit"
	"arcade/screens/play"
)

const tileWidth, tileHeight = 26, 9

var cup = []string{
	"  #o######  ",
	"###o########",
	"# #o###### #",
	" ########## ",
	"    ####    ",
	"     ##     ",
	"   ======   ",
	"   ======   ",
}

func status(ch daily.Challenge) kit.Span {
	outcome := ch.Result.Outcome
	switch {
	case outcome == game.Won && ch.Tries == 1:
		return kit.Good.Text("● solved at first try")
	case outcome == game.Won && ch.Tries > 1:
		return kit.Good.Text(fmt.Sprintf("● solved in %d tries", ch.Tries))
	case outcome != game.Playing:
		return play.Colour(outcome).Text("● " + ch.Result.Text)
	case ch.TryLost:
		return kit.Gold.Text(fmt.Sprintf("○ try %d lost: retry", ch.Tries))
	case ch.Tries > 0:
		return kit.Gold.Text(fmt.Sprint("○ continue try ", ch.Tries))
	case ch.Moves > 0:
		return kit.Gold.Text(fmt.Sprintf("○ continue from move %d", ch.Moves+1))
	}
	return kit.Muted.Text("○ not played")
}

// drawCup is a shadow until the challenge is over, and gold if it was won.
func drawCup(c kit.Canvas, ch daily.Challenge, scale int) {
	c.Sprite(cup, scale, func(part byte, _ int) kit.Style {
		switch outcome := ch.Result.Outcome; {
		case outcome == game.Playing:
			return kit.Line
		case part == '=':
			return kit.Wood
		case part == 'o':
			return kit.Cream
		case outcome == game.Won:
			return kit.Brass
		}
		return kit.Muted
	})
}

// window is the challenges in view, the cursor's place among them, and a note of any that follow.
func (s *screen) window(room int) (shown []daily.Challenge, first int, more kit.Span) {
	all := s.all()
	first, end := kit.Window(s.cursor, len(all), min(room, len(s.day.Challenges)))
	if end < len(all) {
		what := "unfinished"
		if end < len(s.day.Challenges) {
			what = "more"
		}
		more = kit.Gold.Text(fmt.Sprintf(" %d %s → ", len(all)-end, what))
	}
	return all[first:end], first, more
}

func (s *screen) drawTiles(c kit.Canvas, scale int) {
	width := tileWidth + len(cup[0])*(scale-1)
	shown, first, more := s.window(c.W / width)
	c = c.Middle(len(shown)*width, c.H)
	for i, challenge := range shown {
		edge := kit.Line
		if first+i == s.cursor {
			edge = kit.Accent
		}
		tile := c.Sub(i*width, 0, width, c.H)
		tile.Choose(func() { s.cursor = first + i }, "enter")
		inside := tile.Box(edge, kit.Span{})
		tile.Centre(0, kit.Plain.Text(" "), kit.Choice(challenge.Title+" ", first+i == s.cursor))
		drawCup(inside.Sub(0, 1, inside.W, inside.H-3), challenge, scale)
		inside.Below(inside.H - 2).Prose(status(challenge))
	}
	c.Inset(2, 0).Right(c.H-1, more)
}

func (s *screen) drawList(c kit.Canvas) {
	shown, first, more := s.window(c.H / 2)
	c.Right(2*(len(shown)-1), more)
	for i, challenge := range shown {
		c.Sub(0, 2*i, c.W, 2).Choose(func() { s.cursor = first + i }, "enter")
		c.Put(0, 2*i, kit.Choice(challenge.Title, first+i == s.cursor))
		c.Put(4, 2*i+1, status(challenge))
	}
}
