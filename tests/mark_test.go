//go:build unix

package tests

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

// onlyProblem1 keeps a check to 38 runs.
const onlyProblem1 = " --problem 1 --random 0"

func fatalIf(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func needsPrograms(t testing.TB, programs ...string) {
	t.Helper()
	for _, name := range programs {
		if _, err := exec.LookPath(name); err != nil {
			t.Skip(name, "is not installed")
		}
	}
}

func fileText(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	fatalIf(t, err)
	return string(data)
}

// sampleProgram returns a correct program, with pairs of old and new text replaced.
func sampleProgram(t testing.TB, name string, changes ...string) string {
	return strings.NewReplacer(changes...).Replace(fileText(t, "testdata/mark/"+name))
}

// sharedFolder returns a new folder of files that every user may read and write, so that only
// the sandbox can keep a program out.
func sharedFolder(t testing.TB, files map[string]string) string {
	folder, err := os.MkdirTemp("", "arcade-test-")
	fatalIf(t, err)
	t.Cleanup(func() { os.RemoveAll(folder) })
	fatalIf(t, os.Chmod(folder, 0o777))
	for name, text := range files {
		path := filepath.Join(folder, name)
		fatalIf(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o755)))
	}
	return folder
}

func arcadeIn(folder, args string, more ...string) *exec.Cmd {
	cmd := program("arcade", filepath.Join(folder, ".arcade"), args)
	cmd.Args, cmd.Dir = append(cmd.Args, more...), folder
	return cmd
}

// sandboxRefusal is what mark says if this system has no Landlock, or else empty.
var sandboxRefusal = sync.OnceValue(func() string {
	out, _ := arcadeIn(bin, "mark --single baseline"+onlyProblem1).CombinedOutput()
	if bytes.Contains(out, []byte("--sandbox none")) {
		return string(out)
	}
	return ""
})

func needsSandbox(t testing.TB) {
	if sandboxRefusal() != "" {
		t.Skip(sandboxRefusal())
	}
}

// markIn returns a mark command that uses the sandbox wherever there is one.
func markIn(folder, args string, more ...string) *exec.Cmd {
	if sandboxRefusal() != "" {
		args = "--sandbox none " + args
	}
	return arcadeIn(folder, "mark "+args, more...)
}

// wantMarks checks the start of each line of marks.csv after the header.
func wantMarks(t *testing.T, folder string, want ...string) {
	t.Helper()
	text := fileText(t, filepath.Join(folder, "marks.csv"))
	lines := strings.Split(strings.TrimSpace(text), "\n")
	const header = "\ufeffname,score,problem1,problem2,problem3,status,cause,report,move,cannot-move,collect,"
	if !slices.EqualFunc(lines, append([]string{header}, want...), strings.HasPrefix) {
		t.Errorf("marks.csv is\n%s", text)
	}
}

func TestMarkAPythonClass(t *testing.T) {
	t.Parallel()
	needsPrograms(t, "python3")
	files := map[string]string{
		"class/=Zoë.py":             sampleProgram(t, "tracker.py", "health < 1", "health < 0"),
		"class/broken/main.py":      "import helper\ninput()\n",
		"class/broken/helper.py":    "x = 1\ndef f(:\n",
		"class/essay.pdf":           "",
		"class/package/app/main.py": "import sys\nfrom .game import main\nopen('log', 'w')\nsys.stdin = open('/dev/stdin')\nmain()\n",
		"class/package/app/game.py": sampleProgram(t, "tracker.py", `if __name__ == "__main__"`, "if False"),
		"class/package/README":      "",
		"marks/earlier.md":          "",
	}
	folder := sharedFolder(t, files)
	out, code := outputAndCode(t, markIn(folder, "class"+onlyProblem1))
	if code != 0 || !strings.Contains(out, "1 student misses when a player cannot move") || strings.Contains(out, "\x1b") {
		t.Errorf("exit code %d: %s", code, out)
	}
	wantMarks(t, folder+"/marks-2",
		`'=Zoë,75,75,,,checked,"a player with exactly 0 health still moved, but a player with less than 1 cannot move",1,1,0,1,1,1`,
		"broken,0,0,,,does not build,helper.py:2: SyntaxError",
		"essay,0,0,,,no program,",
		"package,100,100,,,checked,,1,1,1,1,1,1")
	if feedback := fileText(t, folder+"/marks-2/broken.md"); !strings.Contains(feedback, "def f(:") {
		t.Errorf("the feedback is\n%s", feedback)
	}
	if entries, _ := os.ReadDir(folder + "/class/package"); len(entries) != 2 {
		t.Errorf("the original now has %v", entries)
	}
	if _, code := outputAndCode(t, markIn(folder, "class --out marks")); code != 2 {
		t.Errorf("marking into a used folder exits %d", code)
	}
}

