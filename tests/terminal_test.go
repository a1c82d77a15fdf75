//go:build unix

package tests

import (
	"bytes"
	"fmt"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/vt"

	"arcade/tests/internal/tty"
)

var (
	answering = tty.Options{Width: 80, Height: 24}
	silent    = tty.Options{Width: 80, Height: 24, Silent: true}
)

// terminal wraps a tty.Terminal, and fails the test on any error.
type terminal struct {
	*tty.Terminal
	t testing.TB
}

func start(t testing.TB, cmd *exec.Cmd, options tty.Options) terminal {
	t.Helper()
	started, err := tty.Start(cmd, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(started.Close)
	return terminal{started, t}
}

func startArcade(t testing.TB, args string, options tty.Options) terminal {
	t.Helper()
	return start(t, program("arcade", t.TempDir(), args), options)
}

func (term terminal) must(err error) {
	term.t.Helper()
	if err != nil {
		term.t.Fatal(err)
	}
}

func (term terminal) sees(text string) terminal {
	term.t.Helper()
	term.must(term.Await(text))
	return term
}

func (term terminal) types(keys string) terminal {
	term.Type(keys)
	return term
}

func (term terminal) ends(want int) (raw string) {
	term.t.Helper()
	code, err := term.Wait()
	term.must(err)
	if raw, _ = term.Output(); code != want || !term.Restored() {
		term.t.Fatalf("exit code %d, restored %v, after %q", code, term.Restored(), raw[max(0, len(raw)-200):])
	}
	for _, mode := range []string{"1000", "1002", "1003", "1006", "2004", "2031"} { // mouse, bracketed paste and theme reports
		if strings.LastIndex(raw, "\x1b[?"+mode+"h") > strings.LastIndex(raw, "\x1b[?"+mode+"l") {
			term.t.Fatalf("mode %s is left on", mode)
		}
	}
	if strings.LastIndex(raw, "\x1b[?7l") > strings.LastIndex(raw, "\x1b[?7h") {
		term.t.Fatal("autowrap is left off")
	}
	return raw
}

func TestEveryWayOutRestoresTheTerminalAndKeepsTheGame(t *testing.T) {
	signal := func(signal syscall.Signal) func(terminal) {
		return func(term terminal) { term.must(term.Cmd.Process.Signal(signal)) }
	}
	for name, leave := range map[string]func(terminal){
		"q": func(term terminal) { term.Type("q") }, "ctrl+c": func(term terminal) { term.Type("\x03") },
		"SIGINT": signal(syscall.SIGINT), "SIGTERM": signal(syscall.SIGTERM), "SIGHUP": signal(syscall.SIGHUP), "SIGQUIT": signal(syscall.SIGQUIT),
	} {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			term := start(t, program("arcade", home, "treasure"), answering).sees("turn 1").types("\r").sees("turn 2")
			leave(term)
			term.ends(0)
			machineAt(t, home).open("treasure", func(p *player) { p.sees("turn 2") })
		})
	}
}

func TestAClosedWindowKeepsTheGame(t *testing.T) {
	home := t.TempDir()
	term := start(t, program("arcade", home, "treasure"), answering).sees("turn 1").types("\r").sees("turn 2")
	term.HangUp()
	_ = term.Cmd.Wait()
	machineAt(t, home).open("treasure", func(p *player) { p.sees("turn 2") })
}

func TestAPanicRestoresTheTerminal(t *testing.T) {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(program("", t.TempDir(), "").Env, "ARCADE_TEST_PANIC=1")
	raw := start(t, cmd, answering).sees("Treasure Hunt").types("\x1b[B\r\r").ends(1)
	if !strings.Contains(raw, "arcade: internal error: the dice are lost") || strings.Contains(raw, "goroutine") {
		t.Errorf("got %q", raw[max(0, len(raw)-300):])
	}
}

// inAShell starts the card game as a job of an interactive shell, and returns its process id.
func inAShell(t *testing.T, home string) (term terminal, pid int) {
	shell := exec.Command("sh", "-i")
	shell.Env = append(program("", home, "").Env, "PS1=ready>")
	term = start(t, shell, answering).sees("ready>").types(`sh -c 'echo $$ >$ARCADE_HOME/pid; exec arcade cards'` + "\n").sees("round 1")
	written, _ := os.ReadFile(filepath.Join(home, "pid"))
	pid, err := strconv.Atoi(strings.TrimSpace(string(written)))
	term.must(err)
	return term, pid
}

