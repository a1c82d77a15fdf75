//go:build unix

package tests

import (
	"fmt"
	"strings"
	"syscall"
	"testing"

	"arcade/tests/internal/tty"
)

const asGuest = "-o PubkeyAuthentication=no"

// twoClients starts a server, and returns OpenSSH clients with a key each. Both log in as ida.
func twoClients(t *testing.T) (first, second *openSSH) {
	t.Parallel()
	first, second = newOpenSSH(t), newOpenSSH(t)
	first.address = startServer(t, t.TempDir(), "").address
	second.address = first.address
	return first, second
}

func await(t *testing.T, terminal *tty.Terminal, text string) {
	t.Helper()
	failOn(t, terminal.Await(text))
}

func awaitGone(t *testing.T, terminal *tty.Terminal, text string) {
	t.Helper()
	failOn(t, terminal.Until("the end of "+text, func() bool { return !strings.Contains(terminal.Text(), text) }))
}

func awaitBell(t *testing.T, terminal *tty.Terminal) {
	t.Helper()
	failOn(t, terminal.Until("the bell", func() bool {
		raw, _ := terminal.Output()
		// BEL also ends the query for the background colour.
		return strings.Count(raw, "\a") > strings.Count(raw, "?\a")
	}))
}

func TestOpenSSHAGuestGetsTheirSeatBackAfterASilentDrop(t *testing.T) {
	guest, other := twoClients(t)
	const command = "duel --room oak --seed 1 --plain"
	dropped := guest.open(asGuest, command, "Waiting for the other side")
	opponent := other.open("", command, "Leora is played by you")
	awaitBell(t, dropped)
	await(t, dropped, "Leroy's opening")
	guest.run(asGuest, command, `room "oak" is in use`, 1)
	guest.run("", command, `room "oak" is in use`, 1)

	failOn(t, dropped.Cmd.Process.Signal(syscall.SIGSTOP))
	back := guest.open(asGuest, command, "Leroy's opening")
	await(t, opponent, "ida is back.")
	back.Type("0\r")
	await(t, opponent, "Leora's answer")
}

func TestOpenSSHLineModeIsToldWhileItWaitsForInput(t *testing.T) {
	ida, other := twoClients(t)
	const command = "duel --room oak --seed 1 --plain"
	leroy := ida.open("", command, "Waiting for the other side")
	leora := other.open("", command, "Leora is played by you")
	await(t, leroy, "Leroy's opening")
	leora.Type("\x03")
	other.wantExit(leora, "interrupted", 1)
	await(t, leroy, "ida 2 is away")

	other.run("", "stats", `is to move. To join it, connect with: duel --room "oak"`, 0)
	other.run("", "duel --room elm", "you are already in a duel with ida", 1)
	elsewhere := other.open("", "hotcold --plain", "ida is to move")
	leora = other.open("", "duel --room oak --no-animation", "ida's opening")
	await(t, leroy, "ida 2 is back.")
	leora.Type("g")
	await(t, leora, "Abort this game?")
	leora.Type("y")
	ida.wantExit(leroy, "The game counts for nobody.", 0)
	await(t, elsewhere, "Your duel with ida was called off.")
	if raw, _ := leroy.Output(); strings.Count(raw, "Enter treasure index") != 1 {
		t.Errorf("want one prompt in %q", raw)
	}
	await(t, leora, "ida has left.")
	awaitGone(t, leora, "rematch")
}

func TestOpenSSHAPlayerOnAnyScreenIsTold(t *testing.T) {
	ida, other := twoClients(t)
	const command = "duel --room oak --no-animation"
	leroy := ida.open("", command+" --seed 1", "Waiting in room")
	leroy.Type("c")
	await(t, leroy, "choose a rival")
	leora := other.open("", command, "has a minute to sit down")
	await(t, leroy, "ida 2 is ready to duel")
	awaitBell(t, leroy)
	leroy.Type("\x1b")
	await(t, leroy, "Your opening")
	awaitGone(t, leroy, "ready to duel")
	awaitBell(t, leora)

	leora.Type("?")
	await(t, leora, "The opener takes")
	taken := leroyWins().Taken()
	leroy.Type(fmt.Sprint(taken[0], "\r"))
	await(t, leora, "your clock is running")
	leora.Type("?")
	await(t, leora, "Your answer")
	leora.Type(fmt.Sprint(taken[1], "\r"))
	await(t, leora, "Your opening")

	leora.Type("\x1b")
	await(t, leora, "after your duel")
	await(t, leora, "Your clock is running")
	leora.Type("q")
	other.wantExit(leora, "still on, and your clock is running", 0)
	ladder := other.open("", "puzzle caves", "your clock is running. Go to the Hall now.")
	leroy.Type("gy")
	await(t, ladder, "You won your duel with ida. ida resigned.")
	awaitGone(t, ladder, "Go to the Hall")
}

func TestOpenSSHNellIsNotNeil(t *testing.T) {
	neil, nell := twoClients(t)
	const command = "duel --room oak --plain"
	first := neil.open("-l Neil", command, "Waiting for the other side")
	second := nell.open("-l Nell", command, "Leroy is played by Neil.")
	await(t, first, "Leora is played by Nell.")
	second.Type("\x03")
	await(t, first, "Nell is away")
	nell.open("-l NeII "+asGuest, "duel --room elm", "NeII 2 (guest)")
}
