package input

import (
	"io"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"
)

const (
	escape = "\x1b"

	// The Esc key sends the byte that starts every sequence, so only silence identifies it.
	escapeTimeout = 35 * time.Millisecond
	// Nobody types half of a longer sequence, so a slow connection gets more time for the rest.
	sequenceTimeout = time.Second
	// idleTimeout is the pause in input after which the TerminalReader is released. It is longer
	// than a player thinks about a move, because making a new one allocates 300 KB.
	idleTimeout = 5 * time.Minute

	// A read and the text held before it must fit ultraviolet's 4 KiB buffer, even if every
	// byte is replaced by escapeKey.
	maxRead, maxHeld = 512, 256

	// escapeKey is the Esc key in kitty's encoding, which cannot be mistaken for Alt.
	escapeKey = "\x1b[27u"
	// These replace the paste markers, and come out of ultraviolet as unknown sequences. Its
	// own paste buffer has no limit and no timeout, and swallows Ctrl+C.
	pasteStart, pasteEnd = "\x1b[200z", "\x1b[201z"
)

// unfinished matches the start of an escape sequence at the end of the input.
var unfinished = anyOf(
	`\x1b\x1b?\[?$`,                // Esc, or the start of any sequence
	`\x1b(\[[0-?]*|O|\[\[)$`,       // a key or a report without its final letter
	`\x1b\[\?[0-9;]*\$$`,           // a mode report
	`\x1b\[M[^\x00-\x1f]{0,2}$`,    // an old-style mouse report
	`\x1b\](\d*|\d+;[ -~]*\x1b?)$`, // a colour reply
)

// ignored matches input that ultraviolet would misread. Only the first group is kept.
var ignored = anyOf(
	`(\x1b\]11;[ -~]*(?:\a|\x1b\\)|\x1b\[M[^\x00-\x1f]{1,3})`, // kept: the background colour, and an old-style mouse report
	`\x{fffd}`,                              // invalid UTF-8, in which some bytes would start a sequence
	`\x1b\]\d+;[ -~]*(\a|\x1b\\)?`,          // any other colour reply, or one that was cut off
	`\x1b[P_][ -~]*\x1b\\`,                  // a reply to another program's query
	`\x1b[]P_]`,                             // Alt with these keys, which would swallow what is typed next
	`\x1b\x7f|\x1b\x1b\[[A-D]`,              // Alt with Backspace or an arrow, which must not count as Esc
	`\x1b\[\[[A-E]`,                         // F1 to F5 on the Linux console, which would type a letter
	`\x1b\[([0-9<-?]*[:;]){32}[0-?]*[@-~]?`, // more parameters than its parser can hold
)

func anyOf(patterns ...string) *regexp.Regexp { return regexp.MustCompile(strings.Join(patterns, "|")) }

// rewrites renames the paste markers, and turns each escape byte that is not part of a
// sequence into escapeKey. Esc followed by a key would otherwise be read as Alt with that
// key, which the arcade never binds. The first pair that matches wins.
var rewrites = strings.NewReplacer(
	"\x1b[200~", pasteStart,
	"\x1b[201~", pasteEnd,
	"\x1b[", "\x1b[",
	"\x1bO", "\x1bO",
	"\x1b]", "\x1b]",
	"\x1b\\", "\x1b\\",
	escape, escapeKey,
)

// filter is the reader that ultraviolet reads from. Ultraviolet has one timeout for all
// unfinished input: a short one turns the rest of a slow sequence into typing, and a long
// one delays Esc. So the filter holds unfinished input back, with a timeout for each case.
type filter struct {
	reads <-chan string
	// fresh is a read that has not been looked at, and held is the unfinished end of the one before.
	fresh, held string
	// escapeTimedOut is set if the last thing passed on was an escape byte taken for the Esc key.
	escapeTimedOut bool
}

// wait blocks until there is input, and returns false if there will be no more.
func (f *filter) wait() (open bool) {
	f.fresh, open = <-f.reads
	return open
}

// Read returns only whole sequences, or ones that have timed out. It returns io.EOF when
// the input has ended or paused. After a pause, call wait and then read again.
func (f *filter) Read(buffer []byte) (int, error) {
	if f.fresh == "" {
		select {
		case read, open := <-f.reads:
			if !open {
				return 0, io.EOF
			}
			f.fresh = read
		case <-time.After(f.timeout()):
			if f.held == "" {
				return 0, io.EOF
			}
			expired := f.held
			f.held, f.escapeTimedOut = "", onlyEscapes(expired)
			return copy(buffer, clean(expired)), nil
		}
	}
	if f.escapeTimedOut && len(f.fresh) > 1 && strings.ContainsAny(f.fresh[:1], "[]O") {
		f.held = escape // too late to undo the Esc, but the rest of the sequence must not be typed
	}
	ready, rest := splitUnfinished(f.held + f.fresh)
	f.fresh, f.held, f.escapeTimedOut = "", rest, false
	return copy(buffer, clean(ready)), nil
}

func (f *filter) timeout() time.Duration {
	switch {
	case f.held == "":
		return idleTimeout
	case onlyEscapes(f.held):
		return escapeTimeout
	}
	return sequenceTimeout
}

func onlyEscapes(text string) bool { return strings.Trim(text, escape) == "" }

func clean(text string) string { return rewrites.Replace(ignored.ReplaceAllString(text, "$1")) }

// splitUnfinished splits off an incomplete escape sequence or character from the end of text.
func splitUnfinished(text string) (ready, rest string) {
	if match := unfinished.FindString(text); match != "" && len(match) <= maxHeld {
		return strings.TrimSuffix(text, match), match
	}
	for i := max(0, len(text)-utf8.UTFMax); i < len(text); i++ {
		if !utf8.FullRuneInString(text[i:]) {
			return text[:i], text[i:]
		}
	}
	return text, ""
}
