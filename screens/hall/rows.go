package hall

import (
	"cmp"
	"slices"
	"strconv"

	"arcade/game/live"
	"arcade/screens/kit"
)

// row is a line of the list: a person, or a way to start a duel.
type row struct {
	id                  live.ID
	name, state, rating kit.Span
	// action is what Enter does, or nil, and verb is its label in the footer.
	action func() kit.Next
	verb   string
}

// IDs of the rows that are not people.
const (
	anyoneRow live.ID = -1 - iota
	roomRow
)

// The list has two ways to start a duel, then the other people, and then the visitor.
const rowsAboveOthers = 2

func (s *screen) rowCount() int { return rowsAboveOthers + len(s.listed) + 1 }

// rowAt builds a row on demand, since a thousand visitors may each have the list open.
func (s *screen) rowAt(index int) row {
	switch you := s.view.You; index {
	case 0:
		return s.firstRow()
	case 1:
		if s.inDuel() {
			return row{id: roomRow, name: kit.Muted.Text("Meet in a room"), state: kit.Muted.Text("after your duel")}
		}
		return row{id: roomRow, name: kit.Gold.Text("Meet in a room"), state: kit.Muted.Text("by a shared word"), action: s.askRoom, verb: "give a word"}
	case s.rowCount() - 1:
		return row{id: you.ID, name: kit.Plain.Bold().Text(you.Name), state: kit.Muted.Text("you"), rating: ratingText(&you), action: s.askName, verb: "change name"}
	}
	return s.rowOf(s.listed[index-rowsAboveOthers])
}

func (s *screen) chosenRow() row { return s.rowAt(s.cursors[hereTab]) }

func sortedByPriority(people []*live.Person) []*live.Person {
	sorted := slices.Clone(people)
	slices.SortStableFunc(sorted, func(a, b *live.Person) int { return cmp.Compare(priority(b), priority(a)) })
	return sorted
}

// priority puts those who want a duel at the top of the list.
func priority(p *live.Person) int {
	switch {
	case p.Inviting:
		return 2
	case p.Waiting:
		return 1
	}
	return 0
}

// firstRow offers the most likely next step.
func (s *screen) firstRow() row {
	first := row{id: anyoneRow}
	switch you := s.view.You; {
	case you.Duel != 0:
		first.name, first.state = kit.Gold.Text("Back to your duel"), kit.Warm.Text("with "+you.Opponent)
		first.verb, first.action = "go back", func() kit.Next { return s.join(you.Duel) }
	case s.view.Request != nil:
		first.name, first.state = kit.Gold.Text("Play the computer"), kit.Muted.Text("while you wait")
		first.verb, first.action = "play", s.playComputer
	default:
		first.name, first.state = kit.Gold.Text("Duel anyone"), kit.Muted.Text("whoever comes")
		first.verb, first.action = "duel", func() kit.Next { return s.requestDuel(live.DuelRequest{}) }
		if slices.ContainsFunc(s.view.Others, func(p *live.Person) bool { return priority(p) > 0 }) {
			first.state = kit.Good.Text("someone is ready")
		}
	}
	return first
}

func (s *screen) rowOf(p *live.Person) row {
	r := row{id: p.ID, name: kit.Plain.Text(p.Name), rating: ratingText(p)}
	r.verb, r.action = "duel", func() kit.Next { return s.requestDuel(live.DuelRequest{With: p.ID}) }
	switch {
	case p.Inviting:
		r.state = kit.Good.Bold().Text("invites you!")
	case p.Waiting:
		r.state = kit.Good.Text("wants a duel")
	case s.view.Request != nil && s.view.Request.With == p.ID:
		r.state, r.action = kit.Teal.Text("invited"), nil
	case p.Duel != 0:
		r.state = kit.Warm.Text("duels " + p.Opponent)
		r.verb, r.action = "watch", func() kit.Next { return s.join(p.Duel) }
		if p.Duel == s.view.You.Duel {
			r.verb = "go back"
		}
	case p.Invitable:
		r.state, r.verb = kit.Muted.Text(p.Activity), "invite"
	default:
		r.state, r.action = kit.Muted.Text(cmp.Or(p.Activity, "here")+" (text only)"), nil
	}
	if s.inDuel() && p.Duel == 0 { // one duel at a time
		r.action = nil
	}
	return r
}

func ratingText(p *live.Person) kit.Span {
	switch {
	case p.Guest:
		return kit.Muted.Text("guest")
	case p.Rating == 0:
		return kit.Muted.Text("new")
	}
	return kit.Plain.Text(strconv.Itoa(p.Rating))
}