func TestSuspendAndResume(t *testing.T) {
	t.Parallel()
	for name, suspend := range map[string]func(terminal, int){
		"ctrl+z":     func(term terminal, _ int) { term.Type("\x1a") },
		"kill -TSTP": func(term terminal, pid int) { term.must(syscall.Kill(pid, syscall.SIGTSTP)) },
	} {
		term, pid := inAShell(t, t.TempDir())
		suspend(term, pid)
		if raw, _ := term.sees("Stopped").Output(); !term.Restored() || strings.LastIndex(raw, "?1000h") > strings.LastIndex(raw, "?1000l") {
			t.Errorf("%s leaves the shell with %q", name, raw[max(0, len(raw)-200):])
		}
		term.types("fg\n").sees("round 1").types("1").sees("round 2").types("q").sees("Stopped").types("exit\n").ends(0)
	}
}

func TestASuspendedGameEndsWhenItIsKilled(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	term, pid := inAShell(t, home)
	term.types("1").sees("round 2").types("\x1a").sees("Stopped")
	// These are the two signals that bash and zsh send for kill %1.
	term.types(fmt.Sprintf("kill %d; kill -CONT %[1]d; while kill -0 %[1]d 2>/dev/null; do jobs >/dev/null; done; echo go''ne\n", pid))
	term.sees("gone").types("exit\n").ends(0)
	machineAt(t, home).open("cards", func(p *player) { p.sees("round 2") })
}

func TestSIGTERMEndsAGameWhoseTerminalTakesNoOutput(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	term := start(t, program("arcade", home, "cards"), answering).sees("round 1").types("1").sees("round 2")
	term.must(term.Freeze())
	term.must(term.Cmd.Process.Signal(syscall.SIGTERM))
	if code, err := term.WaitForExit(); code != 0 || err != nil {
		t.Fatalf("exit code %d: %v", code, err)
	}
	machineAt(t, home).open("cards", func(p *player) { p.sees("round 2") })
}

func TestWithNoAlternateScreenThePromptGetsACleanLine(t *testing.T) {
	t.Parallel()
	cmd := exec.Command("sh", "-c", "arcade; printf 'prompt>'")
	cmd.Env = program("", t.TempDir(), "").Env
	term := start(t, cmd, tty.Options{Width: 80, Height: 24, NoAlternateScreen: true}).sees("q quit").types("q").sees("prompt>")
	if rows := strings.Split(term.Text(), "\n"); strings.TrimSpace(rows[23]) != "prompt>" || !strings.Contains(rows[22], "q quit") {
		t.Errorf("got\n%s", term.Text())
	}
}

func TestALocaleWithoutUTF8GetsASCII(t *testing.T) {
	t.Parallel()
	for settings, ascii := range map[string]bool{"LANG=en_US.ISO-8859-1": true, "LANG=": false, "LANG=C ARCADE_ASCII=0": false} {
		m := newMachine(t)
		m.environ = append(m.environ, strings.Fields(settings)...)
		m.open("treasure", func(p *player) {
			if strings.ContainsFunc(p.text(), func(r rune) bool { return r > '~' }) == ascii {
				t.Errorf("%s:\n%s", settings, p.text())
			}
		})
	}
}

func TestTheThemeFollowsATerminalThatChanges(t *testing.T) {
	t.Parallel()
	term := startArcade(t, "cards", answering).sees("round 1")
	turn := func(background color.Color, keys string, light bool) {
		term.Look(func(screen *vt.Emulator) { screen.SetBackgroundColor(background) })
		term.must(term.types(keys).Until("the other theme", func() bool { return term.titleIsDark() == light }))
	}
	turn(color.White, "\x1b[?997;2n", true)
	turn(color.Black, "\x1b[?997;1n", false)
	turn(color.White, "\x0c", true)
	if raw := term.types("q").ends(0); !strings.Contains(raw, "\x1b[?2031h") {
		t.Error("the terminal was not asked to tell of changes")
	}
}

func TestOnlyTheScreensQueryTheTerminal(t *testing.T) {
	for _, args := range []string{"--version", "--help", "stats", "track " + cases + "rules/meeting.txt"} {
		if raw := startArcade(t, args, silent).ends(0); strings.Contains(raw, "\x1b") {
			t.Errorf("%s wrote %q", args, raw)
		}
	}
	// Keys typed before the first frame are not lost to a wait for an answer.
	raw := startArcade(t, "cards", silent).types("12").sees("round 3").types("q").ends(0)
	if strings.Contains(raw, "\x1b[6n") {
		t.Error("bubbletea's own blocking query was sent")
	}
}

func (term terminal) titleIsDark() (dark bool) {
	term.Look(func(screen *vt.Emulator) {
		if cell := screen.CellAt(1, 0); cell != nil && cell.Style.Fg != nil {
			dark = color.GrayModel.Convert(cell.Style.Fg).(color.Gray).Y < 128
		}
	})
	return dark
}

