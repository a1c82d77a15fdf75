package duel

import "arcade/game/graph"

// Forecast is what a move brings its side if both play perfectly afterwards. Where several moves
// are equally good, it follows one of them.
type Forecast struct {
	Chest, Value int
	// Reply is the value of the opponent's answer, or 0 if the move is itself an answer.
	Reply int
	// Later has the values of the chests that the side goes on to take.
	Later []int
	// Leftovers is 0 if the opponent gets them.
	Leftovers int
}

// LaterTotal returns the sum of Later.
func (f Forecast) LaterTotal() (total int) {
	for _, value := range f.Later {
		total += value
	}
	return total
}

// Reason is the main way in which one move is better than another.
type Reason int

// The reasons, one for each part of a Forecast.
const (
	BiggerChest Reason = iota
	SmallerReply
	BetterLaterChests
	MoreLeftovers
)

// Explanation says why a best move beats another.
type Explanation struct {
	Best, Other Forecast
	Reason      Reason
}

// Explain compares a chest that may be taken now with the best. If the chest is itself best, it is
// compared with the biggest one that is not. There is nothing to explain if all are equally good.
func (g Game) Explain(chest int) (e Explanation, found bool) {
	bestChests := g.Best()
	worse := g.Legal() &^ bestChests
	switch {
	case worse == 0:
		return e, false
	case bestChests.Has(chest):
		e.Best, e.Other = g.forecast(chest), g.forecast(g.biggest(worse))
	default:
		e.Best, e.Other = g.forecast(g.biggest(bestChests)), g.forecast(chest)
	}

	// The best move collects more in total, so the largest of these gains is positive.
	gains := [...]int{
		BiggerChest:       e.Best.Value - e.Other.Value,
		SmallerReply:      e.Other.Reply - e.Best.Reply,
		BetterLaterChests: e.Best.LaterTotal() - e.Other.LaterTotal(),
		MoreLeftovers:     e.Best.Leftovers - e.Other.Leftovers,
	}
	for reason, gain := range gains {
		if gain > gains[e.Reason] {
			e.Reason = Reason(reason)
		}
	}
	return e, true
}

func (g Game) forecast(chest int) Forecast {
	side, values := g.Turn(), g.deal.Cave.Values
	f := Forecast{Chest: chest, Value: values[chest]}
	g = g.after(chest)
	if g.Answering() {
		f.Reply = values[g.biggest(g.Best())]
	}
	for !g.Over() {
		next := g.biggest(g.Best())
		if g.Turn() == side {
			f.Later = append(f.Later, values[next])
		}
		g = g.after(next)
	}
	if leftovers, to := g.Leftovers(); to == side {
		f.Leftovers = g.deal.Cave.Sum(leftovers)
	}
	return f
}

// biggest returns the most valuable chest in a set that is not empty.
func (g Game) biggest(chests graph.Set) int {
	biggest := -1
	for chest := range chests.All() {
		if biggest < 0 || g.deal.Cave.Values[chest] > g.deal.Cave.Values[biggest] {
			biggest = chest
		}
	}
	return biggest
}
