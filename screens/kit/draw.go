package kit

import (
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/progress"
	"github.com/charmbracelet/lipgloss"
)

// Frame draws a border around the edge of the canvas, and returns the inside.
func (c Canvas) Frame(border lipgloss.Border, style Style) Canvas {
	fill := func(x, y, width, height int, glyph string) { c.Sub(x, y, width, height).Fill([]rune(glyph)[0], style) }
	right, bottom := c.W-1, c.H-1
	fill(0, 0, c.W, 1, border.Top)
	fill(0, bottom, c.W, 1, border.Bottom)
	fill(0, 0, 1, c.H, border.Left)
	fill(right, 0, 1, c.H, border.Right)
	fill(0, 0, 1, 1, border.TopLeft)
	fill(right, 0, 1, 1, border.TopRight)
	fill(0, bottom, 1, 1, border.BottomLeft)
	fill(right, bottom, 1, 1, border.BottomRight)
	return c.Inset(1, 1)
}

// Box draws a rounded frame with a title, and returns the inside.
func (c Canvas) Box(style Style, title Span) Canvas {
	inside := c.Frame(lipgloss.RoundedBorder(), style)
	if title.text != "" {
		c.Put(2, 0, title.style.Text(" "+Clip(title.text, c.W-6)+" "))
	}
	return inside
}

// Bar returns a progress bar filled to a share of its width. Any share above 0 fills at least one cell.
func Bar(width int, share float64, style Style) []Span {
	// bubbles/progress would emit a colour code for every cell, which is slow with fifty bars on
	// screen. So it renders without colour, and the two parts are styled here.
	model := progress.Model{Width: width, Full: '■', Empty: '·'}
	roundedUp := math.Ceil(min(1, share)*float64(width)) / float64(max(1, width))
	bar := model.ViewAs(roundedUp)
	full := strings.TrimRight(bar, "·")
	return []Span{style.Text(full), Line.Text(bar[len(full):])}
}

// Column fills the canvas from the bottom to a share of its height, in eighths of a row.
func (c Canvas) Column(share float64, style Style) {
	eighths := int(math.Round(share * float64(c.H) * 8))
	for y := c.H - 1; y >= 0 && eighths > 0; y, eighths = y-1, eighths-8 {
		c.Sub(0, y, c.W, 1).Fill('▁'+rune(min(8, eighths)-1), style)
	}
}

// Pixels paints the canvas at two pixels to a cell, one above the other. Plain is transparent.
func (c Canvas) Pixels(colour func(x, y int) Style) {
	for y := range c.H {
		for x := range c.W {
			switch top, bottom := colour(x, 2*y), colour(x, 2*y+1); {
			case top == Plain && bottom == Plain:
			case top == Plain:
				c.Set(x, y, '▄', bottom)
			case bottom == Plain:
				c.Set(x, y, '▀', top)
			case !c.Rich():
				c.Set(x, y, '█', top)
			case top == bottom:
				c.Set(x, y, ' ', top.On(top))
			default:
				c.Set(x, y, '▄', bottom.On(top))
			}
		}
	}
}

// Sprite paints rows of letters as pixels, enlarged by scale, in the middle of the canvas.
func (c Canvas) Sprite(rows []string, scale int, colour func(letter byte, x int) Style) {
	c.Middle(len(rows[0])*scale, (len(rows)*scale+1)/2).Pixels(func(x, y int) Style {
		if y/scale >= len(rows) || rows[y/scale][x/scale] == ' ' {
			return Plain
		}
		return colour(rows[y/scale][x/scale], x/scale)
	})
}

var digitFont = [...]string{
	"###  #  ### ### # # ### ### ### ### ### ",
	"# # ##    #   # # # #   #     # # # # # ",
	"# #  #  ### ### ### ### ###   # ### ### ",
	"# #  #  #     #   #   # # #   # # #   # ",
	"### ### ### ###   # ### ###   # ### ### ",
}

// Number paints digits three rows high, times scale, in the middle of the canvas.
func (c Canvas) Number(digits string, scale int, style Style) {
	rows := make([]string, len(digitFont))
	for y := range rows {
		for _, digit := range digits {
			rows[y] += digitFont[y][4*(digit-'0'):][:4]
		}
		rows[y] = strings.TrimSuffix(rows[y], " ")
	}
	c.Sprite(rows, scale, func(byte, int) Style { return style })
}

// Confetti draws falling confetti over empty cells and scenery, as phase goes from 0 to 1.
func (c Canvas) Confetti(phase float64) {
	if phase <= 0 || phase >= 1 {
		return
	}
	for piece := range c.W {
		noise := Noise(int64(piece), 0)
		speed := 2 + float64(noise>>8%100)/100
		x := piece + int(2*math.Sin(phase*9+float64(piece)))
		y := int((phase*speed-float64(noise>>16%100)/100)*float64(c.H)) - 1
		if spot := c.at(x, y); spot != nil && (spot.glyph == empty || slices.Contains([]Style{Leaf, Crack, Rock, PaleRock}, spot.style.role())) {
			c.Set(x, y, []rune("•◆∙★")[noise%4], Accent+Style(noise>>24%uint64(Pink-Accent+1)))
		}
	}
}

// Noise hashes a position to a pseudo-random number, for decoration that stays the same between frames.
func Noise(x, y int64) uint64 {
	n := uint64(x)*0x9e3779b97f4a7c15 ^ uint64(y+1)*0xc2b2ae3d27d4eb4f
	return (n ^ n>>29) * 0xbf58476d1ce4e5b9 >> 24
}
