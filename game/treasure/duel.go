package treasure

import "math"

// duel solves a board on which Leora chooses her chest.
//
// The gain of a set of full chests is how much Leroy is sure to add to his lead
// from there on. With no pick left it is minus what they hold, since Leora gets
// them all. Otherwise he makes the pick with the highest gain, knowing that she
// makes the reply with the lowest. The scores play no part in that, so there
// are only 1,024 sets to think about, and each is worked out once. Stopping
// needs no look: any pick gains more.
type duel struct {
	layout Layout
	board  Board
	known  [1 << Chests]bool
	gains  [1 << Chests]int16
}

func (s *State) duel() *duel { return &duel{layout: s.Layout, board: s.Chests} }

// gain is what best play by both adds to Leroy's lead.
func (d *duel) gain(full chestSet) int {
	if !d.known[full] {
		_, gain := d.bestPick(full)
		d.gains[full] = int16(gain)
		d.known[full] = true
	}
	return int(d.gains[full])
}

// bestPick is the lowest chest with the highest gain, or Stop if no pick is legal.
func (d *duel) bestPick(full chestSet) (best, bestGain int) {
	best = Stop
	bestGain = -d.board.sum(full)
	for picks := d.layout.pickable(full); picks != 0; picks = picks.rest() {
		gain := d.gainOfPick(full, picks.first())
		if gain > bestGain {
			best = picks.first()
			bestGain = gain
		}
	}
	return best, bestGain
}

func (d *duel) gainOfPick(full chestSet, his int) int {
	_, gain := d.bestReply(full, his)
	return gain
}

// reply is the chest that Leora takes.
func (d *duel) reply(full chestSet, his int) int {
	hers, _ := d.bestReply(full, his)
	return hers
}

// bestReply is the lowest neighbour that leaves Leroy the lowest gain.
func (d *duel) bestReply(full chestSet, his int) (best, lowestGain int) {
	lowestGain = math.MaxInt
	for replies := d.layout.replies(full, his); replies != 0; replies = replies.rest() {
		hers := replies.first()
		gain := d.board[his] - d.board[hers] + d.gain(full.without(his, hers))
		if gain < lowestGain {
			best = hers
			lowestGain = gain
		}
	}
	return best, lowestGain
}

// spot is a position of a duel, in the form that is quickest to search.
type spot struct {
	full chestSet
	lead int
}

func (p Position) spot() spot { return spot{p.Chests.full(), p.lead()} }

// after is the spot once Leroy has picked and Leora has replied.
func (d *duel) after(at spot, his int) spot {
	hers := d.reply(at.full, his)
	return spot{at.full.without(his, hers), at.lead + d.board[his] - d.board[hers]}
}

// sure reports whether Leroy can win whatever Leora does.
func (d *duel) sure(at spot) bool { return at.lead+d.gain(at.full) > 0 }

// surePicks is the picks after which the win is still sure.
func (d *duel) surePicks(at spot) (sure chestSet) {
	for picks := d.layout.pickable(at.full); picks != 0; picks = picks.rest() {
		if at.lead+d.gainOfPick(at.full, picks.first()) > 0 {
			sure |= only(picks.first())
		}
	}
	return sure
}
