// Package seat runs one visit on one device, from its first frame until its last
// save. It takes nothing from the process, so any number of seats can run in one.
package seat

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"arcade/game/live"
	"arcade/screens/kit"
	"arcade/tracker/printable"
	"arcade/ui/internal/router"
	"arcade/ui/internal/store"
	"arcade/ui/internal/terminal"
	"arcade/ui/internal/visit"
)

// Outside is what a seat is given.
type Outside struct {
	// These three carry plain text, while no screen is up.
	In                          io.Reader
	Out, Err                    io.Writer
	InIsTerminal, OutIsTerminal bool
	Environ                     terminal.Environment
	// Show runs the screens until they quit. On makes one for a device.
	Show func(model *router.Model, wake <-chan struct{}) error

	// Database holds the games of Player, whose Warn the seat provides.
	Database *store.Database
	Player   store.Player
	// Reword, if not nil, returns what to tell the player in place of a warning of the store's.
	Reword func(warning string) string
	// Visit is what the visit is given. The seat adds the store, the notices and the clipboard.
	// Its Compute runs the slow work of screens too.
	Visit visit.Config

	// Tick and Alarm, if not nil, stand in for the real clock.
	Tick, Alarm func(time.Duration, func(time.Time) tea.Msg) tea.Cmd
	// OnSignal, if not nil, has the signals that would kill the program call caught
	// instead, until release is called.
	OnSignal func(caught func()) (release func())
	// OnTitle, if not nil, hears the name of each screen that comes to the top.
	OnTitle func(name string)
}

// On is Outside.Show for a device.
func On(device terminal.Device) func(*router.Model, <-chan struct{}) error {
	return func(model *router.Model, wake <-chan struct{}) error { return terminal.Run(device, model, wake) }
}

// Seat is one player's place at the arcade.
type Seat struct {
	Outside
	Visit   *visit.Visit
	Looks   Looks
	Notices *router.Notices

	// ctx ends when the player wants out at once, and interrupt ends it.
	ctx       context.Context
	interrupt func()
	out       *watchedWriter
	screens   *router.Model
}

// New makes a seat, whose screens close when the context ends.
func New(ctx context.Context, outside Outside) *Seat {
	s := &Seat{Outside: outside, Looks: looksOf(outside.Environ), Notices: router.NewNotices(), out: &watchedWriter{Writer: outside.Out}}
	s.Out = s.out
	if s.Tick == nil {
		s.Tick = tea.Tick
	}
	s.ctx, s.interrupt = context.WithCancel(ctx)
	given := outside.Visit
	s.Player.Warn = s.warn
	given.Store = s.Database.Store(s.ctx, s.Player)
	given.Notify = s.Notices.Post
	given.Alert = func(notice live.Notice) { s.Notices.SetAlert(router.Alert(notice)) }
	given.Copy = func(text string) { s.screens.Copy(text) }
	given.ASCII = func() bool { return s.Looks.ascii }
	s.Visit = visit.New(s.ctx, given)
	return s
}

func (s *Seat) warn(warning string) {
	if s.Reword != nil {
		warning = s.Reword(warning)
	}
	s.Notices.Post(warning)
}

// Context ends when the player wants out at once.
func (s *Seat) Context() context.Context { return s.ctx }

// Run spends the seat on a command. Then it prints the notices that no screen has shown.
// A panic becomes an error, and so does any output that was lost.
func (s *Seat) Run(command func() error) (err error) {
	defer s.interrupt()
	defer func() {
		if cause := recover(); cause != nil {
			s.Visit.Flush()
			err = fmt.Errorf("internal error: %v", cause)
		}
		for _, notice := range s.Notices.Unseen() {
			if err == nil || !strings.Contains(notice, err.Error()) {
				fmt.Fprintln(s.Err, "arcade:", printable.Text(notice))
			}
		}
		err = cmp.Or(err, s.out.err)
	}()
	return command()
}

// CanDraw reports whether the output can take a full screen.
func (s *Seat) CanDraw() bool { return s.OutIsTerminal && s.Environ.Get("TERM") != "dumb" }

// Interactive reports whether the screens can be played.
func (s *Seat) Interactive() bool { return s.InIsTerminal && s.CanDraw() }

// Open shows the menu, with any other screens on top of it. It returns once the player
// has left and every game is stored.
func (s *Seat) Open(screens ...kit.Screen) error {
	options, err := s.Looks.routerOptions(s.Environ)
	if err != nil {
		return err
	}
	_ = s.Database.Import(s.ctx) // now, while its progress can be seen. The menu reports a failure
	options.Done, options.Notices, options.Now = s.ctx.Done(), s.Notices, s.Outside.Visit.Now
	options.Tick, options.Alarm = s.Tick, s.Alarm
	options.Compute, options.OnTitle = s.Outside.Visit.Compute, s.OnTitle
	options.Copy = func(text string) { fmt.Fprint(s.Out, ansi.SetSystemClipboard(text)) }
	s.screens = router.New(options, append([]kit.Screen{s.Visit.Menu()}, screens...)...)

	// Signals stay caught until every game is stored, so that none can cut a save short.
	release := s.CatchSignals()
	defer release()
	if err = s.show(); errors.Is(err, terminal.ErrStalled) {
		err, s.out.Writer, s.Err = nil, io.Discard, io.Discard
	}
	if s.screens.Interrupted() {
		s.interrupt()
	}
	shared, exportErr := s.Visit.Leave()
	s.Visit.Flush()
	fmt.Fprint(s.Out, shared)
	return cmp.Or(err, s.screens.Failure(), exportErr)
}

func (s *Seat) show() error {
	defer s.screens.Close()
	stopWaking := context.AfterFunc(s.ctx, s.Notices.Wake)
	defer stopWaking()
	return s.Show(s.screens, s.Notices.Posted)
}

// CatchSignals has the signals that would kill the program end the seat's context
// instead, until release is called.
func (s *Seat) CatchSignals() (release func()) {
	if s.OnSignal == nil {
		return func() {}
	}
	return s.OnSignal(s.interrupt)
}

// watchedWriter remembers its first error, so that no lost output ends in success.
type watchedWriter struct {
	io.Writer
	err error
}

func (w *watchedWriter) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	w.err = cmp.Or(w.err, err)
	return n, err
}
