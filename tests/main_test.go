//go:build unix

package tests

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"arcade/ui"
)

// bin holds the built programs. Any user may run them.
var bin string

func TestMain(m *testing.M) {
	if os.Getenv("ARCADE_TEST_PANIC") != "" {
		system := ui.RealSystem()
		system.Seed = func() uint64 { panic("the dice are lost") }
		os.Exit(ui.Main(nil, system))
	}
	if signal.Ignored(syscall.SIGHUP) { // as under nohup. Catching it keeps the programs under test from ignoring it too
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
	var err error
	if bin, err = os.MkdirTemp("", "arcade-bin"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(bin)
	if out, err := exec.Command("go", "build", "-o", bin, "..", "./baseline").CombinedOutput(); errors.Join(err, os.Chmod(bin, 0o755)) != nil {
		log.Fatalf("%v\n%s", err, out)
	}
	m.Run()
}

// program is a built one, in an environment with nothing left over from the test's own.
func program(name, home, args string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(bin, name), strings.Fields(args)...)
	cmd.Env = []string{"TERM=xterm-256color", "LANG=C.UTF-8", "PATH=" + bin + ":" + os.Getenv("PATH"), "ARCADE_HOME=" + home}
	return cmd
}

func TestTranscripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/scripts",
		UpdateScripts: flag.Lookup("update").Value.String() == "true",
		Setup: func(env *testscript.Env) error {
			path, err := filepath.Abs(cases)
			env.Setenv("CASES", path)
			env.Setenv("ARCADE_HOME", filepath.Join(env.WorkDir, "home"))
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits CODE ARGS... runs the arcade.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				code := 0
				if exit, ok := errors.AsType[*exec.ExitError](ts.Exec(filepath.Join(bin, "arcade"), args[1:]...)); ok {
					code = exit.ExitCode()
				}
				if output := ts.ReadFile("stdout") + ts.ReadFile("stderr"); fmt.Sprint(code) != args[0] || strings.Contains(output, "\x1b") {
					ts.Fatalf("exit code %d, or escape codes in %q", code, output)
				}
				if code != 0 && strings.Count(ts.ReadFile("stderr"), "\n") != 1 {
					ts.Fatalf("the error is not one line")
				}
			},
		},
	})
}
