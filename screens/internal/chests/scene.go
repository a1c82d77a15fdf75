package chests

import (
	"fmt"
	"slices"

	"arcade/game"
	"arcade/screens/kit"
)

// None stands for a chest where there is none, and Stop in the move that ends a game early.
const None, Stop = -1, -1

// Award is one chest going to Leroy or to Leora.
type Award struct {
	Chest, Value int
	ToLeroy      bool
	// ByCoin marks a neighbour that a flip chose, and Leftover a chest that Leora got without a pick.
	ByCoin, Leftover bool
}

// Scene is one picture of a game in which Leroy picks and Leora replies. It says
// how things stand, and each game lays that out in its own way.
type Scene struct {
	// Values is what the chests held at the start, and Neighbours the chests beside each.
	Values     []int
	Neighbours [][]int
	// Leroy and Leora are the scores once the Awards are made.
	Leroy, Leora int
	Awards       []Award
	Outcome      game.Outcome
	// Walks tells that Leora goes on foot to her reply.
	Walks bool

	// Shut is how far the last award still is from open. Deciding and Walking are how
	// far the coin, or Leora, has come towards the Next award. All are 0 at rest.
	Shut, Deciding, Walking float64
	Next                    Award

	Cursor, Best int
	// Odds is the chance to win with each pick, if that is to be shown.
	Odds   map[int]float64
	Banner kit.Span
	// Point, if not nil, lets the mouse choose a chest.
	Point func(chest int)
}

// After is the scene at rest once some of its awards are made.
func (s Scene) After(awards int) Scene {
	for _, award := range s.Awards[awards:] {
		s.score(award, -award.Value)
	}
	s.Awards, s.Cursor, s.Best = s.Awards[:awards], None, None
	return s
}

// Give makes another award.
func (s *Scene) Give(award Award) {
	s.Awards = append(slices.Clip(s.Awards), award)
	s.score(award, award.Value)
}

func (s *Scene) score(award Award, amount int) {
	if award.ToLeroy {
		s.Leroy += amount
	} else {
		s.Leora += amount
	}
}

// AwardOf is how a chest was given out, if it was, and how far it is open.
func (s *Scene) AwardOf(chest int) (award Award, open float64, given bool) {
	i := slices.IndexFunc(s.Awards, func(a Award) bool { return a.Chest == chest })
	switch {
	case i < 0:
		return Award{}, 0, false
	case i == len(s.Awards)-1:
		return s.Awards[i], 1 - s.Shut, true
	}
	return s.Awards[i], 1, true
}

// Full reports whether a chest is there to be had. Any number may be asked about.
func (s *Scene) Full(chest int) bool {
	_, _, given := s.AwardOf(chest)
	return 0 <= chest && chest < len(s.Values) && s.Values[chest] != 0 && !given
}

// Replies lists the full neighbours of a chest.
func (s *Scene) Replies(chest int) []int {
	return slices.DeleteFunc(slices.Sorted(slices.Values(s.Neighbours[chest])), func(other int) bool { return !s.Full(other) })
}

// Offered lists the chests that Leora could get for the one under the cursor.
func (s *Scene) Offered() []int {
	if !s.Full(s.Cursor) {
		return nil
	}
	return s.Replies(s.Cursor)
}

// Last is the newest award. There must be one.
func (s *Scene) Last() Award { return s.Awards[len(s.Awards)-1] }

// Scores is how the lynxes stand, with the last award counting up as it opens.
func (s *Scene) Scores() Scores {
	shown, left := *s, 0
	if s.Shut > 0 {
		left = kit.Between(0, s.Last().Value, s.Shut)
		shown.score(s.Last(), -left)
	}
	for chest, value := range s.Values {
		if s.Full(chest) {
			left += value
		}
	}
	leroy, leora := Leroy(), Leora()
	leroy.Score, leora.Score = shown.Leroy, shown.Leora
	leroy.Face, leora.Face = s.faces()
	return Scores{Lynxes: [2]Lynx{leroy, leora}, Left: left}
}

// faces reacts to what anyone can see: the last exchange, or the result. Reacting to
// the coach's opinion would give a hint away.
func (s *Scene) faces() (leroy, leora Face) {
	const telling = 20 // the difference that makes an exchange good or bad
	gain := 0
	if n := len(s.Awards); n >= 2 && s.Awards[n-2].ToLeroy {
		gain = s.Awards[n-2].Value - s.Awards[n-1].Value
	}
	switch {
	case s.Outcome == game.Won:
		return Glad, Glum
	case s.Outcome == game.Lost:
		return Glum, Glad
	case s.Eyed() != None:
		return Calm, Sly
	case gain >= telling:
		return Glad, Calm
	case gain <= -telling:
		return Glum, Sly
	}
	return Calm, Calm
}

// Owner is the lynx that got the chest.
func (a Award) Owner() Lynx {
	if a.ToLeroy {
		return Leroy()
	}
	return Leora()
}

func (a Award) String() string {
	verb := "got"
	if a.ToLeroy {
		verb = "took"
	}
	return fmt.Sprintf("%s %s %d from chest %d.", a.Owner().Name, verb, a.Value, a.Chest)
}
