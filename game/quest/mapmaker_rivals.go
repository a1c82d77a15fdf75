package quest

import "slices"

// A rival put down at random would seldom cross the player's way. So the map maker
// first solves the puzzle without the rival, and then writes a route that upsets
// that solution.

const (
	routeTries = 6

	// A rival walks this many steps before it takes its charm or meets the player.
	shortestLead, longestLead = 4, 26

	leastBullyCurse, mostBullyCurse = 6, 12
	// bullyOverrun is how far the bully goes on after the meeting.
	bullyOverrun = 4

	leastBlessing, mostBlessing   = 2, 3
	shortestStroll, longestStroll = 5, 9
	// friendsLead is the farthest that the blessing lies from the friend, and from the player.
	friendsLead = 9
)

var rivalFor = [...]string{thief: "Magpie", bully: "Grub", friend: "Fennec"}

// addRival adds a rival to a solved draft and solves it again. It reports
// whether a route was found.
func (d *draft) addRival(role feature) bool {
	for range routeTries {
		trial := *d
		trial.spots = slices.Clone(d.spots)
		trial.charms = slices.Clone(d.charms)
		trial.rivals = slices.Clone(d.rivals)
		if trial.writeRoute(role) && trial.resolve() {
			*d = trial
			return true
		}
	}
	return false
}

func (d *draft) writeRoute(role feature) bool {
	var cells []cell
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
	d.rivals = append(d.rivals, rivalRoute{name: rivalFor[role], cells: cells})
	for _, c := range cells {
		d.trodden[c] = true
	}
	d.spots = slices.DeleteFunc(d.spots, func(c cell) bool { return d.trodden[c] })
	return true
}

// barsRivals reports whether a cell has a charm, a gate or a rival's route on it.
// Routes that crossed could not be told apart in a drawing.
func (d *draft) barsRivals(c cell) bool {
	return d.charmOn[c] != noCharm || d.exit[c] != c || d.trodden[c]
}

func (d *draft) rivalPaths(from cell) *paths { return d.spread(from, d.barsRivals) }

// approach is a route to a cell, of least to most steps, from a spot that it claims.
func (d *draft) approach(to cell, least, most int) []cell {
	paths := d.rivalPaths(to)
	start, found := d.spotWhere(func(c cell) bool {
		if !sameColour(c, d.start) || !paths.reaches(c) {
			return false
		}
		steps := paths.stepsTo(c)
		return steps >= least && steps <= most
	})
	if !found {
		return nil
	}
	cells := paths.cellsTo(d.claim(start))
	slices.Reverse(cells)
	return cells
}

// thiefRoute reaches one of the solution's helpful charms before the player does.
func (d *draft) thiefRoute() []cell {
	var prizes []position
	positions := d.positionsOn(d.opening(), d.best.ways)
	for i, p := range positions[1:] {
		if p.held != positions[i].held && p.time > shortestLead && d.worthStealing(int(d.charmOn[p.at])) {
			prizes = append(prizes, p)
		}
	}
	if len(prizes) == 0 {
		return nil
	}
	prize := pick(d.chance, prizes)
	// Where it can, the race is one that the player wins by going straight there.
	most := min(prize.time-1, longestLead)
	direct := d.pathsFrom(d.opening()).stepsTo(prize.at)
	least := max(shortestLead, min(direct, most-2))
	return d.approach(prize.at, least, most)
}

// worthStealing reports whether a charm is helpful, and not the last of its letter.
func (d *draft) worthStealing(charm int) bool {
	for other := range d.charms {
		if other != charm && d.letterOf[other] == d.letterOf[charm] {
			return d.charms[charm].Effect > 0
		}
	}
	return false
}

// bullyRoute picks up a new curse, meets the solution in a passage, and walks
// on down the way that the player came.
func (d *draft) bullyRoute() []cell {
	positions := d.positionsOn(d.opening(), d.best.ways)
	var ambushes []position
	for _, p := range positions {
		if p.time > shortestLead && p.time <= longestLead && d.narrow(p.at) && !d.barsRivals(p.at) {
			ambushes = append(ambushes, p)
		}
	}
	if len(ambushes) == 0 {
		return nil
	}
	ambush := pick(d.chance, ambushes)
	paths := d.rivalPaths(ambush.at)
	curse, found := d.spotWhere(func(c cell) bool {
		return paths.reaches(c) && paths.stepsTo(c) >= ambush.time/2 && paths.stepsTo(c) < ambush.time-1
	})
	if !found {
		return nil
	}
	d.addCharm(d.missingLetter(ambush), -between(d.chance, leastBullyCurse, mostBullyCurse), curse)
	d.link()
	lead := ambush.time - paths.stepsTo(curse)
	cells := d.approach(curse, lead, lead)
	if cells == nil {
		return nil
	}
	onward := paths.cellsTo(curse)
	slices.Reverse(onward)
	cells = append(cells, onward[1:]...)
	for back := 1; back <= bullyOverrun; back++ {
		c := positions[ambush.time-back].at
		if d.barsRivals(c) {
			break
		}
		cells = append(cells, c)
	}
	return simple(cells)
}

// friendRoute picks up a new, small blessing near the start, and strolls on.
func (d *draft) friendRoute() []cell {
	fromHero := d.pathsFrom(d.opening())
	blessing, found := d.spotWhere(func(c cell) bool { return fromHero.costTo(c) <= friendsLead })
	if !found {
		return nil
	}
	d.addCharm(d.missingLetter(d.opening()), between(d.chance, leastBlessing, mostBlessing), blessing)
	d.link()
	cells := d.approach(blessing, shortestLead, friendsLead)
	paths := d.rivalPaths(blessing)
	end, found := d.spotWhere(func(c cell) bool {
		return paths.costTo(c) >= shortestStroll && paths.costTo(c) <= longestStroll
	})
	if cells == nil || !found {
		return nil
	}
	return simple(append(cells, paths.cellsTo(end)[1:]...))
}

// missingLetter picks a letter that the player lacks.
func (d *draft) missingLetter(p position) byte {
	var missing []byte
	for i, letter := range []byte(d.word) {
		if p.held&(1<<i) == 0 {
			missing = append(missing, letter)
		}
	}
	return pick(d.chance, missing)
}

// simple is a route if it never crosses itself, and else nil: such a route
// could not be read from a drawing.
func simple(cells []cell) []cell {
	for i, c := range cells {
		if slices.Contains(cells[:i], c) {
			return nil
		}
	}
	return cells
}
