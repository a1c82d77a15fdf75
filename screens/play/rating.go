package play

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"arcade/game"
	"arcade/screens/kit"
)

// RatedHelp explains rated play.
const RatedHelp = "Rated play counts only the first try. Your rating is a level, and each deal comes from the level nearest to it. " +
	"A win adds a third of a level, a loss takes two thirds, and the first five steps are larger. " +
	"A hint, an undo, a retry or another deal is a loss. If you leave, the deal waits."

// ratingMoved reports whether this is a rated deal that has its result.
func (b *Base) ratingMoved() bool { return b.Rating != nil && !b.Counts() }

func (b *Base) ratingNote() string {
	if !b.ratingMoved() {
		return fmt.Sprint("rating ", b.Rating)
	}
	before, after := *b.Rating, b.RatingAfter()
	if b.GaveUp {
		return fmt.Sprint("lost: ", before, " → ", after)
	}
	return fmt.Sprint("rating ", before, " → ", after)
}

func (b *Base) ratingNews() kit.Span { return describeMove(*b.Rating, b.RatingAfter()) }

func describeMove(before, after game.Rating) kit.Span {
	switch {
	case after.Value() > before.Value():
		return kit.Good.Text(fmt.Sprint("▲ Your rating rises from ", before, " to ", after, "."))
	case after.Value() < before.Value():
		return kit.Bad.Text(fmt.Sprint("▼ Your rating falls from ", before, " to ", after, "."))
	}
	return kit.Gold.Text(fmt.Sprint("Your rating stays at ", after, "."))
}

// ratingMove is the screen between two rated deals, on which the rating slides to its new place.
type ratingMove struct {
	kit.Clock
	before, after game.Rating
	dealNext      func()
}

const slideTime = 900 * time.Millisecond

func (b *Base) showRating() kit.Screen {
	s := &ratingMove{dealNext: func() { b.deal(0) }}
	s.before, s.after = *b.Rating, b.RatingAfter()
	s.Start(slideTime)
	return s
}

func (s *ratingMove) Title() (string, []string) {
	return "Rated play", []string{fmt.Sprint("rating ", s.after)}
}

func (s *ratingMove) Rules() string { return RatedHelp }

func (s *ratingMove) Keys() []kit.Key {
	return []kit.Key{kit.Bind("enter space n", "enter", "next deal").Navigate(func() kit.Next {
		s.dealNext()
		return kit.Next{Back: true}
	})}
}

func (s *ratingMove) View(c kit.Canvas) {
	tenths := func(r game.Rating) int { return int(math.Round(10 * r.Value())) }
	now := kit.Between(tenths(s.before), tenths(s.after), s.Phase(0, slideTime))
	scale := max(1, min(c.H/9, c.W/20, 3))
	rows := c.Stack(3*scale, 3, 2)
	drawTenths(rows[0], now, scale)
	drawScale(rows[1].Middle(min(c.W-2, 116), 3), tenths(s.before), now)
	rows[2].Prose(describeMove(s.before, s.after), kit.Muted.Text(fmt.Sprint("The next deal is from level ", s.after.Level(), ".")))
	c.Button("enter")
}

// drawTenths paints a number such as 12.4 in large digits.
func drawTenths(c kit.Canvas, tenths, scale int) {
	whole := strconv.Itoa(tenths / 10)
	wholeWidth, pointWidth, digitWidth := (4*len(whole)-1)*scale, 3*scale, 3*scale
	c = c.Middle(wholeWidth+pointWidth+digitWidth, c.H)
	c.Sub(0, 0, wholeWidth, c.H).Number(whole, scale, kit.Gold)
	point := []string{" ", " ", " ", " ", "#"}
	c.Sub(wholeWidth, 0, pointWidth, c.H).Sprite(point, scale, func(byte, int) kit.Style { return kit.Gold })
	c.Sub(c.W-digitWidth, 0, digitWidth, c.H).Number(strconv.Itoa(tenths%10), scale, kit.Gold)
}

// drawScale draws the levels as a ruler, with the stretch that the rating has just covered in colour.
func drawScale(c kit.Canvas, fromTenths, nowTenths int) {
	column := func(tenths int) int { return (tenths - 10) * (c.W - 2) / (10 * (game.Levels - 1)) }
	from, now := column(fromTenths), column(nowTenths)
	moved := kit.Signed(int64(nowTenths - fromTenths))
	c.Sub(0, 1, c.W-1, 1).Fill('─', kit.Line)
	c.Sub(0, 1, now, 1).Fill('━', kit.Gold)
	c.Sub(min(from, now), 1, max(from, now)-min(from, now)+1, 1).Fill('━', moved)
	c.Set(now, 0, '▼', moved.Bold())
	c.Set(now, 1, '●', moved.Bold())
	for level := 1; level <= game.Levels; level++ {
		if c.W >= 70 || level == 1 || level%5 == 0 {
			c.Put(column(10*level), 2, kit.Muted.Text(strconv.Itoa(level)))
		}
	}
}
