// Package syntax parses the lines of a tracker file, as people type them and as
// spreadsheets save them. It knows nothing of encodings or of the rules.
//
// It never guesses. For each line it lists every sensible reading (readings.go), and
// drops those that the rest of the file rules out by its separator, its decimal mark
// or its players' names. If one reading is left, that is the result. If several are,
// the line is refused, and the error gives each reading and how to write it.
package syntax

import (
	"errors"
	"iter"
	"slices"
	"strings"
)

// Row is the contents of a line for a charm, a player or a move.
type Row struct {
	Name    string // for a charm, its letter in upper case
	Numbers [3]int64
	Text    string // set for a charm
	Player  int    // set for a move
}

// Parser parses the lines of one file in order, and remembers what they show about it.
type Parser struct {
	// FindPlayer resolves the name in a move.
	FindPlayer func(name string) (int, error)
	// Lookahead yields upcoming lines that it has not yielded before, without
	// consuming them. It is called only for a line that is otherwise ambiguous.
	Lookahead iter.Seq[string]

	// These describe the current part of the file, and are set by ParseCount.
	shape   *Shape
	padding padding

	separator  separator
	decimals   decimalEvidence
	laterNames map[string]bool // the names in the lines seen through Lookahead

	buffer [2]reading // backs the result of readings, to save allocations
}

// Parse parses a row of the current part.
func (p *Parser) Parse(line string) (Row, error) {
	row, err := p.parse(line)
	if p.lookAheadFor(err) {
		return p.parse(line)
	}
	return row, err
}

func (p *Parser) parse(line string) (Row, error) {
	readings, err := p.readings(line)
	switch {
	case len(readings) == 0:
		return Row{}, p.diagnose(line, err)
	case len(readings) > 1:
		return Row{}, p.shape.ambiguous(readings)
	}
	only := &readings[0]
	if only.mistake != "" {
		return Row{}, errors.New(only.mistake + "; " + only.fix)
	}

	p.learn(only)
	row := Row{Name: only.name, Text: only.text, Player: only.player}
	for i, name := range p.shape.numbers {
		row.Numbers[i], err = p.decimals.resolve(name, only.numbers[i])
		if err != nil {
			return Row{}, err
		}
	}
	return row, nil
}

// readings returns the sensible readings of a line that agree with what is known of
// the file. If there are none, err says why.
func (p *Parser) readings(line string) (readings []reading, err error) {
	if p.shape == Moves { // only a move can be the last line of a file
		line = strings.TrimRight(line, string(ctrlZ))
	}
	found := candidates{Shape: p.shape, padding: p.padding, readings: p.buffer[:0]}
	for _, sep := range p.separatorsFor(line) {
		found.addAll(line, sep)
	}
	if p.shape == Moves {
		return p.keepKnownPlayers(found.readings, found.err)
	}
	isNamedLater := func(r reading) bool { return p.laterNames[r.name] }
	if p.shape == Players && slices.ContainsFunc(found.readings, isNamedLater) {
		return slices.DeleteFunc(found.readings, func(r reading) bool { return !isNamedLater(r) }), nil
	}
	return found.readings, found.err
}

// separatorsFor returns the separators that a line may use, the likeliest first.
func (p *Parser) separatorsFor(line string) []separator {
	if p.separator != undecided {
		return []separator{p.separator}
	}
	var likely []separator
	for _, sep := range []separator{semicolons, commas} {
		if strings.Count(line, sep.String()) < 2 {
			continue
		}
		if p.padding.separator == sep && p.padding.width > len(p.shape.numbers) {
			return []separator{sep}
		}
		likely = append(likely, sep)
	}
	if strings.Count(line, "\t") >= 2 {
		return slices.Insert(likely, 0, spaces)
	}
	return append(likely, spaces)
}

// keepKnownPlayers drops the readings of a move whose name is not a player's.
func (p *Parser) keepKnownPlayers(readings []reading, err error) ([]reading, error) {
	known := readings[:0]
	for i, r := range readings {
		var nameErr error
		r.player, nameErr = p.FindPlayer(r.name)
		switch {
		case nameErr != nil && i == 0:
			err = nameErr
		case nameErr != nil:
		case r.isPartOfName && len(known) > 0: // the players' list has the longer name
		default:
			known = append(known, r)
		}
	}
	return known, err
}

// learn records what the only reading of a line shows about the file.
func (p *Parser) learn(r *reading) {
	p.separator = r.separator
	for _, n := range r.numbers {
		p.decimals.learn(n)
	}
}

// lookAheadFor learns from the unambiguous lines further on if err is an ambiguity,
// and reports whether it did so.
func (p *Parser) lookAheadFor(err error) bool {
	if !errors.Is(err, errAmbiguous) {
		return false
	}
	if p.laterNames == nil {
		p.laterNames = map[string]bool{}
	}
	for line := range p.Lookahead {
		if Skippable(line) {
			continue
		}
		// The line's part is not known. A move has the same shape as a player.
		readings, _ := (&Parser{shape: Charms, separator: p.separator}).readings(line)
		if len(readings) == 0 {
			readings, _ = (&Parser{shape: Players, separator: p.separator}).readings(line)
			if isOneRow(readings) && p.shape != Moves {
				p.laterNames[readings[0].name] = true
			}
		}
		if isOneRow(readings) {
			p.learn(&readings[0])
		}
	}
	return true
}

func isOneRow(readings []reading) bool { return len(readings) == 1 && readings[0].mistake == "" }

// CouldBeRow reports whether a line has a reading as a row of the current part.
func (p *Parser) CouldBeRow(line string) bool {
	readings, _ := p.readings(line)
	return len(readings) > 0
}

// Fits reports whether a line has a reading with this shape, with any name and any separator.
func (s *Shape) Fits(line string) bool {
	if s == Moves {
		s = Players
	}
	return (&Parser{shape: s}).CouldBeRow(line)
}
