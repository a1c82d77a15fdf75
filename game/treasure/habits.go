package treasure

import "math"

// A habit is a rule of thumb. It gives the legal picks that it likes, and a
// deal is only safe from it if every way to choose among those loses.
type habit func(d *duel, full chestSet) chestSet

// barredHabits lists what the dealer bars, and from which level on.
var barredHabits = []struct {
	from  int
	picks habit
}{
	{5, biggestChest},
	{5, bestBargain},
	{5, biggestEnd},
	{5, bestEndBargain},
	{5, firstChest},
	{5, lastChest},
	{5, smallestChest},
	{5, besideTheBiggest},
	{5, poorestNeighbours},
	{11, leaveNoChoice},
}

// highest is the chests of a set that score highest.
func highest(set chestSet, score func(chest int) int) (best chestSet) {
	bestScore := math.MinInt
	for ; set != 0; set = set.rest() {
		chest := set.first()
		points := score(chest)
		if points > bestScore {
			best = 0
			bestScore = points
		}
		if points == bestScore {
			best |= only(chest)
		}
	}
	return best
}

func (d *duel) value(chest int) int { return d.board[chest] }

// exposed is the most that Leora could take in reply to a pick.
func (d *duel) exposed(full chestSet, chest int) int {
	biggest := highest(d.layout.replies(full, chest), d.value)
	return d.board[biggest.first()]
}

// ends is the picks that leave Leora no choice, such as those beside a gap.
func (d *duel) ends(full chestSet) (ends chestSet) {
	for rest := full; rest != 0; rest = rest.rest() {
		if d.layout.replies(full, rest.first()).size() == 1 {
			ends |= only(rest.first())
		}
	}
	return ends
}

// endsOrAny is the ends or, where there is none, every legal pick.
func (d *duel) endsOrAny(full chestSet) chestSet {
	ends := d.ends(full)
	if ends == 0 {
		return d.layout.pickable(full)
	}
	return ends
}

// bargains is the picks that most exceed their biggest neighbour.
func (d *duel) bargains(full, picks chestSet) chestSet {
	return highest(picks, func(chest int) int { return d.board[chest] - d.exposed(full, chest) })
}

func biggestChest(d *duel, full chestSet) chestSet {
	return highest(d.layout.pickable(full), d.value)
}

func smallestChest(d *duel, full chestSet) chestSet {
	return highest(d.layout.pickable(full), func(chest int) int { return -d.board[chest] })
}

func firstChest(d *duel, full chestSet) chestSet {
	return only(d.layout.pickable(full).first())
}

func lastChest(d *duel, full chestSet) chestSet {
	return highest(d.layout.pickable(full), func(chest int) int { return chest })
}

func bestBargain(d *duel, full chestSet) chestSet {
	return d.bargains(full, d.layout.pickable(full))
}

func biggestEnd(d *duel, full chestSet) chestSet {
	return highest(d.endsOrAny(full), d.value)
}

func bestEndBargain(d *duel, full chestSet) chestSet {
	return d.bargains(full, d.endsOrAny(full))
}

func besideTheBiggest(d *duel, full chestSet) chestSet {
	beside := full & d.layout.around(biggestChest(d, full))
	return highest(beside, d.value)
}

func poorestNeighbours(d *duel, full chestSet) chestSet {
	return highest(d.layout.pickable(full), func(chest int) int { return -d.exposed(full, chest) })
}

// leaveNoChoice likes every end, so it stands for the best line among them.
func leaveNoChoice(d *duel, full chestSet) chestSet {
	ends := d.ends(full)
	if ends == 0 {
		return biggestChest(d, full)
	}
	return ends
}

// habitWins reports whether some way to follow a habit wins from a sure spot.
func (d *duel) habitWins(at spot, likes habit) bool {
	if d.layout.pickable(at.full) == 0 {
		return true
	}
	for picks := likes(d, at.full); picks != 0; picks = picks.rest() {
		next := d.after(at, picks.first())
		if d.sure(next) && d.habitWins(next, likes) {
			return true
		}
	}
	return false
}

// trapped reports whether the most obvious move, a biggest chest, cannot win.
func (d *duel) trapped(at spot) bool {
	return biggestChest(d, at.full)&d.surePicks(at) == 0
}
