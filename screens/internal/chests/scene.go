package chests

import (
	"fmt"
	"slices"

	"arcade/game"
	"arcade/game/chestgame"
	"arcade/game/graph"
	"arcade/screens/kit"
)

// None stands for no chest.
const None = -1

// Scene is one frame of a game in which Leroy picks and Leora replies. Each game lays it
// out in its own way.
type Scene struct {
	chestgame.Position
	// Result is set once the animation of the last move is over.
	Result game.Outcome
	// Target is the score that Leroy must reach, or 0 if the game has none.
	Target int
	// Walks makes Leora walk to her reply.
	Walks bool

	// These are phases of the animation, and 0 at rest. Shut falls from 1 as the last
	// award's chest opens. Deciding and Walking rise to 1 before the Next award.
	Shut, Deciding, Walking float64
	Next                    chestgame.Award

	Cursor, Best int
	// Odds is the chance to win with each pick, if that is to be shown.
	Odds   map[int]float64
	Banner kit.Span
	// Point, if not nil, lets the mouse choose a chest.
	Point func(chest int)
}

// NewScene returns a position at rest, with no cursor.
func NewScene(position chestgame.Position) Scene {
	return Scene{Position: position, Cursor: None, Best: None}
}

// after returns the scene at rest after its first n awards.
func (s Scene) after(n int) Scene {
	s.Position, s.Cursor, s.Best = s.Rewound(n), None, None
	return s
}

// AwardOf returns a chest's award, if it has one, and how far the chest has opened.
func (s *Scene) AwardOf(chest int) (award chestgame.Award, open float64, given bool) {
	i := slices.IndexFunc(s.Awards, func(a chestgame.Award) bool { return a.Chest == chest })
	switch {
	case i < 0:
		return chestgame.Award{}, 0, false
	case i == len(s.Awards)-1:
		return s.Awards[i], 1 - s.Shut, true
	}
	return s.Awards[i], 1, true
}

// Offered returns the chests that Leora could get for the one under the cursor.
func (s *Scene) Offered() graph.Set {
	if !s.Full.Has(s.Cursor) {
		return 0
	}
	return s.Replies(s.Cursor)
}

// Last returns the newest award. There must be one.
func (s *Scene) Last() chestgame.Award { return s.Awards[len(s.Awards)-1] }

// Scores returns the scores. The last award counts up as its chest opens.
func (s *Scene) Scores() Scores {
	leroy, leora := Leroy, Leora
	leroy.Score, leora.Score = s.Leroy, s.Leora
	leroy.Target = s.Target
	left := s.Left()
	if s.Shut > 0 {
		uncounted := kit.Between(0, s.Last().Value, s.Shut)
		left += uncounted
		if s.Last().ToLeroy {
			leroy.Score -= uncounted
		} else {
			leora.Score -= uncounted
		}
	}
	leroy.Face, leora.Face = s.faces()
	return Scores{Lynxes: [2]Lynx{leroy, leora}, Left: left}
}

// faces reacts only to the last exchange or the result. Reacting to the solver's
// opinion would give a hint away.
func (s *Scene) faces() (leroy, leora Face) {
	const bigGain = 20 // the difference that makes an exchange good or bad
	gain := 0
	if n := len(s.Awards); n >= 2 && s.Awards[n-2].ToLeroy {
		gain = s.Awards[n-2].Value - s.Awards[n-1].Value
	}
	switch {
	case s.Result == game.Won:
		return Glad, Glum
	case s.Result == game.Lost:
		return Glum, Glad
	case s.Considered() != None:
		return Calm, Sly
	case gain >= bigGain:
		return Glad, Calm
	case gain <= -bigGain:
		return Glum, Sly
	}
	return Calm, Calm
}

// OwnerOf returns the lynx that got a chest.
func OwnerOf(award chestgame.Award) Lynx {
	if award.ToLeroy {
		return Leroy
	}
	return Leora
}

// Describe returns a sentence about an award.
func Describe(award chestgame.Award) string {
	verb := "got"
	if award.ToLeroy {
		verb = "took"
	}
	return fmt.Sprintf("%s %s %d from chest %d.", OwnerOf(award).Name, verb, award.Value, award.Chest)
}
