package input

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"pgregory.net/rapid"
)

// slowReader returns its reads one at a time, each after a pause. It ends once every timeout has passed.
type slowReader struct {
	pause time.Duration
	reads []string
}

func (r *slowReader) Read(buffer []byte) (int, error) {
	if len(r.reads) == 0 {
		time.Sleep(time.Minute)
		return 0, io.EOF
	}
	time.Sleep(r.pause)
	n := copy(buffer, r.reads[0])
	if r.reads[0] = r.reads[0][n:]; r.reads[0] == "" {
		r.reads = r.reads[1:]
	}
	return n, nil
}

// decode runs Read on a fake clock. It returns the messages' names, and the time of the last.
func decode(t *testing.T, pause time.Duration, reads ...string) (messages string, last time.Duration) {
	var names []string
	synctest.Test(t, func(*testing.T) {
		began := time.Now()
		Read(&slowReader{pause, reads}, func(message tea.Msg) {
			names, last = append(names, name(message)), time.Since(began)
		})
	})
	return strings.Join(names, "|"), last
}

func name(message tea.Msg) string {
	switch message := message.(type) {
	case tea.KeyMsg:
		return message.String()
	case tea.MouseMsg:
		return fmt.Sprintf("%s %d,%d", message, message.X, message.Y)
	}
	return fmt.Sprintf("%T%v", message, message)
}

func TestInputMeansTheSameWhereverItIsSplit(t *testing.T) {
	for sent, want := range map[string]string{
		"\x1b[C\x1bOA\x1b[H\x1b[4~\x1b[Z\x1b[1;2D": "right|up|home|end|shift+tab|left",
		"Up1 \r\x7f\x17":   "U|p|1| |enter|backspace|ctrl+w",
		"é３漢😀":             "é|３|漢|😀",
		"\r\n\r\n":         "enter|enter",
		"\r\r\n\n":         "enter|enter|ctrl+j",
		"\r\x1b[?62c\n":    "enter|input.DeviceAttributes{}",
		"\x1b":             "esc",
		"\x1b\x1b\x1b":     "esc|esc|esc",
		"\x1bu\x1b\r":      "esc|u|esc|enter",
		"\x1bX\x1bé":       "esc|X|esc|é",
		"\x1b\x1b[<0;1;1M": "esc|left press 0,0",

		// Keys that the arcade has no use for, and then typing.
		"\x1b\x1b[D\x1b\x7fx":  "x",
		"\x1b]q\x1bPu\x1b_3\r": "q|u|3|enter",
		"\x1b]12\r\x1bP1u":     "1|2|enter|1|u",
		"\x9bMabc\x90d":        "M|a|b|c|d",
		"\x1b]11":              "1|1",
		"\x1b[[Ax\xffy":        "x|y",
		"\x1b[" + strings.Repeat("1;", 40) + "1mx": "x",

		"\x1b[?997;2n\x1b[?997;1n":          "input.SchemeChanged{false}|input.SchemeChanged{true}",
		"\x1b]11;rgb:ffff/ffff/ffff\x1b\\2": "input.Background{false}|2",
		"\x1b]11;rgb:1c/1c/1c\a2":           "input.Background{true}|2",
		"\x1b]10;rgb:ffff/ffff/ffff\x1b\\":  "",
		"\x1b]11;what\a\x1b]11;rgb:12":      "",
		"\x1b[?62;1;2c\x1b[?1007;1$y":       "input.DeviceAttributes{}|input.WheelSendsArrows{}",

		"\x1b[<0;5;3M\x1b[<32;6;3M\x1b[<0;6;3m": "left press 4,2|left motion 5,2|left release 5,2",
		"\x1b[<65;1;1M\x1b[M q#":                "wheel down 0,0|left press 80,2",
		"\x1b[M \x9b#":                          "left press 122,2",

		"\x1b[200~38\r\n\x1b[A\tq\x1b[201~\r": "[38\n\tq]|enter",
		"\x1b[200~a\x1b[?62cb\x1b[201~":       "input.DeviceAttributes{}|[ab]",
		"\x1b[200~never ends":                 "[never ends]",

		// The keypad in application mode, and kitty's keyboard with a release and Caps Lock.
		"\x1bOs\x1bOx\x1bOM": "3|8|enter",
		"\x1b[51u\x1b[51;1:3u\x1b[57407u\x1b[57358u\x1b[27u": "3|8|esc",
		// A Windows console's records for Shift, Caps Lock, Left and Shift+Tab.
		"\x1b[16;42;0;1;16;1_\x1b[20;58;0;1;128;1_\x1b[37;75;0;1;256;1_\x1b[9;15;9;1;16;1_": "left|shift+tab",
	} {
		splits := [][]string{strings.Split(sent, "")}
		for cut := range len(sent) {
			splits = append(splits, []string{sent[:cut], sent[cut:]})
		}
		for _, reads := range splits {
			if got, _ := decode(t, escapeTimeout-time.Millisecond, reads...); got != want {
				t.Errorf("%q gives %q, want %q", reads, got, want)
			}
		}
	}
}

