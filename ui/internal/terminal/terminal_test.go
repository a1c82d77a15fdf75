package terminal

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/colorprofile"
)

func TestColours(t *testing.T) {
	for settings, want := range map[string]colorprofile.Profile{
		"TERM=vt100":                                       colorprofile.ASCII,
		"TERM=vt220 COLORTERM=truecolor":                   colorprofile.ASCII,
		"TERM=xterm-mono":                                  colorprofile.ASCII,
		"TERM=linux-m":                                     colorprofile.ASCII,
		"TERM=xterm-256color CLICOLOR=0":                   colorprofile.ASCII,
		"TERM=xterm-kitty NO_COLOR=yes":                    colorprofile.ASCII,
		"TERM=xterm":                                       colorprofile.ANSI,
		"TERM=mostike":                                     colorprofile.ANSI,
		"TERM=vte-256color":                                colorprofile.ANSI256,
		"TERM=mystery-256color":                            colorprofile.ANSI256,
		"TERM=tmux-256color":                               colorprofile.ANSI256,
		"TERM=screen-256color COLORTERM=truecolor":         colorprofile.ANSI256,
		"TERM=screen COLORTERM=truecolor TMUX=/tmp/socket": colorprofile.TrueColor,
		"TERM=tmux-256color COLORTERM=truecolor":           colorprofile.TrueColor,
		"TERM=xterm-kitty":                                 colorprofile.TrueColor,
		"TERM=xterm-256color COLORTERM=truecolor":          colorprofile.TrueColor,
	} {
		if got := Environment(strings.Fields(settings)).Colours(); got != want {
			t.Errorf("%s: got %v, want %v", settings, got, want)
		}
	}
}

func TestTheLocaleTellsWhetherThereIsUTF8(t *testing.T) {
	for settings, lacks := range map[string]bool{
		"": false, "LANG=en_US.UTF-8": false, "LANG=de_DE.utf8@euro": false, "LANG=C LC_CTYPE=UTF-8": false, "LANG=C.UTF-8 LC_ALL=": false,
		"LANG=en_US.ISO-8859-1": true, "LANG=ja_JP.eucJP": true, "LANG=POSIX": true, "LANG=en_US.UTF-8 LC_ALL=C": true,
	} {
		if got := Environment(strings.Fields(settings)).LacksUTF8(); got != lacks {
			t.Errorf("%s: got %v", settings, got)
		}
	}
}

func TestTheWheelIsStoppedOnATerminalThatCannotBeAsked(t *testing.T) {
	var noMouse mouseModes
	if entering, leaving := noMouse.enter(false), noMouse.restoreWheel(); entering != "\x1b[?1007l" || leaving != "\x1b[?1007h" {
		t.Errorf("got %q and then %q", entering, leaving)
	}
}

func TestWindowsNamesIgnoreCase(t *testing.T) {
	if got := (Environment{`=C:=C:\`, `Arcade_Home=C:\Games`}).WithUpperCaseNames().Get("ARCADE_HOME"); got != `C:\Games` {
		t.Errorf("got %q", got)
	}
}

func TestFlowControlWaitsForRepliesUntilItsTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // a fake clock, which advances only when every goroutine is blocked
		waited := func(wait func()) time.Duration {
			began := time.Now()
			wait()
			return time.Since(began)
		}
		flow := newFlowControl(nil)
		flow.newQuery()
		if flow.countSent(9000) != "" || waited(flow.waitToSend) != 0 || waited(flow.drain) != firstReplyTimeout {
			t.Error("a silent terminal holds frames up, or is waited for at the wrong time")
		}
		flow.acknowledge()
		if flow.countSent(9000) == "" {
			t.Fatal("no query was sent")
		}
		time.AfterFunc(time.Second, flow.acknowledge)
		if got := waited(flow.waitToSend); got != time.Second {
			t.Errorf("waited %v for a reply that took a second", got)
		}
		flow.countSent(9000)
		if got := waited(flow.waitToSend); got != replyTimeout || flow.isResponsive() {
			t.Errorf("waited %v for a reply that was lost", got)
		}
	})
}
