package tracker

import "iter"

// crowd is the index of players: it finds who stands on a cell.
//
// Players who share a cell and hold the same letters form a band. A meeting does
// the same to all of a band, so it is worked out once for each, and a band that
// it cannot change is passed over, whatever its size.
//
// A band is a list, headed by its leader, who is the last to have joined. A hash
// table leads from a cell to a chain of leaders. Cells that hash alike share a
// chain, so whoever walks one must check where each leader stands.
//
//	chains[slot] ─▶ Ana ──nextBand──▶ Cy ──nextBand──▶ nobody
//	                 │ behind
//	                Ben
//
// The links are players' numbers in flat slices, so nothing is allocated as
// players walk, and the whole is cheap to copy. A player must leave the index
// before their cell or their letters change, and join it again afterwards.
type crowd struct {
	hasher
	chains []int32
	seats  []seat // by player
}

// seat is a player's place in the index.
type seat struct {
	// previous is the player ahead in the band or, for a leader, the leader
	// before in the chain.
	previous int32
	behind   int32 // in the band
	// Only a leader has these. A size of 0 marks everyone else.
	nextBand, size int32
}

func newCrowd(players int) crowd {
	c := crowd{seats: make([]seat, players)}
	c.hasher, c.chains = newTable(players)
	return c
}

func (c *crowd) copyFrom(other *crowd) {
	c.hasher = other.hasher
	c.chains = append(c.chains[:0], other.chains...)
	c.seats = append(c.seats[:0], other.seats...)
}

// chain returns the link to the first leader who may be on a cell.
func (c *crowd) chain(cell Point) *int32 { return &c.chains[c.slot(c.hashCell(cell))] }

// leaderFor is the leader of the band that a player belongs in, or nobody.
func (c *crowd) leaderFor(players []Player, player *Player) int32 {
	for leader := range c.leaders(players, player.At) {
		if players[leader].Held == player.Held {
			return leader
		}
	}
	return nobody
}

// join makes a player the leader of their band, and puts that first in its chain.
func (c *crowd) join(players []Player, player int32) {
	cell := players[player].At
	chain := c.chain(cell)
	if *chain == nobody { // the usual case
		c.seats[player] = seat{previous: nobody, behind: nobody, nextBand: nobody, size: 1}
		*chain = player
		return
	}
	formerLeader := c.leaderFor(players, &players[player])
	size := int32(1)
	if formerLeader != nobody {
		former := &c.seats[formerLeader]
		c.link(cell, former.previous, former.nextBand)
		size += former.size
		former.size = 0
		former.previous = player
	}
	c.seats[player] = seat{previous: nobody, behind: formerLeader, size: size}
	c.link(cell, player, *chain)
	*chain = player
}

func (c *crowd) leave(players []Player, player int32) {
	cell := players[player].At
	own := &c.seats[player]
	switch own.size {
	case 1: // the band is gone
		c.link(cell, own.previous, own.nextBand)
	case 0: // a follower
		c.seats[c.leaderFor(players, &players[player])].size--
		c.seats[own.previous].behind = own.behind
		if own.behind != nobody {
			c.seats[own.behind].previous = own.previous
		}
	default: // the next in line takes over
		heir := own.behind
		c.seats[heir].size = own.size - 1
		c.link(cell, own.previous, heir)
		c.link(cell, heir, own.nextBand)
	}
}

// link makes two leaders neighbours in a cell's chain. Either may be nobody, for
// an end of the chain.
func (c *crowd) link(cell Point, first, second int32) {
	if first == nobody {
		*c.chain(cell) = second
	} else {
		c.seats[first].nextBand = second
	}
	if second != nobody {
		c.seats[second].previous = first
	}
}

// leaders yields the leader of each band on a cell.
func (c *crowd) leaders(players []Player, cell Point) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for leader := *c.chain(cell); leader != nobody; leader = c.seats[leader].nextBand {
			if players[leader].At == cell && !yield(leader) {
				return
			}
		}
	}
}

// band yields a leader and all who follow.
func (c *crowd) band(leader int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for member := leader; member != nobody; member = c.seats[member].behind {
			if !yield(member) {
				return
			}
		}
	}
}
