package treasure

import (
	"slices"

	"arcade/game"
	"arcade/screens/kit"
)

// A face is the ears and brow, and then the five rows of an expression.
var brow = []string{
	"d         d",
	"ff       ff",
	"fpf     fpf",
	"fffffffffff",
}

// drooping is the brow with its ears down.
var drooping = []string{
	"           ",
	"           ",
	"dfp     pfd",
	"fffffffffff",
}

var (
	calm = slices.Concat(brow, []string{
		"ffdfffffdff",
		"fckcfffckcf",
		"fffccpccfff",
		"cffcckccffc",
		"c fcccccf c",
	})
	glad = slices.Concat(brow, []string{
		"ffkfffffkff",
		"fkfkfffkfkf",
		"fffccpccfff",
		"cffkccckffc",
		"c fckkkcf c",
	})
	glum = slices.Concat(drooping, []string{
		"fffdfffdfff",
		"fkkfffffkkf",
		"ftfccpccftf",
		"cffckkkcffc",
		"c fkccckf c",
	})
	sly = slices.Concat(brow, []string{
		"fdddfffdddf",
		"fkccfffkccf",
		"fffccpccfff",
		"cffcckkcffc",
		"c fcccccf c",
	})
)

// faces reacts to what anyone can see: the last exchange, or the result. Reacting to
// the coach's opinion would give a hint away.
func (v *scene) faces() (leroy, leora []string) {
	const telling = 20 // the difference that makes an exchange good or bad
	gain := 0
	if n := len(v.awards); n >= 2 && v.awards[n-2].ToLeroy {
		gain = v.awards[n-2].Value - v.awards[n-1].Value
	}
	switch {
	case v.outcome == game.Won:
		return glad, glum
	case v.outcome == game.Lost:
		return glum, glad
	case v.eyed() != none:
		return calm, sly
	case gain >= telling:
		return glad, calm
	case gain <= -telling:
		return glum, sly
	}
	return calm, calm
}

func drawLynx(c kit.Canvas, face []string, scale int, fur kit.Style) {
	colours := map[byte]kit.Style{'f': fur, 'd': kit.Wood, 'k': kit.Ink, 'c': kit.Cream, 'p': kit.Pink, 't': kit.Ripple}
	c.Sprite(face, scale, func(letter byte, _ int) kit.Style { return colours[letter] })
}
