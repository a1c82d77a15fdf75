//go:build unix

package tests

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

const homework = "1\nK 1 0 8 Kite\n2\nIda 0 0\nO'Dell 2 0\n3\nIda 1 0\nIda 1 0\nO'Dell 0 1\n"

func TestTheReplayReloadsAndKeepsItsPlace(t *testing.T) {
	path := writeFile(t, "homework.txt", "2\n")
	save := func(content string) { // as editors do, by putting a new file in its place
		if err := os.Rename(writeFile(t, "new", content), path); err != nil {
			t.Fatal(err)
		}
	}
	term := startArcade(t, "replay --at 2 "+path, answering).sees("cannot be played")
	save(homework)
	term.sees("move 2 of 3").types("e\t").sees("rule: mutual")
	term.types("/o’d\r").sees("following O'Dell")
	save(strings.Replace(homework, "Ida 1 0", "Ida one 0", 1))
	term.sees("homework.txt:7").sees("7 │ Ida one 0").sees("move 2 of 3")
	if err := os.WriteFile(path, []byte("1\nK 1 0 9 Kite\n2\nO'Dell 2 0\nIda 0 0\n4\n"+strings.Repeat("Ida 1 0\n", 4)), 0o600); err != nil {
		t.Fatal(err)
	}
	term.sees("move 2 of 4").sees("rule: mutual").sees("following O'Dell").sees("+9")
	if strings.Contains(term.Text(), "has an error") {
		t.Errorf("the error is still shown:\n%s", term.Text())
	}
	term.types("q").ends(0)
}

func TestTheReplayFollowsItsPath(t *testing.T) {
	t.Parallel()
	withMoves := func(moves int) []byte {
		return fmt.Appendf(nil, "0\n1\nIda 0 0\n%d\n%s", moves, strings.Repeat("Ida 1 0\n", moves))
	}
	path := writeFile(t, "walk.txt", string(withMoves(1)))
	cmd := program("arcade", t.TempDir(), "replay --at 0 walk.txt")
	cmd.Dir = filepath.Dir(path)
	term := start(t, cmd, answering).sees("move 0 of 1")

	term.must(os.RemoveAll(cmd.Dir))
	term.sees("The file cannot be read now").sees("no such file")
	term.must(errors.Join(os.Mkdir(cmd.Dir, 0o700), os.WriteFile(path, withMoves(2), 0o600)))
	term.sees("move 0 of 2")

	term.must(errors.Join(os.Remove(path), syscall.Mkfifo(path, 0o600)))
	term.sees("a pipe, a folder or a device")
	term.must(errors.Join(os.Remove(path), os.Symlink(writeFile(t, "elsewhere.txt", string(withMoves(3))), path)))
	term.sees("move 0 of 3").types("q").ends(0)
}

func TestEscLeavesAPipeThatNobodyOpens(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	startArcade(t, "replay "+path, answering).sees("Loading…").types("\x1b").sees("Statistics").types("q").ends(0)
}

func TestTheReplayTellsEachMove(t *testing.T) {
	newMachine(t).story(t, "replay --at 0 --encounter mutual "+cases+"rules/meeting.txt", func(p *player) {
		p.snap("a small world fills the map").press(". . . .").sees("line 15 │ Ana 2 0", "Ana felt Ben +17", "Ben is immune to B").snap("a meeting")
		p.press("i i").snap("closer").press("o o o o o")
	})
	m := newMachine(t)
	m.open("replay --at 2 "+cases+"rules/revived.txt", func(p *player) { p.sees("so the move is ignored").lacks("† fell †") })
	m.open("replay "+cases+"rules/same-letter-twice.txt", func(p *player) { p.settle().sees("lying") })
	m.open("replay --order meet-first --encoding shift-jis "+cases+"single/shift-jis.txt", func(p *player) { p.press("e").sees("太郎", "meet-first") })
}

func TestThePickerSaysHowToOpenAnotherEncoding(t *testing.T) {
	newMachine(t).open("replay", func(p *player) {
		p.paste(cases+"single/windows-1252.txt").sees("this is not UTF-8", "arcade replay --encoding windows-1252 FILE")
	})
}

func TestAWideHealthIsNeverAnotherNumber(t *testing.T) {
	path := writeFile(t, "rich.txt", "1\nA 1 0 1234567890123456\n1\nAl 0 0\n1\nAl 1 0\n")
	newMachine(t).open("replay --at 1 "+path, func(p *player) {
		for width := 40; width < 130; width++ {
			p.resize(width, 24)
			for _, number := range digitRuns.FindAllString(p.text(), -1) {
				if !slices.Contains([]string{"1234567890123456", "1234567890123555", "1234567890123k", "1234567890M"}, number) {
					t.Fatalf("%s is in\n%s", number, p.text())
				}
			}
		}
	})
}

var digitRuns = regexp.MustCompile(`12\d+[kM]?`)

func TestADroppedPathOpens(t *testing.T) {
	path := writeFile(t, "Ida's 100% file.txt", homework)
	address := url.URL{Scheme: "file", Path: path}
	for _, dropped := range []string{
		path, `"` + path + `"`, "'" + strings.ReplaceAll(path, "'", `'\''`) + "' ",
		strings.NewReplacer(" ", `\ `, "'", `\'`).Replace(path), address.String() + "\r\n",
	} {
		newMachine(t).open("replay", func(p *player) {
			p.paste(dropped).sees("following Ida").press("esc")
			p.deliver(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(strings.TrimSpace(dropped))}) // some terminals type it
			p.press("enter").sees("following Ida")
		})
	}
	newMachine(t).open("replay", func(p *player) {
		p.paste("nowhere.txt").sees("There is no file nowhere.txt").paste(cases + "broken").press("end").sees("workbook.txt not text")
	})
}
