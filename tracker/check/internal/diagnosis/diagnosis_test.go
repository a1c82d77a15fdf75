package diagnosis

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"arcade/tracker"
	"arcade/tracker/check/internal/cases"
	"arcade/tracker/check/internal/plain"
)

func variants(rules ...tracker.Rule) (all []plain.RuleVariant) {
	for _, order := range []tracker.Order{tracker.CollectFirst, tracker.MeetFirst} {
		for _, rule := range rules {
			all = append(all, plain.RuleVariant{Rule: rule, Order: order})
		}
	}
	return all
}

func TestWithoutMistakesItIsTheEngine(t *testing.T) {
	for number := range 100 {
		world := cases.Random(3, 7, number).World
		for _, variant := range variants(tracker.Effects, tracker.Mutual, tracker.Steal, tracker.None) {
			want, err := world.Report(variant)
			got := Hypothesis{RuleVariant: variant}.Output(world)
			if err != nil || got != want {
				t.Fatalf("%v on\n%s\ngives\n%s\nnot\n%s%v", variant, world.Text(), got, want, err)
			}
		}
	}
}

// hypothesisOf returns a hypothesis with these mistakes, under a variant in which they are
// visible.
func hypothesisOf(mistakes ...Mistake) Hypothesis {
	hypothesis := Hypothesis{}.With(mistakes...)
	for _, mistake := range mistakes {
		if mistake == effectsStopAtLowHealth {
			hypothesis.Rule = tracker.Mutual
		}
		if mistake >= theftChangesHealth && mistake <= theftBeforeAllHaveFelt {
			hypothesis.Rule = tracker.Steal
		}
	}
	return hypothesis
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

func fit(program Hypothesis, worlds []plain.World, known []Mistake) (Hypothesis, bool) {
	var samples []Sample
	for _, world := range worlds {
		samples = append(samples, NewSample(world, program.Output(world)))
	}
	return Fit(samples, variants(tracker.Effects, tracker.Mutual, tracker.Steal), known)
}

func TestCasesTellEveryMistakeApart(t *testing.T) {
	t.Parallel()
	worlds := smallWorlds(t, 3)
	for _, mistake := range Known() {
		worlds := slices.Clone(worlds)
		// No built-in case goes back to a sentinel cell often enough.
		if slices.ContainsFunc(sentinels, func(s sentinel) bool { return s.mistake == mistake }) {
			for number := range 10 {
				worlds = append(worlds, cases.Random(3, 0, number).World)
			}
		}
		found, exact := fit(hypothesisOf(mistake), worlds, Known())
		if found != hypothesisOf(mistake) || !exact || mistake.Cause() == "" {
			t.Errorf("mistake %d (%s) is taken for %v under %v", mistake, mistake.Cause(), found.Mistakes(), found.RuleVariant)
		}
	}
}

// The full test is slow: go test -run HeldBack -every-pair
var everyPair = flag.Bool("every-pair", false, "hold back each third of the mistakes in turn, and try every pair")

// A third of the mistakes are hidden from Fit, to stand for mistakes that nobody has
// thought of. The program makes one of them, alone or with another mistake.
func TestNoFalseNameForMistakesThatAreHeldBack(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 2))
	for heldBack := range Count {
		if heldBack%3 != nothingCollected%3 && !*everyPair {
			continue
		}
		known := slices.DeleteFunc(Known(), func(m Mistake) bool { return m%3 == heldBack%3 })
		wantNoFalseName(t, hypothesisOf(heldBack), 1, known)
		wantNoFalseName(t, hypothesisOf(heldBack), 2, known)
		partners := []Mistake{heldBack, Mistake(rng.IntN(int(Count)))}
		if *everyPair {
			partners = Known()
		}
		for _, partner := range partners {
			wantNoFalseName(t, hypothesisOf(heldBack, partner), 3, known)
		}
	}
}

// wantNoFalseName applies the same standard of evidence as a check with no random cases.
func wantNoFalseName(t *testing.T, program Hypothesis, problem int, known []Mistake) {
	found, exact := fit(program, smallWorlds(t, problem), known)
	agreeOn := func(seed uint64, worlds int) bool {
		for number := range worlds {
			if world := cases.Random(problem, seed, number+1).World; program.Output(world) != found.Output(world) {
				return false
			}
		}
		return true
	}
	if !exact || len(found.Mistakes()) > 1 && !agreeOn(0, Confirmations) {
		return
	}
	// A third mistake can make two others equivalent: if no charm is ever picked up, a free
	// move of 0 0 is the same as a skipped one. Either name is then true.
	isTheSame := func() bool { return len(found.Mistakes()) <= len(program.Mistakes()) && agreeOn(1, 300) }
	for _, named := range found.Mistakes() {
		if !slices.Contains(causesOf(program), strconv.Quote(named.Cause())) && !isTheSame() {
			t.Errorf("in problem %d, %s is told %q", problem, causesOf(program), named.Cause())
		}
	}
}

func causesOf(hypothesis Hypothesis) (causes []string) {
	for _, mistake := range hypothesis.Mistakes() {
		causes = append(causes, strconv.Quote(mistake.Cause()))
	}
	return causes
}

func TestMistakesUseTheWordsOfTheExercise(t *testing.T) {
	for _, mistake := range Known() {
		if text := mistake.Cause() + mistake.Hint(); regexp.MustCompile(`jump|\bfall|\bfell`).MatchString(text) || mistake.Rule() == "" {
			t.Errorf("mistake %d, of rule %q, says %q", mistake, mistake.Rule(), text)
		}
	}
}
