package serve

import (
	"io"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"

	"arcade/ui/internal/terminal"
)

// pipeChannel is a channel that can only be read.
type pipeChannel struct {
	ssh.Channel
	input io.Reader
}

func (c pipeChannel) Read(buffer []byte) (int, error) { return c.input.Read(buffer) }

func TestOnlyAPersonsInputPostponesTheIdleLimit(t *testing.T) {
	for _, c := range []struct {
		name              string
		raw, person, idle bool
	}{
		{name: "line mode"},
		{name: "keys on a screen", raw: true, person: true},
		{name: "replies on a screen", raw: true, idle: true},
	} {
		synctest.Test(t, func(t *testing.T) {
			input, client := io.Pipe()
			defer client.Close()
			conn := &connection{server: &Server{options: Options{Limits: DefaultLimits}}, ctx: t.Context(), log: slog.New(slog.DiscardHandler)}
			s := newSession(conn, pipeChannel{input: input})
			s.unusedTimer.Stop()
			s.device = terminal.NewRemote(s.stream, 80, 24)
			device := s.newVisitor(nil).Device
			if c.raw {
				must(0, device.MakeRaw(false))
			}
			for range DefaultLimits.IdleTimeout/time.Minute + 1 {
				time.Sleep(time.Minute)
				go client.Write([]byte("x"))
				must(device.Read(make([]byte, 1)))
				if c.person {
					device.NoteInput()
				}
			}
			if idle := s.ctx.Err() != nil; idle != c.idle {
				t.Errorf("%s: idle is %v", c.name, idle)
			}
		})
	}
}
