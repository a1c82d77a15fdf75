package treasure

import (
	"fmt"
	"math"
	"strconv"
)

// Odds is what best play makes of a position. The only chance is a fair coin,
// so every figure is a multiple of a power of one half, and floats are exact.
type Odds struct {
	Win    float64 `json:"win"`
	Tie    float64 `json:"tie"`
	Margin float64 `json:"margin"`
}

func (o Odds) beats(other Odds) bool {
	if o.Win != other.Win {
		return o.Win > other.Win
	}
	if o.Tie != other.Tie {
		return o.Tie > other.Tie
	}
	return o.Margin > other.Margin
}

// Rating is the odds of one pick, with best play after it.
type Rating struct {
	Chest int `json:"index"`
	Odds
}

// Rate rates every legal pick, from left to right.
func (p Position) Rate() []Rating { return (&solver{board: p.Chests}).rate(p) }

// Best is the suggested move among ratings; ok is false if there are none.
func Best(ratings []Rating) (best Rating, ok bool) {
	for _, rating := range ratings {
		if !ok || rating.beats(best.Odds) {
			best, ok = rating, true
		}
	}
	return best, ok
}

// Why gives the odds as the reason for a suggestion.
func (o Odds) Why() string {
	switch {
	case o.Win == 1:
		return fmt.Sprintf("wins whatever the coin does, by %.0f on average", o.Margin)
	case o.Tie == 1:
		return "a sure tie, and no pick can win"
	case o.Win > 0:
		return "the best chance left: it wins " + Percent(o.Win) + " of the time"
	case o.Tie > 0:
		return "no pick can win, but it ties " + Percent(o.Tie) + " of the time"
	}
	return fmt.Sprintf("no pick can win; it loses by the least, %.0f on average", -o.Margin)
}

// Percent writes a chance as a whole percentage.
func Percent(chance float64) string { return strconv.Itoa(int(math.Round(chance*100))) + "%" }

// solver searches every pick and both sides of every coin on one board.
type solver struct {
	board Board
	// known is a hash table of positions. Ten chests lead to at most 650 that
	// need a search, and a map would spend more time growing than being read.
	known [1024]struct {
		key  int
		odds Odds
	}
}

func (s *solver) rate(p Position) []Rating {
	full, ratings := p.Chests.full(), []Rating{}
	for _, chest := range full.pickable().list() {
		ratings = append(ratings, Rating{chest, s.pick(full, p.Leroy-p.Leora, chest)})
	}
	return ratings
}

func (s *solver) best(full chestSet, lead int) Odds {
	picks := full.pickable()
	if picks == 0 {
		return s.stop(full, lead)
	}
	key := lead<<Chests | int(full)
	slot := uint32(key) * 0x9e3779b1 >> 22
	for s.known[slot].key != 0 && s.known[slot].key != key {
		slot = (slot + 1) % uint32(len(s.known))
	}
	if s.known[slot].key == key {
		return s.known[slot].odds
	}
	s.known[slot].key = key
	best := Odds{Win: -1}
	for ; picks != 0; picks = picks.rest() {
		if odds := s.pick(full, lead, picks.first()); odds.beats(best) {
			best = odds
		}
	}
	s.known[slot].odds = best
	return best
}

func (s *solver) pick(full chestSet, lead, chest int) Odds {
	neighbours := full.beside(chest)
	left := s.share(full, lead, chest, neighbours.first())
	if neighbours.rest() == 0 {
		return left
	}
	right := s.share(full, lead, chest, neighbours.rest().first())
	return Odds{(left.Win + right.Win) / 2, (left.Tie + right.Tie) / 2, (left.Margin + right.Margin) / 2}
}

func (s *solver) share(full chestSet, lead, his, hers int) Odds {
	return s.best(full.without(his, hers), lead+s.board[his]-s.board[hers])
}

func (s *solver) stop(full chestSet, lead int) Odds {
	odds := Odds{Margin: float64(lead - s.board.sum(full))}
	if odds.Margin > 0 {
		odds.Win = 1
	} else if odds.Margin == 0 {
		odds.Tie = 1
	}
	return odds
}
