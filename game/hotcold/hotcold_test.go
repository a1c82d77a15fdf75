package hotcold

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"arcade/game"
	"arcade/game/internal/gametest"
)

func played(t *testing.T, secret int, guesses ...int) *gametest.Try[Deal, *State] {
	t.Helper()
	play, err := gametest.Resume(Deal{Secret: secret, Guesses: Guesses}, guesses)
	if err != nil {
		t.Fatal(err)
	}
	return play
}

func plainClue(guess, secret int) Clue {
	if guess == secret {
		return Clue{Guess: guess, Found: true}
	}
	return Clue{Guess: guess, High: guess > secret, Warm: max(guess-secret, secret-guess) <= 9}
}

func TestEveryClue(t *testing.T) {
	for secret := range 100 {
		for guess := range 100 {
			if got := played(t, secret, guess).State.Clues[0]; got != plainClue(guess, secret) {
				t.Fatalf("secret %d: %+v", secret, got)
			}
		}
	}
	for guess, warm := range map[int]bool{43: false, 44: true, 62: true, 63: false} {
		if played(t, 53, guess).State.Clues[0].Warm != warm {
			t.Errorf("for 53, %d should be warm: %v", guess, warm)
		}
	}
}

func TestWorkedGames(t *testing.T) {
	lost := played(t, 11, 50, 25, 12, 6, 9, 10)
	want := []Clue{{50, false, true, false}, {25, false, true, false}, {12, false, true, true}, {6, false, false, true}, {9, false, false, true}, {10, false, false, true}}
	if !slices.Equal(lost.State.Clues, want) || lost.State.Verdict() != "You lose. The number was: 11" {
		t.Errorf("got %+v", lost.State)
	}
	if got := TurningPoint(lost.Deal.Review(lost.Moves)); !strings.HasPrefix(got, "The first slip was 25: it kept 40 of 41") {
		t.Error(got)
	}
	won := played(t, 95, 50, 80, 95)
	if won.State.Outcome() != game.Won || !slices.Equal(won.State.Clues, []Clue{{Guess: 50}, {Guess: 80}, {Guess: 95, Found: true}}) {
		t.Errorf("got %+v", won.State)
	}
}

func TestARefusedGuessIsFree(t *testing.T) {
	play := played(t, 5)
	if play.Move(100) == nil || play.Move(-1) == nil || play.State.Left != Guesses {
		t.Errorf("got %+v", play.State)
	}
}

func TestKnownHoldsNoSecret(t *testing.T) {
	a, b := played(t, 3, 50, 25, 12).State, played(t, 11, 50, 25, 12).State
	if _, told := a.Secret(); told || !reflect.DeepEqual(a.Known, b.Known) {
		t.Errorf("%+v and %+v", a.Known, b.Known)
	}
}

func TestWorkedEvaluations(t *testing.T) {
	for i, want := range []int{1, 5, 17, 44, 80, 100} {
		if got := (Known{Possible: Range{0, 99}, Left: i + 1}).Best().Found; got != want {
			t.Errorf("%d guesses find %d, want %d", i+1, got, want)
		}
	}
	for known, keep := range map[*State]Range{played(t, 11).State: {41, 58}, played(t, 11, 50).State: {16, 24}} {
		for guess := range 100 {
			if all := known.Evaluate(guess).Found == known.Possible.Size(); all != keep.Has(guess) {
				t.Errorf("in %v, guess %d keeps all: %v", known.Possible, guess, all)
			}
		}
	}
}

// bruteForce sorts real secrets by their clue and tries every guess, possible or not.
type bruteForce map[[3]int]Evaluation

func (b bruteForce) rate(secrets []int, left, guess int) Evaluation {
	value := Evaluation{Guess: guess}
	for start, end := 0, 0; start < len(secrets); start = end {
		clue := plainClue(guess, secrets[start])
		for end < len(secrets) && plainClue(guess, secrets[end]) == clue {
			end++
		}
		after := Evaluation{Found: 1}
		if !clue.Found {
			after = b.best(secrets[start:end], left-1)
		}
		value.Found, value.Total = value.Found+after.Found, value.Total+after.Found+after.Total
	}
	return value
}

