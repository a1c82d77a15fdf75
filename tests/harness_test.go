// Package tests drives the whole program: in this process through the real
// router, and as a built binary through pipes and a real terminal.
package tests

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/exp/teatest"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/ui"
)

const (
	sampleGame = "treasure --board 40,60,21,56,19,90,72,79,69,89 --flips RL"
	cases      = "../tracker/testdata/"
)

// reporter is what testing.TB and rapid.T share.
type reporter interface {
	Helper()
	Fatal(args ...any)
}

// machine is a computer with a data folder, a clock and a run of seeds.
type machine struct {
	t       reporter
	home    string
	now     time.Time
	seed    uint64
	environ []string
	// holding keeps background work back from the start, for a test that needs no quest planned.
	holding bool
	// out and err are what the last run printed.
	out, err strings.Builder
}

func newMachine(t testing.TB) *machine { return machineAt(t, t.TempDir()) }

func machineAt(t reporter, home string) *machine {
	return &machine{t: t, home: home, now: time.Date(2026, 3, 7, 12, 0, 0, 0, time.UTC), environ: []string{"TERM=xterm-256color", "COLORTERM=truecolor"}}
}

func (m *machine) system() ui.System {
	m.out.Reset()
	m.err.Reset()
	m.now = m.now.Add(time.Minute)
	return ui.System{
		Out: &m.out, Err: &m.err, Environ: append([]string{"ARCADE_HOME=" + m.home}, m.environ...),
		Now:  func() time.Time { return m.now },
		Seed: func() uint64 { m.seed++; return m.seed },
	}
}

// pipe runs a command with piped input, which must succeed, and returns its output.
func (m *machine) pipe(args, input string) string {
	m.t.Helper()
	system := m.system()
	system.In = strings.NewReader(input)
	if code := ui.Main(strings.Fields(args), system); code != 0 {
		m.t.Fatal(fmt.Sprintf("%s exits %d: %s", args, code, &m.err))
	}
	return m.out.String()
}

type statistics struct {
	Games   map[string]game.Tally
	Streak  int `json:"daily_streak"`
	Puzzles map[string]struct {
		Stars   int
		Deals   int   `json:"deals_solved"`
		ByLevel []int `json:"stars_by_level"`
	}
	Ratings map[string]*float64
}

func (m *machine) stats() (s statistics) {
	m.t.Helper()
	if err := json.Unmarshal([]byte(m.pipe("stats --json", "")), &s); err != nil {
		m.t.Fatal(err)
	}
	return s
}

// open runs a command on an 80×24 terminal, with script at the keys.
func (m *machine) open(args string, script func(*player)) {
	m.t.Helper()
	p, system := &player{t: m.t, machine: m, holding: m.holding}, m.system()
	system.InIsTerminal, system.OutIsTerminal = true, true
	system.Tick = func(_ time.Duration, tick func(time.Time) tea.Msg) tea.Cmd {
		p.tick = tick
		return nil
	}
	system.Alarm = func(after time.Duration, ring func(time.Time) tea.Msg) tea.Cmd {
		p.alarm, p.alarmTime = ring, m.now.Add(after)
		return nil
	}
	// Rapid fails a test by panicking, which Main would take for a fault of its own.
	raiseAgain := func() {}
	system.Show = func(router tea.Model, _ <-chan struct{}) error {
		defer func() {
			if cause := recover(); cause != nil {
				raiseAgain = func() { panic(cause) }
			}
		}()
		p.router, p.deliver = router, p.update
		p.run(router.Init())
		p.resize(80, 24)
		script(p)
		return nil
	}
	code := ui.Main(strings.Fields(args), system)
	raiseAgain()
	if code != 0 {
		m.t.Fatal(fmt.Sprintf("%s exits %d: %s", args, code, &m.err))
	}
}

// player steps the router. Commands finish before a step returns, and ticks come
// only when asked for, so nothing depends on timing.
type player struct {
	t         reporter
	machine   *machine
	router    tea.Model
	deliver   func(tea.Msg)
	tick      func(time.Time) tea.Msg
	alarm     func(time.Time) tea.Msg
	alarmTime time.Time
	// holding keeps commands back, in held.
	holding bool
	held    []tea.Cmd
	quit    bool
	story   strings.Builder
}

func (p *player) update(msg tea.Msg) {
	_, cmd := p.router.Update(msg)
	p.run(cmd)
}

func (p *player) run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	if p.holding {
		p.held = append(p.held, cmd)
		return
	}
	switch msg := cmd().(type) {
	case tea.BatchMsg:
		for _, cmd := range msg {
			p.run(cmd)
		}
	case tea.QuitMsg:
		p.quit = true
	default:
		p.update(msg)
	}
}

func (p *player) resize(width, height int) {
	p.deliver(tea.WindowSizeMsg{Width: width, Height: height})
}

var namedKeys = map[string]tea.KeyType{
	"enter": tea.KeyEnter, "esc": tea.KeyEsc, "space": tea.KeySpace, "tab": tea.KeyTab, "backspace": tea.KeyBackspace,
	"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight,
	"home": tea.KeyHome, "end": tea.KeyEnd, "pgdown": tea.KeyPgDown, "ctrl+w": tea.KeyCtrlW, "ctrl+u": tea.KeyCtrlU,
}

