package chestgame

import (
	"slices"

	"arcade/game"
	"arcade/game/graph"
)

// Stop is the move that ends the game early. Every other move is the number of a chest.
const Stop = -1

// Award is one chest going to Leroy or to Leora.
type Award struct {
	Chest, Value int
	ToLeroy      bool
	// ByCoin marks a reply that a coin chose. Leftover marks a chest that Leora got without a pick.
	ByCoin, Leftover bool
}

// Position is a board, and who has got which of its chests.
type Position struct {
	Board
	// Full is the chests that have not been awarded.
	Full         graph.Set
	Leroy, Leora int
	// Awards lists the chests given out so far, in order.
	Awards []Award
	// AwardsCutOff gives Leora a chest as soon as it is cut off. Otherwise she gets it at the end.
	AwardsCutOff bool
	stopped      bool
}

// NewPosition returns the start of a game with the given scores.
func NewPosition(board Board, leroy, leora int, awardsCutOff bool) Position {
	p := Position{Board: board, Full: board.Chests(), Leroy: leroy, Leora: leora, AwardsCutOff: awardsCutOff}
	p.awardLeftovers()
	return p
}

// Left returns the treasure that is still in the chests.
func (p *Position) Left() int { return p.Sum(p.Full) }

// Replies returns the full neighbours of a chest.
func (p *Position) Replies(chest int) graph.Set { return p.Tunnels[chest] & p.Full }

// Exchange gives Leroy a legal pick, and Leora her reply to it.
func (p *Position) Exchange(pick, reply int, byCoin bool) {
	p.give(Award{Chest: pick, ToLeroy: true})
	p.give(Award{Chest: reply, ByCoin: byCoin})
	p.awardLeftovers()
}

// Stop ends the game, and gives Leora all that is left.
func (p *Position) Stop() {
	p.stopped = true
	p.awardLeftovers()
}

func (p *Position) awardLeftovers() {
	var leftovers graph.Set
	if pickable := p.Pickable(p.Full); p.stopped || pickable == 0 {
		leftovers = p.Full
	} else if p.AwardsCutOff {
		leftovers = p.Full &^ pickable
	}
	for chest := range leftovers.All() {
		p.give(Award{Chest: chest, Leftover: true})
	}
}

func (p *Position) give(award Award) {
	award.Value = p.Values[award.Chest]
	p.Full = p.Full.Without(award.Chest)
	p.Awards = append(p.Awards, award)
	*p.scoreOf(award) += award.Value
}

func (p *Position) scoreOf(award Award) *int {
	if award.ToLeroy {
		return &p.Leroy
	}
	return &p.Leora
}

// Rewound returns the position as it was after its first n awards.
func (p *Position) Rewound(n int) Position {
	earlier := *p
	for _, award := range p.Awards[n:] {
		earlier.Full |= graph.Only(award.Chest)
		*earlier.scoreOf(award) -= award.Value
	}
	earlier.Awards = slices.Clip(p.Awards[:n])
	return earlier
}

// Outcome returns how the game stands for Leroy.
func (p *Position) Outcome() game.Outcome {
	switch {
	case p.Full != 0:
		return game.Playing
	case p.Leroy > p.Leora:
		return game.Won
	case p.Leroy < p.Leora:
		return game.Lost
	}
	return game.Tied
}

// Ending says why the last move gave Leora leftovers or, if it did not, why the game is over.
func (p *Position) Ending() string {
	switch {
	case p.stopped:
		return "Leroy stops: Leora gets the rest."
	case len(p.Awards) == 0 || !p.Awards[len(p.Awards)-1].Leftover:
		return "Every chest is taken."
	case p.AwardsCutOff:
		return "What is cut off goes to Leora."
	}
	return "No pick is legal: Leora gets the rest."
}
