package hotcold

import (
	"math/bits"
	"slices"

	"arcade/game/internal/fit"
)

// markSet is a set of marks, with one bit for each entry of a space's marks.
type markSet uint64

const maxMarks = 64

func (m markSet) size() int { return bits.OnesCount64(uint64(m)) }

func (m markSet) withoutFirst() markSet { return m & (m - 1) }

func (m markSet) withoutLast() markSet { return m &^ (1 << (bits.Len64(uint64(m)) - 1)) }

// split is the marks that would give each answer other than "found". An answer is an
// index into it: the line has four, and a cave three.
type split [4]markSet

// space is a puzzle as the solver sees it: some places, the legal steps between them, and
// the answer that each place gives for each mark. It never changes.
type space struct {
	// marks has the place of each bit of a markSet, in rising order.
	marks []int
	// The rest is indexed by place. Steps is where the next guess may be made, and
	// reachable the marks among those places.
	steps     [][]int
	reachable []markSet
	splits    []split
	// answers counts the entries of a split that are in use.
	answers int
	// anywhere means that every step is legal, so the player's place does not matter.
	anywhere bool
	terrain  terrain
}

// node is a position: the player's place, the marks that fit every answer, and the guesses left.
type node struct {
	at    int
	marks markSet
	left  int
}

// places lists where some marks are.
func (s *space) places(marks markSet) (places []int) {
	for ; marks != 0; marks = marks.withoutFirst() {
		places = append(places, s.marks[bits.TrailingZeros64(uint64(marks))])
	}
	return places
}

// after returns the node that a guess leads to if it gets a given answer.
func (s *space) after(n node, guess, answer int) node {
	return node{guess, n.marks & s.splits[guess][answer], n.left - 1}
}

// groupSizes counts the marks that would give each answer to a guess.
func (s *space) groupSizes(marks markSet, guess int) (sizes [len(split{})]int) {
	for answer, group := range s.splits[guess] {
		sizes[answer] = (marks & group).size()
	}
	return sizes
}

func (s *space) largestGroup(marks markSet, guess int) int {
	sizes := s.groupSizes(marks, guess)
	return slices.Max(sizes[:])
}

// isMark reports whether a place is one of some marks, and so in none of their groups.
func (s *space) isMark(marks markSet, place int) bool {
	groups := s.splits[place]
	return marks&^(groups[0]|groups[1]|groups[2]|groups[3]) != 0
}

// evenest returns the guess whose largest group is smallest. Among equals it prefers a mark, and then the first.
func (s *space) evenest(marks markSet, guesses []int) int {
	cost := func(guess int) int { return 2*s.largestGroup(marks, guess) + fit.OneIf(!s.isMark(marks, guess)) }
	return slices.MinFunc(guesses, func(a, b int) int { return cost(a) - cost(b) })
}

// capacity is an upper bound on the marks that some guesses can handle: a guess takes out
// one mark at most, and shares the others among its answers.
func (s *space) capacity(guesses int) (marks int) {
	for range guesses {
		marks = 1 + s.answers*marks
	}
	return marks
}

// solver searches a space. A node is winnable if some legal guess splits its marks into
// groups that are each winnable from there with one guess fewer.
type solver struct {
	*space
	// known remembers nodes where any step is legal: there are a hundred guesses to try,
	// and many leave the same group. A cave's tree is so small that a map would slow it down.
	known map[node]bool
}

func (s *space) solver() *solver {
	if s.anywhere {
		return &solver{s, map[node]bool{}}
	}
	return &solver{space: s}
}

// winnable reports whether every mark of a node can be found in time.
func (s *solver) winnable(n node) bool {
	switch {
	case n.marks == 0:
		return true
	case n.marks.size() > s.capacity(n.left):
		return false
	case n.left == 1:
		return n.marks&s.reachable[n.at] != 0
	case !s.anywhere:
		return s.hasWinningGuess(n)
	}
	n.at = 0
	winnable, found := s.known[n]
	if !found {
		winnable = s.hasWinningGuess(n)
		s.known[n] = winnable
	}
	return winnable
}

func (s *solver) hasWinningGuess(n node) bool {
	for _, guess := range s.steps[n.at] {
		if s.keepsWin(n, guess) {
			return true
		}
	}
	return false
}

// keepsWin reports whether a guess leaves a winnable node whatever the answer. It does not check that the step is legal.
func (s *solver) keepsWin(n node, guess int) bool {
	if s.largestGroup(n.marks, guess) > s.capacity(n.left-1) { // a cheap test that rejects most guesses
		return false
	}
	for answer := range s.answers {
		if !s.winnable(s.after(n, guess, answer)) {
			return false
		}
	}
	return true
}

// winningGuesses lists the legal guesses that keep the win.
func (s *solver) winningGuesses(n node) (guesses []int) {
	for _, guess := range s.steps[n.at] {
		if s.keepsWin(n, guess) {
			guesses = append(guesses, guess)
		}
	}
	return guesses
}

// bestGuess returns the evenest of the guesses that keep the win or, if none does, of all
// legal ones. A last guess is on a mark if it can be.
func (s *solver) bestGuess(n node) int {
	guesses := s.winningGuesses(n)
	if len(guesses) == 0 && n.left == 1 {
		guesses = s.places(n.marks & s.reachable[n.at])
	}
	if len(guesses) == 0 {
		guesses = s.steps[n.at]
	}
	return s.evenest(n.marks, guesses)
}

// obviousGuessesLose reports whether none of the terrain's obvious guesses keeps the win.
func (s *solver) obviousGuessesLose(n node) bool {
	return !slices.ContainsFunc(s.terrain.obviousGuesses(s.space, n), func(guess int) bool { return s.keepsWin(n, guess) })
}

// worstAnswer returns the answer that suits the player least, and the node that it leads
// to. That has no marks only if the guess is on the last mark. Stored games depend on
// this choice, so it must not change.
func (s *solver) worstAnswer(n node, guess int) (answer int, next node) {
	return s.worstOf(s.splits[guess], node{guess, n.marks, n.left - 1})
}

// worstOf returns the hardest of the groups that a split makes of a node's marks. Among equals it takes the first.
func (s *solver) worstOf(groups split, n node) (answer int, worst node) {
	for i, group := range groups {
		if next := (node{n.at, n.marks & group, n.left}); i == 0 || s.harder(next, worst) {
			answer, worst = i, next
		}
	}
	return answer, worst
}

// harder ranks a node that cannot be won above all others, then the one with more marks,
// and then one on which the obvious guesses lose.
func (s *solver) harder(a, b node) bool {
	if s.winnable(a) != s.winnable(b) {
		return s.winnable(b)
	}
	if a.marks.size() != b.marks.size() {
		return a.marks.size() > b.marks.size()
	}
	return a.marks != 0 && a.left > 0 && s.obviousGuessesLose(a) && !s.obviousGuessesLose(b)
}
