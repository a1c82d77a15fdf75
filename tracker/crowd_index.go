package tracker

import "iter"

// crowdIndex finds the players on a cell.
//
// Players who are on the same cell and hold the same letters form a group. A meeting
// has the same effect on every member, so the effect is computed once per group, and
// a group that it does not change is skipped, however large.
//
// A group is a doubly linked list whose head is the last player to join. A hash
// table maps a cell to a bucket, which is a doubly linked list of heads. Cells with
// the same hash share a bucket, so code that walks one must check each head's cell.
//
//	buckets[slot] ─▶ Ana ──nextGroup──▶ Cy ──nextGroup──▶ noIndex
//	                  │ next
//	                 Ben
//
// Links are player indexes in flat slices, so moving allocates nothing and the index
// is cheap to copy. A player must leave the index before their cell or letters
// change, and join it again afterwards.
type crowdIndex struct {
	hasher
	buckets []int32
	nodes   []node // one for each player
}

// node holds a player's links in the index.
type node struct {
	// previous is the preceding member of the group or, for a head, the preceding
	// head in the bucket.
	previous int32
	next     int32 // in the group
	// These are set only for a head. Every other member has size 0.
	nextGroup, size int32
}

func newCrowdIndex(players int) crowdIndex {
	c := crowdIndex{nodes: make([]node, players)}
	c.hasher, c.buckets = newTable(players)
	return c
}

func (c *crowdIndex) copyFrom(other *crowdIndex) {
	c.hasher = other.hasher
	c.buckets = append(c.buckets[:0], other.buckets...)
	c.nodes = append(c.nodes[:0], other.nodes...)
}

// bucket returns the link to the first head in a cell's bucket.
func (c *crowdIndex) bucket(cell Point) *int32 { return &c.buckets[c.slot(c.hashCell(cell))] }

// headFor returns the head of the group that a player belongs in, or noIndex.
func (c *crowdIndex) headFor(players []Player, player *Player) int32 {
	for head := range c.heads(players, player.At) {
		if players[head].Held == player.Held {
			return head
		}
	}
	return noIndex
}

// join makes a player the head of their group, and moves the group to the front of
// its bucket.
func (c *crowdIndex) join(players []Player, player int32) {
	cell := players[player].At
	bucket := c.bucket(cell)
	if *bucket == noIndex { // the usual case
		c.nodes[player] = node{previous: noIndex, next: noIndex, nextGroup: noIndex, size: 1}
		*bucket = player
		return
	}
	oldHead := c.headFor(players, &players[player])
	size := int32(1)
	if oldHead != noIndex {
		former := &c.nodes[oldHead]
		c.link(cell, former.previous, former.nextGroup)
		size += former.size
		former.size = 0
		former.previous = player
	}
	c.nodes[player] = node{previous: noIndex, next: oldHead, size: size}
	c.link(cell, player, *bucket)
	*bucket = player
}

func (c *crowdIndex) leave(players []Player, player int32) {
	cell := players[player].At
	own := &c.nodes[player]
	switch own.size {
	case 1: // the only member
		c.link(cell, own.previous, own.nextGroup)
	case 0: // not the head
		c.nodes[c.headFor(players, &players[player])].size--
		c.nodes[own.previous].next = own.next
		if own.next != noIndex {
			c.nodes[own.next].previous = own.previous
		}
	default: // the next member becomes the head
		newHead := own.next
		c.nodes[newHead].size = own.size - 1
		c.link(cell, own.previous, newHead)
		c.link(cell, newHead, own.nextGroup)
	}
}

// link makes two heads adjacent in a cell's bucket. Pass noIndex for either end of
// the list.
func (c *crowdIndex) link(cell Point, first, second int32) {
	if first == noIndex {
		*c.bucket(cell) = second
	} else {
		c.nodes[first].nextGroup = second
	}
	if second != noIndex {
		c.nodes[second].previous = first
	}
}

// heads yields the head of each group on a cell.
func (c *crowdIndex) heads(players []Player, cell Point) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for head := *c.bucket(cell); head != noIndex; head = c.nodes[head].nextGroup {
			if players[head].At == cell && !yield(head) {
				return
			}
		}
	}
}

// members yields the players in a group, starting with its head.
func (c *crowdIndex) members(head int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for member := head; member != noIndex; member = c.nodes[member].next {
			if !yield(member) {
				return
			}
		}
	}
}
