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
	ahead, behind  int32 // in the band; a leader's ahead means nothing
	nextBand, size int32 // of a leader only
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

// findBand follows a chain to the link that leads to the band that a player
// belongs in, or else to the link at the chain's end.
func (c *crowd) findBand(link *int32, players []Player, player *Player) *int32 {
	for *link != nobody {
		leader := &players[*link]
		if leader.At == player.At && leader.Held == player.Held {
			break
		}
		link = &c.seats[*link].nextBand
	}
	return link
}

// join makes a player the leader of their band, and puts that first in its chain.
func (c *crowd) join(players []Player, player int32) {
	chain := c.chain(players[player].At)
	link := c.findBand(chain, players, &players[player])
	formerLeader := *link
	size := int32(1)
	if formerLeader != nobody {
		former := &c.seats[formerLeader]
		*link = former.nextBand
		former.ahead = player
		size += former.size
	}
	c.seats[player] = seat{behind: formerLeader, nextBand: *chain, size: size}
	*chain = player
}

func (c *crowd) leave(players []Player, player int32) {
	link := c.findBand(c.chain(players[player].At), players, &players[player])
	leader := *link
	own := &c.seats[player]
	switch {
	case player != leader:
		c.seats[leader].size--
		c.seats[own.ahead].behind = own.behind
		if own.behind != nobody {
			c.seats[own.behind].ahead = own.ahead
		}
	case own.behind != nobody: // the next in line takes over
		heir := &c.seats[own.behind]
		heir.nextBand = own.nextBand
		heir.size = own.size - 1
		*link = own.behind
	default: // the band is gone
		*link = own.nextBand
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
