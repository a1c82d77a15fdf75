package chests

import (
	"fmt"
	"strconv"

	"arcade/screens/kit"
)

// Scores is the two lynxes with their scores. The first is drawn on the left.
type Scores struct {
	Lynxes [2]Lynx
	// Left is the treasure that neither has yet.
	Left int
}

// Draw fills a canvas of one row with the names and the shares. Given five rows or
// nine, it adds big numbers and, if they fit, the faces. Big numbers cannot be negative.
func (s Scores) Draw(c kit.Canvas) {
	first, second := s.Lynxes[0], s.Lynxes[1]
	c = c.Inset(1, 0)
	if c.H == 1 {
		left := first.Colour.Bold().Text(fmt.Sprint(first.Name, " ", first.scoreText()))
		right := second.Colour.Bold().Text(fmt.Sprint(second.Score, " ", second.Name))
		c.Put(0, 0, left)
		c.Right(0, right)
		start, end := max(10, kit.Width(left)+1), max(10, kit.Width(right)+1)
		if first.Target == 0 { // the middle of the bar marks a win, so it must be centred
			start, end = max(start, end), max(start, end)
		}
		s.drawBar(c.Sub(start, 0, c.W-start-end, 1))
		return
	}
	scale, face := (c.H+1)/FaceHeight, 0
	if c.Rich() && c.W >= 76 {
		face = FaceWidth * scale
		first.Paint(c.Sub(0, 0, face, c.H), first.Face, scale)
		second.Paint(c.Sub(c.W-face, 0, face, c.H), second.Face, scale)
	}
	scoreWidth := 11*scale + 4
	c = c.Inset(face, 0)
	first.drawScore(c.Sub(0, 0, scoreWidth, c.H), scale)
	second.drawScore(c.Sub(c.W-scoreWidth, 0, scoreWidth, c.H), scale)
	if first.Target > 0 {
		c.Centre(c.H/2-1, first.Colour.Text(first.scoreText()))
	}
	middle := c.Inset(scoreWidth, 0).Below(c.H / 2)
	s.drawBar(middle)
	if s.Left > 0 {
		middle.Centre(1, kit.Muted.Text(fmt.Sprintf("%d in the chests", s.Left)))
	}
}

func (l Lynx) drawScore(c kit.Canvas, scale int) {
	c.Inset(0, 1).Number(strconv.Itoa(l.Score), scale, l.Colour)
	c.Centre(c.H-1, l.Colour.Bold().Text(fmt.Sprint(l.Name, " ", l.Score)))
}

// drawBar draws the first lynx's progress towards its target or, if it has none, the shares.
func (s Scores) drawBar(c kit.Canvas) {
	first := s.Lynxes[0]
	if first.Target == 0 {
		s.drawShares(c)
		return
	}
	colour := first.Colour
	if first.Score >= first.Target {
		colour = kit.Good
	}
	bar := c.Sub(0, 0, c.W, 1)
	bar.Fill('░', kit.Line)
	bar.Sub(0, 0, c.W*first.Score/first.Target, 1).Fill('█', colour)
}

// drawShares draws each lynx's share of the total from its own end of a bar. A negative amount counts as 0.
func (s Scores) drawShares(c kit.Canvas) {
	first, second, left := max(0, s.Lynxes[0].Score), max(0, s.Lynxes[1].Score), max(0, s.Left)
	total := max(1, first+second+left)
	firstWidth, secondWidth := first*c.W/total, second*c.W/total
	if first+second == total {
		secondWidth = c.W - firstWidth
	}
	shade := '▓' // tells the shares apart where colour may not
	if c.Rich() {
		shade = '█'
	}
	c.Sub(0, 0, c.W, 1).Fill('░', kit.Line)
	c.Sub(0, 0, firstWidth, 1).Fill('█', s.Lynxes[0].Colour)
	c.Sub(c.W-secondWidth, 0, secondWidth, 1).Fill(shade, s.Lynxes[1].Colour)
}
