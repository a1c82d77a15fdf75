//go:build unix

package tests

import (
	"bufio"
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"arcade/tests/internal/tty"
)

// server is the built program, listening on a free loopback port.
type server struct {
	t                        testing.TB
	cmd                      *exec.Cmd
	folder, address, hostKey string
	// log may be read once the server has ended.
	log strings.Builder
}

func startServer(t testing.TB, folder, flags string) *server {
	t.Helper()
	s := &server{t: t, folder: folder, cmd: program("arcade", t.TempDir(), "serve --listen 127.0.0.1:0 --data "+folder+" "+flags)}
	s.cmd.Env = append(s.cmd.Env, "NO_COLOR=1", "ARCADE_ASCII=1", "ARCADE_THEME=wrong") // none may reach a visitor
	s.cmd.Dir, s.cmd.Stderr = folder, &s.log
	printed, err := s.cmd.StdoutPipe()
	if err = errors.Join(err, s.cmd.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.kill)
	for lines := bufio.NewScanner(printed); s.hostKey == "" && lines.Scan(); {
		s.address = cmp.Or(s.address, addressIn(lines.Text()))
		if key, found := strings.CutPrefix(lines.Text(), "Host key: "); found {
			s.hostKey = key
		}
	}
	if s.address == "" || s.hostKey == "" {
		s.kill()
		t.Fatalf("the server did not start: %s", &s.log)
	}
	return s
}

// addressIn returns the address in the banner's ssh command, or "" for any other line.
func addressIn(line string) string {
	if words := strings.Fields(line); len(words) == 4 && words[0] == "ssh" {
		return words[3] + ":" + words[2]
	}
	return ""
}

func (s *server) kill() { _, _ = s.cmd.Process.Kill(), s.cmd.Wait() }

// stop sends SIGTERM, after which the server must exit 0.
func (s *server) stop() {
	s.t.Helper()
	if err := errors.Join(s.cmd.Process.Signal(syscall.SIGTERM), s.cmd.Wait()); err != nil {
		s.t.Fatalf("%v\n%s", err, &s.log)
	}
}

// visitor is a connection to a server.
type visitor struct {
	*ssh.Client
	t testing.TB
}

// login authenticates with key, or as a guest if key is nil.
func (s *server) login(name string, key ssh.Signer) visitor {
	s.t.Helper()
	client, err := tty.Dial(s.address, name, key)
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = client.Close() })
	return visitor{client, s.t}
}

// pipe runs a command with no terminal.
func (v visitor) pipe(command, input string) (stdout, stderr string, code int) {
	v.t.Helper()
	session, err := v.NewSession()
	if err != nil {
		v.t.Fatal(err)
	}
	var out, errs strings.Builder
	session.Stdin, session.Stdout, session.Stderr = strings.NewReader(input), &out, &errs
	err = session.Run(command)
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		code = exit.ExitStatus()
	} else if err != nil {
		v.t.Fatal(err)
	}
	return out.String(), errs.String(), code
}

// visit wraps a tty.Visit so that its errors fail the test.
type visit struct {
	*tty.Visit
	t testing.TB
}

func (v visitor) open(command string, options tty.Options, settings ...string) visit {
	v.t.Helper()
	begun, err := tty.Begin(v.Client, command, options, settings...)
	if err != nil {
		v.t.Fatal(err)
	}
	return visit{begun, v.t}
}

func (v visit) sees(text string) visit {
	v.t.Helper()
	if err := v.Await(text); err != nil {
		v.t.Fatal(err)
	}
	return v
}

func (v visit) types(keys string) visit {
	v.Type(keys)
	return v
}

func (v visit) ends(want int) (raw string) {
	v.t.Helper()
	code, err := v.Wait()
	if raw, _ = v.Output(); err != nil || code != want {
		v.t.Fatalf("exit code %d (%v), after %q", code, err, raw[max(0, len(raw)-200):])
	}
	for _, mode := range []string{"1049", "1000", "1006", "2004", "2031"} {
		if strings.LastIndex(raw, "\x1b[?"+mode+"h") > strings.LastIndex(raw, "\x1b[?"+mode+"l") {
			v.t.Fatalf("mode %s is left on", mode)
		}
	}
	return raw
}

