package mapmaker

import (
	"arcade/game/quest/grid"
	"arcade/game/quest/internal/board"
)

// heuristic is a greedy rule for choosing the next charm. From level losesFrom on, the map
// maker keeps only puzzles that the heuristic loses.
type heuristic struct {
	name      string
	losesFrom int
	score     scoreFunc
	// freeChoices is how many of the first charms may be chosen freely.
	freeChoices int
}

// scoreFunc rates a wanted charm, given the paths from the player. Higher is better.
type scoreFunc func(b *board.Board, p board.Position, from *board.Paths, charm int) int

var heuristics = []heuristic{
	{name: "nearest", losesFrom: 4, score: scoreNearest},
	{name: "repaying", losesFrom: 4, score: scoreNetGain},
	{name: "helpful", losesFrom: 4, score: scoreNearestHelpful},
	{name: "richest", losesFrom: 6, score: scoreNearestRichest},
	{name: "two-ahead", losesFrom: 7, score: scoreTwoAhead},
	{name: "opening", losesFrom: 11, score: scoreNetGain, freeChoices: 1},
}

func scoreNearest(b *board.Board, _ board.Position, from *board.Paths, charm int) int {
	return -from.CostTo(b.CharmCell(charm))
}

// scoreNetGain prefers the charm with the highest effect minus walking cost.
func scoreNetGain(b *board.Board, p board.Position, from *board.Paths, charm int) int {
	return int(b.Charms[charm].Effect) + scoreNearest(b, p, from, charm)
}

// scoreNearestHelpful prefers the nearest charm that is not cursed.
func scoreNearestHelpful(b *board.Board, p board.Position, from *board.Paths, charm int) int {
	if b.Charms[charm].Effect < 0 {
		return scoreNearest(b, p, from, charm) - board.Unreachable
	}
	return scoreNearest(b, p, from, charm)
}

// scoreNearestRichest prefers the nearest charm that is the best of its letter.
func scoreNearestRichest(b *board.Board, p board.Position, from *board.Paths, charm int) int {
	for other := range b.Charms {
		sameLetter := b.LetterBit[other] == b.LetterBit[charm]
		if sameLetter && b.Wanted(other, p) && b.Charms[other].Effect > b.Charms[charm].Effect {
			return scoreNearest(b, p, from, charm) - board.Unreachable
		}
	}
	return scoreNearest(b, p, from, charm)
}

// scoreTwoAhead prefers the charm that starts the best sequence of two.
func scoreTwoAhead(b *board.Board, p board.Position, from *board.Paths, charm int) int {
	return bestRun(b, p, from, charm, 2)
}

// bestRun returns the most health after a sequence of length charms that starts with
// first, or 0 if a rival takes that charm before the player.
func bestRun(b *board.Board, p board.Position, from *board.Paths, first, length int) int {
	then := b.Walk(p, from.StepsTo(b.CharmCell(first)))
	if then.Held == p.Held {
		return 0
	}
	if length == 1 || b.Over(then) {
		return then.Health
	}
	most := 0
	onward := b.PathsFrom(then)
	for second := range b.Charms {
		if b.Wanted(second, then) && onward.Reaches(b.CharmCell(second)) {
			most = max(most, bestRun(b, then, onward, second, length-1))
		}
	}
	return most
}

// wins reports whether the heuristic can reach the goal, walking by cheapest paths. It is
// generous: it tries every charm that ties for the best score, both with and without
// noticing that a rival will take a charm first.
func (h heuristic) wins(b *board.Board, p board.Position, goal int) bool {
	if b.Over(p) {
		return p.Health >= goal
	}
	type choice struct {
		charm, score int
		dirs         []grid.Direction
	}
	var choices []choice
	paths := b.PathsFrom(p)
	bestScore := -2 * board.Unreachable
	for charm := range b.Charms {
		at := b.CharmCell(charm)
		if !b.Wanted(charm, p) || !paths.Reaches(at) {
			continue
		}
		c := choice{charm: charm, score: h.score(b, p, paths, charm), dirs: paths.StepsTo(at)}
		choices = append(choices, c)
		inTime := p.Turn+len(c.dirs) <= b.TakenAt[charm]
		if inTime {
			bestScore = max(bestScore, c.score)
		}
	}
	later := h
	later.freeChoices--
	for _, c := range choices {
		if c.score < bestScore && h.freeChoices <= 0 {
			continue
		}
		untilTaken := min(len(c.dirs), b.TakenAt[c.charm]-p.Turn)
		if later.wins(b, b.Walk(p, c.dirs[:untilTaken]), goal) {
			return true
		}
	}
	return false
}