func TestMarkAJavaClass(t *testing.T) {
	t.Parallel()
	needsPrograms(t, "javac")
	right := sampleProgram(t, "PlayerTracker.java")
	main, classes, _ := strings.Cut(right, "class Player {")
	classes = "import java.util.*;\nclass Player {" + classes
	folder := sharedFolder(t, map[string]string{
		"class/ide/src/edu/hw/PlayerTracker.java": "\ufeffpackage edu.hw; // Zoë\n" + main,
		"class/ide/src/edu/hw/Classes.java":       "package edu.hw; // Zo\xeb\n" + classes,
		"class/ide/src/Scratch.java":              "class Scratch { public static void main(String[] a) {} }",
		"class/ide/-Jnosuchoption.java":           "",
		"class/ide/@options.java":                 "",
		"class/typo/PlayerTracker.java":           main,
		"class/typo/Second.java":                  strings.Replace(classes, "String name;", "String name", 1),
	})
	if out, code := outputAndCode(t, markIn(folder, "class --timeout 1m"+onlyProblem1)); code != 0 {
		t.Errorf("exit code %d: %s", code, out)
	}
	wantMarks(t, folder+"/marks", "ide,100,100,,,checked,", "typo,0,0,,,does not build,Second.java:3: error: ';' expected")
}

func TestCheckFindsTheProgramInThisFolder(t *testing.T) {
	t.Parallel()
	needsPrograms(t, "python3")
	for _, test := range []struct {
		file, text, want string
		code             int
	}{
		{"tracker.py", sampleProgram(t, "tracker.py"), "Score: 100 of 100", 0},
		{"tracker.py", "def main(:\n", "SyntaxError", 1},
		{"notes.txt", "", "No program was found", 2},
	} {
		out, code := outputAndCode(t, arcadeIn(sharedFolder(t, map[string]string{test.file: test.text}), "check"+onlyProblem1))
		if code != test.code || !strings.Contains(out, test.want) {
			t.Errorf("exit code %d: %s", code, out)
		}
	}
}

func TestAMissingToolIsNobodysZero(t *testing.T) {
	t.Parallel()
	folder := sharedFolder(t, map[string]string{"class/al.java": sampleProgram(t, "PlayerTracker.java"), "class/bo.txt": ""})
	cmd := markIn(folder, "class"+onlyProblem1)
	cmd.Env = append(cmd.Env, "PATH="+bin)
	if out, code := outputAndCode(t, cmd); code != 2 {
		t.Errorf("exit code %d: %s", code, out)
	}
	wantMarks(t, folder+"/marks", `al,,,,,unfinished,"javac is not installed`, "bo,0,0,,,no program")

	if out, code := outputAndCode(t, markIn(folder, "class --out shell"+onlyProblem1, "--", "sh", "-c", "no-such-compiler")); code != 1 {
		t.Errorf("exit code %d: %s", code, out)
	}
	wantMarks(t, folder+"/shell", "al,,,,,unfinished,the program could not be started", "bo,,,,,unfinished,")
}

func TestOneBadSubmissionDoesNotStopTheRest(t *testing.T) {
	t.Parallel()
	folder := sharedFolder(t, map[string]string{"class/a.zip": "damaged", "class/b/run": "#!/bin/sh\nsleep 60\n", "class/c/other": ""})
	if out, code := outputAndCode(t, markIn(folder, "class --deadline 2s --timeout 1m --jobs 1"+onlyProblem1+" -- ./run")); code != 1 {
		t.Errorf("exit code %d: %s", code, out)
	}
	wantMarks(t, folder+"/marks", `a,0,0,,,no program,"the zip is damaged`, "b,,,,,unfinished,the deadline came", "c,0,0,,,no program,the submission has no ./run")
}

func TestMarkShowsProgressAndCtrlCKeepsWhatIsDone(t *testing.T) {
	t.Parallel()
	folder := sharedFolder(t, map[string]string{"class/a/run": "", "class/b/run": "sleep 60", "class/c/run": ""})
	args := markIn(folder, folder+"/class --out "+folder+"/marks --jobs 1 --timeout 1m"+onlyProblem1+" -- sh run").Args[1:]
	startArcade(t, strings.Join(args, " "), answering).sees("1 of 3 done").types("\x03").sees("no score for 2 of 3").ends(1)
	wantMarks(t, folder+"/marks", "a,0,0,,,checked,the program printed nothing", "b,,,,,unfinished,the check was interrupted", "c,,,,,unfinished,")
	if feedback := fileText(t, folder+"/marks/a.md"); !strings.HasPrefix(feedback, "# Score: 0") {
		t.Errorf("the feedback is\n%s", feedback)
	}
}
