package visit

import (
	"slices"

	"arcade/game/duel"
	hallscreen "arcade/screens/hall"
	"arcade/screens/kit"
	"arcade/ui/internal/hall"
)

// mostListed bounds a list of which everyone in the hall has a copy. A class of 200 fits.
const mostListed = 200

// enterHall tells the hall that the visit has screens, and so can be invited.
func (v *Visit) enterHall() {
	if v.config.Hall == nil {
		return
	}
	v.config.Hall.Listen(v.config.Notify)
	if v.config.GuestNotice != "" {
		v.config.Notify(kit.Sentence(v.config.GuestNotice))
	}
}

// hallStatus is what the menu says about the hall.
type hallStatus struct{ note, detail string }

// hallStatus is asked for whenever the menu is shown, which is also the time to catch up with the hall.
func (v *Visit) hallStatus() hallStatus {
	visitor := v.config.Hall
	if visitor == nil {
		return hallStatus{}
	}
	visitor.Recall()
	if visitor.Wanted() {
		return hallStatus{note: "a duel!", detail: "Someone is waiting for you"}
	}
	return hallStatus{detail: "You are " + visitor.Name()}
}

// DuelUnderWay is the screens to open over the menu for a visitor who is back after a dropped link.
func (v *Visit) DuelUnderWay() []kit.Screen {
	if !v.OnServer() || !v.config.Hall.Recall() {
		return nil
	}
	return []kit.Screen{v.Hall("", DuelRequest{})}
}

// OnServer tells whether the visit has a hall.
func (v *Visit) OnServer() bool { return v.config.Hall != nil }

// Hall makes the hall's screen. With a room's word it waits there at once, and offers the cave of the request.
func (v *Visit) Hall(room string, request DuelRequest) kit.Screen {
	visitor := v.config.Hall
	var first *hallscreen.Wish
	if room != "" {
		first = &hallscreen.Wish{Room: room}
	}
	// asked is the request, for as long as the wish is for its room.
	asked := func(word string) DuelRequest {
		if word == room {
			return request
		}
		return DuelRequest{}
	}
	var lastRoom string
	return hallscreen.New(hallscreen.Outside{
		Look:     func() hallscreen.View { return viewOf(visitor.Look()) },
		LookAway: visitor.LookAway, Changed: visitor.Changed(), Withdraw: visitor.Withdraw, Rename: visitor.Rename,
		Decline: func(from hallscreen.ID) { visitor.Decline(hall.ID(from)) },
		CheckRoom: func(typed string) error {
			_, err := hall.RoomWord(typed)
			return err
		},
		Prepare: func(shown hallscreen.Wish) func() error {
			word, _ := hall.RoomWord(shown.Room) // it has been checked, or is empty
			wish := v.wishFor(word, asked(word))
			wish.With = hall.ID(shown.With)
			return func() error {
				lastRoom = word
				return visitor.Seek(wish)
			}
		},
		Answer: func() kit.Screen {
			table := visitor.Answer()
			if table == nil {
				return nil
			}
			if overruled(asked(lastRoom), table) {
				v.config.Notify(overruledNote)
			}
			return v.showLive(table)
		},
		Join: func(id hallscreen.ID) (kit.Screen, error) {
			table, err := visitor.Join(hall.ID(id))
			if err != nil {
				return nil, err
			}
			return v.showLive(table), nil
		},
		Computer: func() kit.Screen { return v.DuelLobby(false) },
	}, first)
}

// wishFor deals a cave, so it is run by a worker.
func (v *Visit) wishFor(room string, request DuelRequest) hall.Wish {
	if request.Seed != nil {
		return hall.Wish{Room: room, Deal: duel.NewDeal(*request.Seed, request.Quick), Given: true}
	}
	return hall.Wish{Room: room, Deal: duel.NewDeal(v.config.Seed(), request.Quick)}
}

const overruledNote = "The first to come chose the cave, so your --seed or --quick was not used."

func overruled(request DuelRequest, table *hall.Table) bool {
	deal := table.State().Game.Deal()
	return request.Quick && !deal.Quick() || request.Seed != nil && (*request.Seed != deal.Seed || request.Quick != deal.Quick())
}

func viewOf(view hall.View) hallscreen.View {
	shown := hallscreen.View{
		Called: view.Called, News: view.News,
		Ratings: boardOf(view.Ratings, view.You), Daily: boardOf(view.Daily, view.You),
	}
	if view.Wish != nil {
		shown.Wish = &hallscreen.Wish{Room: view.Wish.Room, With: hallscreen.ID(view.Wish.With)}
	}
	for _, one := range view.Company {
		person := hallscreen.Person{
			ID: hallscreen.ID(one.ID), Name: one.Name, Doing: one.Doing, Guest: one.Guest, Rating: one.Rating,
			Waiting: one.Waiting, Inviting: slices.Contains(view.Invitations, one.ID), Invitable: one.Invitable,
			Duel: hallscreen.ID(one.Duel), Against: one.Against,
		}
		switch {
		case one.ID == view.You:
			shown.You = person
		case len(shown.Others) < mostListed || person.Inviting || person.Waiting:
			shown.Others = append(shown.Others, person)
		default:
			shown.Unlisted++
		}
	}
	return shown
}

func boardOf(lines []hall.Placing, you hall.ID) (board []hallscreen.Placing) {
	for _, line := range lines {
		board = append(board, hallscreen.Placing{
			Place: line.Place, Name: line.Name, You: line.ID == you,
			Rating: line.Rating, Duels: line.Duels, Solved: line.Solved, Tries: line.Tries, Time: line.Time,
		})
	}
	return board
}
