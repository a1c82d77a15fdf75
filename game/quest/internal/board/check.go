package board

import (
	"fmt"
	"strings"

	"arcade/tracker"
)

// Limits on a puzzle, which keep the solver fast on any stored map.
const (
	MaxLetters    = 7
	maxCharms     = 24
	maxEffect     = 30
	maxNameLength = 20
	maxGatePairs  = 3
	maxRivalSteps = 40
)

func checkWord(word string) error {
	if word == "" || len(word) > MaxLetters {
		return fmt.Errorf("the word must have 1 to %d letters", MaxLetters)
	}
	for i, letter := range word {
		if letter < 'A' || letter > 'Z' || strings.ContainsRune(word[:i], letter) {
			return fmt.Errorf("the word %q must be of different letters from A to Z", word)
		}
	}
	return nil
}

// checkCharmName allows only names that survive being written to a tracker file and read
// back.
func checkCharmName(name string) error {
	plain := len(name) <= maxNameLength
	for word := range strings.SplitSeq(name, " ") {
		if word == "" || strings.TrimFunc(word, isNameChar) != "" {
			plain = false
		}
	}
	if !plain {
		return fmt.Errorf("its name must be plain words, at most %d characters in all", maxNameLength)
	}
	return nil
}

func isNameChar(r rune) bool {
	return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r == '\'' || r == '-'
}

// Check reports the first conflict between the parts of a board. Call Update first.
func (b *Board) Check() error {
	occupied := map[Cell]bool{}
	for _, c := range b.occupiedCells() {
		if occupied[c] {
			return fmt.Errorf("two things start on %s", c.Point())
		}
		occupied[c] = true
	}
	var safe LetterSet
	for charm := range b.Charms {
		if b.TakenAt[charm] == NeverTaken {
			safe |= b.LetterBit[charm]
		}
	}
	for i, letter := range b.Word {
		if safe&(1<<i) == 0 {
			return fmt.Errorf("the letter %c needs a charm that no rival takes", letter)
		}
	}
	return b.checkRivals()
}

// occupiedCells lists the cells on which something starts.
func (b *Board) occupiedCells() []Cell {
	cells := []Cell{b.Start}
	for charm := range b.Charms {
		cells = append(cells, b.CharmCell(charm))
	}
	for _, pair := range b.Gates {
		cells = append(cells, pair[0], pair[1])
	}
	for _, r := range b.Rivals {
		cells = append(cells, r.Cells[0])
	}
	return cells
}

// checkRivals enforces the properties that are listed at Board.
func (b *Board) checkRivals() error {
	taken := map[int]bool{}
	for i, r := range b.Rivals {
		if !SameParity(r.Cells[0], b.Start) {
			return fmt.Errorf("the rival %s must start an even number of steps from the player", r.Name)
		}
		for _, c := range r.Cells {
			if b.Exit[c] != c {
				return fmt.Errorf("the rival %s walks into a gate", r.Name)
			}
		}
		var held LetterSet
		leastHealth := tracker.StartHealth - r.Steps()
		for _, item := range r.pickups {
			if held&item.letter != 0 || taken[item.charm] {
				return fmt.Errorf("the rival %s passes a second charm of a letter, or another rival's charm", r.Name)
			}
			held |= item.letter
			taken[item.charm] = true
			leastHealth += min(0, item.effect)
		}
		if leastHealth < 1 {
			return fmt.Errorf("the rival %s could fall on the way", r.Name)
		}
		for _, other := range b.Rivals[:i] {
			if other.Name == r.Name {
				return fmt.Errorf("two rivals are called %s", r.Name)
			}
			for turn := range b.lastTurn + 1 {
				if r.at(turn) == other.at(turn) {
					return fmt.Errorf("the rivals %s and %s meet", other.Name, r.Name)
				}
			}
		}
	}
	return nil
}
