package visit

import (
	"context"
	"fmt"
	"strings"

	"arcade/game/duel"
	duelscreen "arcade/screens/duel"
	"arcade/screens/kit"
	"arcade/ui/internal/hall"
	"arcade/ui/internal/line"
)

// liveTable puts into words how a duel in the hall stands.
type liveTable struct {
	*hall.Table
	visit    *Visit
	newcomer bool
}

func (v *Visit) showLive(at *hall.Table) kit.Screen {
	table := &liveTable{Table: at, visit: v}
	if at.Watching() {
		return duelscreen.New(table, duel.Actions{})
	}
	table.newcomer = v.newToDuels()
	return duelscreen.New(table, duel.Actions{Resign: at.Resign, Rematch: table.rematch})
}

// PlayRoomLines waits for the other side to give a room's word, and plays one game by printed lines.
func (v *Visit) PlayRoomLines(room string, request DuelRequest, console *line.Console) error {
	visitor := v.config.Hall
	var wish hall.Wish
	v.compute(func() { wish = v.wishFor(room, request) })
	defer visitor.Withdraw()
	var table *hall.Table
	for announced := false; ; announced = true {
		// To seek again does no harm, and makes up for a duel that was called off before it began.
		if err := visitor.Seek(wish); err != nil {
			return err
		}
		if table = visitor.Answer(); table != nil {
			break
		}
		if !announced {
			fmt.Fprintf(console.Out, "Waiting for the other side in room %q.\n", room)
		}
		select {
		case <-visitor.Changed():
		case <-v.ctx.Done():
			return context.Cause(v.ctx)
		}
	}
	if overruled(request, table) {
		fmt.Fprintln(console.Out, overruledNote)
	}
	return line.Duel(v.ctx, console, &liveTable{Table: table, visit: v}, duel.Actions{Resign: table.Resign})
}

func (t *liveTable) rematch() {
	state := t.State()
	for _, player := range state.Players {
		if player.Local && player.WantsAgain {
			return
		}
	}
	t.newcomer = false
	t.visit.compute(func() { t.Again(duel.NewDeal(t.visit.config.Seed(), state.Game.Deal().Quick())) })
}

func (t *liveTable) Snapshot() duel.Snapshot {
	state := t.State()
	snapshot := duel.Snapshot{Game: state.Game, Timed: true, Newcomer: t.newcomer, Notes: t.notes(state)}
	for side, player := range state.Players {
		snapshot.Players[side] = duel.Player{Name: player.Name, Local: player.Local, Clock: player.Clock}
		switch {
		case state.Over || !player.Away:
		case state.Begun:
			snapshot.News = player.Name + " is away, and has a minute to come back."
		default:
			snapshot.Paused = player.Name + " has a minute to sit down."
		}
	}
	if ending := state.Ending; ending != nil {
		snapshot.Ending = &duel.Ending{Loser: ending.Side, Void: ending.Void(), Reason: whyItEnded(ending.Cause, state.Players[ending.Side].Name)}
	}
	if state.Over {
		snapshot.News = newsAfter(state)
	}
	return snapshot
}

func (t *liveTable) notes(state hall.State) (notes []string) {
	if state.Watchers > 0 && !t.Watching() {
		notes = append(notes, fmt.Sprint(state.Watchers, " watching"))
	}
	switch {
	case t.Watching():
		return append(notes, "watching")
	case state.Rated:
		return append(notes, "rated")
	}
	return append(notes, "not rated")
}

func whyItEnded(cause hall.Cause, name string) string {
	switch cause {
	case hall.OutOfTime:
		return name + " ran out of time."
	case hall.StayedAway:
		return name + " did not come back."
	case hall.Resigned:
		return name + " resigned."
	case hall.NeverCame:
		return name + " did not sit down."
	case hall.BothLeft:
		return "Both sides left."
	}
	return "The server is shutting down."
}

// newsAfter tells a player what the game did to their rating, and how a rematch stands.
func newsAfter(state hall.State) (news string) {
	you, other := state.Players[duel.Leroy], state.Players[duel.Leora]
	if other.Local {
		you, other = other, you
	}
	if !you.Local {
		return ""
	}
	if counted := state.Ending == nil || !state.Ending.Void(); counted && state.Rated {
		news = fmt.Sprintf("Rating %d (%+d). ", you.Rating, you.Gained)
	}
	if state.Unsaved {
		news += "The server could not save this duel yet. "
	}
	switch {
	case other.Away:
		return news + other.Name + " has left."
	case other.WantsAgain:
		return news + other.Name + " wants a rematch."
	case you.WantsAgain:
		return news + "Waiting for " + other.Name + " to agree."
	}
	return strings.TrimSpace(news)
}
