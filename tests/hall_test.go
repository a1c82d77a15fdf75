//go:build unix

package tests

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"arcade/game/duel"
	"arcade/tests/internal/tty"
)

// leroyWins is a whole game on the cave of seed 1: perfect play against greed.
func leroyWins() duel.Game {
	g := duel.NewGame(duel.NewDeal(1, false))
	for !g.Over() {
		_ = g.Play([2]duel.Rival{duel.Strongest, 1}[g.Turn()].Move(g)) // a rival knows only legal moves
	}
	return g
}

// linesOf is what one side types, from some move of a game on.
func linesOf(g duel.Game, side duel.Side, from int) (lines string) {
	for number, chest := range g.Taken() {
		if number >= from && g.Mover(number) == side {
			lines += fmt.Sprintln(chest)
		}
	}
	return lines
}

const keysToHall = "\x1b[F\r"

func (v visitor) inHall() visit {
	v.t.Helper()
	return v.open("--no-animation", answering).sees("Hall").types(keysToHall).sees("Meet in a room")
}

func (v visitor) hasLiveDuels(want string) {
	v.t.Helper()
	var stats struct {
		Duels map[string]struct{ Won, Lost int }
	}
	printed, _, _ := v.pipe("stats --json", "")
	err := json.Unmarshal([]byte(printed), &stats)
	if live := stats.Duels["visitor"]; err != nil || fmt.Sprintf("%d won, %d lost", live.Won, live.Lost) != want {
		v.t.Fatalf("want %s, got %+v (%v)", want, live, err)
	}
}

func TestBotsMeetInARoom(t *testing.T) {
	t.Parallel()
	s, g, leoraKey := startServer(t, t.TempDir(), ""), leroyWins(), tty.NewKey()
	ada, bob := s.login("ada", tty.NewKey()), s.login("bob", leoraKey)
	leroy := ada.open("duel --room den --seed 1", tty.Options{}).sees("Waiting for the other side")
	leroy.types("99\n" + linesOf(g, duel.Leroy, 0))

	// Leora's input ends after her first move, and the word leads her back.
	first, _, code := bob.pipe("duel --room DEN --quick", fmt.Sprintln(g.Taken()[1]))
	if code != 1 || !strings.Contains(first, "--quick was not used") || !strings.Contains(first, "Leroy is played by ada.") {
		t.Errorf("exit code %d, after\n%s", code, first)
	}
	ending := fmt.Sprintf("Final scores: Leroy: %d Leora: %d\nLeroy wins!\n", g.Score(duel.Leroy), g.Score(duel.Leora))
	second, _, code := s.login("bob", leoraKey).pipe("duel --room den", linesOf(g, duel.Leora, 2))
	if raw := leroy.ends(0); code != 0 || !strings.HasSuffix(second, ending) || !strings.HasSuffix(raw, ending) || !strings.Contains(raw, "Invalid move!") {
		t.Errorf("exit code %d, after\n%s\nand Leroy saw\n%s", code, second, raw)
	}
	ada.hasLiveDuels("1 won, 0 lost")
	bob.hasLiveDuels("0 won, 1 lost")
	bob.hasLiveDuels("0 won, 1 lost")
	ada.inHall().types("l").sees("Nobody has a rating yet")

	for command, want := range map[string]string{
		"duel --room den --against 2": "cannot be used together", "duel --room den --json": "cannot be used together", "duel --room ''": "1 to 40",
	} {
		if _, message, code := ada.pipe(command, ""); code != 2 || !strings.Contains(message, want) {
			t.Errorf("%s: exit code %d, and %q", command, code, message)
		}
	}
	home := program("arcade", t.TempDir(), "duel --room den")
	if message, _ := home.CombinedOutput(); home.ProcessState.ExitCode() != 2 || !strings.Contains(string(message), "needs a server") {
		t.Errorf("at home: exit code %d, and %q", home.ProcessState.ExitCode(), message)
	}
}

func TestAnInvitationADroppedLinkAndAKill(t *testing.T) {
	t.Parallel()
	folder, adaKey, bobKey := t.TempDir(), tty.NewKey(), tty.NewKey()
	s := startServer(t, folder, "")
	bobsLink := s.login("bob", bobKey)
	bob := bobsLink.open("hotcold --seed 1 --no-animation", answering).sees("Hot or Cold")
	ada := s.login("ada", adaKey).inHall().sees("Hot or Cold")
	ada.types("nB0B\r").sees("already called bob").types("\x15Countess\r").sees("Countess")
	ada.types("jj\r").sees("Waiting for bob")

	// The invitation leaves Bob's game up, and his next key is the game's.
	bob.sees("Countess invites you").types("1\r\x1b").sees("turn 2")
	bob.types("\x1b[F\r").sees("Press y").types("y").sees("Countess's opening")
	watcher := s.login("cy", nil).inHall().sees("duels bob").types("jj\r").sees("watching")
	ada.sees("1 watching").sees("Your opening").types("\r").sees("bob's answer")
	watcher.sees("bob's answer")

	_ = bobsLink.Close()
	ada.sees("bob is away")
	bob = s.login("bob", bobKey).open("--no-animation", answering).sees("Your answer")
	bob.types("\r").sees("Your opening").types("gy").sees("Rating 1184 (-16)").types("\r")
	ada.sees("bob wants a rematch").types("\r").sees("bob's opening")

	s.kill()
	s = startServer(t, folder, "")
	s.login("ada", adaKey).hasLiveDuels("1 won, 0 lost")
	back := s.login("anyone", bobKey)
	back.hasLiveDuels("0 won, 1 lost")
	back.inHall().sees("Duel anyone").types("l").sees("1  Countess    1216      1").sees("2  bob         1184      1")
}

func TestWaitingAtTheComputerAndAShutdown(t *testing.T) {
	t.Parallel()
	folder, adaKey := t.TempDir(), tty.NewKey()
	s := startServer(t, folder, "")
	ada := s.login("ada", adaKey).inHall().types("\r").sees("Play the computer").types("\r").sees(duel.Strongest.Name())
	guest := s.login("bob", nil).inHall().sees("nothing is kept").sees("wants a duel").types("\r").sees("ada has a minute to sit down")
	ada.sees("bob is ready to duel").sees(duel.Strongest.Name()).types("\x1b").sees("Your opening").sees("not rated").types("\r")
	guest.sees("Your answer")
	waiting := s.login("cy", nil).open("duel --room empty", tty.Options{}).sees("Waiting")

	s.stop()
	waiting.sees("shutting down")
	startServer(t, folder, "").login("ada", adaKey).hasLiveDuels("0 won, 0 lost")
}
