package quest

// habit is a rule of thumb for choosing the next charm. The map maker keeps only
// puzzles that a habit loses, from that habit's level on.
type habit struct {
	name      string
	losesFrom int
	liking    liking
	// freeOpenings is how many charms at the start may be any at all.
	freeOpenings int
}

// liking is how much a habit likes a wanted charm, given the paths from the player.
type liking func(b *board, p position, from *paths, charm int) int

var habits = []habit{
	{name: "nearest", losesFrom: 4, liking: likeNearest},
	{name: "repaying", losesFrom: 4, liking: likeRepaying},
	{name: "helpful", losesFrom: 4, liking: likeNearestHelpful},
	{name: "richest", losesFrom: 6, liking: likeNearestRichest},
	{name: "two-ahead", losesFrom: 7, liking: likeTwoAhead},
	{name: "opening", losesFrom: 11, liking: likeRepaying, freeOpenings: 1},
}

func likeNearest(b *board, _ position, from *paths, charm int) int {
	return -from.costTo(b.charmCell(charm))
}

// likeRepaying likes the charm whose effect most exceeds the walk.
func likeRepaying(b *board, p position, from *paths, charm int) int {
	return int(b.charms[charm].Effect) + likeNearest(b, p, from, charm)
}

// likeNearestHelpful likes the nearest charm that is no curse.
func likeNearestHelpful(b *board, p position, from *paths, charm int) int {
	if b.charms[charm].Effect < 0 {
		return likeNearest(b, p, from, charm) - unreachable
	}
	return likeNearest(b, p, from, charm)
}

// likeNearestRichest likes the nearest charm that is the best of its letter.
func likeNearestRichest(b *board, p position, from *paths, charm int) int {
	for other := range b.charms {
		sameLetter := b.letterOf[other] == b.letterOf[charm]
		if sameLetter && b.wanted(other, p) && b.charms[other].Effect > b.charms[charm].Effect {
			return likeNearest(b, p, from, charm) - unreachable
		}
	}
	return likeNearest(b, p, from, charm)
}

// likeTwoAhead likes the charm that starts the best run of two.
func likeTwoAhead(b *board, p position, from *paths, charm int) int {
	return b.bestRun(p, from, charm, 2)
}

// bestRun is the most health after a run of some charms that starts with first,
// or 0 if a rival takes that one.
func (b *board) bestRun(p position, from *paths, first, length int) int {
	then := b.walk(p, from.waysTo(b.charmCell(first)))
	if then.held == p.held {
		return 0
	}
	if length == 1 || b.over(then) {
		return then.health
	}
	most := 0
	onward := b.pathsFrom(then)
	for second := range b.charms {
		if b.wanted(second, then) && onward.reaches(b.charmCell(second)) {
			most = max(most, b.bestRun(then, onward, second, length-1))
		}
	}
	return most
}

// reaches reports whether the habit can finish the word with the goal's health,
// walking by cheapest paths. It gets the benefit of every doubt: all the charms
// that it likes equally are tried, and it may or may not notice that a rival
// will take a charm first.
func (h habit) reaches(b *board, p position, goal int) bool {
	if b.over(p) {
		return p.health >= goal
	}
	type choice struct {
		charm, liking int
		ways          []way
	}
	var choices []choice
	paths := b.pathsFrom(p)
	mostLiked := -2 * unreachable
	for charm := range b.charms {
		at := b.charmCell(charm)
		if !b.wanted(charm, p) || !paths.reaches(at) {
			continue
		}
		c := choice{charm: charm, liking: h.liking(b, p, paths, charm), ways: paths.waysTo(at)}
		choices = append(choices, c)
		inTime := p.time+len(c.ways) <= b.takenAt[charm]
		if inTime {
			mostLiked = max(mostLiked, c.liking)
		}
	}
	later := h
	later.freeOpenings--
	for _, c := range choices {
		if c.liking < mostLiked && h.freeOpenings <= 0 {
			continue
		}
		untilTaken := min(len(c.ways), b.takenAt[c.charm]-p.time)
		if later.reaches(b, b.walk(p, c.ways[:untilTaken]), goal) {
			return true
		}
	}
	return false
}
