package suspect

import (
	"cmp"
	"slices"

	"arcade/tracker"
)

func (g *game) move(mover *player, by tracker.Point) {
	if g.hasFallen(mover) {
		g.ignoreMove(mover)
		return
	}
	if by == (tracker.Point{}) && g.Makes[zeroMoveSkipped] {
		return
	}
	g.addHealth(mover, -g.cost(by))
	g.jump(mover, g.destination(mover.at, by))

	if g.Order == tracker.MeetFirst {
		g.meet(mover)
	}
	if mover.health > 0 || !g.Makes[lastPointCollectsNothing] {
		g.collect(mover)
	}
	if g.Order == tracker.CollectFirst {
		g.meet(mover)
	}
	for i := range g.players {
		if g.players[i].health < 1 {
			g.players[i].everFell = true
		}
	}
}

func (g *game) ignoreMove(mover *player) {
	if g.Makes[ignoredMoveCosts] {
		g.addHealth(mover, -1)
	}
	if g.Makes[ignoredMoveCollects] {
		g.collect(mover)
	}
	if g.Makes[ignoredMoveMeets] {
		g.meet(mover)
	}
}

func (g *game) cost(by tracker.Point) int64 {
	width, height := max(by.X, -by.X), max(by.Y, -by.Y)
	switch {
	case g.Makes[jumpIsFree]:
		return 0
	case g.Makes[costIsSteps]:
		return width + height
	case g.Makes[costIsLongerSide]:
		return max(width, height)
	case g.Makes[zeroMoveIsFree] && by == tracker.Point{}:
		return 0
	}
	return 1
}

func (g *game) destination(from, by tracker.Point) tracker.Point {
	if g.Makes[axesSwapped] {
		by = tracker.Point{X: by.Y, Y: by.X}
	}
	if g.Makes[yGrowsDown] {
		by.Y = -by.Y
	}
	if g.Makes[moveIsPosition] {
		return by
	}
	return tracker.Point{X: from.X + by.X, Y: from.Y + by.Y}
}

// jump moves a player. One who touches the cells on the way goes as a chess king
// does, and gives up after a while, since a jump can be very long.
func (g *game) jump(mover *player, to tracker.Point) {
	const longestWalk = 100
	walks := g.Makes[collectsOnTheWay] || g.Makes[meetsOnTheWay]
	for steps := 0; walks && steps < longestWalk; steps++ {
		mover.at.X += int64(cmp.Compare(to.X, mover.at.X))
		mover.at.Y += int64(cmp.Compare(to.Y, mover.at.Y))
		if mover.at == to {
			break
		}
		if g.Makes[collectsOnTheWay] {
			g.collect(mover)
		}
		if g.Makes[meetsOnTheWay] {
			g.meet(mover)
		}
	}
	mover.at = to
}

func (g *game) collect(mover *player) {
	heldBefore := mover.held
	skipped := -1
	for _, index := range g.charmsAt(mover.at) {
		held := mover.held
		if g.Makes[collectsTwins] {
			held = heldBefore
		}
		if index == skipped || !g.tryCharm(mover, index, held) {
			continue
		}
		if g.Makes[collectsOnlyOne] || g.Makes[fallStopsCollecting] && mover.health < 1 {
			return
		}
		if g.Makes[skipsAfterCollecting] {
			skipped = index + 1 + slices.Index(g.gone[index+1:], false)
		}
	}
}

func (g *game) charmsAt(cell tracker.Point) (indexes []int) {
	for i, charm := range g.charms {
		if charm.At == cell && !g.gone[i] && !g.Makes[nothingCollected] {
			indexes = append(indexes, i)
		}
	}
	if g.Makes[collectsBackwards] {
		slices.Reverse(indexes)
	}
	if g.Makes[looksAtOneCharm] && len(indexes) > 1 {
		return indexes[:1]
	}
	return indexes
}

// tryCharm has the mover pick up a charm or leave it, and reports which.
func (g *game) tryCharm(mover *player, index int, held []int) (pickedUp bool) {
	charm := g.charms[index]
	if g.holds(held, charm.Letter) && !g.Makes[collectsHeldLetter] {
		if g.Makes[heldLetterActs] {
			g.addHealth(mover, charm.Effect)
		}
		if g.Makes[heldLetterVanishes] {
			g.gone[index] = true
		}
		return false
	}
	if g.Makes[leavesCurses] && charm.Effect < 0 {
		return false
	}
	holdsIt := func(p player) bool { return g.holds(p.held, charm.Letter) }
	if g.Makes[letterGoneForAll] && slices.ContainsFunc(g.players, holdsIt) {
		return false
	}
	mover.held = append(mover.held, index)
	if !g.Makes[charmStaysOnMap] {
		g.gone[index] = true
	}
	if !g.Makes[effectNotAdded] {
		g.addHealth(mover, charm.Effect)
	}
	return true
}
