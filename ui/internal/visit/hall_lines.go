package visit

import (
	"context"
	"fmt"
	"io"

	"arcade/game/live"
	"arcade/ui/internal/hall"
	"arcade/ui/internal/line"
)

// PlayRoomLines waits for an opponent in a room, and plays one game in line mode.
func (v *Visit) PlayRoomLines(room string, flags DuelRequest, console *line.Console) error {
	visitor := &hallVisitor{Visitor: v.config.Hall, visit: v, room: room, flags: flags}
	request := visitor.Prepare(live.DuelRequest{Room: room})
	if news := visitor.TakeNews(); news != "" {
		fmt.Fprintln(console.Out, news)
	}
	defer visitor.CancelRequest()
	table, err := v.waitForOpponent(request, console)
	if err != nil {
		return err
	}
	if console.Echoed { // a person at a terminal, and not a program
		fmt.Fprint(console.Out, "\a")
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

// PrintHallNotices prints the hall's notices as they come, for a visitor who plays some other game
// in line mode. It does nothing except on a server.
func (v *Visit) PrintHallNotices(w io.Writer) {
	if !v.OnServer() {
		return
	}
	latest := make(chan live.Notice, 1)
	v.config.Hall.Listen(func(notice live.Notice) {
		select {
		case <-latest: // the hall must not wait, so a notice that is still unprinted is replaced
		default:
		}
		latest <- notice
	}, false)
	show := func(notice live.Notice) {
		if notice.Text != "" {
			fmt.Fprint(w, "\narcade: ", notice.Text, "\n")
		}
	}
	select {
	case notice := <-latest: // before the game prints anything
		show(notice)
	default:
	}
	go func() {
		for {
			select {
			case notice := <-latest:
				show(notice)
			case <-v.ctx.Done():
				return
			}
		}
	}()
}
