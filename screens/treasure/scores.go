package treasure

import (
	"fmt"
	"strconv"

	"arcade/screens/kit"
)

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
	c = c.Inset(1, 0)
	if c.H == 1 {
		c.Put(0, 0, kit.Gold.Bold().Text(fmt.Sprintf("Leroy %d", leroy)))
		c.Right(0, kit.Pink.Bold().Text(fmt.Sprintf("%d Leora", leora)))
		drawShares(c.Inset(10, 0), leroy, leora, total)
		return
	}
	scale, face := (c.H+1)/5, 0
	if c.Rich() && c.W >= 76 {
		his, hers := v.faces()
		face = len(his[0]) * scale
		drawLynx(c.Sub(0, 0, face, c.H), his, scale, kit.Fur)
		drawLynx(c.Sub(c.W-face, 0, face, c.H), hers, scale, kit.GreyFur)
	}
	scoreWidth := 11*scale + 4
	c = c.Inset(face, 0)
	drawScore(c.Sub(0, 0, scoreWidth, c.H), scale, "Leroy", leroy, kit.Gold)
	drawScore(c.Sub(c.W-scoreWidth, 0, scoreWidth, c.H), scale, "Leora", leora, kit.Pink)
	middle := c.Inset(scoreWidth, 0).Below(c.H / 2)
	drawShares(middle, leroy, leora, total)
	if left := total - leroy - leora; left > 0 {
		middle.Centre(1, kit.Muted.Text(fmt.Sprintf("%d in the chests", left)))
	}
}

func drawScore(c kit.Canvas, scale int, name string, score int, style kit.Style) {
	c.Inset(0, 1).Number(strconv.Itoa(score), scale, style)
	c.Centre(c.H-1, style.Bold().Text(fmt.Sprintf("%s %d", name, score)))
}

// drawShares is a tug of war: whoever passes the middle has won.
func drawShares(c kit.Canvas, leroy, leora, total int) {
	c.Sub(0, 0, c.W, 1).Fill('░', kit.Line)
	his, hers := leroy*c.W/max(1, total), leora*c.W/max(1, total)
	if leroy+leora == total && total > 0 {
		hers = c.W - his
	}
	c.Sub(0, 0, his, 1).Fill('█', kit.Gold)
	shade := '▓' // tells the shares apart where colour may not
	if c.Rich() {
		shade = '█'
	}
	c.Sub(c.W-hers, 0, hers, 1).Fill(shade, kit.Pink)
}
