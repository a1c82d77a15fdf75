package treasure

import (
	"fmt"
	"strconv"

	"arcade/screens/kit"
)

var lynx = []string{
	"d         d",
	"ff       ff",
	"fpf     fpf",
	"fffffffffff",
	"ffdfffffdff",
	"fckcfffckcf",
	"fffccpccfff",
	"cffcckccffc",
	"c fcccccf c",
}

// scores is both totals, with the last award counting up.
func (v *scene) scores() (leroy, leora int) {
	leroy, leora = v.position.Leroy, v.position.Leora
	if v.opening < 1 {
		last := v.awards[len(v.awards)-1]
		pending := kit.Between(last.Value, 0, v.opening)
		if last.ToLeroy {
			return leroy - pending, leora
		}
		return leroy, leora - pending
	}
	return leroy, leora
}

func (v *scene) drawScores(c kit.Canvas) {
	leroy, leora := v.scores()
	total := v.position.Leroy + v.position.Leora + v.position.Left()
	if c = c.Inset(1, 0); c.H == 1 {
		c.Put(0, 0, kit.Gold.Bold().Text(fmt.Sprintf("Leroy %d", leroy)))
		c.Right(0, kit.Pink.Bold().Text(fmt.Sprintf("%d Leora", leora)))
		drawShares(c.Inset(10, 0), leroy, leora, total)
		return
	}
	face := 0
	if c.Rich() && c.W >= 76 {
		face = len(lynx[0]) + 1
		drawLynx(c.Sub(0, 0, face-1, c.H), kit.Fur)
		drawLynx(c.Sub(c.W-face+1, 0, face-1, c.H), kit.GreyFur)
	}
	const scoreWidth = 13
	c = c.Inset(face, 0)
	drawScore(c.Sub(0, 0, scoreWidth, c.H), "Leroy", leroy, kit.Gold)
	drawScore(c.Sub(c.W-scoreWidth, 0, scoreWidth, c.H), "Leora", leora, kit.Pink)
	middle := c.Inset(scoreWidth+1, 0)
	drawShares(middle.Sub(0, 2, middle.W, 1), leroy, leora, total)
	if left := total - leroy - leora; left > 0 {
		middle.Centre(3, kit.Muted.Text(fmt.Sprintf("%d in the chests", left)))
	}
}

func drawScore(c kit.Canvas, name string, score int, style kit.Style) {
	c.Sub(0, 1, c.W, 3).Number(strconv.Itoa(score), 1, style)
	c.Centre(4, style.Bold().Text(fmt.Sprintf("%s %d", name, score)))
}

func drawLynx(c kit.Canvas, fur kit.Style) {
	colours := map[byte]kit.Style{'f': fur, 'd': kit.Wood, 'k': kit.Ink, 'c': kit.Cream, 'p': kit.Pink}
	c.Sprite(lynx, 1, func(letter byte, _ int) kit.Style { return colours[letter] })
}

// drawShares is a tug of war: whoever passes the middle has won.
func drawShares(c kit.Canvas, leroy, leora, total int) {
	c.Fill('░', kit.Line)
	his, hers := leroy*c.W/max(1, total), leora*c.W/max(1, total)
	if leroy+leora == total && total > 0 {
		hers = c.W - his
	}
	c.Sub(0, 0, his, 1).Fill('█', kit.Gold)
	c.Sub(c.W-hers, 0, hers, 1).Fill(map[bool]rune{true: '█', false: '▓'}[c.Rich()], kit.Pink)
}
