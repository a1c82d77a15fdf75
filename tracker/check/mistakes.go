package check

import (
	"fmt"
	"slices"

	"arcade/tracker"
	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/diagnosis"
	"arcade/tracker/check/internal/plain"
	"arcade/tracker/check/internal/rule"
)

// deviation is one way in which the hypothesis differs from the rules.
type deviation struct {
	cause, hint string
	rule        rule.Name
	inPrinting  bool                 // it does not change the state of any player
	fixed       diagnosis.Hypothesis // the hypothesis with this deviation fixed
}

// deviations lists the mistakes of the hypothesis, and any difference from the required
// rule variant.
func (c *checker) deviations() (all []deviation) {
	hypothesis, required := c.hypothesis, c.reference
	for _, mistake := range hypothesis.Mistakes() {
		if !required.Makes[mistake] {
			all = append(all, deviation{mistake.Cause(), mistake.Hint(), mistake.Rule(), mistake.IsInPrinting(), hypothesis.Without(mistake)})
		}
	}
	if hypothesis.Rule != required.Rule {
		fixed := hypothesis
		fixed.Rule = required.Rule
		cause := fmt.Sprintf("meetings follow the rule `%s`, but `%s` was asked for", hypothesis.Rule, fixed.Rule)
		all = append(all, deviation{cause: cause, rule: rule.Effects, fixed: fixed})
	}
	if hypothesis.Order != required.Order {
		fixed := hypothesis
		fixed.Order = required.Order
		cause := "the mover collected before meeting, but `meet-first` was asked for"
		if hypothesis.Order == tracker.MeetFirst {
			cause = "the mover met the others before collecting, but `collect-first` was asked for"
		}
		all = append(all, deviation{cause: cause, rule: rule.Meet, fixed: fixed})
	}
	return all
}

// explains reports whether a run printed exactly what the hypothesis predicts.
func explains(hypothesis diagnosis.Hypothesis, o outcome) bool {
	return diagnosis.CanSimulate(o.world) && o.reports(hypothesis.Output(o.world))
}

// mistakeCandidates returns a candidate for each deviation of a confirmed hypothesis.
func (c *checker) mistakeCandidates(failed []outcome) (candidates []candidate) {
	if !c.confirmed {
		return nil
	}
	wrong := slices.DeleteFunc(slices.Clone(failed), func(o outcome) bool { return !o.isWrong() })
	deviations := c.deviations()
	for _, d := range deviations {
		s := isolator{c.hypothesis, d, deviations}
		if example, found := s.bestExample(wrong); found {
			candidates = append(candidates, s.candidate(example))
		}
	}
	return candidates
}

// mistakesIn returns the causes of the confirmed deviations that affect an input.
func (c *checker) mistakesIn(world plain.World) []string {
	if !c.confirmed {
		return nil
	}
	return isolator{hypothesis: c.hypothesis, all: c.deviations()}.othersIn(world)
}

// isolator looks for inputs that show one deviation with as few of the others as possible.
type isolator struct {
	hypothesis diagnosis.Hypothesis
	deviation
	all []deviation
}

func (s isolator) changes(d deviation, world plain.World) bool {
	return !compare.Same(s.hypothesis.Output(world), d.fixed.Output(world))
}

func (s isolator) showsIn(world plain.World) bool { return s.changes(s.deviation, world) }

// othersIn returns the causes of the other deviations that affect an input.
func (s isolator) othersIn(world plain.World) (causes []string) {
	for _, other := range s.all {
		if other != s.deviation && s.changes(other, world) {
			causes = append(causes, other.cause)
		}
	}
	return causes
}

// bestExample returns the first case that shows the deviation with the fewest others.
func (s isolator) bestExample(outcomes []outcome) (example outcome, found bool) {
	fewest := len(s.all)
	for _, o := range outcomes {
		if fewest == 0 {
			break
		}
		if !s.showsIn(o.world) {
			continue
		}
		others := len(s.othersIn(o.world))
		if others < fewest {
			example = o
			fewest = others
		}
	}
	return example, fewest < len(s.all)
}

// candidate filters smaller inputs through the hypothesis first, which saves runs of the
// program.
func (s isolator) candidate(example outcome) candidate {
	others := len(s.othersIn(example.world))
	return candidate{
		outcome: example,
		breaks:  s.rule,
		predicts: func(world plain.World) bool {
			return s.showsIn(world) && len(s.othersIn(world)) <= others
		},
		shows: func(o outcome) bool { return o.isWrong() && explains(s.hypothesis, o) },
		describe: func(found *search) Failure {
			failure := found.smallest.failure()
			failure.Cause, failure.Also = s.cause, s.othersIn(found.smallest.world)
			failure.WrongState = !s.inPrinting
			failure.hint(s.hint)
			return failure
		},
	}
}
