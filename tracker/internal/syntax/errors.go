package syntax

import (
	"errors"
	"fmt"
	"strings"
)

// errAmbiguous is wrapped by the error for a line or number that has several readings.
var errAmbiguous = errors.New("ambiguous")

// ambiguous returns the error that lists a line's readings.
func (s *Shape) ambiguous(readings []reading) error {
	var choices []string
	for _, r := range readings {
		choices = append(choices, s.describe(r)+"; if so, "+r.fix)
	}
	return fmt.Errorf("this line is %w. Either %s", errAmbiguous, strings.Join(choices, ". Or "))
}

func (s *Shape) describe(r reading) string {
	if r.mistake != "" {
		return r.mistake
	}
	x, y, effect := r.numbers[0].text, r.numbers[1].text, r.numbers[2].text
	switch {
	case s == Players:
		return fmt.Sprintf("it is the player %s at x %s, y %s", Quote(r.name), x, y)
	case s == Moves:
		return fmt.Sprintf("it moves %s by x %s, y %s", Quote(r.name), x, y)
	case r.text == "":
		return fmt.Sprintf("it is a charm at x %s, y %s with effect %s and no text", x, y, effect)
	}
	return fmt.Sprintf("it is a charm at x %s, y %s with effect %s and the text %s", x, y, effect, Quote(r.text))
}

// diagnose returns the real cause for a line with no reading, or err if it finds none.
func (p *Parser) diagnose(line string, err error) error {
	if cause := Diagnose(line, p.shape.Fits); cause != nil {
		return cause
	}
	for _, sep := range []separator{spaces, commas, semicolons} {
		cells, _ := splitCells(line, sep)
		if filled := cells.withoutEmpty(); len(filled) == 1 && filled[0].quoted && p.shape.Fits(filled[0].value) {
			return errors.New("the whole row is in one quoted cell; remove the quotes, or split it into columns in the spreadsheet")
		}
	}
	anySeparator := *p
	anySeparator.separator, anySeparator.padding = undecided, padding{}
	if readings, _ := anySeparator.readings(line); isOneRow(readings) && p.separator != undecided && readings[0].separator != p.separator {
		return fmt.Errorf("this line is separated by %s, but the file by %s; use one separator throughout", separatorNames[readings[0].separator], separatorNames[p.separator])
	}
	return err
}

// foreignSeparators are separators that the parser does not accept, most
// of them from other keyboards, with the characters to use instead.
var foreignSeparators = []struct {
	mark    rune
	instead string
}{
	{'，', ","}, {'、', ","}, {'､', ","}, {'﹐', ","}, {'،', ","}, {'‚', ","}, {'|', ","}, {'｜', ","},
	{'；', ";"}, {'؛', ";"}, {'\u037e', ";"},
}

// Diagnose returns an error if a line would be valid but for a comment at its end or a
// foreign separator. Otherwise it returns nil.
func Diagnose(line string, isValid func(line string) bool) error {
	if isValid(line) {
		return nil
	}
	if before, _, found := strings.Cut(line, "#"); found && isValid(before) {
		return errors.New("a comment needs a line of its own")
	}
	for _, f := range foreignSeparators {
		mended := strings.ReplaceAll(line, string(f.mark), f.instead)
		if mended != line && isValid(mended) {
			return fmt.Errorf("`%c` (%[1]U) is not accepted here; use `%s` instead", f.mark, f.instead)
		}
	}
	return nil
}

func notWholeError(name, text string) error {
	if text == "" {
		return emptyCellError(name)
	}
	return fmt.Errorf("%s must be a whole number, not %s", name, Quote(text))
}

func emptyCellError(name string) error { return fmt.Errorf("%s is missing: its cell is empty", name) }

// Quote formats a piece of a file for a message, truncated if it is long.
func Quote(text string) string { return "`" + Shorten(text, 40) + "`" }

// Shorten truncates text to limit characters, and appends … if it removed any.
func Shorten(text string, limit int) string {
	count := 0
	for i := range text {
		if count == limit {
			return text[:i] + "…"
		}
		count++
	}
	return text
}