// press sends keys by name. Any other word arrives as one burst of typing.
func (p *player) press(keys string) *player {
	for key := range strings.FieldsSeq(keys) {
		if kind, named := namedKeys[key]; named {
			p.deliver(tea.KeyMsg{Type: kind})
		} else {
			p.deliver(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(key)})
		}
	}
	return p
}

// wait lets time pass, for as long as the router asks for ticks.
func (p *player) wait(length time.Duration) *player {
	const frame = 50 * time.Millisecond
	for ; length > 0 && p.tick != nil; length -= frame {
		tick := p.tick
		p.tick, p.machine.now = nil, p.machine.now.Add(frame)
		p.deliver(tick(p.machine.now))
	}
	return p
}

func (p *player) settle() *player { return p.wait(10 * time.Minute) }

// text is the frame without its colours.
func (p *player) text() string {
	var text strings.Builder
	var row []kit.Cell
	frame := p.frame()
	for y := range frame.H {
		if y > 0 {
			text.WriteByte('\n')
		}
		row = frame.Row(y, row[:0])
		for len(row) > 0 && row[len(row)-1].Rune == ' ' {
			row = row[:len(row)-1]
		}
		for _, cell := range row {
			text.WriteString(cell.Cluster)
			if cell.Rune != 0 {
				text.WriteRune(cell.Rune)
			}
		}
	}
	return text.String()
}

// words is the text with one space for each gap, so that a sentence is found wherever it wraps.
func (p *player) words() string { return strings.Join(strings.Fields(p.text()), " ") }

func (p *player) shows(text string) bool { return strings.Contains(p.words(), text) }

func (p *player) sees(texts ...string) *player {
	p.t.Helper()
	words := p.words()
	for _, text := range texts {
		if !strings.Contains(words, text) {
			p.t.Fatal(fmt.Sprintf("%q is not on the screen:\n%s", text, p.text()))
		}
	}
	return p
}

func (p *player) lacks(texts ...string) *player {
	p.t.Helper()
	for _, text := range texts {
		if p.shows(text) {
			p.t.Fatal(fmt.Sprintf("%q is on the screen:\n%s", text, p.text()))
		}
	}
	return p
}

// snap adds the screen to the story that is compared with the golden file.
func (p *player) snap(label string) *player {
	fmt.Fprintf(&p.story, "======== %s\n%s", label, withRoles(p.frame()))
	return p
}

func (p *player) frame() kit.Canvas { return p.router.(interface{ Frame() kit.Canvas }).Frame() }

// point moves the menu's cursor to an entry, wherever in the list that is.
func (p *player) point(title string) *player {
	p.t.Helper()
	const mostEntries = 50
	for range mostEntries {
		if p.shows("▸ "+title) && !p.shows("▸ "+title+" Ladder") {
			break
		}
		p.press("down")
	}
	return p.sees("▸ " + title)
}

// choose opens an entry of the menu.
func (p *player) choose(title string) *player {
	p.t.Helper()
	return p.point(title).press("enter")
}

// followTheBot walks a quest to its end by the suggestion on the screen.
func (p *player) followTheBot() *player {
	for {
		_, suggestion, ok := strings.Cut(p.text(), "Suggestion: ")
		if !ok {
			return p
		}
		p.press(strings.Fields(suggestion)[1])
	}
}

// stepper is the router inside a bubbletea program. It only adds a signal after
// each message, once all the work that it set off is done.
type stepper struct {
	*player
	stepped chan struct{}
}

func (s stepper) Init() tea.Cmd { return nil }
func (s stepper) View() string  { return s.router.View() }

func (s stepper) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	s.update(msg)
	s.stepped <- struct{}{}
	return s, nil
}

var trailingSpaces = regexp.MustCompile(`(?m) +$`)

// story plays a script under teatest, and compares its snapshots and the final
// view with the test's golden file. Pictures are in shapes alone, as under NO_COLOR,
// with each cell's colour role beside them.
func (m *machine) story(t *testing.T, args string, script func(*player)) {
	t.Helper()
	m.environ = append(m.environ, "NO_COLOR=1")
	m.open(args, func(p *player) {
		model := stepper{p, make(chan struct{})}
		program := teatest.NewTestModel(t, model)
		p.deliver = func(msg tea.Msg) {
			program.Send(msg)
			<-model.stepped
		}
		script(p)
		if err := program.Quit(); err != nil {
			t.Fatal(err)
		}
		// The view is the frame written out with escape codes, which a terminal must read as the same text.
		view := trailingSpaces.ReplaceAllString(ansi.Strip(program.FinalModel(t).View()), "")
		if view != p.text() {
			t.Errorf("teatest's last view is\n%s\nand the last frame is\n%s", view, p.text())
		}
		p.snap("final")
		teatest.RequireEqualOutput(t, []byte(p.story.String()))
	})
}
