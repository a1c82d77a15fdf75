package check

import (
	"fmt"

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
func (c *checker) departures(theory suspect.Theory) (all []departure) {
	for _, mistake := range theory.Mistakes() {
		all = append(all, departure{mistake.Cause(), theory.Without(mistake)})
	}
	if theory.Rule != c.reading.Rule {
		mended := theory
		mended.Rule = c.reading.Rule
		all = append(all, departure{fmt.Sprintf("meetings follow the rule `%s`, but `%s` was asked for", theory.Rule, mended.Rule), mended})
	}
	if theory.Order != c.reading.Order {
		mended := theory
		mended.Order = c.reading.Order
		cause := "the mover collected before meeting, but `meet-first` was asked for"
		if theory.Order == tracker.MeetFirst {
			cause = "the mover met the others before collecting, but `collect-first` was asked for"
		}
		all = append(all, departure{cause, mended})
	}
	return all
}

// explains reports whether a run printed just what the theory predicts.
func explains(theory suspect.Theory, world plain.World, got Run) bool {
	return suspect.CanAfford(world) && says(got, theory.Output(world))
}

// knownLeads gives a lead for each of the theory's departures that some failed case shows.
func (c *checker) knownLeads(theory suspect.Theory, failed []outcome) (leads []lead) {
	var explained []outcome
	for _, o := range failed {
		if !says(o.got, o.expected) && explains(theory, o.world, o.got) {
			explained = append(explained, o)
		}
	}
	departures := c.departures(theory)
	for _, d := range departures {
		s := suspicion{theory, d, departures}
		witness, found := s.clearestWitness(explained)
		if found {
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
		shows: func(o outcome) bool {
			return !says(o.got, o.expected) && explains(s.theory, o.world, o.got)
		},
		describe: func(o outcome) Failure { return Failure{Cause: s.cause, Also: s.othersIn(o.world)} },
	}
}
