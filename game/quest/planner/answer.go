package planner

import (
	"fmt"
	"slices"
	"strings"

	"arcade/game"
	"arcade/game/coach"
	"arcade/game/quest"
	"arcade/tracker"
)

// An answer keeps as much of the player's try as it can, and the solver finishes it. To
// explain it, both routes are played out and broken down into the cost of steps, the gain
// from charms and the effect of each rival. The explanation names the choice behind the
// answer's largest gain and then lists every difference, so its figures add up to the
// answer's lead.

// AnswerTo returns a winning route. It leaves a lost try at the step that put the goal out
// of reach, and any other try at the first step that gave up health.
func AnswerTo(p quest.Puzzle, walked *quest.State) coach.Answer {
	finish := Plan(walked, nil)
	wanted := p.Best
	if !finish.Wins {
		wanted = p.Goal
	}
	shared := stepsKeeping(walked, wanted)
	answer := playedOut(walked.At(shared))

	try := playedOut(walked)
	over := walked.Outcome() != game.Playing
	var reason string
	switch {
	case shared == len(walked.Steps()):
		reason = compareWithNearest(answer, over)
	case !finishedAlive(try):
		reason = fmt.Sprintf("Your try cannot finish the word. From step %d the answer does, and ends with %d.", shared+1, answer.Health())
	case over:
		reason = fmt.Sprintf("From step %d the answer %s.", shared+1, compare(answer, try))
	default:
		reason = fmt.Sprintf("Against the best end to your try, the answer %s.", compare(answer, try))
	}
	return coach.Answer{Moves: quest.Moves(answer.Steps()), Shared: shared, Reason: reason}
}

// playedOut returns a copy of the puzzle that the solver has finished.
func playedOut(s *quest.State) *quest.State {
	end := s.Clone()
	end.WalkAll(Plan(end, nil).Steps)
	return end
}

func finishedAlive(s *quest.State) bool {
	return !s.Hero().Fallen() && s.Hero().Held.Len() == len(s.Word())
}

// compareWithNearest explains the answer to a try with no mistake, by comparing it with
// always taking the nearest charm.
func compareWithNearest(answer *quest.State, walked bool) string {
	subject := "the answer"
	if walked {
		subject = "your route"
	}
	obvious := answer.At(0)
	for obvious.Outcome() == game.Playing {
		trip, possible := obvious.Trip(obvious.Timeline.World.Charms[obvious.Targets()[0]].At)
		if !possible {
			break
		}
		obvious.WalkAll(trip.Steps)
	}
	switch {
	case !finishedAlive(obvious):
		return fmt.Sprintf("Always taking the nearest charm never finishes, and %s ends with %d.", subject, answer.Health())
	case obvious.Health() >= answer.Health():
		return fmt.Sprintf("Always taking the nearest charm does as well here as %s, which ends with %d.", subject, answer.Health())
	}
	return fmt.Sprintf("Against always taking the nearest charm, %s %s.", subject, compare(answer, obvious))
}

// breakdown lists the sources of a finished route's health.
type breakdown struct {
	// charms is in the order of pickup.
	charms []*tracker.Charm
	// Changes in health. fromSteps is negative.
	fromSteps, fromCharms int
	fromRival             map[int]int
}

func breakdownOf(end *quest.State) breakdown {
	found, meetings := end.EventsSince(0)
	a := breakdown{charms: found, fromRival: map[int]int{}}
	for _, at := range end.Trail()[1:] {
		a.fromSteps -= end.Ground(at).Cost()
	}
	for _, charm := range found {
		a.fromCharms += int(charm.Effect)
	}
	for _, meeting := range meetings {
		a.fromRival[meeting.Rival] += meeting.Change
	}
	return a
}

// difference compares one part of two breakdowns. gain is the better route's advantage,
// which may be negative, text describes it, and choice is the decision that explains a
// positive gain.
type difference struct {
	gain         int
	text, choice string
}

