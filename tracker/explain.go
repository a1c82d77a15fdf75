package tracker

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"arcade/tracker/internal/syntax"
	"arcade/tracker/printable"
)

// explainer describes the last move in words. It derives the description from the world
// after the move, so moves that are never explained store nothing extra.
type explainer struct {
	*World
	maxNamed, maxRunes int // limits on the players named, and on the length of a name or text

	mover   Player
	met     []int32 // the players to name, in input order
	clauses []string
}

// explain returns the last move's line for --explain.
func (w *World) explain() string {
	e := explainer{World: w, maxNamed: math.MaxInt, maxRunes: math.MaxInt}
	return fmt.Sprintf("%d: %s", w.Moves, e.describe())
}

// explainBriefly is like explain, but omits the move number and limits the length.
func (w *World) explainBriefly() string {
	const maxNamed, maxNameRunes, maxTotalRunes = 8, 80, 1000
	e := explainer{World: w, maxNamed: maxNamed, maxRunes: maxNameRunes}
	return syntax.Shorten(e.describe(), maxTotalRunes)
}

func (e *explainer) describe() string {
	e.mover = e.Players[e.step.Player]
	if e.step.ignored {
		return printable.Text(fmt.Sprintf("%s has fallen (health %d), so the move is ignored", e.moverName(), e.mover.Health))
	}
	e.listMet()
	e.addClause("%s moves to %s: -1, health %d", e.moverName(), e.mover.At, e.step.before-1)
	if e.Order == MeetFirst {
		e.describeMeetings()
		e.describeFinds()
	} else {
		e.describeFinds()
		e.describeMeetings()
	}
	if e.mover.Fallen() {
		e.addClause("%s falls", e.moverName())
	}
	// What did not happen comes last.
	e.describeLeftLying()
	e.describeImmunity()
	return printable.Text(strings.Join(e.clauses, "; "))
}

func (e *explainer) addClause(format string, args ...any) {
	e.clauses = append(e.clauses, fmt.Sprintf(format, args...))
}

// extendClause appends text to the last clause.
func (e *explainer) extendClause(text string) { e.clauses[len(e.clauses)-1] += text }

func (e *explainer) name(player int32) string {
	return syntax.Shorten(e.Starts[player].Name, e.maxRunes)
}
func (e *explainer) moverName() string { return e.name(int32(e.step.Player)) }

func (e *explainer) label(charm int32) string {
	c := e.Charms[charm]
	return strings.TrimSpace(string(c.Letter) + " " + syntax.Shorten(c.Text, e.maxRunes))
}

// listMet sets met to the first maxNamed players met, in input order.
func (e *explainer) listMet() {
	if !e.step.met {
		return
	}
	for head := range e.crowd.heads(e.Players, e.mover.At) {
		for member := range e.crowd.members(head) {
			if int(member) != e.step.Player {
				e.met = append(e.met, member)
			}
		}
	}
	if len(e.met) > e.maxNamed {
		e.met = lowest(e.met, e.maxNamed)
	}
	slices.Sort(e.met)
}

// lowest returns the n lowest numbers. For small n it is faster than sorting them all.
func lowest(numbers []int32, n int) []int32 {
	picked := slices.Sorted(slices.Values(numbers[:n]))
	for _, number := range numbers[n:] {
		if number < picked[n-1] {
			index, _ := slices.BinarySearch(picked, number)
			picked = slices.Insert(picked[:n-1], index, number)
		}
	}
	return picked
}

// heldAtMeeting returns the letters that a player held before any were stolen.
func (e *explainer) heldAtMeeting(player int32) Letters {
	held := e.Players[player].Held
	for _, theft := range e.step.taken {
		if theft.from == player {
			held = held.With(e.Charms[theft.charm].Letter)
		}
	}
	return held
}

func (e *explainer) describeFinds() {
	health := e.step.beforeCollecting
	for _, charm := range e.step.found {
		effect := e.Charms[charm].Effect
		health += effect
		e.addClause("collects %s: %+d, health %d", e.label(charm), effect, health)
	}
}

func (e *explainer) describeMeetings() {
	if !e.step.met {
		return
	}
	carried := e.effectsOf(e.step.Player)
	for _, other := range e.met {
		e.describeMeeting(other, &carried)
	}
	unnamed := int(e.step.meeting.others.count) - len(e.met)
	if unnamed > 0 {
		e.addClause("meets %s more", Grouped(int64(unnamed)))
	}
	e.describeFeeling()
	for _, theft := range e.step.taken {
		e.addClause("takes %c from %s", e.Charms[theft.charm].Letter, e.name(theft.from))
	}
}

func (e *explainer) describeMeeting(other int32, carried *effects) {
	letters := e.step.heldAtMeeting &^ e.heldAtMeeting(other)
	if letters == 0 {
		e.addClause("meets %s, who feels no new letter", e.name(other))
		return
	}
	change := carried.sum(letters).value()
	now := e.Players[other]
	before := Player{Health: now.Health - change}
	e.addClause("meets %s, who feels %s: %+d, health %d", e.name(other), spaced(letters), change, now.Health)
	switch {
	case now.Fallen() && !before.Fallen():
		e.extendClause(", and falls")
	case before.Fallen() && !now.Fallen():
		e.extendClause(", and is revived")
	}
}

// describeFeeling describes what the mover felt from the others, under Mutual.
func (e *explainer) describeFeeling() {
	meeting := &e.step.meeting
	if meeting.felt.count == 0 {
		return
	}
	unnamed := int64(meeting.felt.count)
	for _, other := range e.met {
		letters := e.Players[other].Held &^ e.step.heldAtMeeting
		if letters != 0 {
			change := e.effectOf(other, e.step.heldAtMeeting).value()
			e.addClause("%s feels %s's %s: %+d", e.moverName(), e.name(other), spaced(letters), change)
			unnamed--
		}
	}
	if unnamed > 0 {
		e.addClause("%s feels the charms of %s more", e.moverName(), Grouped(unnamed))
	}
	e.extendClause(fmt.Sprintf(", health %d", meeting.afterFeeling))
}

// describeLeftLying describes the top charm of each stack that remains on the cell
// because the mover already holds its letter.
func (e *explainer) describeLeftLying() {
	var left []int32
	for s := e.charmIndex.firstStack(e.mover.At); s != noIndex; s = e.charmIndex.stacks[s].next {
		if e.tops[s] != noIndex {
			left = append(left, e.tops[s])
		}
	}
	slices.Sort(left)
	for _, charm := range left {
		e.addClause("%s is left lying, as %s already holds %c", e.label(charm), e.moverName(), e.Charms[charm].Letter)
	}
}

func (e *explainer) describeImmunity() {
	if !e.step.met {
		return
	}
	unnamed := int64(e.step.meeting.immune.count)
	for _, other := range e.met {
		shared := e.step.heldAtMeeting & e.heldAtMeeting(other)
		if shared == 0 {
			continue
		}
		unnamed--
		if e.Rule == Mutual {
			e.addClause("%s and %s are immune to each other's %s", e.moverName(), e.name(other), spaced(shared))
		} else {
			e.addClause("%s is immune to %s", e.name(other), spaced(shared))
		}
	}
	if unnamed > 0 {
		e.addClause("%s more had some immunity", Grouped(unnamed))
	}
}

func spaced(letters Letters) string { return strings.Join(strings.Split(letters.String(), ""), " ") }
