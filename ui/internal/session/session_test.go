package session

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"arcade/game"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/store"
	"arcade/ui/internal/terminal"
	"arcade/ui/internal/visit"
)

// player sits at a terminal that exists only in memory.
type player struct {
	folder  string
	t       *testing.T
	session *Session
	keys    io.WriteCloser
	changed chan struct{}
	left    chan error
	// printed is the plain text that the session wrote, to either stream.
	printed strings.Builder

	mutex  sync.Mutex
	screen *vt.Emulator
	raw    string
}

func sit(ctx context.Context, t *testing.T, width, height int, environ ...string) *player {
	typed, keys, err := os.Pipe() // which has a buffer, as a terminal does
	if err != nil {
		t.Fatal(err)
	}
	p := &player{t: t, keys: keys, changed: make(chan struct{}, 1), left: make(chan error, 1), screen: vt.NewEmulator(width, height)}
	go func() { _, _ = io.Copy(keys, p.screen) }() // the terminal's answers
	t.Cleanup(func() { _, _ = keys.Close(), p.screen.InputPipe().(io.Closer).Close() })
	device := terminal.NewRemote(struct {
		io.Reader
		io.Writer
	}{typed, p}, width, height)
	p.folder = t.TempDir()
	db := store.New(store.Options{Folder: p.folder, Restore: catalog.Restore, Now: time.Now})
	t.Cleanup(func() { db.Close() })
	p.session = New(ctx, Config{
		Out: &p.printed, Err: &p.printed, Environ: environ, Show: ShowOn(device), Database: db,
		Visit: visit.Config{Now: time.Now, Seed: func() uint64 { return 1 }},
	})
	return p
}

func (p *player) plays(name string) *player {
	g := catalog.Find(name)
	go func() {
		p.left <- p.session.Run(func() error { return p.session.Open(p.session.Visit.Open(visit.Request{Game: g})) })
	}()
	return p
}

func (p *player) Write(bytes []byte) (int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.raw += string(bytes)
	select {
	case p.changed <- struct{}{}:
	default:
	}
	return p.screen.Write(bytes)
}

func (p *player) text() string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.screen.String()
}

func (p *player) sees(text string) *player {
	p.t.Helper()
	for hung := time.After(30 * time.Second); !strings.Contains(p.text(), text); {
		select {
		case <-p.changed:
		case <-hung:
			p.t.Fatalf("%q is not on the screen:\n%s", text, p.text())
		}
	}
	return p
}

func (p *player) types(keys string) *player {
	_, _ = io.WriteString(p.keys, keys)
	return p
}

func (p *player) leavesWithSaved(name string) {
	p.t.Helper()
	if err := <-p.left; err != nil || p.screen.IsAltScreen() {
		p.t.Fatalf("%v, on the screen:\n%s", err, p.text())
	}
	if p.session.Database.Store(context.Background(), p.session.Player).Saved(game.Header{Game: name}) == nil {
		p.t.Error(name, "was not saved")
	}
}

func TestTwoSessionsAtOnceShareNothing(t *testing.T) {
	t.Parallel()
	ctx, endLarge := context.WithCancel(t.Context())
	defer endLarge()
	small := sit(t.Context(), t, 40, 12, "TERM=xterm", "ARCADE_ASCII=1").plays("treasure")
	large := sit(ctx, t, 120, 40, "TERM=xterm-kitty").plays("treasure")
	for _, p := range []*player{small, large} {
		p.sees("turn 1").types("\r")
	}
	for p, height := range map[*player]int{small: 12, large: 40} {
		if rows := strings.Split(p.sees("turn 2").text(), "\n"); !strings.Contains(rows[height-1], "? help") {
			t.Errorf("the footer is not in row %d:\n%s", height, p.text())
		}
	}
	small.types("q").leavesWithSaved("treasure")
	large.types("?").sees("Help")
	endLarge()
	large.leavesWithSaved("treasure")

	const trueColour = "38;2;"
	if strings.Contains(small.raw, trueColour) || strings.ContainsFunc(small.raw, func(r rune) bool { return r > '~' }) {
		t.Errorf("the plain terminal got %q", small.raw)
	}
	if !strings.Contains(large.raw, trueColour) || !strings.Contains(large.raw, "─") {
		t.Errorf("the rich terminal got %q", large.raw)
	}
}

func TestWhatTheLastSaveCouldNotKeepIsToldAfterTheScreenHasClosed(t *testing.T) {
	t.Parallel()
	p := sit(t.Context(), t, 80, 24, "TERM=xterm")
	if err := os.Mkdir(filepath.Join(p.folder, store.FileName), 0o700); err != nil { // in the way of the file
		t.Fatal(err)
	}
	p.plays("cards").sees("round 1").types("1").sees("not being saved").types("q")
	if err := <-p.left; err != nil || !strings.Contains(p.printed.String(), "arcade: Games are not being saved") || p.screen.IsAltScreen() {
		t.Errorf("%v, and printed %q", err, p.printed.String())
	}
}

func TestTheClipboardGoesThroughTheDevice(t *testing.T) {
	t.Parallel()
	p := sit(t.Context(), t, 80, 24, "TERM=xterm")
	p.session.OnTitle = func(name string) { p.session.screens.Copy(name) }
	p.plays("cards").sees("round 1").types("1q").leavesWithSaved("cards")
	if !strings.Contains(p.raw, ansi.SetSystemClipboard("21 Cards")) || p.printed.Len() > 0 {
		t.Errorf("printed %q", p.printed.String())
	}
}
