package tracker

import (
	"fmt"
	"slices"
	"strings"
)

// explain tells in one line what the move just made did to whose health, and why.
func (w *World) explain(step *step) string {
	mover, name := w.Players[step.Player], w.Starts[step.Player].Name
	if step.ignored {
		return Printable(fmt.Sprintf("%d: %s has fallen (health %d), so the move is ignored", w.Moves, name, mover.Health))
	}
	parts := []string{fmt.Sprintf("%d: %s moves to %s: -1, health %d", w.Moves, name, mover.At, step.before-1)}
	if w.Order == MeetFirst {
		parts = slices.Concat(parts, w.explainMeetings(step), w.explainFinds(step))
	} else {
		parts = slices.Concat(parts, w.explainFinds(step), w.explainMeetings(step))
	}
	if mover.Fallen() {
		parts = append(parts, name+" falls")
	}
	return Printable(strings.Join(parts, "; "))
}

func (w *World) explainFinds(step *step) (parts []string) {
	health := step.beforeCollecting
	for _, found := range step.found {
		charm := w.Charms[found]
		health += charm.Effect
		label := strings.TrimSpace(string(charm.Letter) + " " + charm.Text)
		parts = append(parts, fmt.Sprintf("collects %s: %+d, health %d", label, charm.Effect, health))
	}
	return parts
}

func (w *World) explainMeetings(step *step) (parts []string) {
	slices.SortFunc(step.met, byPlayer)
	for _, touch := range step.met {
		parts = append(parts, w.explainMeeting(touch))
	}
	if w.Rule == Mutual {
		parts = append(parts, w.explainFeeling(step)...)
	}
	for _, theft := range step.taken {
		parts = append(parts, fmt.Sprintf("takes %c from %s", w.Charms[theft.charm].Letter, w.Starts[theft.from].Name))
	}
	return parts
}

func (w *World) explainMeeting(touch touch) string {
	name := w.Starts[touch.player].Name
	if touch.letters == 0 {
		return fmt.Sprintf("meets %s, who feels no new letter", name)
	}
	text := fmt.Sprintf("meets %s, who feels %s: %+d, health %d", name, spaced(touch.letters), touch.change, w.Players[touch.player].Health)
	switch w.fate(touch) {
	case Fell:
		return text + ", and falls"
	case Revived:
		return text + ", and is revived"
	}
	return text
}

// explainFeeling tells what the mover felt from the others.
func (w *World) explainFeeling(step *step) (parts []string) {
	for _, other := range step.met {
		if letters := w.Players[other.player].Held &^ step.heldAtMeeting; letters != 0 {
			parts = append(parts, fmt.Sprintf("%s feels %s's %s: %+d",
				w.Starts[step.Player].Name, w.Starts[other.player].Name, spaced(letters), w.effectOf(other.player, step.heldAtMeeting).value()))
		}
	}
	if len(parts) > 0 {
		parts[len(parts)-1] += fmt.Sprintf(", health %d", step.afterFeeling)
	}
	return parts
}

func spaced(letters Letters) string { return strings.Join(strings.Split(letters.String(), ""), " ") }
