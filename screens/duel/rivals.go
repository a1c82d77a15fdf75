package duel

import (
	"slices"
	"time"

	"arcade/game"
	"arcade/game/duel"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

// character is how a rival looks and talks. What it says follows from what anyone can see,
// never from the solver, so it gives no hint away.
type character struct {
	// short stands for the name where there is room for three letters.
	animal, short, style string
	pause                time.Duration
	fur                  kit.Style
	face                 chests.Face
	// aroundEyes is the letter of the pixels that shut eyes are drawn on.
	aroundEyes byte

	greeting, won, tied, lost string
	ahead, behind             []string
}

var characters = [...]character{
	1: {
		animal: "mouse", short: "Pip", style: "Grabs the biggest chest, and never asks what lies beside it.",
		pause: 450 * time.Millisecond, fur: kit.Stone, aroundEyes: 'f',
		face: chests.Face{
			" ff     ff ",
			"fppf   fppf",
			"fppfffffppf",
			" fffffffff ",
			" fkcfffkcf ",
			" fkkfffkkf ",
			"cfffffffffc",
			" cffcpcffc ",
			"   fcccf   ",
		},
		greeting: "Ooh, shiny! Big ones are mine!",
		ahead:    []string{"Big one! Big one!", "I can hardly carry it all!", "More! Is there more?"},
		behind:   []string{"Who put that one there?", "But mine was so shiny…", "Hey, I wanted that!"},
		won:      "I won? I won! Biggest is best!", tied: "Half each? Is that a lot?", lost: "But I took all the big ones!",
	},
	2: {
		animal: "hare", short: "her", style: "Looks one opening ahead, and then leaps.",
		pause: 650 * time.Millisecond, fur: kit.PaperEdge, aroundEyes: 'f',
		face: chests.Face{
			" fp     pf ",
			" fp     pf ",
			" fpf   fpf ",
			"  fffffff  ",
			" fffffffff ",
			" fckfffkcf ",
			"ffffcpcffff",
			" ffcckccff ",
			"   fcccf   ",
		},
		greeting: "I look before I leap. Once.",
		ahead:    []string{"A good trade is a good trade.", "Hop, hop, and ahead.", "No need to look further."},
		behind:   []string{"It looked fine a hop ago.", "Bother. Thistles.", "I did not see that far."},
		won:      "One good hop after another.", tied: "Neck and neck. Ears and ears.", lost: "Perhaps I should look twice.",
	},
	3: {
		animal: "fox", short: "fox", style: "Looks two openings ahead, and gives a little now to take more next.",
		pause: 800 * time.Millisecond, fur: kit.Warm, aroundEyes: 'f',
		face: chests.Face{
			"d         d",
			"fd       df",
			"fcf     fcf",
			"fffffffffff",
			"fkfffffffkf",
			"ffkkfffkkff",
			"ccfffffffcc",
			" cccfffccc ",
			"   cckcc   ",
		},
		greeting: "Do take whatever you like.",
		ahead:    []string{"How kind of you.", "Just as I had hoped.", "Was that meant for me?"},
		behind:   []string{"Call it a loan.", "Enjoy it while you can.", "I meant you to have that."},
		won:      "A pleasure. Mine, mostly.", tied: "We understand each other.", lost: "Outfoxed. How embarrassing.",
	},
	4: {
		animal: "badger", short: "him", style: "Digs three openings deep, and has an eye on the leftovers.",
		pause: 1000 * time.Millisecond, fur: kit.Stone, aroundEyes: 'f',
		face: chests.Face{
			"           ",
			"cc       cc",
			"cfffcccfffc",
			"cfffcccfffc",
			"cfffcccfffc",
			"cfkfcccfkfc",
			"ccffcccffcc",
			" ccfcccfcc ",
			"   ckkkc   ",
		},
		greeting: "I dug these. Mind your head.",
		ahead:    []string{"Slow and deep, youngster.", "Hmph. As I reckoned.", "Count the dead ends."},
		behind:   []string{"The last chest is what counts.", "Hmph.", "I am not done digging."},
		won:      "Leftovers make a fine supper.", tied: "Hmph. Not bad.", lost: "Well dug. Go and see the owl.",
	},
	5: {
		animal: "owl", short: "owl", style: "Sees every game to its end, and cannot be beaten. A tie is the arcade's highest honour.",
		pause: 800 * time.Millisecond, fur: kit.Brass, aroundEyes: 'c',
		face: chests.Face{
			"d         d",
			"dd ddddd dd",
			" ddddddddd ",
			"dcccdddcccd",
			"dfkkcdckkfd",
			"dfkkcfckkfd",
			"dcccdfdcccd",
			"ddddddddddd",
			" dfdfdfdfd ",
		},
		greeting: "I cannot lose. I can be tied.",
		ahead:    []string{"Take your time. I have.", "Every tunnel leads somewhere.", "The count comes at the end."},
		behind:   []string{"A lead is not a result.", "I have seen how this ends.", "Do go on."},
		won:      "The review will show you where.", tied: "Not one point astray. I bow.",
	},
}

// says is the remark on a game in which the rival has Leora's side.
func (c character) says(g duel.Game) string {
	switch g.Outcome(duel.Leora) {
	case game.Won:
		return c.won
	case game.Tied:
		return c.tied
	case game.Lost:
		return c.lost
	}
	if !g.Answering() { // one remark lasts for the player's answer and the opening after it
		g = g.At(g.Made() - 1)
	}
	if g.Made() < 2 {
		return c.greeting
	}
	remarks := c.ahead
	if leadAfterLastAnswer(g, duel.Leora) < 0 {
		remarks = c.behind
	}
	round := uint64(g.Made() / 4)
	return remarks[(g.Deal().Seed+round)%uint64(len(remarks))]
}

// mood is what a face shows.
type mood int

const (
	calm mood = iota
	glad
	glum
	sly
)

func (m mood) lynxFace() chests.Face {
	return [...]chests.Face{calm: chests.Calm, glad: chests.Glad, glum: chests.Glum, sly: chests.Sly}[m]
}

// eyes is laid over a rival's face, from the row eyesRow down. A space keeps the face's
// pixel, and a dot takes the colour around the eyes.
var eyes = [...][]string{
	glad: {" .k.   .k. ", " k.k   k.k "},
	glum: {" ...   ... ", " .kk   kk. ", "  t     t  "},
	sly:  {" ddd   ddd ", " kcc   kcc "},
}

const eyesRow = 4

func (c character) faceIn(m mood) chests.Face {
	face := slices.Clone(c.face)
	for y, overlay := range eyes[m] {
		row := []byte(face[eyesRow+y])
		for x, letter := range []byte(overlay) {
			if letter == '.' {
				row[x] = c.aroundEyes
			} else if letter != ' ' {
				row[x] = letter
			}
		}
		face[eyesRow+y] = string(row)
	}
	return face
}

// portrait is a rival as a cave's scene wants it.
func portrait(rival duel.Rival, m mood) chests.Lynx {
	lynx := chests.Leora
	lynx.Name, lynx.Fur, lynx.Face = rival.Name(), characters[rival].fur, characters[rival].faceIn(m)
	return lynx
}