func TestSlowPiecesAreNotTyped(t *testing.T) {
	for want, reads := range map[string][]string{
		"right":                      {"\x1b[", "1;", "2C"},
		"漢":                          {"\xe6", "\xbc", "\xa2"},
		"enter":                      {"\r", "\n"},
		"input.Background{true}":     {"\x1b]1", "1;rgb:12", "/12/12\x1b", "\\"},
		"esc|input.Background{true}": {"\x1b", "]11;rgb:00/00/00\a"},
		"esc|[|a":                    {"\x1b", "[", "a"},
		"[12]":                       {"\x1b[200~1", "2\x1b", "[201~"},
		"x":                          {"\x1bP>|xterm\x1b\\", "\x1b[2$", "x"},
	} {
		if got, _ := decode(t, sequenceTimeout/2, reads...); got != want {
			t.Errorf("%q gives %q, want %q", reads, got, want)
		}
	}
}

func TestInputContinuesAfterAPause(t *testing.T) {
	for pause, want := range map[time.Duration]string{
		pasteTimeout - time.Millisecond: "a|enter|esc|right|[12]",
		idleTimeout + time.Millisecond:  "a|enter|esc|right|[1]|2", // the paste has timed out
	} {
		if got, _ := decode(t, pause, "a\r", "\n\x1b", "[C", "\x1b[200~1", "2\x1b[201~"); got != want {
			t.Errorf("with pauses of %v: got %q, want %q", pause, got, want)
		}
	}
}

func TestOnlyUnfinishedInputIsDelayed(t *testing.T) {
	for sent, want := range map[string]time.Duration{
		"a": 0, "\x1b[A": 0, "\x1bq": 0, "\xffa": 0, "\x1b": escapeTimeout, "\x1b]1": sequenceTimeout, "\x1b[200~a": pasteTimeout,
	} {
		if got, after := decode(t, 0, sent); got == "" || after != want {
			t.Errorf("%q gives %q after %v, want it after %v", sent, got, after, want)
		}
	}
}

func TestLongInput(t *testing.T) {
	const count = 2 * maxPaste
	for sent, want := range map[string]string{
		"\x1b[200~" + strings.Repeat("é", count) + "\x1b[201~x": "[" + strings.Repeat("é", maxPaste) + "]|x",
		strings.Repeat("\x1b[C", count) + "x":                   strings.Repeat("right|", count) + "x",
		strings.Repeat("\x1b", count) + "x":                     strings.Repeat("esc|", count) + "x",
	} {
		if got, _ := decode(t, 0, sent); got != want {
			t.Errorf("%.20q gives %d bytes of names, want %d", sent, len(got), len(want))
		}
	}
}

func TestCtrlCGetsThroughWhateverCameBefore(t *testing.T) {
	// Plain, kitty's (also with Caps Lock, and on a Russian keyboard), xterm's and Windows Terminal's.
	forms := []string{"\x03", "\x1b[99;5u", "\x1b[99;69u", "\x1b[1089::99;5u", "\x1b[27;5;99~", "\x1b[67;46;3;1;8;1_"}
	pieces := []string{"\x1b[200~", "\x1b]", "\x1b[", "\x1b", "\x1bP", "\x1bO", "11;", "a", "\xe6", "\x00", ";", "u", "_", "~"}
	rapid.Check(t, func(rt *rapid.T) {
		before := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 8).Draw(rt, "before"), "")
		form := rapid.SampledFrom(forms).Draw(rt, "form")
		if got, _ := decode(t, time.Millisecond, before, form); !strings.Contains(got, "ctrl+c") {
			rt.Fatalf("got %q", got)
		}
	})
}

type panickingReader struct{}

func (panickingReader) Read([]byte) (int, error) { panic("broken") }

func TestAPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "broken" {
			t.Errorf("recovered %v", cause)
		}
	}()
	Read(panickingReader{}, nil)
}