func (b bruteForce) best(secrets []int, left int) Evaluation {
	key := [3]int{secrets[0], len(secrets), left}
	if best, ok := b[key]; ok || left == 0 {
		return best
	}
	rank := func(r Evaluation) []int {
		off := 2*r.Guess - secrets[0] - secrets[len(secrets)-1]
		return []int{-r.Found, r.Total, max(off, -off), r.Guess}
	}
	best := b.rate(secrets, left, 0)
	for guess := 1; guess < 100; guess++ {
		if value := b.rate(secrets, left, guess); slices.Compare(rank(value), rank(best)) < 0 {
			best = value
		}
	}
	b[key] = best
	return best
}

func TestSolverAgreesWithBruteForce(t *testing.T) {
	brute, all := bruteForce{}, make([]int, 100)
	for i := range all {
		all[i] = i
	}
	brute.best(all, Guesses)
	for key, want := range brute {
		known := Known{Possible: Range{key[0], key[0] + key[1] - 1}, Left: key[2]}
		if got := known.Best(); got != want {
			t.Fatalf("%+v: got %+v, want %+v", known, got, want)
		}
	}
}

func hint(k Known) int { return k.Best().Guess }
func halve(k Known) int {
	lo, hi := 0, Highest
	for _, clue := range k.Clues {
		if clue.High {
			hi = clue.Guess - 1
		} else {
			lo = clue.Guess + 1
		}
	}
	return (lo + hi) / 2
}

func follow(evil bool, choose func(Known) int) (found, guesses int) {
	for secret := range 100 {
		play := gametest.Begin(Deal{Secret: secret, Guesses: Guesses, Evil: evil})
		for !play.Over() {
			_ = play.Move(choose(play.State.Known))
		}
		if play.State.Outcome() == game.Won {
			found, guesses = found+1, guesses+len(play.Moves)
		}
	}
	return found, guesses
}

func TestTheHintFindsEverySecret(t *testing.T) {
	if found, guesses := follow(false, hint); found != 100 || guesses != 459 {
		t.Errorf("the hint found %d in %d guesses", found, guesses)
	}
	if found, _ := follow(true, hint); found != 100 {
		t.Errorf("the hint beat evil mode %d times in 100", found)
	}
	if found, _ := follow(false, halve); found != 63 {
		t.Errorf("halving found %d", found)
	}
}

func TestEvilIsTruthfulAndWorst(t *testing.T) {
	missed := func(possible Range, left int) int { return possible.Size() - bestPlay()[left][possible.Size()].Found }
	for seed := range uint64(2000) {
		play, chance := gametest.Begin(NewDeal(seed, true)), game.Chance(seed, 0)
		for !play.Over() {
			before := play.State.Possible
			guess := min(Highest, before.Lo+chance.IntN(before.Size()+2))
			_ = play.Move(guess)
			for _, other := range cluesFor(guess) {
				if !other.Found && missed(before.narrow(other), play.State.Left) > missed(play.State.Possible, play.State.Left) {
					t.Fatalf("seed %d: %+v would have been worse", seed, other)
				}
			}
		}
		secret, _ := play.State.Secret()
		for _, clue := range play.State.Clues {
			if clue != plainClue(clue.Guess, secret) {
				t.Fatalf("seed %d: %+v is a lie about %d", seed, clue, secret)
			}
		}
	}
}

func BenchmarkHintFromCold(b *testing.B) {
	for b.Loop() {
		newTable().best(Range{0, Highest}, Guesses)
	}
}

// middleOfRange guesses the middle of the range that the screen prints.
func middleOfRange(k Known) int { return (k.Possible.Lo + k.Possible.Hi) / 2 }

func BenchmarkWinRate(b *testing.B) {
	for _, c := range []struct {
		name   string
		choose func(Known) int
		evil   bool
	}{
		{"hint", hint, false},
		{"halving", halve, false},
		{"middle of the range", middleOfRange, false},
		{"middle of the range, evil", middleOfRange, true},
	} {
		b.Run(c.name, func(b *testing.B) {
			var found, guesses int
			for b.Loop() {
				found, guesses = follow(c.evil, c.choose)
			}
			b.ReportMetric(float64(found), "won")
			b.ReportMetric(float64(guesses)/float64(found), "guesses/win")
		})
	}
}
