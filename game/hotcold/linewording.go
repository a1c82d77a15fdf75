package hotcold

import (
	"fmt"
	"slices"
)

// numberLine is the terrain of a LinePuzzle.
type numberLine struct{}

func (numberLine) obviousGuesses(s *space, n node) []int { return middleMarks(s.places(n.marks)) }

// halvingCapacity is how many marks some guesses can handle wherever they lie: 1, 3, 7 or
// 15, by guessing the middle mark each time.
func halvingCapacity(guesses int) int { return 1<<guesses - 1 }

func (l numberLine) hint(s *solver, n node, guess int) (notice, why string) {
	if n.marks.size() == 1 {
		return "Only one mark is left.", "It is the only mark that fits every answer."
	}
	switch sizes := nonEmptyGroups(s, n, guess); {
	case slices.Max(sizes) == 1:
		why = "It leaves each mark alone in its group, so the answer gives it away."
	case len(sizes) == 1:
		why = fmt.Sprintf("It leaves %d marks, and %s will do for them.", sizes[0], guessCount(n.left-1))
	default:
		why = fmt.Sprintf("It leaves groups of %s, and %s will do for each.", inWords(sizes), guessCount(n.left-1))
	}
	return l.notice(s, n, guess), why
}

// notice names the marks that stay together if a winning guess is moved too far down, and
// those that do if it is moved too far up. Every winning guess has to separate both.
func (numberLine) notice(s *solver, n node, guess int) string {
	if n.marks.size() <= halvingCapacity(n.left) {
		if n.left == 2 {
			return "Find a guess that leaves each mark alone in its group."
		}
		return fmt.Sprintf("Leave no group of more than %d marks, and the rest is easy.", halvingCapacity(n.left-1))
	}
	if s.winnable(node{marks: n.marks, left: n.left - 1}) {
		return "You have a guess to spare: any number will do."
	}
	var clusters []Range
	for _, step := range []int{+1, -1} {
		cluster := clusterPast(s, n, guess, step)
		namesTheGuess := cluster.Lo == guess || cluster.Hi == guess
		if !namesTheGuess && !slices.Contains(clusters, cluster) {
			clusters = append(clusters, cluster)
		}
	}
	slices.SortFunc(clusters, func(a, b Range) int { return a.Lo - b.Lo })
	return describeClusters(clusters, n.left-1)
}

// clusterPast moves a winning guess one way until it loses, and returns the smallest range
// of marks that it loses on. With no guess to spare it does lose, at the latest once all
// the marks are cold, which may be beyond the end of the line.
func clusterPast(s *solver, n node, guess, step int) Range {
	var group node
	for ; s.winnable(group); guess += step {
		_, group = s.worstOf(splitOnLine(s.marks, guess), node{marks: n.marks, left: n.left - 1})
	}
	for _, shrink := range []func(markSet) markSet{markSet.withoutFirst, markSet.withoutLast} {
		for !s.winnable(node{marks: shrink(group.marks), left: group.left}) {
			group.marks = shrink(group.marks)
		}
	}
	return span(s.places(group.marks))
}

// describeClusters names up to two ranges of marks that the later guesses cannot tell apart.
func describeClusters(clusters []Range, later int) string {
	if len(clusters) == 0 {
		return "A guess on a mark takes that mark out. See which one is most in the way."
	}
	a := clusters[0]
	b := clusters[len(clusters)-1]
	switch {
	case later == 1 && a == b:
		return fmt.Sprintf("Each mark must end up alone. See what would part %d from %d.", a.Lo, a.Hi)
	case later == 1:
		return fmt.Sprintf("Each mark must end up alone. Part %d from %d, and also %d from %d.", a.Lo, a.Hi, b.Lo, b.Hi)
	case a == b:
		return fmt.Sprintf("Break up the marks from %d to %d: they are too much for %d guesses.", a.Lo, a.Hi, later)
	}
	return fmt.Sprintf("Break up both %d to %d and %d to %d: each is too much for %d guesses.", a.Lo, a.Hi, b.Lo, b.Hi, later)
}

func (l numberLine) lost(s *solver, n node, guess int) string {
	return fmt.Sprintf("Guessing %d lost it: %s.", guess, l.flaw(s, n, guess))
}

func (numberLine) won(guess int, isTrap bool) string {
	if isTrap {
		return fmt.Sprintf("Guessing %d was the key: it wins, and the middle mark loses.", guess)
	}
	return fmt.Sprintf("Guessing %d set it up: after that, no answer could stop you.", guess)
}

func (l numberLine) reason(s *solver, n node, winning int) string {
	return fmt.Sprintf("Guessing %s.", l.merit(s, n, winning))
}

func (l numberLine) compare(s *solver, n node, winning, losing int) string {
	if n.left == 1 {
		return fmt.Sprintf("The last guess had to be %d, the one mark left.", winning)
	}
	return fmt.Sprintf("After %d, %s; %s.", losing, l.flaw(s, n, losing), l.merit(s, n, winning))
}

// flaw says what is wrong with a losing guess.
func (numberLine) flaw(s *solver, n node, guess int) string {
	const maxListed = 4
	if n.left == 1 {
		return "your last guess had to be the one mark left"
	}
	_, next := s.worstAnswer(n, guess)
	marks, rest := s.places(next.marks), guessCount(next.left)
	if len(marks) <= maxListed {
		return fmt.Sprintf("%s cannot tell %s apart", rest, inWords(marks))
	}
	return fmt.Sprintf("%s cannot tell the %d marks %d to %d apart", rest, len(marks), span(marks).Lo, span(marks).Hi)
}

// merit says what is good about a winning guess.
func (numberLine) merit(s *solver, n node, guess int) string {
	sizes := nonEmptyGroups(s, n, guess)
	switch {
	case len(sizes) == 0:
		return fmt.Sprintf("%d names the one mark left", guess)
	case slices.Max(sizes) == 1:
		return fmt.Sprintf("%d leaves each mark alone in its group", guess)
	case len(sizes) == 1:
		return fmt.Sprintf("%d leaves %d marks that %s can sort out", guess, sizes[0], guessCount(n.left-1))
	}
	return fmt.Sprintf("%d leaves groups of %s, none too hard", guess, inWords(sizes))
}

func nonEmptyGroups(s *solver, n node, guess int) []int {
	sizes := s.groupSizes(n.marks, guess)
	return slices.DeleteFunc(sizes[:], func(size int) bool { return size == 0 })
}

func guessCount(count int) string {
	if count == 1 {
		return "1 guess"
	}
	return fmt.Sprintf("%d guesses", count)
}
