package hall

import (
	"time"

	"arcade/screens/kit"
)

type tab int

const (
	hereTab tab = iota
	ratingsTab
	dailyTab
	tabs
)

type screen struct {
	kit.Still
	outside Outside
	// first is a wish to make on opening.
	first  *Wish
	closed chan struct{}
	// looking is false while another screen is on top, and listening is true while a Wait is out.
	looking, listening bool

	view View
	// listed has the indexes of the view's Others, in the order of the list.
	listed []int
	tab    tab
	// cursors has a row for each tab.
	cursors [tabs]int
	// wishes counts the wishes and withdrawals, so that one which is overtaken while it is dealt is dropped.
	wishes  int
	refusal string
	// flicker moves the fire at each key. A timer would keep an idle visitor's frames coming.
	flicker int
}

// New makes the screen. If there is a first wish, it is made at once.
func New(outside Outside, first *Wish) kit.Screen {
	return &screen{outside: outside, first: first, closed: make(chan struct{})}
}

func (s *screen) Title() (string, []string) {
	name := s.view.You.Name
	if s.view.You.Guest {
		name += " (guest)"
	}
	return "Hall", []string{name}
}

func (s *screen) Rules() string {
	return "Duel whoever is waiting, invite someone from the list, or agree on a word with a friend and both give it as a room. " +
		"You wait for as long as you stay in the hall, or play the computer from it.\n" +
		"Each side has three minutes and no hints. If you leave or your link drops, you have a minute to come back, while your clock runs on.\n" +
		"A duel between two keys moves both ratings, unless a seed was given. The daily's board goes by puzzles solved, then tries, then time. " +
		"Both boards rest on honour, since anyone can run the solvers at home."
}

func (s *screen) Update(event kit.Event) kit.Next {
	switch event.(type) {
	case kit.Shown, kit.Alarm:
		s.look()
		if s.view.Called {
			if duel := s.outside.Answer(); duel != nil {
				return s.open(duel)
			}
		}
		next := s.listen()
		if s.first != nil {
			next.Work, s.first = s.seek(*s.first).Work, nil
		}
		return next
	case kit.Interrupt:
		s.refusal = ""
		s.flicker++
	case kit.Closed:
		close(s.closed)
		s.outside.LookAway()
		s.outside.Withdraw()
	}
	return kit.Next{}
}

// look keeps the cursor on the same choice, so that nobody's coming or going changes what Enter does.
func (s *screen) look() {
	chosen := s.chosenRow().id
	s.view, s.looking = s.outside.Look(), true
	s.listed, s.cursors[hereTab] = listOrder(s.view.Others), 0
	for index := range s.rowCount() {
		if s.rowAt(index).id == chosen {
			s.cursors[hereTab] = index
		}
	}
	for _, board := range []tab{ratingsTab, dailyTab} {
		s.cursors[board] = kit.Clamp(s.cursors[board], 0, s.length(board))
	}
}

func (s *screen) hasLooked() bool { return s.view.You.ID != 0 }

func (s *screen) listen() kit.Next {
	if s.listening {
		return kit.Next{}
	}
	s.listening = true
	return kit.Next{Wait: func() func() kit.Next {
		select {
		case <-s.outside.Changed:
		case <-s.closed:
		}
		return s.woken
	}}
}

func (s *screen) woken() kit.Next {
	s.listening = false
	if !s.looking {
		return kit.Next{}
	}
	s.look()
	if s.view.Called {
		// An alarm rings only on top, so no clock starts behind the help or a prompt.
		return kit.Next{Alarm: time.Millisecond}
	}
	return s.listen()
}

func (s *screen) open(other kit.Screen) kit.Next {
	s.looking = false
	s.outside.LookAway()
	return kit.Next{Open: other}
}

func (s *screen) seek(wish Wish) kit.Next {
	s.wishes++
	number := s.wishes
	return kit.Fetch(func() func() error { return s.outside.Prepare(wish) }, func(seek func() error) {
		if number == s.wishes {
			s.refuse(seek())
		}
		if s.looking {
			s.look()
		}
	})
}

func (s *screen) withdraw() {
	s.wishes++
	s.outside.Withdraw()
	s.look()
}

func (s *screen) join(duel ID) kit.Next {
	shown, err := s.outside.Join(duel)
	if err != nil {
		s.refuse(err)
		return kit.Next{}
	}
	return s.open(shown)
}

func (s *screen) refuse(err error) {
	if err != nil {
		s.refusal = kit.Sentence(err.Error())
	}
}

func (s *screen) askRoom() kit.Next {
	return kit.PromptFor(s, "Agree on a word with your friend, and both type it.", "", func(typed string) (kit.Next, error) {
		if err := s.outside.CheckRoom(typed); err != nil {
			return kit.Next{}, err
		}
		s.first = &Wish{Room: typed} // the prompt is about to close, and its work would go with it
		return kit.Next{}, nil
	})
}

func (s *screen) askName() kit.Next {
	return kit.Prompt(s, "What shall the hall call you?", s.outside.Rename)
}

func (s *screen) playComputer() kit.Next { return s.open(s.outside.Computer()) }

// inviter is who y and x answer: the one under the cursor, or else the first.
func (s *screen) inviter() (inviter Person, found bool) {
	for _, p := range s.view.Others {
		if p.Inviting && (!found || p.ID == s.chosenRow().id) {
			inviter, found = p, true
		}
	}
	return inviter, found
}

func (s *screen) length(of tab) int {
	return [tabs]int{s.rowCount(), len(s.view.Ratings), len(s.view.Daily)}[of]
}

func (s *screen) Keys() []kit.Key {
	if !s.hasLooked() {
		return nil
	}
	const page = 10
	move := func(by int) { s.cursors[s.tab] = kit.Clamp(s.cursors[s.tab], by, s.length(s.tab)) }
	chosen := s.chosenRow()
	inviter, invited := s.inviter()
	return []kit.Key{
		kit.Bind("y", "y", "accept").If(invited).Navigate(func() kit.Next { return s.seek(Wish{With: inviter.ID}) }),
		kit.Bind("x", "x", "decline").If(invited).OnPress(func() {
			s.outside.Decline(inviter.ID)
			s.look()
		}),
		kit.Bind("enter space", "enter", chosen.verb).If(s.tab == hereTab && chosen.act != nil).Navigate(chosen.act),
		kit.Bind("x", "x", "stop waiting").If(s.view.Wish != nil && !invited).OnPress(s.withdraw),
		kit.Bind("up down", "↑↓", "choose").OnDirection(move),
		kit.Bind("left right shift+tab tab", "←→", "boards").OnDirection(func(by int) { s.tab = tab(kit.Cycle(int(s.tab), by, int(tabs))) }),
		kit.Bind("n", "n", "name").Navigate(s.askName),
		kit.Bind("d", "d", "duel anyone").Quiet().Navigate(func() kit.Next { return s.seek(Wish{}) }),
		kit.Bind("r", "r", "meet in a room").Quiet().Navigate(s.askRoom),
		kit.Bind("c", "c", "play the computer").Quiet().Navigate(s.playComputer),
		kit.Bind("pgup pgdown", "pgup pgdn", "scroll").Quiet().OnDirection(func(by int) { move(by * page) }),
	}
}