func TestVisitorsHaveTheirOwnGamesSizesAndColours(t *testing.T) {
	t.Parallel()
	s, key := startServer(t, t.TempDir(), ""), tty.NewKey()
	ida := s.login("ida", key).open("cards", tty.Options{Width: 100, Height: 30}, "COLORTERM=truecolor").sees("round 1")
	// The same user name with another key is somebody else.
	other := s.login("ida", tty.NewKey()).open("cards", answering, "TERM=xterm", "LANG=C").sees("round 1")
	ida.types("\x1a1").sees("round 2") // Ctrl+Z stops nothing
	other.Resize(30, 10)
	other.sees("This is 30x10")
	if raw := ida.types("q").ends(0); !strings.Contains(raw, "38;2;") || !strings.Contains(raw, "─") || !strings.Contains(raw, "\x1b[?1000h") {
		t.Errorf("no true colour, no lines or no mouse in %q", raw)
	}
	if raw := other.types("q").ends(0); strings.Contains(raw, "38;") || strings.Contains(raw, "─") {
		t.Errorf("the plain terminal got %q", raw)
	}
	s.login("another name", key).open("cards", answering).sees("round 2").types("q").ends(0)
	s.login("ida", tty.NewKey()).open("cards", answering).sees("round 1").types("q").ends(0)
}

func TestAVisitorsCommandsPrintWhatTheLocalOnesDo(t *testing.T) {
	t.Parallel()
	s, home := startServer(t, t.TempDir(), ""), t.TempDir()
	ida := s.login("ida", tty.NewKey())
	for _, c := range []struct{ command, input string }{
		{sampleGame + " --seed 1", "9\n5\n3\n1\n"}, {"treasure --seed 2", ""}, {"--ascii hotcold --seed 1", "50\n"},
		{"puzzle treasure --level 3 --seed 1 --json", ""}, {"stats --json", ""}, {"stats", ""},
		{"treasure --seed x", ""}, {"cards 3", ""}, {"puzzle chess", ""}, {"puzzle --level 1", ""}, {"puzzle hotcold --plain --json", ""},
	} {
		var out, errs strings.Builder
		local := program("arcade", home, c.command)
		local.Stdin, local.Stdout, local.Stderr = strings.NewReader(c.input), &out, &errs
		_ = local.Run()
		stdout, stderr, code := ida.pipe(c.command, c.input)
		stdout = regexp.MustCompile(`\nKey: .*\n|,"key":"[^"]*"`).ReplaceAllString(stdout, "") // only a server names one
		if stdout != out.String() || stderr != errs.String() || code != local.ProcessState.ExitCode() {
			t.Errorf("%s exits %d with\n%s%s\nand at home gives\n%s%s", c.command, code, stdout, stderr, &out, &errs)
		}
	}
	if _, stderr, code := ida.pipe("", ""); code != 2 || !strings.Contains(stderr, "ssh -t") || strings.Contains(stderr, "track") {
		t.Errorf("the menu with no terminal exits %d: %s", code, stderr)
	}
	for _, command := range []string{"help quest", "quest --help", "arcade quest -h"} {
		if help, _, code := ida.pipe(command, ""); code != 0 || !strings.Contains(help, "--seed") || strings.Contains(help, "export") {
			t.Errorf("%s exits %d: %s", command, code, help)
		}
	}
	ida.open("hotcold --plain --secret 7", answering).sees("Enter a number").types("9\x7f7\r").ends(0)
}

