package hall

import (
	"time"

	"arcade/game/live"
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
	kit.StaticScreen
	visitor Visitor
	// pendingRoom, if not empty, is a room to request when the screen is next shown.
	pendingRoom string
	closed      chan struct{}
	// subscribed is false while a duel or the lobby is on top. listening is true while a Wait is pending.
	subscribed, listening bool

	view live.View
	// listed is view.Others in the order of the list.
	listed []*live.Person
	tab    tab
	// cursors has the selected row of each tab.
	cursors [tabs]int
	// requestCount counts requests and cancellations, so that a request is dropped if another follows
	// while its cave is being dealt.
	requestCount int
	errorText    string
	// flicker animates the fire at each key press. A timer would keep sending frames to an idle visitor.
	flicker int
}

// New returns the hall's screen. If room is not empty, it requests a duel in that room at once.
func New(visitor Visitor, room string) kit.Screen {
	return &screen{visitor: visitor, pendingRoom: room, closed: make(chan struct{})}
}

func (s *screen) Title() (string, []string) {
	name := s.view.You.Name
	if s.view.You.Guest {
		name += " (guest)"
	}
	return "Hall", []string{name}
}

func (s *screen) Rules() string {
	return "Duel whoever is waiting, invite someone from the list, or meet a friend in a room by both typing the same word. " +
		"You can play the computer while you wait. Leaving the hall ends the wait.\n" +
		"Each side has three minutes and no hints. If you leave a duel or lose your connection, your clock keeps running, " +
		"and you have at most a minute to return. A duel does not count if it ends before both sides have moved, or if both leave.\n" +
		"A duel is rated if the players have different SSH keys and no seed was given. The daily's board ranks by puzzles solved, then tries, then time. " +
		"Nothing prevents cheating on either board, since anyone can run the solvers at home."
}

func (s *screen) Update(event kit.Event) kit.Next {
	switch event.(type) {
	case kit.Shown, kit.Alarm:
		s.refresh()
		if s.view.DuelReady {
			if duel := s.visitor.OpenReadyDuel(); duel != nil {
				s.pendingRoom = ""
				return s.open(duel)
			}
		}
		if room := s.pendingRoom; room != "" {
			s.pendingRoom = ""
			return s.requestDuel(live.DuelRequest{Room: room})
		}
		return s.listen()
	case kit.Interrupt:
		s.errorText = ""
		s.flicker++
	case kit.Closed:
		close(s.closed)
		s.visitor.Unsubscribe()
		s.visitor.CancelRequest()
	}
	return kit.Next{}
}

// refresh fetches the view. It keeps the cursor on the same person, so that arrivals and departures do
// not change what Enter does.
func (s *screen) refresh() {
	chosen := s.chosenRow().id
	s.view, s.subscribed = s.visitor.Subscribe(), true
	s.listed, s.cursors[hereTab] = sortedByPriority(s.view.Others), 0
	for index := range s.rowCount() {
		if s.rowAt(index).id == chosen {
			s.cursors[hereTab] = index
		}
	}
	for _, board := range []tab{ratingsTab, dailyTab} {
		s.cursors[board] = kit.Clamp(s.cursors[board], 0, s.length(board))
	}
}

func (s *screen) inDuel() bool { return s.view.You.Duel != 0 }

func (s *screen) loaded() bool { return s.view.You.ID != 0 }

func (s *screen) listen() kit.Next {
	if s.listening {
		return kit.Next{}
	}
	s.listening = true
	return kit.Next{Wait: func() func() kit.Next {
		select {
		case <-s.visitor.Changed():
		case <-s.closed:
		}
		return func() kit.Next {
			s.listening = false
			return s.onChange()
		}
	}}
}

func (s *screen) onChange() kit.Next {
	if !s.subscribed {
		return kit.Next{}
	}
	s.refresh()
	if s.view.DuelReady {
		// Open the duel from an alarm, which is only delivered to the top screen, so that no clock starts
		// behind the help or a prompt.
		return kit.Next{Alarm: time.Millisecond}
	}
	return s.listen()
}

func (s *screen) open(other kit.Screen) kit.Next {
	s.subscribed = false
	s.visitor.Unsubscribe()
	return kit.Next{Open: other}
}

func (s *screen) requestDuel(request live.DuelRequest) kit.Next {
	s.requestCount++
	number := s.requestCount
	return kit.Next{Wait: func() func() kit.Next {
		prepared := s.visitor.Prepare(request)
		return func() kit.Next {
			if number == s.requestCount {
				s.showError(s.visitor.RequestDuel(prepared))
			}
			return s.onChange()
		}
	}}
}

func (s *screen) cancelRequest() {
	s.requestCount++
	s.visitor.CancelRequest()
	s.refresh()
}

func (s *screen) join(duel live.ID) kit.Next {
	shown, err := s.visitor.OpenDuel(duel)
	if err != nil {
		s.showError(err)
		return kit.Next{}
	}
	return s.open(shown)
}

func (s *screen) showError(err error) {
	if err != nil {
		s.errorText = kit.Sentence(err.Error())
	}
}

func (s *screen) askRoom() kit.Next {
	return kit.Prompt(s, "Agree on a word with your friend, and both type it.", func(typed string) (err error) {
		// The request waits until the prompt has closed, which would discard any work started here.
		s.pendingRoom, err = s.visitor.ParseRoom(typed)
		return err
	})
}

func (s *screen) askName() kit.Next {
	return kit.Prompt(s, "What shall the hall call you?", s.visitor.Rename)
}

func (s *screen) playComputer() kit.Next { return s.open(s.visitor.OpenLobby()) }

// inviter returns the invitation that y and x answer: the one under the cursor, or else the first.
func (s *screen) inviter() (inviter *live.Person, found bool) {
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
	if !s.loaded() {
		return nil
	}
	const page = 10
	move := func(by int) { s.cursors[s.tab] = kit.Clamp(s.cursors[s.tab], by, s.length(s.tab)) }
	chosen := s.chosenRow()
	inviter, invited := s.inviter()
	return []kit.Key{
		kit.Bind("y", "y", "accept").If(invited).Navigate(func() kit.Next { return s.requestDuel(live.DuelRequest{With: inviter.ID}) }),
		kit.Bind("x", "x", "decline").If(invited).OnPress(func() {
			s.visitor.Decline(inviter.ID)
			s.refresh()
		}),
		kit.Bind("enter space", "enter", chosen.verb).If(s.tab == hereTab && chosen.action != nil).Navigate(chosen.action),
		kit.Bind("x", "x", "stop waiting").If(s.view.Request != nil && !invited).OnPress(s.cancelRequest),
		kit.Bind("up down", "↑↓", "choose").OnDirection(move),
		kit.Bind("left right shift+tab tab", "←→", "boards").OnDirection(func(by int) { s.tab = tab(kit.Cycle(int(s.tab), by, int(tabs))) }),
		kit.Bind("n", "n", "name").Navigate(s.askName),
		kit.Bind("d", "d", "duel anyone").If(!s.inDuel()).HideFromFooter().Navigate(func() kit.Next { return s.requestDuel(live.DuelRequest{}) }),
		kit.Bind("r", "r", "meet in a room").If(!s.inDuel()).HideFromFooter().Navigate(s.askRoom),
		kit.Bind("c", "c", "play the computer").HideFromFooter().Navigate(s.playComputer),
		kit.Bind("pgup pgdown", "pgup pgdn", "scroll").HideFromFooter().OnDirection(func(by int) { move(by * page) }),
	}
}
