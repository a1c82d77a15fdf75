package hotcold

// run is some marks that follow each other: those whose places in the sorted
// list are from start up to, but not including, end.
type run struct{ start, end int }

func (r run) size() int { return r.end - r.start }

// sieve solves a puzzle.
//
// A clue keeps the numbers of one range, so the marks still possible are always
// a run. A run is sure with some guesses if one guess cuts it into four groups
// that are each sure with one guess fewer. An empty run is always sure, and no
// other is without a guess. There are few runs, and each is worked out once.
type sieve struct {
	marks []int
	// below counts the marks that are lower than each number.
	below [Highest + 2]int
	// verdicts has a place for every run and number of guesses.
	verdicts []verdict
}

type verdict uint8

const (
	untried verdict = iota
	sureWin
	noSureWin
)

// newSieve takes marks that are sorted, and the most guesses that it will be asked about.
func newSieve(marks []int, guesses int) *sieve {
	places := len(marks) + 1
	s := &sieve{marks: marks, verdicts: make([]verdict, (guesses+1)*places*places)}
	count := 0
	for number := range s.below {
		s.below[number] = count
		if count < len(marks) && marks[count] == number {
			count++
		}
	}
	return s
}

func (s *sieve) all() run { return run{0, len(s.marks)} }

func (s *sieve) list(r run) []int { return s.marks[r.start:r.end] }

// span is from the lowest to the highest mark of a run that is not empty.
func (s *sieve) span(r run) Range { return Range{s.marks[r.start], s.marks[r.end-1]} }

// split is Marks.Split for a run.
func (s *sieve) split(r run, guess int) [4]run {
	warmStart := s.cut(r, guess-WarmDistance)
	warmEnd := s.cut(r, guess+WarmDistance+1)
	return [4]run{
		{r.start, warmStart},
		{warmStart, s.cut(r, guess)},
		{s.cut(r, guess+1), warmEnd},
		{warmEnd, r.end},
	}
}

// cut is the place in a run before which the marks are lower than a number.
func (s *sieve) cut(r run, number int) int {
	number = min(max(number, 0), Highest+1)
	return min(max(s.below[number], r.start), r.end)
}

// alwaysSure is how many marks some guesses can handle wherever they lie: 1, 3,
// 7 or 15, by guessing the middle mark each time.
func alwaysSure(guesses int) int { return 1<<guesses - 1 }

// sure reports whether every mark of a run can be found in time.
func (s *sieve) sure(r run, left int) bool {
	if r.size() == 0 {
		return true
	}
	if left < 1 {
		return false
	}
	if r.size() <= alwaysSure(left) {
		return true
	}
	if left == 1 {
		return false
	}
	places := len(s.marks) + 1
	known := &s.verdicts[(left*places+r.start)*places+r.end]
	if *known == untried {
		*known = s.search(r, left)
	}
	return *known == sureWin
}

// search need not look outside the run. From there a guess cuts it once at
// most, and a guess at that cut does as well.
func (s *sieve) search(r run, left int) verdict {
	span := s.span(r)
	for guess := span.Lo; guess <= span.Hi; guess++ {
		groups := s.split(r, guess)
		if !s.sure(groups[0], left-1) {
			break // a higher guess leaves all these cold below, and more
		}
		if s.allSure(groups, left-1) {
			return sureWin
		}
	}
	return noSureWin
}

func (s *sieve) allSure(groups [4]run, left int) bool {
	for _, group := range groups {
		if !s.sure(group, left) {
			return false
		}
	}
	return true
}

// keepsSure reports whether the win is sure after a guess, whatever the answer.
func (s *sieve) keepsSure(r run, left, guess int) bool {
	return s.allSure(s.split(r, guess), left-1)
}

// sureGuesses lists the guesses within a range that keep the win sure.
func (s *sieve) sureGuesses(r run, left int, within Range) (guesses []int) {
	for guess := within.Lo; guess <= within.Hi; guess++ {
		if s.keepsSure(r, left, guess) {
			guesses = append(guesses, guess)
		}
	}
	return guesses
}

// answer is the clue that suits the player least, and the marks that it leaves.
// Among equals it leaves the lowest marks. Only the last mark is ever found.
func (s *sieve) answer(r run, left, guess int) (Clue, run) {
	groups := s.split(r, guess)
	worst := 0
	for i := 1; i < len(groups); i++ {
		if s.harder(groups[i], groups[worst], left-1) {
			worst = i
		}
	}
	if groups[worst].size() == 0 {
		return Clue{Guess: guess, Found: true}, r
	}
	return answers(guess)[worst], groups[worst]
}

// harder ranks a run with no sure win above all others, then the one with more
// marks, and then one on which the middle mark loses.
func (s *sieve) harder(a, b run, left int) bool {
	if s.sure(a, left) != s.sure(b, left) {
		return s.sure(b, left)
	}
	if a.size() != b.size() {
		return a.size() > b.size()
	}
	return a.size() > 0 && s.trapped(a, left) && !s.trapped(b, left)
}

func (s *sieve) largestGroup(r run, guess int) (size int) {
	for _, group := range s.split(r, guess) {
		size = max(size, group.size())
	}
	return size
}
