package tests

import (
	"fmt"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

// find is the place of the first of some text on the screen.
func (p *player) find(text string) (x, y int) {
	p.t.Helper()
	for y, row := range strings.Split(p.text(), "\n") {
		if before, _, found := strings.Cut(row, text); found {
			return ansi.StringWidth(before), y
		}
	}
	p.t.Fatal(fmt.Sprintf("%q is not on the screen:\n%s", text, p.text()))
	return 0, 0
}

func (p *player) mouse(action tea.MouseAction, button tea.MouseButton, x, y int) *player {
	p.deliver(tea.MouseMsg{X: x, Y: y, Action: action, Button: button})
	return p
}

func (p *player) clickAt(x, y int) *player {
	return p.mouse(tea.MouseActionPress, tea.MouseButtonLeft, x, y).mouse(tea.MouseActionRelease, tea.MouseButtonLeft, x, y)
}

func (p *player) click(text string) *player {
	p.t.Helper()
	return p.clickAt(p.find(text))
}

func (p *player) drag(x, y, toX, toY int) *player {
	p.mouse(tea.MouseActionPress, tea.MouseButtonLeft, x, y).mouse(tea.MouseActionMotion, tea.MouseButtonLeft, toX, toY)
	return p.mouse(tea.MouseActionRelease, tea.MouseButtonLeft, toX, toY)
}

func (p *player) wheelDown(x, y int) *player {
	return p.mouse(tea.MouseActionPress, tea.MouseButtonWheelDown, x, y)
}

func (p *player) paste(text string) *player {
	p.deliver(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true})
	return p
}

func TestTheMenuTabsAndFooterByMouse(t *testing.T) {
	t.Parallel()
	newMachine(t).open("", func(p *player) {
		p.point("Duel").wheelDown(5, 9).sees("▸ Hot or Cold").click("evil").sees("◂ evil ▸")
		p.click("Hot or Cold  ").sees("evil", "guess 1").click("←→").sees("49").click("→ ±1").click("±1").sees("51")
		p.click("esc menu").click("Statistics").click("21 Cards").sees("No game of 21 Cards")
		p.click("? help").sees("Help").click("esc back").click("esc menu").click("q quit")
		if !p.quit {
			t.Error("the program goes on")
		}
	})
}

func TestAMoveTakesTwoClicks(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open(sampleGame, func(p *player) {
		p.click("40").sees("turn 1").click("89").sees("turn 1", "Chest 9:").click("89").sees("turn 2")
		p.click("s stop").clickAt(3, 12).clickAt(3, 12).sees("Stop, and leave").click("Esc: no").sees("turn 2")
		p.click("s stop").click("Enter: yes").sees("game over")
	})
	m.open("hotcold --secret 75", func(p *player) {
		p.resize(120, 40)
		x, y := p.find("75")
		p.clickAt(x, y-1).sees("guess 1").clickAt(x, y-1).sees("You win!")
	})
	m.open("cards --seed 1", func(p *player) { p.click("5♥").sees("round 1", "▲ 1").click("5♥").sees("round 2") })
}

func TestTheReplayByMouse(t *testing.T) {
	t.Parallel()
	newMachine(t).open("replay --at 0", func(p *player) {
		p.click("first-steps").click("Bo  ").sees("following Bo").click("Al ").sees("following Alice")
		x, y := p.find("█")
		p.drag(x, y, 79, y-3).sees("move 29 of 29").clickAt(x, y).sees("move 0 of 29")
		x, y = p.find("+B")
		p.drag(20, 10, 24, 10).sees("scrolling freely")
		if movedX, movedY := p.find("+B"); movedX != x+4 || movedY != y {
			t.Errorf("the charm went from %d,%d to %d,%d", x, y, movedX, movedY)
		}
		p.press("esc").click("grand-tour").wheelDown(20, 10).sees("zoom 1:")
	})
}

func TestTheWheelNeverWalks(t *testing.T) {
	t.Parallel()
	newMachine(t).open("quest", func(p *player) { p.wheelDown(20, 10).wheelDown(20, 10).sees("100").lacks("undo") })
}

func TestNoMouseIgnoresIt(t *testing.T) {
	t.Parallel()
	newMachine(t).open("--no-mouse", func(p *player) { p.click("Statistics").sees("Hot or Cold", "q quit") })
}

func TestDigitsCountHoweverTheyCome(t *testing.T) {
	t.Parallel()
	for name, enter := range map[string]func(*player){
		"pasted":            func(p *player) { p.paste(" 38\n") },
		"full width":        func(p *player) { p.press("３８") },
		"Arabic":            func(p *player) { p.paste("٣٨") },
		"after a bad paste": func(p *player) { p.paste("3x8").press("enter").sees("guess 1", `not "3x8"`).press("38") },
	} {
		t.Run(name, func(t *testing.T) {
			newMachine(t).open("hotcold --secret 38", func(p *player) {
				enter(p)
				p.press("enter").sees("You win!")
			})
		})
	}
}

func TestATextFieldEdits(t *testing.T) {
	t.Parallel()
	newMachine(t).open("replay --at 0", func(p *player) {
		p.press("enter / u p space hill home X right Y end Z").sees("XuYp hillZ").press("ctrl+w").sees("XuYp").lacks("hill")
		p.press("ctrl+u").lacks("XuYp").paste("bo\n").press("enter").sees("following Bo")
	})
}
