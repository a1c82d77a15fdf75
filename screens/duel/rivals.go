package duel

import (
	"slices"
	"time"

	"arcade/game"
	"arcade/game/duel"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

// character is how a rival looks and talks. Its remarks depend only on what is on screen, never on the
// solver, so they give no hints.
type character struct {
	// short replaces the name where there is room for only three letters.
	animal, short, style string
	pause                time.Duration
	fur                  kit.Style
	face                 chests.Face
	// aroundEyes is the colour letter of the pixels around the eyes.
	aroundEyes byte

	greeting, level, won, tied, lost string
	// wonLeftovers, if not empty, replaces won when the rival got some leftovers.
	wonLeftovers  string
	ahead, behind []string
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
		greeting: "Ooh, shiny! Big ones are mine!", level: "Same pile as yours!",
		ahead:  []string{"Shiny! Shiny!", "I can hardly carry it all!", "More! Is there more?"},
		behind: []string{"Who put that one there?", "But mine was so shiny…", "Hey, I wanted that!"},
		won:    "I won? I won! Biggest is best!", tied: "Half each? Is that a lot?", lost: "But I always grabbed the biggest!",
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
		greeting: "I look before I leap. Once.", level: "Hop for hop.",
		ahead:  []string{"A good trade is a good trade.", "Hop, hop, and ahead.", "No need to look further."},
		behind: []string{"It looked fine a hop ago.", "Bother. Thistles.", "I only look one hop ahead."},
		won:    "Hop, hop, and home.", tied: "Neck and neck. Ears and ears.", lost: "Perhaps I should look twice.",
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
		greeting: "Do take whatever you like.", level: "Level, for now.",
		ahead:  []string{"How kind of you.", "This suits me nicely.", "Was that meant for me?"},
		behind: []string{"Call it a loan.", "Enjoy it while you can.", "You are welcome to it. For now."},
		won:    "A pleasure. Mine, mostly.", tied: "We understand each other.", lost: "Outfoxed. How embarrassing.",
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
		greeting: "I dug these. Mind your head.", level: "Even, so far.",
		ahead:        []string{"Slow and deep, youngster.", "Hmph. That will do.", "Count the dead ends."},
		behind:       []string{"It is the final count that matters.", "Hmph.", "I am not done digging."},
		wonLeftovers: "Leftovers make a fine supper.",
		won:          "Deep digging pays.", tied: "Hmph. Not bad.", lost: "Well dug. Go and see the owl.",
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
		greeting: "I cannot lose. I can be tied.", level: "Level, for the moment.",
		ahead:  []string{"Take your time. I have.", "Every tunnel leads somewhere.", "The count comes at the end."},
		behind: []string{"A lead is not a result.", "I have seen how this ends.", "Do go on."},
		won:    "The review will show you where.", tied: "Not one point astray. I bow.",
	},
}

// remark returns the rival's comment on a game in which it plays Leora.
func (c character) remark(g duel.Game) string {
	switch g.Outcome(duel.Leora) {
	case game.Won:
		if leftovers, to := g.Leftovers(); leftovers != 0 && to == duel.Leora && c.wonLeftovers != "" {
			return c.wonLeftovers
		}
		return c.won
	case game.Tied:
		return c.tied
	case game.Lost:
		return c.lost
	}
	round := uint64((g.MoveCount() + 1) / 4)
	pick := func(remarks []string) string { return remarks[(g.Deal().Seed+round)%uint64(len(remarks))] }
	switch lead := g.Score(duel.Leora) - g.Score(duel.Leroy); {
	case g.MoveCount() < 3:
		return c.greeting
	case lead > 0:
		return pick(c.ahead)
	case lead < 0:
		return pick(c.behind)
	}
	return c.level
}

// mood is a facial expression.
type mood int

const (
	calm mood = iota
	happy
	sad
	sly
)

func (m mood) lynxFace() chests.Face {
	return [...]chests.Face{calm: chests.Calm, happy: chests.Glad, sad: chests.Glum, sly: chests.Sly}[m]
}

// eyes is laid over a rival's face, from the row eyesRow down. A space keeps the face's
// pixel, and a dot takes the colour around the eyes.
var eyes = [...][]string{
	happy: {" .k.   .k. ", " k.k   k.k "},
	sad:   {" ...   ... ", " .kk   kk. ", "  t     t  "},
	sly:   {" ddd   ddd ", " kcc   kcc "},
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

// portrait returns a rival in the form that a cave scene draws.
func portrait(rival duel.Rival, m mood) chests.Lynx {
	lynx := chests.Leora
	lynx.Name, lynx.Fur, lynx.Face = rival.Name(), characters[rival].fur, characters[rival].faceIn(m)
	return lynx
}
