package visit

import (
	"context"
	"fmt"

	"arcade/game/live"
	"arcade/ui/internal/hall"
	"arcade/ui/internal/line"
)

// PlayRoomLines waits for an opponent in a room, and plays one game in line mode.
func (v *Visit) PlayRoomLines(room string, flags DuelRequest, console *line.Console) error {
	visitor := &hallVisitor{Visitor: v.config.Hall, visit: v, room: room, flags: flags}
	var request live.DuelRequest
	v.compute(func() { request = visitor.Prepare(live.DuelRequest{Room: room}) })
	defer visitor.CancelRequest()
	table, err := v.waitForOpponent(request, console)
	if err != nil {
		return err
	}
	if visitor.flagsIgnored(table) {
		fmt.Fprintln(console.Out, flagsIgnoredNote)
	}
	return line.Duel(v.ctx, console, table, table.Actions(visitor.dealRematch))
}

func (v *Visit) waitForOpponent(request live.DuelRequest, console *line.Console) (*hall.Table, error) {
	visitor := v.config.Hall
	for announced := false; ; announced = true {
		// Repeating the request is harmless, and keeps it open if a duel is cancelled before it starts.
		if err := visitor.RequestDuel(request); err != nil {
			return nil, err
		}
		if table := visitor.TakeSeat(); table != nil {
			return table, nil
		}
		if !announced {
			fmt.Fprintf(console.Out, "Waiting for the other side in room %q.\n", request.Room)
		}
		select {
		case <-visitor.Changed():
		case <-v.ctx.Done():
			return nil, context.Cause(v.ctx)
		}
	}
}
