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

	// Rounded is the first number that a spreadsheet may have rounded, as written.
	Rounded string
	// MayHaveExtraCell is set for `Ida⇥0⇥0⇥4`, which is read as the player `Ida 0`.
	MayHaveExtraCell bool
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
	sheet      sheet
}

// The shapes of a file's first two parts.
var (
	Charms  = Shape{Noun: "charm", numbers: []string{"x", "y", "the effect"}, hasText: true}
	Players = Shape{Noun: "player", numbers: []string{"x", "y"}}
)

// Moves is the shape of the third part.
func Moves(findPlayer func(name string) (int, error)) Shape {
	return Shape{Noun: "move", numbers: []string{"the change in x", "the change in y"}, findPlayer: findPlayer}
}

// withAnyName is the same shape, in which a move may name anyone.
func (s Shape) withAnyName() Shape {
	s.findPlayer = nil
	return s
}

// columns is how many cells a whole row has.
func (s *Shape) columns() int {
	if s.hasText {
		return 1 + len(s.numbers) + 1
	}
	return 1 + len(s.numbers)
}

func (s *Shape) reads(f fields) bool {
	_, err := s.read(f)
	return err == nil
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
	r := Row{Label: strings.ToUpper(id), Text: f[beforeText:].join()}
	err := s.readNumbers(&r, f[1:])
	return r, err
}

func (s *Shape) readNamed(f fields) (Row, error) {
	nameFields := max(0, len(f)-2)
	name := singleSpaced(f[:nameFields].join())
	if name == "" {
		return Row{}, fmt.Errorf("a %s needs a name, then %s and %s", s.Noun, s.numbers[0], s.numbers[1])
	}
	r := Row{Label: name}
	err := s.readNumbers(&r, f[nameFields:])
	if err == nil && s.findPlayer != nil {
		r.Player, err = s.findPlayer(name)
	}
	return r, err
}

func (s *Shape) readNumbers(into *Row, f fields) error {
	for i, name := range s.numbers {
		n, err := f[i].number()
		if err != nil {
			return numberError(name, Trim(f[i].value), err)
		}
		into.Numbers[i] = n
		if into.Rounded == "" && mayBeRounded(f[i].value, n) {
			into.Rounded = f[i].value
		}
	}
	return nil
}
