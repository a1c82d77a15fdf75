package game

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

// raceTo is won by counting down from its value in steps of one or two.
type raceTo int

type race struct{ left int }

func (r raceTo) Check() error        { return nil }
func (r raceTo) NewState() State     { return &race{int(r)} }
func (r raceTo) Origin() Origin      { return Origin{Level: 1} }
func (r raceTo) Result([]int) Result { return Result{Outcome: Won} }

func (r *race) Apply(step int) error {
	if step < 1 || step > 2 {
		return errors.New("one or two")
	}
	r.left -= step
	return nil
}

func (r *race) Outcome() Outcome {
	if r.left <= 0 {
		return Won
	}
	return Playing
}

// fakeStore logs its calls.
type fakeStore struct {
	calls []string
	newer *Match
}

func (s *fakeStore) Save(change Change) { s.calls = append(s.calls, change.Result.Outcome.String()) }
func (s *fakeStore) Delete(Record)      { s.calls = append(s.calls, "delete") }
func (s *fakeStore) Flush()             { s.calls = append(s.calls, "flush") }

func (s *fakeStore) Newer(Record) (*Match, bool) {
	newer := s.newer
	s.newer = nil
	return newer, newer != nil
}

func TestWhatHelpCostsAndWhenItIsStored(t *testing.T) {
	actions := map[rune]func(*Match) error{
		'1': func(m *Match) error { return m.Move(1) }, '2': func(m *Match) error { return m.Move(2) }, '7': func(m *Match) error { return m.Move(7) },
		'h': func(m *Match) error { return m.CycleHint(3) }, 'u': (*Match).Undo, 'r': (*Match).Retry, 'g': (*Match).GiveUp, 'n': (*Match).Abandon,
	}
	daily := Header{Mode: Puzzle, Daily: "2027-01-01"}
	for _, c := range []struct {
		header             Header
		actions            string
		refused, stars     int
		assisted, practice bool
		calls              string
	}{
		{Header{Mode: Classic}, "7u12", 2, 0, false, false, "playing won"},
		{Header{Mode: Classic}, "121", 1, 0, false, false, "playing won"},
		{Header{Mode: Classic}, "12u", 0, 0, true, true, "playing won playing flush"},
		{Header{Mode: Puzzle}, "12", 0, 3, false, false, "playing won"},
		{Header{Mode: Puzzle}, "h12", 0, 1, true, false, "flush playing won"},
		{Header{Mode: Puzzle}, "1hh2", 0, 1, true, false, "playing playing flush won"},
		{Header{Mode: Puzzle}, "1r12", 0, 2, true, false, "playing playing flush playing won"},
		{Header{Mode: Puzzle}, "g1", 0, 0, false, true, "lost playing"},
		{Header{Mode: Puzzle}, "1n", 0, 0, false, false, "playing delete"},
		{daily, "1uhn2", 3, 3, false, false, "playing won"},
		{Header{Mode: Rated}, "1u", 0, 0, true, true, "playing lost playing flush playing flush"},
		{Header{Mode: Rated}, "n", 0, 0, false, false, "lost playing flush delete"},
	} {
		store := new(fakeStore)
		m := NewMatch(c.header, raceTo(3))
		m.Store = store
		refused := 0
		for _, action := range c.actions {
			if actions[action](m) != nil {
				refused++
			}
		}
		if calls := strings.Join(store.calls, " "); refused != c.refused || m.Result().Stars != c.stars || m.Assisted != c.assisted || m.Practice != c.practice || calls != c.calls {
			t.Errorf("%s, %s: %d refused, %+v, %+v, and the store got %q", c.header.Mode, c.actions, refused, m.Result(), m.Header, calls)
		}
	}
}

func TestAMatchThatIsBehindCatchesUpInsteadOfMoving(t *testing.T) {
	mine, theirs := NewMatch(Header{}, raceTo(9)), NewMatch(Header{}, raceTo(9))
	_ = theirs.Move(2)
	mine.Store = &fakeStore{newer: theirs}
	if first, second := mine.Move(1), mine.Move(1); !errors.Is(first, ErrCaughtUp) || second != nil || !slices.Equal(mine.Moves, []int{2, 1}) {
		t.Errorf("%v, then %v, with the moves %v", first, second, mine.Moves)
	}
}

func TestRestoreNamesTheIllegalMove(t *testing.T) {
	if _, err := Restore(Record{Moves: []byte("[1,9]")}, raceTo(5)); err == nil || err.Error() != "move 2: one or two" {
		t.Errorf("got %v", err)
	}
}

func TestTheCountOfRetriesStops(t *testing.T) {
	m := NewMatch(Header{Effort: Effort{Retries: MaxRetries}}, raceTo(3))
	if errors.Join(m.Move(1), m.Retry()) != nil || m.Retries != MaxRetries || len(m.Moves) != 0 {
		t.Errorf("%d retries, and moves %v", m.Retries, m.Moves)
	}
}

func TestTally(t *testing.T) {
	var tally Tally
	for i, outcome := range []Outcome{Won, Won, Tied, Lost, Won} {
		tally.Add(Result{Outcome: outcome, Score: 4, Judged: 2, Best: 1}, i < 3)
	}
	if tally.Count != (Count{5, 3, 1, 1}) || tally.Unaided != (Count{3, 2, 1, 0}) ||
		tally.Streak != 1 || tally.LongestStreak != 2 || tally.Wins[4] != 3 || tally.BestMoves != 5 || tally.RatedMoves != 10 {
		t.Errorf("got %+v", tally)
	}
}

// answered is a race in which the computer takes one after each of the player's steps.
type answered struct{ raceTo }

type answeredRace struct {
	race
	steps int
}

func (a answered) NewState() State { return &answeredRace{race: race{int(a.raceTo)}} }

func (r *answeredRace) Apply(step int) error {
	r.steps++
	return r.race.Apply(step)
}

func (r *answeredRace) Reply() (int, bool) { return 1, r.steps%2 == 1 }

func TestAnUndoTakesBackTheComputersReplyToo(t *testing.T) {
	m := NewMatch(Header{}, answered{20})
	if err := errors.Join(m.Move(2), m.Move(2), m.Undo()); err != nil || !slices.Equal(m.Moves, []int{2, 1}) {
		t.Errorf("%v, with the moves %v", err, m.Moves)
	}
}
