package suspect

import (
	"flag"
	"math/rand/v2"
	"slices"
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
func smallWorlds(t *testing.T) (worlds []plain.World) {
	builtIn, err := cases.BuiltIn(3)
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
	worlds := smallWorlds(t)
	for _, mistake := range Known() {
		found, believed := fit(theoryOf(mistake), worlds, Known())
		if found != theoryOf(mistake) || !believed || mistake.Cause() == "" {
			t.Errorf("mistake %d (%s) is taken for %v under %v", mistake, mistake.Cause(), found.Mistakes(), found.Reading)
		}
	}
}

var everyPair = flag.Bool("every-pair", false, "hold back each third of the mistakes, and try every pair")

// A third of the mistakes are held back, and stand for those that nobody has thought
// of. A program makes one, alone or with any other mistake.
func TestNoFalseNameForMistakesThatAreHeldBack(t *testing.T) {
	t.Parallel()
	worlds := smallWorlds(t)
	chance := rand.New(rand.NewPCG(1, 2))
	for third := range Mistake(3) {
		if third > 0 && !*everyPair {
			break
		}
		known := slices.DeleteFunc(Known(), func(m Mistake) bool { return m%3 == third })
		for heldBack := third; heldBack < Count; heldBack += 3 {
			partners := []Mistake{heldBack, Mistake(chance.IntN(int(Count)))}
			if *everyPair {
				partners = Known()
			}
			for _, partner := range partners {
				program := theoryOf(heldBack, partner)
				found, believed := fit(program, worlds, known)
				for _, named := range found.Mistakes() {
					if believed && !program.Makes[named] && !behavesAs(program, found) {
						t.Errorf("%q with %q is told %q", heldBack.Cause(), partner.Cause(), named.Cause())
					}
				}
			}
		}
	}
}

// behavesAs reports whether two theories print the same on many random worlds.
func behavesAs(a, b Theory) bool {
	for number := range 100 {
		world := cases.Random(3, 0, number+1).World
		if a.Output(world) != b.Output(world) {
			return false
		}
	}
	return true
}
