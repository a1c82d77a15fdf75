package input

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"pgregory.net/rapid"
)

// decoded feeds the reads in quick succession, lets the wait run out, and names the messages.
func decoded(reads ...string) string {
	var d Decoder
	var messages []tea.Msg
	for _, read := range reads {
		messages = append(messages, d.Feed([]byte(read))...)
	}
	return names(append(messages, d.Expire()...))
}

func names(messages []tea.Msg) string {
	var names []string
	for _, message := range messages {
		switch message := message.(type) {
		case tea.KeyMsg:
			names = append(names, message.String())
		case tea.MouseMsg:
			names = append(names, fmt.Sprintf("%s %d,%d", message, message.X, message.Y))
		default:
			names = append(names, fmt.Sprintf("%T%v", message, message))
		}
	}
	return strings.Join(names, "|")
}

func TestInputMeansTheSameWhereverItIsSplit(t *testing.T) {
	for sent, want := range map[string]string{
		"\x1b[C\x1bOA\x1b[H\x1b[4~\x1b[Z\x1b[1;2D": "right|up|home|end|shift+tab|left",
		"Up1 \r\x7f\x17":     "U|p|1| |enter|backspace|ctrl+w",
		"é３漢":                "é|３|漢",
		"\x1b":               "esc",
		"\x1b\x1b":           "esc|esc",
		"\x1b\x1b[D":         "alt+left",
		"\x1bu\x1b\r":        "esc|u|esc|enter",
		"\x1bq\x1bé\x1b\x7f": "esc|q|esc|é|alt+backspace",

		// Alt+], Alt+Shift+P, Alt+_ and Alt+[, and then typing.
		"\x1b]q\x1bPu\x1b_3\r":     "q|u|3|enter",
		"\x1b]12\r\x1bP1u":         "1|2|enter|1|u",
		"\x1b]11":                  "1|1",
		"\x1b[12312312":            "1|2|3|1|2|3|1|2",
		"\x1b[?997;2n\x1b[?997;1n": "input.SchemeChanged{false}|input.SchemeChanged{true}",
		"\x1b[[A\x1b[2$x\xff":      "x",

		"\x1b]11;rgb:ffff/ffff/ffff\x1b\\2": "input.Background{false}|2",
		"\x1b]11;rgb:1c/1c/1c\a2":           "input.Background{true}|2",
		"\x1b]10;rgb:ffff/ffff/ffff\x1b\\":  "",
		"\x1b]11;what\a\x1bP>|xterm\x1b\\":  "",
		"\x1b[?62;1;2c\x1b[?1007;1$y":       "input.DeviceAttributes{}|input.WheelSendsArrows{}",

		"\x1b[<0;5;3M\x1b[<32;6;3M\x1b[<0;6;3m": "left press 4,2|left motion 5,2|left release 5,2",
		"\x1b[<65;1;1M\x1b[M q#":                "wheel down 0,0|left press 80,2",

		"\x1b[200~38\n\x1b[Aq\x1b[201~\r": "[38\nq]|enter",
		"\x1b[200~never ends":             "[never ends]",

		// The keypad in application mode, and kitty's keyboard with a release and Caps Lock.
		"\x1bOs\x1bOx\x1bOM": "3|8|enter",
		"\x1b[51u\x1b[51;1:3u\x1b[57407u\x1b[57358u\x1b[27u": "3|8|esc",
	} {
		for cut := range len(sent) {
			if got := decoded(sent[:cut], sent[cut:]); got != want {
				t.Errorf("%q then %q gives %q, want %q", sent[:cut], sent[cut:], got, want)
			}
		}
	}
}

func TestCtrlCGetsThroughWhateverCameBefore(t *testing.T) {
	// Plain, kitty's (also with Caps Lock, and on a Russian keyboard), xterm's and Windows Terminal's.
	forms := []string{"\x03", "\x1b[99;5u", "\x1b[99;69u", "\x1b[1089::99;5u", "\x1b[27;5;99~", "\x1b[67;46;3;1;8;1_"}
	pieces := []string{"\x1b[200~", "\x1b]", "\x1b[", "\x1b", "\x1bP", "\x1bO", "11;", "a", "\xe6", "\x00", ";", "u", "_", "~"}
	rapid.Check(t, func(t *rapid.T) {
		before := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 8).Draw(t, "before"), "")
		form := rapid.SampledFrom(forms).Draw(t, "form")
		var d Decoder
		d.Feed([]byte(before))
		if got := names(d.Feed([]byte(form))); !strings.HasSuffix(got, "ctrl+c") {
			t.Fatalf("got %q", got)
		}
	})
}

func TestOnlyALoneEscapeIsWaitedForBriefly(t *testing.T) {
	for sent, want := range map[string]time.Duration{"a": 0, "\x1b": escapeTimeout, "\x1b[": sequenceTimeout, "\x1b[200~\x1b": pasteTimeout} {
		var d Decoder
		if d.Feed([]byte(sent)); d.Timeout() != want {
			t.Errorf("%q: %v", sent, d.Timeout())
		}
	}
}

func TestATailThatComesTooLateIsNotTyped(t *testing.T) {
	var d Decoder
	d.Feed([]byte("\x1b"))
	d.Expire()
	if got := names(d.Feed([]byte("]11;rgb:00/00/00\a"))); got != "input.Background{true}" {
		t.Errorf("got %q", got)
	}
}

func TestWindowsKeys(t *testing.T) {
	const capsLockOn = 0x80
	for want, keys := range map[string][]ConsoleKey{
		" ":         {{Down: true, VirtualKey: 0x20, Char: ' '}, {VirtualKey: 0x20, Char: ' '}},
		"":          {{Down: true, VirtualKey: 0x14, Modifiers: capsLockOn}, {Down: true, VirtualKey: 0x10, Modifiers: shift}},
		"ł":         {{Down: true, VirtualKey: 'L', Char: 'ł', Modifiers: rightAlt | leftCtrl}},
		"alt+l":     {{Down: true, VirtualKey: 'L', Char: 'l', Modifiers: leftAlt}},
		"é":         {{VirtualKey: virtualAlt, Char: 'é'}},
		"😀":         {{Down: true, Char: 0xd83d}, {Char: 0xd83d}, {Down: true, Char: 0xde00}},
		"left":      {{Down: true, VirtualKey: 0x25}, {VirtualKey: 0x25}},
		"shift+tab": {{Down: true, VirtualKey: '\t', Char: '\t', Modifiers: shift}},
		"ctrl+c":    {{Down: true, VirtualKey: 'C', Char: 3, Modifiers: leftCtrl}},
	} {
		var console Console
		var reads []string
		for _, key := range keys {
			reads = append(reads, console.Key(key))
		}
		if got := decoded(reads...); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWindowsMouse(t *testing.T) {
	var c Console
	got := decoded(c.Mouse(3, 1, 1, 0), c.Mouse(4, 1, 1, 1), c.Mouse(4, 1, 0, 0), c.Mouse(0, 0, 120<<16, 4), c.Mouse(0, 0, 0xff88<<16, 4))
	if want := "left press 3,1|left motion 4,1|left release 4,1|wheel up 0,0|wheel down 0,0"; got != want {
		t.Errorf("got %q", got)
	}
}