func TestALateAnswerSetsTheThemeAndPlaysNoMove(t *testing.T) {
	term := startArcade(t, "cards", silent).sees("round 1")
	if term.titleIsDark() {
		t.Fatal("the theme starts light")
	}
	term.Type("\x1b]11;rgb:f1f2/f3f1/f2f3\x1b\\\x1b[?62;1;2c")
	term.must(term.Until("the light theme", term.titleIsDark))
	term.types("\x1b]11;rgb:1212/1313/2121\a?").sees("Help").types("?").sees("round 1")
}

func TestOddInput(t *testing.T) {
	for name, c := range map[string]struct{ keys, want string }{
		"fast typing":             {"9\r5\r3\r1\r", "Leora wins!"},
		"a held key":              {strings.Repeat("\x1b[C", 303), "Chest 3:"},
		"application-mode arrows": {"\x1bOC\x1bOC\x1bOD\x1bOH\x1bOF", "Chest 1:"},
		"Caps Lock":               {"LL\rUL", "turn 1"},
		"u then p is not up":      {"9\rup4", "Chest 4:"},
		"a paste":                 {"\x1b[200~9\r5\rq\x1b[201~2", "Chest 2: you get 21"},
		"other keyboards":         {"йЖ漢é２4", "Chest 4:"},
		"a line feed":             {"9\n", "turn 2"},
		"CR LF is one Enter":      {"9\r\n4", "Chest 4:"},
		"Esc and a key at once":   {"?\x1b4", "Chest 4:"},
		"Alt+] and Alt+Shift+P":   {"\x1b]9\r\x1bP4", "Chest 4:"},
		"two quick escapes":       {"?\x1b\x1b", "Statistics"},
	} {
		t.Run(name, func(t *testing.T) {
			startArcade(t, sampleGame+" --no-animation", answering).sees("turn 1").types(c.keys).sees(c.want).types("q").ends(0)
		})
	}
}

func TestResizingLosesNothing(t *testing.T) {
	term := startArcade(t, sampleGame, answering).sees("turn 1").types("9\r").sees("turn 2")
	term.Resize(39, 12)
	term.sees("Too small").Look(func(screen *vt.Emulator) { _, _ = screen.WriteString("\x1b[2J") })
	term.types("\r\x0c").sees("Too small") // the repaint shows that Enter has been read
	for _, size := range [][2]int{{0, 0}, {1, 1}, {30, 5}} {
		term.Resize(size[0], size[1])
	}
	term.sees("This is 30×5")
	term.Resize(40, 12)
	term.sees("Leroy 89").sees("turn 2").types("q").ends(0)
}

func TestPlainerTerminals(t *testing.T) {
	for setting, c := range map[string]struct{ has, lacks string }{
		"NO_COLOR=yes": {"1;7m", "38;"},
		"TERM=xterm":   {"96m", "38;"},
		"CI=true":      {"38;5;", "38;2;"},
	} {
		cmd := program("arcade", t.TempDir(), sampleGame)
		cmd.Env = append(cmd.Env, setting)
		if raw := start(t, cmd, answering).sees("★ best").sees("▼").types("q").ends(0); !strings.Contains(raw, c.has) || strings.Contains(raw, c.lacks) {
			t.Errorf("%s: %q", setting, raw)
		}
	}
	cmd := program("arcade", t.TempDir(), "hotcold")
	cmd.Env = append(cmd.Env, "TERM=dumb")
	if raw := start(t, cmd, answering).sees("Enter a number").types("\x04").ends(1); strings.Contains(raw, "\x1b") {
		t.Errorf("a dumb terminal got %q", raw)
	}
}

func TestReplayFromAPipeTakesKeysFromTheTerminal(t *testing.T) {
	cmd := program("arcade", t.TempDir(), "replay - --at 0")
	cmd.Stdin = strings.NewReader("0\n1\nAl 0 0\n2\nAl 1 0\nAl 1 0\n")
	start(t, cmd, answering).sees("move 0 of 2").types(".").sees("move 1 of 2").types("q").ends(0)
}

func TestEscCancelsALoadFromAStalledPipe(t *testing.T) {
	reader, writer, _ := os.Pipe()
	defer writer.Close()
	_, _ = writer.WriteString("0\n1\nAl 0 0\n500\nAl 1 0\n")
	cmd := program("arcade", t.TempDir(), "replay -")
	cmd.Stdin = reader
	start(t, cmd, answering).sees("of 500 moves").types("\x1b").sees("Statistics").types("q").ends(0)
}

