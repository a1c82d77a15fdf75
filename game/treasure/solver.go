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
			best = rating
			ok = true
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

// solver finds the odds of best play on one board.
//
// What can still happen depends only on which chests are full and on Leroy's
// lead. The odds of a position are those of its best pick. The odds of a pick
// are those of the position that it leaves or, if the coin has two neighbours
// to choose from, the mean of the two. Many orders of picks meet in the same
// position, so each one is worked out once and remembered.
type solver struct {
	board Board
	// known is a hash table of positions. Ten chests lead to at most 650 that
	// need a search, and a map would spend more time growing than being read.
	known [1 << slotBits]slot
}

const slotBits = 10

// slot remembers one position. It is free while its key is 0, which no
// position with a full chest has.
type slot struct {
	key  int
	odds Odds
}

// find returns the slot that holds a key, or else the free one where it belongs.
func (s *solver) find(key int) *slot {
	const scatter = 0x9e3779b1 // multiplying by it spreads near keys over the top bits
	index := (uint32(key) * scatter) >> (32 - slotBits)
	for s.known[index].key != 0 && s.known[index].key != key {
		index = (index + 1) % uint32(len(s.known))
	}
	return &s.known[index]
}

func (s *solver) rate(p Position) []Rating {
	full := p.Chests.full()
	ratings := []Rating{}
	for _, chest := range full.pickable().list() {
		ratings = append(ratings, Rating{chest, s.pick(full, p.Leroy-p.Leora, chest)})
	}
	return ratings
}

// best is the odds of a position.
func (s *solver) best(full chestSet, lead int) Odds {
	picks := full.pickable()
	if picks == 0 {
		return s.stop(full, lead)
	}
	key := lead<<Chests | int(full)
	slot := s.find(key)
	if slot.key == key {
		return slot.odds
	}
	slot.key = key // claimed now, or the search below might take it

	best := Odds{Win: -1} // any pick beats this
	for ; picks != 0; picks = picks.rest() {
		odds := s.pick(full, lead, picks.first())
		if odds.beats(best) {
			best = odds
		}
	}
	slot.odds = best
	return best
}

// pick is the odds of taking a chest, before the coin falls.
func (s *solver) pick(full chestSet, lead, chest int) Odds {
	neighbours := full.beside(chest)
	left := s.share(full, lead, chest, neighbours.first())
	if neighbours.rest() == 0 {
		return left
	}
	right := s.share(full, lead, chest, neighbours.rest().first())
	return Odds{
		Win:    (left.Win + right.Win) / 2,
		Tie:    (left.Tie + right.Tie) / 2,
		Margin: (left.Margin + right.Margin) / 2,
	}
}

// share is the odds once each lynx has got one more chest.
func (s *solver) share(full chestSet, lead, his, hers int) Odds {
	return s.best(full.without(his, hers), lead+s.board[his]-s.board[hers])
}

// stop is the certain end when Leora gets every full chest.
func (s *solver) stop(full chestSet, lead int) Odds {
	odds := Odds{Margin: float64(lead - s.board.sum(full))}
	if odds.Margin > 0 {
		odds.Win = 1
	} else if odds.Margin == 0 {
		odds.Tie = 1
	}
	return odds
}
