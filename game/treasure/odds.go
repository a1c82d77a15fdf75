package treasure

import (
	"fmt"
	"math"
	"strconv"

	"arcade/game/graph"
)

// Odds is the result of best play from a position. The only chance is a fair coin,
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

// PickOdds is the odds of one pick, with best play after it.
type PickOdds struct {
	Chest int `json:"index"`
	Odds
}

// Evaluate returns the odds of every legal pick of the classic game, from left to right.
func (k Known) Evaluate() []PickOdds { return (&oddsSolver{board: k.Chests}).evaluate(k) }

// Best returns the pick to suggest, or false if there are none.
func Best(picks []PickOdds) (best PickOdds, ok bool) {
	for _, pick := range picks {
		if !ok || pick.beats(best.Odds) {
			best = pick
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

// oddsSolver finds the odds of best play on one board.
//
// What can still happen depends only on which chests are full and on Leroy's
// lead. The odds of a position are those of its best pick. The odds of a pick
// are those of the position that it leaves or, if the coin has two neighbours
// to choose from, the mean of the two. Many orders of picks meet in the same
// position, so each one is worked out once and remembered.
type oddsSolver struct {
	board Board
	// known is a hash table of positions. Ten chests lead to at most 650 that
	// need a search, and a map would spend more time growing than being read.
	known [1 << slotBits]slot
}

const slotBits = 10

// besideInRow returns the neighbours of some chests in the classic row. The search spends
// most of its time here, and two shifts are faster than a walk over the graph.
func besideInRow(chests graph.Set) graph.Set { return chests<<1 | chests>>1 }

func pickableInRow(full graph.Set) graph.Set { return full & besideInRow(full) }

// slot remembers one position. It is free while its key is 0, which no
// position with a full chest has.
type slot struct {
	key  int
	odds Odds
}

// find returns the slot that holds a key, or else the free one where it belongs.
func (s *oddsSolver) find(key int) *slot {
	const scatter = 0x9e3779b1 // multiplying by it spreads near keys over the top bits
	index := (uint32(key) * scatter) >> (32 - slotBits)
	for s.known[index].key != 0 && s.known[index].key != key {
		index = (index + 1) % uint32(len(s.known))
	}
	return &s.known[index]
}

func (s *oddsSolver) evaluate(k Known) []PickOdds {
	full := k.Chests.full()
	picks := []PickOdds{}
	for _, chest := range pickableInRow(full).List() {
		picks = append(picks, PickOdds{chest, s.pick(full, k.lead(), chest)})
	}
	return picks
}

// best returns the odds of a position.
func (s *oddsSolver) best(full graph.Set, lead int) Odds {
	picks := pickableInRow(full)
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
	for ; picks != 0; picks = picks.Without(picks.First()) {
		odds := s.pick(full, lead, picks.First())
		if odds.beats(best) {
			best = odds
		}
	}
	slot.odds = best
	return best
}

// pick returns the odds of taking a chest, before the coin falls.
func (s *oddsSolver) pick(full graph.Set, lead, chest int) Odds {
	neighbours := full & besideInRow(graph.Only(chest))
	left := s.exchange(full, lead, chest, neighbours.First())
	if neighbours.Size() == 1 {
		return left
	}
	right := s.exchange(full, lead, chest, chest+1)
	return Odds{
		Win:    (left.Win + right.Win) / 2,
		Tie:    (left.Tie + right.Tie) / 2,
		Margin: (left.Margin + right.Margin) / 2,
	}
}

// exchange returns the odds once Leroy and Leora have each got one more chest.
func (s *oddsSolver) exchange(full graph.Set, lead, his, hers int) Odds {
	return s.best(full.Without(his).Without(hers), lead+s.board[his]-s.board[hers])
}

// stop returns the result when Leora gets every full chest.
func (s *oddsSolver) stop(full graph.Set, lead int) Odds {
	odds := Odds{Margin: float64(lead - s.board.sum(full))}
	if odds.Margin > 0 {
		odds.Win = 1
	} else if odds.Margin == 0 {
		odds.Tie = 1
	}
	return odds
}
