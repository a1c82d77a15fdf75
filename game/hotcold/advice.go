package hotcold

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/game"
)

// Advice is a puzzle's hint in two steps: first Notice, then Guess and Why.
type Advice struct {
	// Notice is what to look at, and does not tell the guess.
	Notice string
	// Guess keeps the win sure or, when none is left, cuts the marks most evenly.
	Guess    int
	Why      string
	Winnable bool
}

// Advice is the hint for a puzzle as it stands. A classic game has Best for
// that, and gets an empty Advice.
func (s *State) Advice() Advice {
	if !s.isPuzzle() {
		return Advice{}
	}
	if s.Outcome() != game.Playing {
		const over = "The puzzle is over."
		return Advice{Notice: over, Guess: s.secret, Why: over, Winnable: s.Outcome() == game.Won}
	}
	sieve := s.sieve()
	all := sieve.all()
	if all.size() == 1 {
		return Advice{"Only one mark is left.", s.secret, "It is the only mark that fits every answer.", true}
	}
	sure := sieve.sureGuesses(all, s.Left, s.Possible)
	if len(sure) == 0 {
		return Advice{
			Notice: "No win is left from here. Take a guess back, or try again.",
			Guess:  sieve.evenest(all, everyGuess()),
			Why:    "No win is left, but this guess leaves the fewest marks.",
		}
	}
	guess := sieve.evenest(all, sure)
	return Advice{Notice: sieve.notice(s.Left, guess), Guess: guess, Why: sieve.why(s.Left, guess), Winnable: true}
}

// notice names the marks that pin a sure guess in its place: those that stay
// tangled if it is too low, and those that do if it is too high. Every sure
// guess has to break up both.
func (s *sieve) notice(left, guess int) string {
	if s.all().size() <= alwaysSure(left) {
		if left == 2 {
			return "Find a guess that leaves each mark alone in its group."
		}
		return fmt.Sprintf("Leave no group of more than %d marks, and the rest is easy.", alwaysSure(left-1))
	}
	if s.sure(s.all(), left-1) {
		return "You have a guess to spare: any number will do."
	}
	var knots []Range
	for _, step := range []int{+1, -1} {
		knot := s.span(s.knotPast(left, guess, step))
		namesTheGuess := knot.Lo == guess || knot.Hi == guess
		if !namesTheGuess && !slices.Contains(knots, knot) {
			knots = append(knots, knot)
		}
	}
	slices.SortFunc(knots, func(a, b Range) int { return a.Lo - b.Lo })
	return describeKnots(knots, left-1)
}

// describeKnots tells of up to two spans of marks that later guesses cannot untangle.
func describeKnots(knots []Range, later int) string {
	if len(knots) == 0 {
		return "A guess on a mark takes that mark out. See which one is most in the way."
	}
	a := knots[0]
	b := knots[len(knots)-1]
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

// knotPast moves a sure guess one way until it fails, and returns the marks
// that it fails on, less those at either end that are not to blame. With no
// guess to spare it does fail, at the latest once all the marks are cold.
func (s *sieve) knotPast(left, guess, step int) run {
	for s.keepsSure(s.all(), left, guess) {
		guess += step
	}
	_, knot := s.answer(s.all(), left, guess)
	for !s.sure(run{knot.start + 1, knot.end}, left-1) {
		knot.start++
	}
	for !s.sure(run{knot.start, knot.end - 1}, left-1) {
		knot.end--
	}
	return knot
}

func (s *sieve) why(left, guess int) string {
	if s.largestGroup(s.all(), guess) == 1 {
		return "It leaves each mark alone in its group, so the answer gives it away."
	}
	var sizes []int
	for _, group := range s.split(s.all(), guess) {
		if group.size() > 0 {
			sizes = append(sizes, group.size())
		}
	}
	if len(sizes) == 1 {
		return fmt.Sprintf("It leaves %d marks, and %s will do for them.", sizes[0], guessCount(left-1))
	}
	return fmt.Sprintf("It leaves groups of %s, and %s will do for each.", inWords(sizes), guessCount(left-1))
}

func guessCount(count int) string {
	if count == 1 {
		return "1 guess"
	}
	return fmt.Sprintf("%d guesses", count)
}

// inWords writes two or more numbers as "1, 2 and 3".
func inWords(numbers []int) string {
	var words []string
	for _, number := range numbers {
		words = append(words, strconv.Itoa(number))
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
