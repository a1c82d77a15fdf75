package tracker

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"arcade/tracker/internal/syntax"
	"arcade/tracker/printable"
)

// teller puts the move just made into words. It works from the world as it is
// after the move, so a move that nobody asks about costs nothing to remember.
type teller struct {
	*World
	mostMet, mostRunes int // how many players are named, and how much of a name or text

	mover Player
	met   []int32 // those who are named, in input order
	parts []string
}

// explain tells in one line what the move just made did to whose health, and why.
func (w *World) explain() string {
	t := teller{World: w, mostMet: math.MaxInt, mostRunes: math.MaxInt}
	return fmt.Sprintf("%d: %s", w.Moves, t.story())
}

// explainBriefly is explain with no number, and of bounded length.
func (w *World) explainBriefly() string {
	const mostMet, longestName, longestStory = 8, 80, 1000
	t := teller{World: w, mostMet: mostMet, mostRunes: longestName}
	return syntax.Shorten(t.story(), longestStory)
}

func (t *teller) story() string {
	t.mover = t.Players[t.step.Player]
	if t.step.ignored {
		return printable.Text(fmt.Sprintf("%s has fallen (health %d), so the move is ignored", t.moverName(), t.mover.Health))
	}
	t.listMet()
	t.say("%s moves to %s: -1, health %d", t.moverName(), t.mover.At, t.step.before-1)
	if t.Order == MeetFirst {
		t.tellMeetings()
		t.tellFinds()
	} else {
		t.tellFinds()
		t.tellMeetings()
	}
	if t.mover.Fallen() {
		t.say("%s falls", t.moverName())
	}
	// What did not happen comes last.
	t.tellLeftLying()
	t.tellImmunity()
	return printable.Text(strings.Join(t.parts, "; "))
}

func (t *teller) say(format string, args ...any) {
	t.parts = append(t.parts, fmt.Sprintf(format, args...))
}

// continueWith adds to the last thing said.
func (t *teller) continueWith(text string) { t.parts[len(t.parts)-1] += text }

func (t *teller) name(player int32) string { return syntax.Shorten(t.Starts[player].Name, t.mostRunes) }
func (t *teller) moverName() string        { return t.name(int32(t.step.Player)) }

func (t *teller) label(charm int32) string {
	c := t.Charms[charm]
	return strings.TrimSpace(string(c.Letter) + " " + syntax.Shorten(c.Text, t.mostRunes))
}

// listMet finds the first of those met, in input order.
func (t *teller) listMet() {
	if !t.step.met {
		return
	}
	for leader := range t.crowd.leaders(t.Players, t.mover.At) {
		for member := range t.crowd.band(leader) {
			if int(member) != t.step.Player {
				t.met = append(t.met, member)
			}
		}
	}
	if len(t.met) > t.mostMet {
		t.met = lowest(t.met, t.mostMet)
	}
	slices.Sort(t.met)
}

// lowest picks the n lowest numbers, sooner than sorting them all would.
func lowest(numbers []int32, n int) []int32 {
	picked := slices.Sorted(slices.Values(numbers[:n]))
	for _, number := range numbers[n:] {
		if number < picked[n-1] {
			place, _ := slices.BinarySearch(picked, number)
			picked = slices.Insert(picked[:n-1], place, number)
		}
	}
	return picked
}

// heldAtMeeting is the letters that someone met had before any were stolen.
func (t *teller) heldAtMeeting(player int32) Letters {
	held := t.Players[player].Held
	for _, theft := range t.step.taken {
		if theft.from == player {
			held = held.With(t.Charms[theft.charm].Letter)
		}
	}
	return held
}

func (t *teller) tellFinds() {
	health := t.step.beforeCollecting
	for _, charm := range t.step.found {
		effect := t.Charms[charm].Effect
		health += effect
		t.say("collects %s: %+d, health %d", t.label(charm), effect, health)
	}
}

func (t *teller) tellMeetings() {
	if !t.step.met {
		return
	}
	carried := t.effectsOf(t.step.Player)
	for _, other := range t.met {
		t.tellMeeting(other, &carried)
	}
	unnamed := int(t.step.meeting.others.count) - len(t.met)
	if unnamed > 0 {
		t.say("meets %s more", Grouped(int64(unnamed)))
	}
	t.tellFeeling()
	for _, theft := range t.step.taken {
		t.say("takes %c from %s", t.Charms[theft.charm].Letter, t.name(theft.from))
	}
}

func (t *teller) tellMeeting(other int32, carried *effects) {
	letters := t.step.heldAtMeeting &^ t.heldAtMeeting(other)
	if letters == 0 {
		t.say("meets %s, who feels no new letter", t.name(other))
		return
	}
	change := carried.sum(letters).value()
	now := t.Players[other]
	before := Player{Health: now.Health - change}
	t.say("meets %s, who feels %s: %+d, health %d", t.name(other), spaced(letters), change, now.Health)
	switch {
	case now.Fallen() && !before.Fallen():
		t.continueWith(", and falls")
	case before.Fallen() && !now.Fallen():
		t.continueWith(", and is revived")
	}
}

// tellFeeling tells what the mover felt from the others, under Mutual.
func (t *teller) tellFeeling() {
	meeting := &t.step.meeting
	if meeting.felt.count == 0 {
		return
	}
	unnamed := int64(meeting.felt.count)
	for _, other := range t.met {
		letters := t.Players[other].Held &^ t.step.heldAtMeeting
		if letters != 0 {
			change := t.effectOf(other, t.step.heldAtMeeting).value()
			t.say("%s feels %s's %s: %+d", t.moverName(), t.name(other), spaced(letters), change)
			unnamed--
		}
	}
	if unnamed > 0 {
		t.say("%s feels the charms of %s more", t.moverName(), Grouped(unnamed))
	}
	t.continueWith(fmt.Sprintf(", health %d", meeting.afterFeeling))
}

// tellLeftLying names the first charm of each letter that is still on the cell.
// The mover would have taken it, but for holding that letter.
func (t *teller) tellLeftLying() {
	var left []int32
	for s := t.ground.firstStack(t.mover.At); s != nobody; s = t.ground.stacks[s].next {
		if t.tops[s] != nobody {
			left = append(left, t.tops[s])
		}
	}
	slices.Sort(left)
	for _, charm := range left {
		t.say("%s is left lying, as %s already holds %c", t.label(charm), t.moverName(), t.Charms[charm].Letter)
	}
}

func (t *teller) tellImmunity() {
	if !t.step.met {
		return
	}
	unnamed := int64(t.step.meeting.immune.count)
	for _, other := range t.met {
		shared := t.step.heldAtMeeting & t.heldAtMeeting(other)
		if shared == 0 {
			continue
		}
		unnamed--
		if t.Rule == Mutual {
			t.say("%s and %s are immune to each other's %s", t.moverName(), t.name(other), spaced(shared))
		} else {
			t.say("%s is immune to %s", t.name(other), spaced(shared))
		}
	}
	if unnamed > 0 {
		t.say("%s more had some immunity", Grouped(unnamed))
	}
}

func spaced(letters Letters) string { return strings.Join(strings.Split(letters.String(), ""), " ") }
