package check

import (
	"fmt"
	"slices"

	"arcade/tracker"
	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/plain"
	"arcade/tracker/check/internal/suspect"
)

// departure is one way in which a theory parts from the rules.
type departure struct {
	cause  string
	mended suspect.Theory // the theory without it
}

// departures lists a theory's mistakes, and where its reading is not the one pinned.
func (c *checker) departures() (all []departure) {
	theory, asked := c.theory, c.standard
	for _, mistake := range theory.Mistakes() {
		if !asked.Makes[mistake] {
			all = append(all, departure{mistake.Cause(), theory.Without(mistake)})
		}
	}
	if theory.Rule != asked.Rule {
		mended := theory
		mended.Rule = asked.Rule
		all = append(all, departure{fmt.Sprintf("meetings follow the rule `%s`, but `%s` was asked for", theory.Rule, mended.Rule), mended})
	}
	if theory.Order != asked.Order {
		mended := theory
		mended.Order = asked.Order
		cause := "the mover collected before meeting, but `meet-first` was asked for"
		if theory.Order == tracker.MeetFirst {
			cause = "the mover met the others before collecting, but `collect-first` was asked for"
		}
		all = append(all, departure{cause, mended})
	}
	return all
}

// explains reports whether a run printed just what the theory predicts.
func explains(theory suspect.Theory, o outcome) bool {
	return suspect.CanAfford(o.world) && o.says(theory.Output(o.world))
}

// knownLeads gives a lead for each departure of a proven theory.
func (c *checker) knownLeads(failed []outcome) (leads []lead) {
	if !c.proven {
		return nil
	}
	wrong := slices.DeleteFunc(slices.Clone(failed), func(o outcome) bool { return !o.isWrong() })
	departures := c.departures()
	for _, d := range departures {
		s := suspicion{c.theory, d, departures}
		if witness, found := s.clearestWitness(wrong); found {
			leads = append(leads, s.lead(witness))
		}
	}
	return leads
}

// suspicion is one departure, among all those of a theory.
type suspicion struct {
	theory suspect.Theory
	departure
	all []departure
}

func (s suspicion) changes(d departure, world plain.World) bool {
	return !compare.Same(s.theory.Output(world), d.mended.Output(world))
}

func (s suspicion) showsIn(world plain.World) bool { return s.changes(s.departure, world) }

// othersIn lists the causes of the other departures that show in a world.
func (s suspicion) othersIn(world plain.World) (causes []string) {
	for _, other := range s.all {
		if other != s.departure && s.changes(other, world) {
			causes = append(causes, other.cause)
		}
	}
	return causes
}

// clearestWitness is the first case that shows the departure with the fewest others.
func (s suspicion) clearestWitness(outcomes []outcome) (witness outcome, found bool) {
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
			witness = o
			fewest = others
		}
	}
	return witness, fewest < len(s.all)
}

// lead tries the guessed mistake on a smaller world first, to save a run of the program.
func (s suspicion) lead(witness outcome) lead {
	others := len(s.othersIn(witness.world))
	return lead{
		outcome: witness,
		predicts: func(world plain.World) bool {
			return s.showsIn(world) && len(s.othersIn(world)) <= others
		},
		shows: func(o outcome) bool { return o.isWrong() && explains(s.theory, o) },
		describe: func(found *search) Failure {
			failure := found.smallest.failure()
			failure.Cause, failure.Also = s.cause, s.othersIn(found.smallest.world)
			return failure
		},
	}
}
