// Package session runs one visit on one device, from its first frame until its last
// save. It takes nothing from the process, so any number of sessions can run in one.
package session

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

// Config is what a session is given.
type Config struct {
	// These three carry plain text, while no screen is up.
	In                          io.Reader
	Out, Err                    io.Writer
	InIsTerminal, OutIsTerminal bool
	Environ                     terminal.Environment
	// Show runs the screens until they quit. On makes one for a device.
	Show func(model *router.Model, wake <-chan struct{}) error

	// Database holds the games of Player, whose Warn the session provides.
	Database *store.Database
	Player   store.Player
	// RewordWarning, if not nil, returns what to tell the player in place of a warning of the store's.
	RewordWarning func(warning string) string
	// Visit is what the visit is given. The session adds the store, the notices and the clipboard.
	// Its Compute runs the slow work of screens too.
	Visit visit.Config

	// Tick and Alarm, if not nil, stand in for the real clock.
	Tick, Alarm func(time.Duration, func(time.Time) tea.Msg) tea.Cmd
	// OnSignal, if not nil, catches the signals that would end the program, and calls
	// caught for them, until release is called.
	OnSignal func(caught func()) (release func())
	// OnTitle, if not nil, is called with the name of each screen that comes to the top.
	OnTitle func(name string)
}

// ShowOn returns Config.Show for a device.
func ShowOn(device terminal.Device) func(*router.Model, <-chan struct{}) error {
	return func(model *router.Model, wake <-chan struct{}) error { return terminal.Run(device, model, wake) }
}

// Session is one run of the arcade on one terminal or pipe.
type Session struct {
	Config
	Visit   *visit.Visit
	Display Display
	Notices *router.Notices

	// ctx ends when the player interrupts the program, and interrupt ends it.
	ctx       context.Context
	interrupt func()
	out       *watchedWriter
	screens   *router.Model
}

// New makes a session, whose screens close when the context ends.
func New(ctx context.Context, config Config) *Session {
	s := &Session{Config: config, Display: displayFrom(config.Environ), Notices: router.NewNotices(), out: &watchedWriter{Writer: config.Out}}
	s.Out = s.out
	if s.Tick == nil {
		s.Tick = tea.Tick
	}
	s.ctx, s.interrupt = context.WithCancel(ctx)
	given := config.Visit
	s.Player.Warn = s.warn
	given.Store = s.Database.Store(s.ctx, s.Player)
	given.Notify = s.Notices.Post
	given.Alert = func(notice live.Notice) { s.Notices.SetAlert(router.Alert(notice)) }
	given.Copy = func(text string) { s.screens.Copy(text) }
	given.ASCII = func() bool { return s.Display.ascii }
	s.Visit = visit.New(s.ctx, given)
	return s
}

func (s *Session) warn(warning string) {
	if s.RewordWarning != nil {
		warning = s.RewordWarning(warning)
	}
	s.Notices.Post(warning)
}

// Context ends when the player interrupts the program.
func (s *Session) Context() context.Context { return s.ctx }

// Run executes one command, and then prints the notices that no screen has shown.
// A panic becomes an error, and so does any output that was lost.
func (s *Session) Run(command func() error) (err error) {
	defer s.interrupt()
	defer func() {
		if cause := recover(); cause != nil {
			s.Visit.Sync()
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
func (s *Session) CanDraw() bool { return s.OutIsTerminal && s.Environ.Get("TERM") != "dumb" }

// Interactive reports whether the screens can be played.
func (s *Session) Interactive() bool { return s.InIsTerminal && s.CanDraw() }

// Open shows the menu, with any other screens on top of it. It returns once the player
// has left and every game is stored.
func (s *Session) Open(screens ...kit.Screen) error {
	options, err := s.Display.routerOptions(s.Environ)
	if err != nil {
		return err
	}
	_ = s.Database.Import(s.ctx) // now, while its progress can be seen. The menu reports a failure
	options.Done, options.Notices, options.Now = s.ctx.Done(), s.Notices, s.Config.Visit.Now
	options.Tick, options.Alarm = s.Tick, s.Alarm
	options.Compute, options.OnTitle = s.Config.Visit.Compute, s.OnTitle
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
	s.Visit.Sync()
	fmt.Fprint(s.Out, shared)
	return cmp.Or(err, s.screens.Failure(), exportErr)
}

func (s *Session) show() error {
	defer s.screens.Close()
	stopWaking := context.AfterFunc(s.ctx, s.Notices.Wake)
	defer stopWaking()
	return s.Show(s.screens, s.Notices.Posted)
}

// CatchSignals makes the signals that would end the program cancel the session's context
// instead, until release is called.
func (s *Session) CatchSignals() (release func()) {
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
