package visit

import (
	"arcade/game/duel"
	"arcade/game/live"
	duelscreen "arcade/screens/duel"
	hallscreen "arcade/screens/hall"
	"arcade/screens/kit"
	"arcade/ui/internal/hall"
)

// enterHall tells the hall that the visit has screens, and so can be invited.
func (v *Visit) enterHall() {
	if v.config.Hall == nil {
		return
	}
	v.config.Hall.Listen(v.config.Alert, true)
	if v.config.GuestNotice != "" {
		v.config.Notify(kit.Sentence(v.config.GuestNotice))
	}
}

// hallStatus is what the menu says about the hall.
type hallStatus struct{ note, detail string }

// hallStatus is called whenever the menu is shown. It reserves the visitor's seat in any duel of
// theirs, so that opening the hall returns to it.
func (v *Visit) hallStatus() hallStatus {
	visitor := v.config.Hall
	if visitor == nil {
		return hallStatus{}
	}
	visitor.ReserveOwnSeat()
	if visitor.IsAwaited() {
		return hallStatus{note: "a duel!", detail: "Someone is waiting for you"}
	}
	return hallStatus{detail: "You are " + visitor.Name()}
}

// DuelUnderWay returns the screens that take a visitor who has reconnected back to their duel, if they have one.
func (v *Visit) DuelUnderWay() []kit.Screen {
	if !v.OnServer() || !v.config.Hall.ReserveOwnSeat() {
		return nil
	}
	return []kit.Screen{v.Hall("", DuelRequest{})}
}

// OnServer reports whether the visit has a hall.
func (v *Visit) OnServer() bool { return v.config.Hall != nil }

// Hall returns the hall's screen. If room is not empty it waits there at once, with the request's --seed and --quick.
func (v *Visit) Hall(room string, request DuelRequest) kit.Screen {
	return hallscreen.New(&hallVisitor{Visitor: v.config.Hall, visit: v, room: room, flags: request}, room)
}

// hallVisitor implements hallscreen.Visitor. It adds dealing and screens to a hall.Visitor.
type hallVisitor struct {
	*hall.Visitor
	visit *Visit
	// room and flags come from the command line.
	room  string
	flags DuelRequest
}

// flagsFor applies --seed and --quick only in the room named on the command line.
func (h *hallVisitor) flagsFor(room string) DuelRequest {
	if room == h.room {
		return h.flags
	}
	return DuelRequest{}
}

func (h *hallVisitor) ParseRoom(typed string) (string, error) { return hall.ParseRoom(typed) }

func (h *hallVisitor) Prepare(request live.DuelRequest) live.DuelRequest {
	h.DropDeadVisits(request.Room)
	flags := h.flagsFor(request.Room)
	h.visit.compute(func() { request.Deal = duel.NewDeal(h.visit.seed(flags.Seed), flags.Quick) })
	request.SeedGiven = flags.Seed != nil
	return request
}

func (h *hallVisitor) OpenReadyDuel() kit.Screen {
	table := h.TakeSeat()
	if table == nil {
		return nil
	}
	if h.flagsIgnored(table) {
		h.visit.config.Notify(flagsIgnoredNote)
	}
	return h.duelScreen(table)
}

func (h *hallVisitor) OpenDuel(id live.ID) (kit.Screen, error) {
	table, err := h.Join(id)
	if err != nil {
		return nil, err
	}
	return h.duelScreen(table), nil
}

func (h *hallVisitor) OpenLobby() kit.Screen { return h.visit.DuelLobby(false) }

func (h *hallVisitor) duelScreen(table *hall.Table) kit.Screen {
	if h.visit.newToDuels() {
		table.ShowTips()
	}
	return duelscreen.New(table, table.Actions(h.dealRematch))
}

func (h *hallVisitor) dealRematch(quick bool) (deal duel.Deal) {
	h.visit.compute(func() { deal = duel.NewDeal(h.visit.config.Seed(), quick) })
	return deal
}

const flagsIgnoredNote = "The first to come chose the cave, so your --seed or --quick was not used."

func (h *hallVisitor) flagsIgnored(table *hall.Table) bool {
	flags, deal := h.flagsFor(table.Room()), table.Snapshot().Game.Deal()
	if flags.Seed != nil {
		return *flags.Seed != deal.Seed || flags.Quick != deal.Quick()
	}
	return flags.Quick && !deal.Quick()
}
