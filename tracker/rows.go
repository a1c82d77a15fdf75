package tracker

import (
	"errors"
	"fmt"
	"strings"
)

// row is what a line says about a charm, a player or a move.
type row struct {
	label   string // a charm's letter, or a name
	numbers [3]int64
	text    string // of a charm
	player  int    // of a move
}

func (r row) point() Point { return Point{r.numbers[0], r.numbers[1]} }

// shape is what the rows of one part of a file must hold. Reading a row changes
// nothing, so a line can be tried in several ways.
type shape struct {
	noun    string
	numbers []string // what each is called
	// hasText is set for charms, which are read from the left: a letter, the
	// numbers, and then any text. The others have any name, and then the numbers.
	hasText bool
	// players, for moves, is whom a name must be among.
	players *roster
	// sheetWidth is how many cells the part's count was padded to with tabs. A
	// spreadsheet pads all its rows alike.
	sheetWidth int
}

func charmShape() shape {
	return shape{noun: "charm", numbers: []string{"x", "y", "the effect"}, hasText: true}
}

func playerShape() shape { return shape{noun: "player", numbers: []string{"x", "y"}} }

func moveShape(players *roster) shape {
	return shape{noun: "move", numbers: []string{"the change in x", "the change in y"}, players: players}
}

// read takes a line's fields as they have been split.
func (s *shape) read(f fields) (row, error) {
	if s.hasText {
		return s.readCharm(f)
	}
	return s.readNamed(f)
}

func (s *shape) readCharm(f fields) (row, error) {
	const beforeText = 4
	if len(f) < beforeText {
		return row{}, errors.New("a charm needs a letter, x, y and an effect, as in `B 3 2 5 Blazing goblet`")
	}
	id := withoutMarks(f[0].value)
	if id == "" {
		return row{}, emptyCellError("the letter")
	}
	if len(id) != 1 || !isLetter(id[0]) {
		return row{}, fmt.Errorf("a charm's id is one letter, A to Z, not %s", quote(id))
	}
	numbers, err := s.readNumbers(f[1:])
	return row{label: strings.ToUpper(id), numbers: numbers, text: f[beforeText:].join()}, err
}

func (s *shape) readNamed(f fields) (row, error) {
	nameFields := max(0, len(f)-2)
	name := singleSpaced(f[:nameFields].join())
	if name == "" {
		return row{}, fmt.Errorf("a %s needs a name, then %s and %s", s.noun, s.numbers[0], s.numbers[1])
	}
	numbers, err := s.readNumbers(f[nameFields:])
	if err != nil {
		return row{}, err
	}
	r := row{label: name, numbers: numbers}
	if s.players != nil {
		r.player, err = s.players.find(name)
	}
	return r, err
}

func (s *shape) readNumbers(f fields) (numbers [3]int64, err error) {
	for i, name := range s.numbers {
		numbers[i], err = parseNumber(f[i].value, f[i].commaGroups)
		if err != nil {
			return numbers, numberError(name, trim(f[i].value), err)
		}
	}
	return numbers, nil
}

// words splits a line at white space. A direction mark that stands alone is no
// word, unless it is in a charm's text.
func (s *shape) words(line string) fields {
	var words fields
	for _, word := range splitWords(line) {
		inText := s.hasText && len(words) > len(s.numbers)
		if inText || !word.isEmpty() {
			words = append(words, word)
		}
	}
	return words
}
