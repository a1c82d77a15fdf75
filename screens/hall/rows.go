package hall

import (
	"cmp"
	"slices"
	"strconv"

	"arcade/screens/kit"
)

// row is a line of the list: a person, or a way into a duel.
type row struct {
	id                  ID
	name, state, rating kit.Span
	// act is what Enter does, if anything, and verb is its word in the footer.
	act  func() kit.Next
	verb string
}

// The rows that are no person.
const (
	anyoneRow ID = -1 - iota
	roomRow
)

// The list has two ways into a duel, then the others, and then the visitor.
const rowsAboveOthers = 2

func (s *screen) rowCount() int { return rowsAboveOthers + len(s.listed) + 1 }

// rowAt makes a row when it is needed, since a thousand visitors may each have the list.
func (s *screen) rowAt(index int) row {
	switch you := s.view.You; index {
	case 0:
		return s.firstRow()
	case 1:
		return row{id: roomRow, name: kit.Gold.Text("Meet in a room"), state: kit.Muted.Text("by a shared word"), act: s.askRoom, verb: "give a word"}
	case s.rowCount() - 1:
		return row{id: you.ID, name: kit.Plain.Bold().Text(you.Name), state: kit.Muted.Text("you"), rating: you.standing(), act: s.askName, verb: "change name"}
	}
	return s.rowOf(&s.view.Others[s.listed[index-rowsAboveOthers]])
}

func (s *screen) chosenRow() row { return s.rowAt(s.cursors[hereTab]) }

// listOrder gives indexes of the people.
func listOrder(people []Person) []int {
	order := make([]int, len(people))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(people[b].eagerness(), people[a].eagerness()) })
	return order
}

// eagerness puts those who want a duel at the top of the list.
func (p Person) eagerness() int {
	switch {
	case p.Inviting:
		return 2
	case p.Waiting:
		return 1
	}
	return 0
}

// firstRow is the likeliest thing to do next, so that Enter alone leads somewhere.
func (s *screen) firstRow() row {
	first := row{id: anyoneRow}
	switch you := s.view.You; {
	case you.Duel != 0:
		first.name, first.state = kit.Gold.Text("Back to your duel"), kit.Warm.Text("with "+you.Against)
		first.verb, first.act = "go back", func() kit.Next { return s.join(you.Duel) }
	case s.view.Wish != nil:
		first.name, first.state = kit.Gold.Text("Play the computer"), kit.Muted.Text("while you wait")
		first.verb, first.act = "play", s.playComputer
	default:
		first.name, first.state = kit.Gold.Text("Duel anyone"), kit.Muted.Text("whoever comes")
		first.verb, first.act = "duel", func() kit.Next { return s.seek(Wish{}) }
		if slices.ContainsFunc(s.view.Others, func(p Person) bool { return p.eagerness() > 0 }) {
			first.state = kit.Good.Text("someone is ready")
		}
	}
	return first
}

func (s *screen) rowOf(p *Person) row {
	r := row{id: p.ID, name: kit.Plain.Text(p.Name), rating: p.standing()}
	r.verb, r.act = "duel", func() kit.Next { return s.seek(Wish{With: p.ID}) }
	switch {
	case p.Inviting:
		r.state = kit.Good.Bold().Text("invites you!")
	case p.Waiting:
		r.state = kit.Good.Text("wants a duel")
	case s.view.Wish != nil && s.view.Wish.With == p.ID:
		r.state, r.act = kit.Teal.Text("invited"), nil
	case p.Duel != 0:
		r.state = kit.Warm.Text("duels " + p.Against)
		r.verb, r.act = "watch", func() kit.Next { return s.join(p.Duel) }
		if p.Duel == s.view.You.Duel {
			r.verb = "go back"
		}
	case p.Invitable:
		r.state, r.verb = kit.Muted.Text(p.Doing), "invite"
	default:
		r.state, r.act = kit.Muted.Text(cmp.Or(p.Doing, "here")+", by lines"), nil
	}
	return r
}

func (p Person) standing() kit.Span {
	switch {
	case p.Guest:
		return kit.Muted.Text("guest")
	case p.Rating == 0:
		return kit.Muted.Text("new")
	}
	return kit.Plain.Text(strconv.Itoa(p.Rating))
}
