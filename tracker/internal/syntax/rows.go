// Package syntax turns one line of a tracker file into a row of values: it knows
// separators, cells and numbers, as people type them and as spreadsheets save them.
// It knows nothing of encodings, or of what the values do in the world.
package syntax

import (
	"errors"
	"fmt"
	"strings"
)

// Row is what a line says about a charm, a player or a move.
type Row struct {
	Label   string // a charm's letter, or a name
	Numbers [3]int64
	Text    string // of a charm
	Player  int    // of a move
}

// Shape is what the rows of one part of a file must hold. Reading a row changes
// nothing, so a line can be tried in several ways.
type Shape struct {
	Noun    string
	numbers []string // what each is called
	// hasText is set for charms, which are read from the left: a letter, the
	// numbers, and then any text. The others have any name, and then the numbers.
	hasText bool
	// findPlayer is set for moves, whose name must be a player's.
	findPlayer func(name string) (int, error)
	// sheetWidth is how many cells the part's count was padded to with tabs. A
	// spreadsheet pads all its rows alike.
	sheetWidth int
}

// Charms is the shape of a file's first part.
func Charms() Shape {
	return Shape{Noun: "charm", numbers: []string{"x", "y", "the effect"}, hasText: true}
}

// Players is the shape of the second part.
func Players() Shape { return Shape{Noun: "player", numbers: []string{"x", "y"}} }

// Moves is the shape of the third part.
func Moves(findPlayer func(name string) (int, error)) Shape {
	return Shape{Noun: "move", numbers: []string{"the change in x", "the change in y"}, findPlayer: findPlayer}
}

func (s *Shape) isPlayer(name string) bool {
	_, err := s.findPlayer(name)
	return err == nil
}

// read takes a line's fields as they have been split.
func (s *Shape) read(f fields) (Row, error) {
	if s.hasText {
		return s.readCharm(f)
	}
	return s.readNamed(f)
}

func (s *Shape) readCharm(f fields) (Row, error) {
	const beforeText = 4
	if len(f) < beforeText {
		return Row{}, errors.New("a charm needs a letter, x, y and an effect, as in `B 3 2 5 Blazing goblet`")
	}
	id := withoutMarks(f[0].value)
	if id == "" {
		return Row{}, emptyCellError("the letter")
	}
	if len(id) != 1 || !isLetter(id[0]) {
		return Row{}, fmt.Errorf("a charm's id is one letter, A to Z, not %s", Quote(id))
	}
	numbers, err := s.readNumbers(f[1:])
	return Row{Label: strings.ToUpper(id), Numbers: numbers, Text: f[beforeText:].join()}, err
}

func (s *Shape) readNamed(f fields) (Row, error) {
	nameFields := max(0, len(f)-2)
	name := singleSpaced(f[:nameFields].join())
	if name == "" {
		return Row{}, fmt.Errorf("a %s needs a name, then %s and %s", s.Noun, s.numbers[0], s.numbers[1])
	}
	numbers, err := s.readNumbers(f[nameFields:])
	if err != nil {
		return Row{}, err
	}
	r := Row{Label: name, Numbers: numbers}
	if s.findPlayer != nil {
		r.Player, err = s.findPlayer(name)
	}
	return r, err
}

func (s *Shape) readNumbers(f fields) (numbers [3]int64, err error) {
	for i, name := range s.numbers {
		numbers[i], err = parseNumber(f[i].value, f[i].commaGroups)
		if err != nil {
			return numbers, numberError(name, Trim(f[i].value), err)
		}
	}
	return numbers, nil
}

// words splits a line at white space. A direction mark that stands alone is no
// word, unless it is in a charm's text.
func (s *Shape) words(line string) fields {
	var words fields
	for _, word := range splitWords(line) {
		inText := s.hasText && len(words) > len(s.numbers)
		if inText || !word.isEmpty() {
			words = append(words, word)
		}
	}
	return words
}
