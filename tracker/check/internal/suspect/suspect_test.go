package suspect

import (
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

func TestBuiltInCasesTellEveryMistakeApart(t *testing.T) {
	builtIn, err := cases.BuiltIn(3)
	if err != nil {
		t.Fatal(err)
	}
	for mistake := range Count {
		var theory Theory
		theory.Makes[mistake] = true
		if mistake == feelingStopsAtFall {
			theory.Rule = tracker.Mutual
		}
		if mistake >= theftChangesHealth && mistake <= theftBeforeAllHaveFelt {
			theory.Rule = tracker.Steal
		}
		var clues []Clue
		for _, c := range builtIn {
			clues = append(clues, NewClue(c.World, theory.Output(c.World)))
		}
		found := Fit(clues, readings(tracker.Effects, tracker.Mutual, tracker.Steal)).Proven(clues)
		if found != theory || mistake.Cause() == "" {
			t.Errorf("mistake %d (%s) is taken for %v under %v", mistake, mistake.Cause(), found.Mistakes(), found.Reading)
		}
	}
}