func TestAClosedPipeEndsQuietly(t *testing.T) {
	for _, args := range []string{"treasure", "track --explain " + cases + "rules/meeting.txt"} {
		reader, writer, _ := os.Pipe()
		_ = reader.Close()
		cmd := program("arcade", t.TempDir(), args)
		cmd.Stdout = writer
		term := start(t, cmd, answering)
		_, err := term.Wait()
		if term.must(err); strings.TrimSpace(term.Text()) != "" {
			t.Errorf("%s said %s", args, term.Text())
		}
	}
}

func TestAKilledGameResumes(t *testing.T) {
	home := t.TempDir()
	term := start(t, program("arcade", home, "cards"), answering).sees("round 1").types("1")
	// The deal's animation keeps the output coming until the save is there.
	term.must(term.Until("the save", func() bool {
		data, _ := os.ReadFile(filepath.Join(home, "arcade.db"))
		_, err := os.Stat(filepath.Join(home, "arcade.db-journal"))
		return bytes.Contains(data, []byte(`"game":"cards"`)) && err != nil
	}))
	term.Close()
	start(t, program("arcade", home, "cards"), answering).sees("round 2").types("12").sees("game over").types("q").ends(0)
	if got := machineAt(t, home).stats().Games["cards"].Played; got != 1 {
		t.Errorf("%d games were counted", got)
	}
}

func TestCtrlZWithNoShellAboveCarriesOn(t *testing.T) {
	startArcade(t, "cards", answering).sees("round 1").types("\x1a1").sees("round 2").types("q").ends(0)
}

func TestCtrlLRepaints(t *testing.T) {
	term := startArcade(t, "cards", answering).sees("? help")
	term.Look(func(screen *vt.Emulator) { _, _ = screen.WriteString("\x1b[2J") })
	term.types("\x0c").sees("21 Cards").sees("? help")
}

func TestCtrlCEndsAPasteThatDoesNot(t *testing.T) {
	startArcade(t, "cards", answering).sees("round 1").types("\x1b[200~123\x1b[99;5u").ends(0)
}

func TestSizesThatCannotBeTrue(t *testing.T) {
	for setting, want := range map[string]string{"LINES=": "? help", "COLUMNS=30": "This is 30×24"} {
		cmd := program("arcade", t.TempDir(), "")
		cmd.Env = append(cmd.Env, setting)
		start(t, cmd, tty.Options{Width: 80, Height: 24, ReportsNoSize: true}).sees(want).types("q").ends(0)
	}
	newMachine(t).open("quest", func(p *player) {
		if p.resize(65535, 65535); p.frame().W != 500 || p.frame().H != 200 {
			t.Errorf("the frame is %d×%d", p.frame().W, p.frame().H)
		}
	})
}

func TestALateAnswerIsReadBeforeLeaving(t *testing.T) {
	cmd := exec.Command("sh", "-c", `arcade; echo gone; read line; echo "<$line>"`)
	cmd.Env = program("", t.TempDir(), "").Env
	term := start(t, cmd, silent).sees("q quit").types("q")
	term.must(term.Until("the shell's screen", func() bool { return !strings.Contains(term.Text(), "q quit") }))
	if strings.Contains(term.Text(), "gone") {
		t.Skip("the arcade's timeout passed before the test could reply")
	}
	term.types("\x1b]11;rgb:00/00/00\a\x1b[?62c").sees("gone").types("typed\n").sees("<typed>")
}

func TestTheMouseOnARealTerminal(t *testing.T) {
	raw := startArcade(t, "cards", answering).sees("round 1").types(strings.Repeat("\x1b[<0;40;10M\x1b[<0;40;10m", 2)).sees("round 2").types("q").ends(0)
	if !strings.Contains(raw, "\x1b[?1000h") {
		t.Error("the mouse was never switched on")
	}
	raw = startArcade(t, "cards --no-mouse", silent).sees("round 1").types("\x1b[?1007;1$y\x1b[?62cq").ends(0)
	if strings.Contains(raw, "\x1b[?1000h") || !strings.Contains(raw, "\x1b[?1007l") || !strings.Contains(raw, "\x1b[?1007h") {
		t.Errorf("got %q", raw)
	}
}

func TestASCIIStaysAlignedInEastAsianLocales(t *testing.T) {
	var screens [2]string
	for i, setting := range []string{"RUNEWIDTH_EASTASIAN=0", "RUNEWIDTH_EASTASIAN=1"} {
		cmd := program("arcade", t.TempDir(), sampleGame+" --ascii")
		cmd.Env = append(cmd.Env, setting)
		screens[i] = start(t, cmd, answering).sees("esc menu").Text()
	}
	if screens[0] != screens[1] {
		t.Errorf("got\n%s\nwant\n%s", screens[1], screens[0])
	}
}
