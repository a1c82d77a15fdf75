package hall

import (
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"arcade/game/live"
	"arcade/screens/kit"
)

// fake is a hall that remembers the requests made in it.
type fake struct {
	view     live.View
	requests []live.DuelRequest
	kit.Screen
	// Visitor is nil, and stands in for the methods that no test calls.
	Visitor
}

func newFake() *fake {
	f := &fake{view: live.View{
		You: live.Person{ID: 1, Name: "Ada", Rating: 1216},
		Others: []*live.Person{
			{ID: 2, Name: "Bob", Activity: "Daily", Invitable: true, Rating: 1184},
			{ID: 3, Name: "Cy", Duel: 9, Opponent: "Di"}, {ID: 4, Name: "Di", Duel: 9, Opponent: "Cy", Guest: true},
			{ID: 5, Name: "Wolfgang Amadeus", Waiting: true},
		},
		Daily: []live.BoardLine{{Place: 1, Name: "Wolfgang Amadeus", Solved: 3, Tries: 4, Time: 754 * time.Second}},
	}}
	f.Screen = New(f, "")
	f.Update(kit.Shown{})
	return f
}

func (f *fake) Subscribe() live.View                              { return f.view }
func (f *fake) Prepare(request live.DuelRequest) live.DuelRequest { return request }
func (f *fake) CancelRequest()                                    { f.view.Request = nil }

func (f *fake) RequestDuel(request live.DuelRequest) error {
	f.requests, f.view.Request = append(f.requests, request), &request
	return nil
}

func (f *fake) press(keys string) {
	for key := range strings.FieldsSeq(keys) {
		if next := kit.Press(f.Keys(), key); next.Wait != nil {
			next.Wait()()
		}
	}
}

func (f *fake) draw(width, height int) kit.Canvas {
	c := kit.NewTheme(colorprofile.TrueColor, false).Canvas(width, height)
	f.View(c)
	return c
}

func (f *fake) shows(t *testing.T, width, height int, texts ...string) {
	t.Helper()
	got := ansi.Strip(f.draw(width, height).String())
	for _, text := range texts {
		if !strings.Contains(strings.Join(strings.Fields(got), " "), text) {
			t.Errorf("at %dx%d, no %q in\n%s", width, height, text, got)
		}
	}
}

func TestEverySizeHasTheListAndTheBoards(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{40, 10}, {41, 15}, {60, 16}, {80, 22}, {150, 10}, {160, 43}, {300, 90}} {
		f := newFake()
		f.shows(t, size[0], size[1], "Here: 5", "Duel anyone someone is ready", "Wolfgang Amadeus wants a duel", "Bob Daily")
		f.press("right")
		f.shows(t, size[0], size[1], "Nobody has a rating yet")
		f.press("right")
		f.shows(t, size[0], size[1], "1 Wolfgang", "3 4 12:34")
	}
}

func TestTheCursorStaysWithItsPerson(t *testing.T) {
	t.Parallel()
	f := newFake()
	f.press("down down down")
	f.view.Others = append(f.view.Others, &live.Person{ID: 6, Name: "Eve", Inviting: true})
	f.Update(kit.Alarm{})
	f.press("enter")
	f.shows(t, 40, 10, "Bob invited", "Eve invites you. Press y.")
	f.press("y")
	if len(f.requests) != 2 || f.requests[0].With != 2 || f.requests[1].With != 6 {
		t.Errorf("the requests are %v, want one for Bob and one for Eve", f.requests)
	}
}

func TestAClickMakesARequestAndAKeyEndsIt(t *testing.T) {
	t.Parallel()
	f := newFake()
	f.press(new(kit.Mouse).Click(f.draw(40, 10), 5, 5).Press)
	f.shows(t, 40, 10, "Waiting for whoever comes next", "Play the computer while you wait")
	f.press("x")
	f.shows(t, 40, 10, "Duel anyone")
}

func TestAPlayerInADuelIsOfferedNoOther(t *testing.T) {
	t.Parallel()
	f := newFake()
	f.view.You.Duel, f.view.You.Opponent = 8, "Eve"
	f.Update(kit.Alarm{})
	f.shows(t, 80, 22, "Back to your duel", "Meet in a room after your duel")
	f.press("d down enter down enter down enter")
	if _, offered := kit.Find(f.Keys(), "r"); offered || len(f.requests) > 0 {
		t.Errorf("r is offered: %v, and the requests are %v", offered, f.requests)
	}
}