// compare says how one finished route beats another, as in "escapes Grub's curse: it pays 2
// more for steps and saves 6 from Grub".
func compare(better, worse *quest.State) string {
	b, w := breakdownOf(better), breakdownOf(worse)
	differences := []difference{stepsDifference(b, w), charmsDifference(b, w)}
	for rival := 1; rival < len(better.Timeline.World.Starts); rival++ {
		differences = append(differences, rivalDifference(better.Timeline.World.Starts[rival].Name, b.fromRival[rival], w.fromRival[rival]))
	}
	// Losses come first, and the largest gain last.
	slices.SortStableFunc(differences, func(a, b difference) int { return a.gain - b.gain })
	var parts []string
	for _, d := range differences {
		if d.gain != 0 {
			parts = append(parts, d.text)
		}
	}
	return differences[len(differences)-1].choice + ": it " + joinWithAnd(parts)
}

func stepsDifference(better, worse breakdown) difference {
	gain := better.fromSteps - worse.fromSteps
	if gain < 0 {
		return difference{gain: gain, text: fmt.Sprintf("pays %d more for steps", -gain)}
	}
	d := difference{gain: gain, text: fmt.Sprintf("saves %d on steps", gain), choice: "takes a cheaper way to the same charms"}
	if choice, found := largestSwap(better, worse, -1); found { // a poorer charm that lies nearer
		d.choice = choice
		return d
	}
	for i, charm := range better.charms {
		other := worse.charms[i]
		if charm.At == other.At {
			continue
		}
		// This is the first charm in which the routes differ.
		if instead := worse.charmOf(charm.Letter); instead.At != charm.At {
			d.choice = swap(charm, instead)
		} else {
			d.choice = fmt.Sprintf("takes %c before %c", charm.Letter, other.Letter)
		}
		break
	}
	return d
}

func charmsDifference(better, worse breakdown) difference {
	gain := better.fromCharms - worse.fromCharms
	if gain < 0 {
		return difference{gain: gain, text: fmt.Sprintf("gives up %d in charms", -gain)}
	}
	choice, _ := largestSwap(better, worse, 1)
	return difference{gain, fmt.Sprintf("gains %d in charms", gain), choice}
}

// largestSwap describes the letter for which the better route's charm most exceeds the
// other route's, if sign is 1, or falls furthest short of it, if sign is -1.
func largestSwap(better, worse breakdown, sign int64) (choice string, found bool) {
	var most int64
	for _, charm := range better.charms {
		instead := worse.charmOf(charm.Letter)
		if gap := sign * (charm.Effect - instead.Effect); gap > most {
			most, choice = gap, swap(charm, instead)
		}
	}
	return choice, most > 0
}

// rivalDifference compares what a rival did to the player on each route.
func rivalDifference(name string, better, worse int) difference {
	gain := better - worse
	switch {
	case gain < 0 && better < 0:
		return difference{gain: gain, text: fmt.Sprintf("loses %d more to %s", -gain, name)}
	case gain < 0:
		return difference{gain: gain, text: fmt.Sprintf("gets %d less from %s", -gain, name)}
	case better > 0:
		return difference{gain, fmt.Sprintf("gets %d more from %s", gain, name), "stays in " + name + "'s way"}
	case better < 0:
		return difference{gain, fmt.Sprintf("saves %d from %s", gain, name), "feels less of " + name + "'s curse"}
	}
	return difference{gain, fmt.Sprintf("saves %d from %s", gain, name), "escapes " + name + "'s curse"}
}

func (a breakdown) charmOf(letter byte) *tracker.Charm {
	return a.charms[slices.IndexFunc(a.charms, func(c *tracker.Charm) bool { return c.Letter == letter })]
}

func swap(charm, instead *tracker.Charm) string {
	if charm.Effect == instead.Effect {
		return "takes the other " + quest.Label(charm)
	}
	return fmt.Sprintf("takes %s, not %s", quest.Label(charm), quest.Label(instead))
}

// joinWithAnd joins parts as in "a, b and c".
func joinWithAnd(parts []string) string {
	last := len(parts) - 1
	if last < 1 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:last], ", ") + " and " + parts[last]
}