func TestAVisitorCannotReachHostCommandsOrFiles(t *testing.T) {
	t.Parallel()
	s := startServer(t, t.TempDir(), "")
	private := filepath.Join(s.folder, "private.txt")
	if err := os.WriteFile(private, []byte("0\n1\nSecretName 0 0\n0\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	ida := s.login("ida", tty.NewKey())
	for _, command := range []string{
		"track private.txt", "replay private.txt", "replay -", "fmt private.txt", "check -- true", "cases out", "serve", "solve hotcold",
		"completion bash", "__complete track", "help check", "sh", "stats; true", "quest --export out", "puzzle quest --export=out",
	} {
		if stdout, stderr, code := ida.pipe(command, ""); code != 2 || stdout != "" || strings.Count(stderr, "\n") != 1 {
			t.Errorf("%s exits %d with %q and %q", command, code, stdout, stderr)
		}
	}
	picker := ida.open("replay --at 1", tty.Options{Width: 120, Height: 60}).sees("first-steps.txt").types("\x1b[200~" + private + "\x1b[201~\x1b[D/?").sees("repaint").types("?\r").sees(" 1 of 29")
	if raw := picker.types("q").ends(0); strings.Contains(raw, "private") || strings.Contains(raw, "SecretName") || strings.Contains(raw, "host_key") || strings.Contains(raw, "suspend") {
		t.Errorf("the replay showed %q", raw)
	}
	ida.open("quest --seed 1", answering).sees("? help").types(strings.Repeat("hl", 120) + "e").sees("Not saved").types("q").ends(0)
	if exports, _ := filepath.Glob(filepath.Join(s.folder, "exports")); len(exports) > 0 {
		t.Errorf("the quest was exported to %v", exports)
	}
}

func TestStorageErrorsHideServerPaths(t *testing.T) {
	t.Parallel()
	s := startServer(t, t.TempDir(), "")
	ida := s.login("ida", tty.NewKey())
	ida.pipe("puzzle hotcold", "0\n")
	machineAt(t, s.folder).edit(`"moves"`, "{")
	if _, stderr, _ := ida.pipe("puzzle hotcold", ""); !strings.Contains(stderr, "damaged") || strings.Contains(stderr, s.folder) {
		t.Errorf("got %q", stderr)
	}
}

func TestAllOfAKeysVisitsShareOneQuota(t *testing.T) {
	t.Parallel()
	s := startServer(t, t.TempDir(), "")
	ida, data := s.login("ida", tty.NewKey()), machineAt(t, s.folder)
	ida.pipe("cards", "1\n1\n1\n")
	data.sql("UPDATE players SET bytes = (16 << 20) - 5 * bytes / 2") // room for two more
	var visits sync.WaitGroup
	var refused atomic.Int32
	for range 7 {
		visits.Go(func() {
			if _, stderr, _ := ida.pipe("cards", "1\n1\n1\n"); strings.Contains(stderr, "reached its limit") {
				refused.Add(1)
			}
		})
	}
	visits.Wait()
	if stored := data.sql("SELECT count(*) FROM games"); stored != "3" || refused.Load() != 5 {
		t.Errorf("%s games were stored, and %d refused", stored, refused.Load())
	}
}

func TestBeyondMaxDataANewKeyPlaysAsAGuest(t *testing.T) {
	t.Parallel()
	s, old := startServer(t, t.TempDir(), ""), tty.NewKey()
	s.login("ida", old).pipe("cards", "1\n1\n1\n")
	s.login("looker", tty.NewKey()).open("", answering).sees("q quit").types("q").ends(0)
	s.stop()

	s = startServer(t, s.folder, "--max-data 1KiB")
	_, toOld, _ := s.login("ida", old).pipe("cards", "1\n1\n1\n")
	_, toNew, code := s.login("bob", tty.NewKey()).pipe("cards", "1\n1\n1\n")
	stored := machineAt(t, s.folder).sql("SELECT group_concat(name) || (SELECT count(*) FROM games) FROM players")
	if toOld != "" || !strings.Contains(toNew, "no room for new players, so you are a guest") || code != 0 || stored != "ida2" {
		t.Errorf("%q, %q, exit code %d, and %s is stored", toOld, toNew, code, stored)
	}
}

func TestAGuestIsToldThatNothingIsKept(t *testing.T) {
	t.Parallel()
	s := startServer(t, t.TempDir(), "")
	guest := s.login("ida", nil)
	if _, stderr, code := guest.pipe("cards", "1\n1\n1\n"); code != 0 || !strings.Contains(stderr, "nothing is kept") || strings.Count(stderr, "\n") != 1 {
		t.Errorf("exit code %d: %q", code, stderr)
	}
	if machineAt(t, s.folder).sql("SELECT count(*) FROM players") != "0" {
		t.Error("something was stored")
	}
}

func TestStoppingTheServerLosesNothing(t *testing.T) {
	t.Parallel()
	s, key := startServer(t, t.TempDir(), ""), tty.NewKey()
	ida := s.login("ida", key)
	playing := ida.open("cards", answering).sees("round 1").types("1").sees("round 2").types("\x1b[200~hush\x1b[201~")
	// At EOF this game would stop and be recorded, so a shutdown must not look like EOF.
	lineMode := ida.open(sampleGame, tty.Options{}).sees("Leroy").types("9\n").sees("collects")
	s.stop()
	playing.sees("the server is shutting down").ends(0)
	if raw := lineMode.ends(1); !strings.Contains(raw, "the server is shutting down") { // on the screen it may wrap
		t.Errorf("line mode ended with %q", raw)
	}
	if log := s.log.String(); strings.Count(log, `msg="visit ended"`) != 2 || strings.Contains(log, "hush") {
		t.Errorf("the log is\n%s", log)
	}

	again := startServer(t, s.folder, "")
	ida = again.login("ida", key)
	ida.open("cards", answering).sees("round 2").types("1").sees("round 3").types("q").ends(0)
	again.kill()

	last := startServer(t, s.folder, "")
	ida = last.login("ida", key)
	ida.open("cards", answering).sees("round 3")
	if stats, _, _ := ida.pipe("stats --json", ""); strings.Contains(stats, `"played":1`) || !strings.Contains(stats, `"played":0`) {
		t.Errorf("got %s", stats)
	}
	if info, err := os.Stat(filepath.Join(s.folder, "host_key")); err != nil || info.Mode().Perm() != 0o600 || last.hostKey != s.hostKey {
		t.Errorf("the host key %s became %s: %v, %v", s.hostKey, last.hostKey, info, err)
	}
}

func TestAServerThatCannotStartSaysWhyAndOverwritesNothing(t *testing.T) {
	t.Parallel()
	running := startServer(t, t.TempDir(), "")
	fails := func(flags, want string) {
		t.Helper()
		cmd := program("arcade", t.TempDir(), "serve "+flags)
		if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), want) {
			t.Errorf("%s exits %d: %s", flags, cmd.ProcessState.ExitCode(), out)
		}
	}
	fails("--listen "+running.address, "address already in use")
	fails("--listen 127.0.0.1:0 --data "+running.folder, "another server")
	for _, name := range []string{"host_key", "host_key_ecdsa", "hall.db", "arcade.db"} {
		folder, damage := t.TempDir(), strings.Repeat("damaged ", 4000)
		if err := os.WriteFile(filepath.Join(folder, name), []byte(damage), 0o600); err != nil {
			t.Fatal(err)
		}
		fails("--listen 127.0.0.1:0 --data "+folder, name)
		if after, _ := os.ReadFile(filepath.Join(folder, name)); string(after) != damage {
			t.Errorf("%s was changed", name)
		}
	}
	emptied := startServer(t, t.TempDir(), "")
	emptied.stop()
	machineAt(t, emptied.folder).write("arcade.db", "")
	fails("--listen 127.0.0.1:0 --data "+emptied.folder, "arcade.db is empty, but this server has run before")
	running.login("ida", nil).open("", answering).sees("q quit")
}

func TestAVisitorCanSeeWhichKeyTheyUsed(t *testing.T) {
	t.Parallel()
	s, key := startServer(t, t.TempDir(), ""), tty.NewKey()
	ida, fingerprint := s.login("ida", key), ssh.FingerprintSHA256(key.PublicKey())
	for _, command := range []string{"whoami", "stats", "stats --json"} {
		if out, _, code := ida.pipe(command, ""); code != 0 || !strings.Contains(out, "ssh-ed25519 "+fingerprint) {
			t.Errorf("%s exits %d: %s", command, code, out)
		}
	}
	if out, _, _ := s.login("bob", nil).pipe("whoami", ""); out != "Name: bob\nKey:  none, so you are a guest\n" {
		t.Errorf("a guest gets %q", out)
	}
	if help, _, _ := ida.pipe("help", ""); !strings.Contains(help, "ssh -t HOST arcade --ascii") {
		t.Errorf("the help is %s", help)
	}
	if raw := ida.open("arcade --ascii", answering).sees("q quit").types("q").ends(0); strings.Contains(raw, "─") {
		t.Error("the help's form of --ascii has no effect")
	}
}
