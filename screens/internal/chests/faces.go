package chests

import (
	"fmt"
	"strconv"

	"arcade/screens/kit"
)

// Face is rows of pixels, 11 by 9: the ears and brow, and then an expression. The
// letters are fur, dark fur, black (k), cream, pink and a tear.
type Face []string

// The expressions.
var (
	Calm = Face{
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
	Glad = Face{
		"d         d",
		"ff       ff",
		"fpf     fpf",
		"fffffffffff",
		"ffkfffffkff",
		"fkfkfffkfkf",
		"fffccpccfff",
		"cffkccckffc",
		"c fckkkcf c",
	}
	Glum = Face{
		"           ",
		"           ",
		"dfp     pfd",
		"fffffffffff",
		"fffdfffdfff",
		"fkkfffffkkf",
		"ftfccpccftf",
		"cffckkkcffc",
		"c fkccckf c",
	}
	Sly = Face{
		"d         d",
		"ff       ff",
		"fpf     fpf",
		"fffffffffff",
		"fdddfffdddf",
		"fkccfffkccf",
		"fffccpccfff",
		"cffcckkcffc",
		"c fcccccf c",
	}
)

// FaceWidth and FaceHeight are the cells that a face takes at scale 1.
const FaceWidth, FaceHeight = 11, 5

// Lynx is a player, as the screens draw one.
type Lynx struct {
	// Short stands for Name where there is room for three letters.
	Name, Short string
	Score       int
	// Target is the score that the lynx must reach, or 0 if it has none.
	Target int
	// Colour is that of the lynx's words, and must be readable as text.
	Colour, Fur kit.Style
	Face        Face
}

// Leroy is the player's lynx.
var Leroy = Lynx{Name: "Leroy", Short: "you", Colour: kit.Gold, Fur: kit.Fur, Face: Calm}

// Leora is his rival.
var Leora = Lynx{Name: "Leora", Short: "her", Colour: kit.Pink, Fur: kit.GreyFur, Face: Calm}

// scoreText returns the score, and the target if there is one.
func (l Lynx) scoreText() string {
	if l.Target == 0 {
		return strconv.Itoa(l.Score)
	}
	return fmt.Sprint(l.Score, " of ", l.Target)
}

// Called returns the longer of the lynx's names that fits a width.
func (l Lynx) Called(width int) string {
	if kit.Width(l.Colour.Text(l.Name)) <= width {
		return l.Name
	}
	return l.Short
}

// Paint draws pixels, lettered as a Face is, in the lynx's fur.
func (l Lynx) Paint(c kit.Canvas, pixels []string, scale int) {
	colours := map[byte]kit.Style{'f': l.Fur, 'd': kit.Wood, 'k': kit.Ink, 'c': kit.Cream, 'p': kit.Pink, 't': kit.Ripple}
	c.Sprite(pixels, scale, func(letter byte, _ int) kit.Style { return colours[letter] })
}
