package diagnosis

import (
	"cmp"
	"slices"

	"arcade/tracker"
)

func (s *simulator) move(mover *player, by tracker.Point) {
	if s.cannotMove(mover) {
		s.ignoreMove(mover)
		return
	}
	if by == (tracker.Point{}) && s.Makes[zeroMoveSkipped] {
		return
	}
	s.addHealth(mover, -s.cost(by))
	s.travel(mover, s.destination(mover.at, by))
	if s.Makes[effectOnEveryMove] {
		s.applyOwnCharms(mover)
	}
	if by != (tracker.Point{}) || !s.Makes[zeroMoveOnlyCosts] {
		s.arrive(mover)
	}
	for i := range s.players {
		if s.players[i].health < 1 {
			s.players[i].wasEverStuck = true
		}
	}
}

func (s *simulator) applyOwnCharms(p *player) {
	for _, index := range p.held {
		s.addHealth(p, s.charms[index].Effect)
	}
}

func (s *simulator) arrive(mover *player) {
	if s.Order == tracker.MeetFirst {
		s.meet(mover)
	}
	if mover.health > 0 || !s.Makes[lastPointCollectsNothing] {
		s.collect(mover)
	}
	if s.Order == tracker.CollectFirst {
		s.meet(mover)
	}
}

func (s *simulator) ignoreMove(mover *player) {
	if s.Makes[ignoredMoveCosts] || s.Makes[paysBeforeHealthCheck] {
		s.addHealth(mover, -1)
	}
	if s.Makes[ignoredMoveCollects] {
		s.collect(mover)
	}
	if s.Makes[ignoredMoveMeets] {
		s.meet(mover)
	}
}

func (s *simulator) cost(by tracker.Point) int64 {
	width, height := max(by.X, -by.X), max(by.Y, -by.Y)
	switch {
	case s.Makes[moveIsFree]:
		return 0
	case s.Makes[costIsSteps]:
		return width + height
	case s.Makes[costIsLongerSide]:
		return max(width, height)
	case s.Makes[zeroMoveIsFree] && by == tracker.Point{}:
		return 0
	}
	return 1
}

func (s *simulator) destination(from, by tracker.Point) tracker.Point {
	if s.Makes[axesSwapped] {
		by = tracker.Point{X: by.Y, Y: by.X}
	}
	if s.Makes[yGrowsDown] {
		by.Y = -by.Y
	}
	if s.Makes[moveIsPosition] {
		return by
	}
	return tracker.Point{X: from.X + by.X, Y: from.Y + by.Y}
}

// travel moves a player to a cell. With a mistake that visits the cells on the way, the
// player walks like a chess king, for at most 100 steps.
func (s *simulator) travel(mover *player, to tracker.Point) {
	const longestWalk = 100
	walks := s.Makes[collectsOnTheWay] || s.Makes[meetsOnTheWay]
	for steps := 0; walks && steps < longestWalk; steps++ {
		mover.at.X += int64(cmp.Compare(to.X, mover.at.X))
		mover.at.Y += int64(cmp.Compare(to.Y, mover.at.Y))
		if mover.at == to {
			break
		}
		if s.Makes[collectsOnTheWay] {
			s.collect(mover)
		}
		if s.Makes[meetsOnTheWay] {
			s.meet(mover)
		}
	}
	mover.at = to
}

func (s *simulator) collect(mover *player) {
	heldBefore := mover.held
	skipped := -1
	for _, index := range s.charmsAt(mover.at) {
		held := mover.held
		if s.Makes[collectsTwins] {
			held = heldBefore
		}
		if index == skipped || !s.tryCharm(mover, index, held) {
			continue
		}
		if s.Makes[collectsOnlyOne] || s.Makes[lowHealthStopsCollecting] && mover.health < 1 {
			return
		}
		if s.Makes[skipsAfterCollecting] {
			skipped = index + 1 + slices.Index(s.gone[index+1:], false)
		}
	}
}

func (s *simulator) charmsAt(cell tracker.Point) (indexes []int) {
	if s.Makes[nothingCollected] || s.Makes[collectsOnlyNearOrigin] && !isNearOrigin(cell) {
		return nil
	}
	for i := range s.gone {
		if s.isAt(i, cell) {
			indexes = append(indexes, i)
		}
	}
	if s.Makes[collectsBackwards] {
		slices.Reverse(indexes)
	}
	if s.Makes[looksAtOneCharm] && len(indexes) > 1 {
		return indexes[:1]
	}
	return indexes
}

func (s *simulator) isAt(charm int, cell tracker.Point) bool {
	at := s.charms[charm].At
	switch {
	case s.gone[charm]:
		return s.sentinel != nil && s.sentinel.cell == cell
	case s.Makes[collectsInRowOrColumn]:
		return at.X == cell.X || at.Y == cell.Y
	}
	return at == cell
}

// tryCharm picks up a charm if the mover may, and reports whether they did.
func (s *simulator) tryCharm(mover *player, index int, held []int) (pickedUp bool) {
	charm := s.charms[index]
	if s.holds(held, charm.Letter) && !s.Makes[collectsHeldLetter] && !s.Makes[heldLetterReplaced] {
		if s.Makes[heldLetterActs] {
			s.addHealth(mover, charm.Effect)
		}
		if s.Makes[heldLetterVanishes] {
			s.gone[index] = true
		}
		return false
	}
	if s.Makes[leavesCurses] && charm.Effect < 0 {
		return false
	}
	holdsIt := func(p player) bool { return s.holds(p.held, charm.Letter) }
	if s.Makes[letterGoneForAll] && slices.ContainsFunc(s.players, holdsIt) {
		return false
	}
	if s.Makes[sharedCharmList] {
		for i := range s.players {
			s.give(&s.players[i], index)
		}
	} else {
		s.give(mover, index)
	}
	if !s.Makes[charmStaysOnMap] {
		s.gone[index] = true
	}
	if s.Makes[effectSubtracted] || s.Makes[effectAlwaysPositive] && charm.Effect < 0 {
		charm.Effect = -charm.Effect
	}
	if !s.Makes[effectNotAdded] {
		s.addHealth(mover, charm.Effect)
	}
	return true
}

func (s *simulator) give(p *player, charm int) {
	if s.Makes[heldLetterReplaced] {
		hasSameLetter := func(held int) bool { return s.charms[held].Letter == s.charms[charm].Letter }
		if i := slices.IndexFunc(p.held, hasSameLetter); i >= 0 {
			p.held[i] = s.asHeld(charm)
			return
		}
	}
	p.held = append(p.held, s.asHeld(charm))
}
