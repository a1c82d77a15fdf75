package suspect

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"arcade/tracker"
	"arcade/tracker/check/internal/cases"
	"arcade/tracker/check/internal/plain"
)

func readings(rules ...tracker.Rule) (all []plain.Reading) {
	for _, order := range []tracker.Order{tracker.CollectFirst, tracker.MeetFirst} {
		for _, rule := range rules {
			all = append(all, plain.Reading{Rule: rule, Order: order})
		}
	}
	return all
}

func TestWithoutMistakesItIsTheEngine(t *testing.T) {
	for number := range 100 {
		world := cases.Random(3, 7, number).World
		for _, reading := range readings(tracker.Effects, tracker.Mutual, tracker.Steal, tracker.None) {
			want, err := world.Report(reading)
			got := Theory{Reading: reading}.Output(world)
			if err != nil || got != want {
				t.Fatalf("%v on\n%s\ngives\n%s\nnot\n%s%v", reading, world.Text(), got, want, err)
			}
		}
	}
}

// theoryOf has some mistakes, under the reading that they need.
func theoryOf(mistakes ...Mistake) Theory {
	theory := Theory{}.With(mistakes...)
	for _, mistake := range mistakes {
		if mistake == feelingStopsAtFall {
			theory.Rule = tracker.Mutual
		}
		if mistake >= theftChangesHealth && mistake <= theftBeforeAllHaveFelt {
			theory.Rule = tracker.Steal
		}
	}
	return theory
}

// smallWorlds is the built-in cases that Fit gets.
func smallWorlds(t *testing.T, problem int) (worlds []plain.World) {
	builtIn, err := cases.BuiltIn(problem)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range builtIn {
		if IsSmall(c.World) {
			worlds = append(worlds, c.World)
		}
	}
	return worlds
}

func fit(program Theory, worlds []plain.World, known []Mistake) (Theory, bool) {
	var clues []Clue
	for _, world := range worlds {
		clues = append(clues, NewClue(world, program.Output(world)))
	}
	return Fit(clues, readings(tracker.Effects, tracker.Mutual, tracker.Steal), known)
}

func TestBuiltInCasesTellEveryMistakeApart(t *testing.T) {
	t.Parallel()
	worlds := smallWorlds(t, 3)
	for _, mistake := range Known() {
		found, believed := fit(theoryOf(mistake), worlds, Known())
		if found != theoryOf(mistake) || !believed || mistake.Cause() == "" {
			t.Errorf("mistake %d (%s) is taken for %v under %v", mistake, mistake.Cause(), found.Mistakes(), found.Reading)
		}
	}
}

var everyPair = flag.Bool("every-pair", false, "hold back each third of the mistakes in turn, and try every pair")

// A third of the mistakes are held back, and stand for those that nobody has thought
// of. A program makes one, alone or with any other mistake.
func TestNoFalseNameForMistakesThatAreHeldBack(t *testing.T) {
	t.Parallel()
	chance := rand.New(rand.NewPCG(1, 2))
	for heldBack := range Count {
		if heldBack%3 != nothingCollected%3 && !*everyPair {
			continue
		}
		known := slices.DeleteFunc(Known(), func(m Mistake) bool { return m%3 == heldBack%3 })
		wantNoFalseName(t, theoryOf(heldBack), 1, known)
		wantNoFalseName(t, theoryOf(heldBack), 2, known)
		partners := []Mistake{heldBack, Mistake(chance.IntN(int(Count)))}
		if *everyPair {
			partners = Known()
		}
		for _, partner := range partners {
			wantNoFalseName(t, theoryOf(heldBack, partner), 3, known)
		}
	}
}

// wantNoFalseName asks as much of a theory as a check with no random cases does.
func wantNoFalseName(t *testing.T, program Theory, problem int, known []Mistake) {
	found, believed := fit(program, smallWorlds(t, problem), known)
	agreeOn := func(seed uint64, worlds int) bool {
		for number := range worlds {
			if world := cases.Random(problem, seed, number+1).World; program.Output(world) != found.Output(world) {
				return false
			}
		}
		return true
	}
	if !believed || len(found.Mistakes()) > 1 && !agreeOn(0, Confirmations) {
		return
	}
	// Two mistakes can be one and the same beside a third: if no charm is ever picked
	// up, a move of 0 0 that costs nothing has no effect. Either name is then true.
	isTheSame := func() bool { return len(found.Mistakes()) <= len(program.Mistakes()) && agreeOn(1, 300) }
	for _, named := range found.Mistakes() {
		if !program.Makes[named] && !isTheSame() {
			t.Errorf("in problem %d, %s is told %q", problem, causesOf(program), named.Cause())
		}
	}
}

func causesOf(theory Theory) (causes []string) {
	for _, mistake := range theory.Mistakes() {
		causes = append(causes, strconv.Quote(mistake.Cause()))
	}
	return causes
}
