package mapmaker

import (
	"slices"

	"arcade/game/quest/internal/board"
)

// A rival placed at random would seldom cross the player's path. So the map maker first
// solves the puzzle without the rival, and then gives it a route that interferes with that
// solution.

const (
	routeTries = 6

	// A rival walks this many steps before it takes its charm or meets the player.
	minLead, maxLead = 4, 26

	minBullyCurse, maxBullyCurse = 6, 12
	// bullyOverrun is how far the bully goes on after the meeting.
	bullyOverrun = 4

	minBlessing, maxBlessing     = 2, 3
	minFriendWalk, maxFriendWalk = 5, 9
	// maxFriendLead is the blessing's greatest distance from the friend, and from the player.
	maxFriendLead = 9
)

var rivalFor = [...]string{thief: "Magpie", bully: "Grub", friend: "Fennec"}

// addRival adds a rival to a solved draft and solves it again. It reports
// whether a route was found.
func (d *draft) addRival(role feature) bool {
	for range routeTries {
		trial := *d
		trial.spots = slices.Clone(d.spots)
		trial.Charms = slices.Clone(d.Charms)
		trial.Rivals = slices.Clone(d.Rivals)
		if trial.addRoute(role) && trial.solve() {
			*d = trial
			return true
		}
	}
	return false
}

func (d *draft) addRoute(role feature) bool {
	var cells []board.Cell
	switch role {
	case thief:
		cells = d.thiefRoute()
	case bully:
		cells = d.bullyRoute()
	case friend:
		cells = d.friendRoute()
	}
	if cells == nil {
		return false
	}
	d.Rivals = append(d.Rivals, board.Rival{Name: rivalFor[role], Cells: cells})
	for _, c := range cells {
		d.onRoute[c] = true
	}
	d.spots = slices.DeleteFunc(d.spots, func(c board.Cell) bool { return d.onRoute[c] })
	return true
}

// blocksRivals reports whether a cell has a charm, a gate or a rival's route on it.
// Routes that crossed could not be told apart in a drawing.
func (d *draft) blocksRivals(c board.Cell) bool {
	return d.CharmOn[c] != board.NoCharm || d.Exit[c] != c || d.onRoute[c]
}

func (d *draft) rivalPaths(from board.Cell) *board.Paths { return d.Flood(from, d.blocksRivals) }

// approach picks and reserves a starting spot, and returns a route of least to most steps
// from there to a cell.
func (d *draft) approach(to board.Cell, least, most int) []board.Cell {
	paths := d.rivalPaths(to)
	start, found := d.pickSpot(func(c board.Cell) bool {
		if !board.SameParity(c, d.Start) || !paths.Reaches(c) {
			return false
		}
		steps := paths.LengthTo(c)
		return steps >= least && steps <= most
	})
	if !found {
		return nil
	}
	cells := paths.CellsTo(d.reserve(start))
	slices.Reverse(cells)
	return cells
}

// thiefRoute reaches one of the solution's helpful charms before the player does.
func (d *draft) thiefRoute() []board.Cell {
	var prizes []board.Position
	positions := positionsOn(&d.Board, d.StartPosition(), d.best.Steps)
	for i, p := range positions[1:] {
		if p.Held != positions[i].Held && p.Turn > minLead && d.worthStealing(int(d.CharmOn[p.At])) {
			prizes = append(prizes, p)
		}
	}
	if len(prizes) == 0 {
		return nil
	}
	prize := pick(d.chance, prizes)
	// If possible, let the player win the race by going straight there.
	most := min(prize.Turn-1, maxLead)
	direct := d.PathsFrom(d.StartPosition()).LengthTo(prize.At)
	least := max(minLead, min(direct, most-2))
	return d.approach(prize.At, least, most)
}

// worthStealing reports whether a charm is helpful, and not the last of its letter.
func (d *draft) worthStealing(charm int) bool {
	for other := range d.Charms {
		if other != charm && d.LetterBit[other] == d.LetterBit[charm] {
			return d.Charms[charm].Effect > 0
		}
	}
	return false
}

// bullyRoute picks up a new curse, meets the solution in a passage, and then continues
// back along the player's path.
func (d *draft) bullyRoute() []board.Cell {
	positions := positionsOn(&d.Board, d.StartPosition(), d.best.Steps)
	var ambushes []board.Position
	for _, p := range positions {
		if p.Turn > minLead && p.Turn <= maxLead && d.InPassage(p.At) && !d.blocksRivals(p.At) {
			ambushes = append(ambushes, p)
		}
	}
	if len(ambushes) == 0 {
		return nil
	}
	ambush := pick(d.chance, ambushes)
	paths := d.rivalPaths(ambush.At)
	curse, found := d.pickSpot(func(c board.Cell) bool {
		return paths.Reaches(c) && paths.LengthTo(c) >= ambush.Turn/2 && paths.LengthTo(c) < ambush.Turn-1
	})
	if !found {
		return nil
	}
	d.addCharm(d.missingLetter(ambush), -between(d.chance, minBullyCurse, maxBullyCurse), curse)
	d.Update()
	lead := ambush.Turn - paths.LengthTo(curse)
	cells := d.approach(curse, lead, lead)
	if cells == nil {
		return nil
	}
	onward := paths.CellsTo(curse)
	slices.Reverse(onward)
	cells = append(cells, onward[1:]...)
	for back := 1; back <= bullyOverrun; back++ {
		c := positions[ambush.Turn-back].At
		if d.blocksRivals(c) {
			break
		}
		cells = append(cells, c)
	}
	return ifNoCrossing(cells)
}

// friendRoute picks up a new, small blessing near the start, and walks on.
func (d *draft) friendRoute() []board.Cell {
	fromHero := d.PathsFrom(d.StartPosition())
	blessing, found := d.pickSpot(func(c board.Cell) bool { return fromHero.CostTo(c) <= maxFriendLead })
	if !found {
		return nil
	}
	d.addCharm(d.missingLetter(d.StartPosition()), between(d.chance, minBlessing, maxBlessing), blessing)
	d.Update()
	cells := d.approach(blessing, minLead, maxFriendLead)
	paths := d.rivalPaths(blessing)
	end, found := d.pickSpot(func(c board.Cell) bool {
		return paths.CostTo(c) >= minFriendWalk && paths.CostTo(c) <= maxFriendWalk
	})
	if cells == nil || !found {
		return nil
	}
	return ifNoCrossing(append(cells, paths.CellsTo(end)[1:]...))
}

// missingLetter picks a letter that the player lacks.
func (d *draft) missingLetter(p board.Position) byte {
	var missing []byte
	for i, letter := range []byte(d.Word) {
		if p.Held&(1<<i) == 0 {
			missing = append(missing, letter)
		}
	}
	return pick(d.chance, missing)
}

// ifNoCrossing returns the route, or nil if it crosses itself, which would be unreadable
// on the map.
func ifNoCrossing(cells []board.Cell) []board.Cell {
	for i, c := range cells {
		if slices.Contains(cells[:i], c) {
			return nil
		}
	}
	return cells
}
