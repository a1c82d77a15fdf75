package quest

import (
	"fmt"
	"strings"

	"arcade/tracker"
)

// What a puzzle may hold. The limits keep the solver quick on any stored map.
const (
	maxLetters    = 7
	maxCharms     = 24
	maxEffect     = 30
	maxNameLength = 20
	maxGatePairs  = 3
	maxRivalSteps = 40
)

func checkWord(word string) error {
	if word == "" || len(word) > maxLetters {
		return fmt.Errorf("the word must have 1 to %d letters", maxLetters)
	}
	for i, letter := range word {
		if letter < 'A' || letter > 'Z' || strings.ContainsRune(word[:i], letter) {
			return fmt.Errorf("the word %q must be of different letters from A to Z", word)
		}
	}
	return nil
}

// checkCharmName allows only names that a tracker file gives back unchanged.
func checkCharmName(name string) error {
	plain := len(name) <= maxNameLength
	for word := range strings.SplitSeq(name, " ") {
		if word == "" || strings.TrimFunc(word, inName) != "" {
			plain = false
		}
	}
	if !plain {
		return fmt.Errorf("its name must be plain words, at most %d characters in all", maxNameLength)
	}
	return nil
}

func inName(r rune) bool {
	return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r == '\'' || r == '-'
}

// check says what is wrong with how the parts of a linked board go together.
func (b *board) check() error {
	occupied := map[cell]bool{}
	for _, c := range b.occupiedCells() {
		if occupied[c] {
			return fmt.Errorf("two things start on %s", c.point())
		}
		occupied[c] = true
	}
	var safe wordSet
	for charm := range b.charms {
		if b.takenAt[charm] == neverTaken {
			safe |= b.letterOf[charm]
		}
	}
	for i, letter := range b.word {
		if safe&(1<<i) == 0 {
			return fmt.Errorf("the letter %c needs a charm that no rival takes", letter)
		}
	}
	return b.checkRivals()
}

// occupiedCells lists the cells on which something starts.
func (b *board) occupiedCells() []cell {
	cells := []cell{b.start}
	for charm := range b.charms {
		cells = append(cells, b.charmCell(charm))
	}
	for _, pair := range b.gates {
		cells = append(cells, pair[0], pair[1])
	}
	for _, r := range b.rivals {
		cells = append(cells, r.cells[0])
	}
	return cells
}

// checkRivals demands what lets a position leave the rivals out; see board.
func (b *board) checkRivals() error {
	looted := map[int]bool{}
	for i, r := range b.rivals {
		if !sameColour(r.cells[0], b.start) {
			return fmt.Errorf("the rival %s must start an even number of steps from the player", r.name)
		}
		for _, c := range r.cells {
			if b.exit[c] != c {
				return fmt.Errorf("the rival %s walks into a gate", r.name)
			}
		}
		var held wordSet
		leastHealth := tracker.StartHealth - r.steps()
		for _, item := range r.loot {
			if held&item.letter != 0 || looted[item.charm] {
				return fmt.Errorf("the rival %s passes a second charm of a letter, or another rival's charm", r.name)
			}
			held |= item.letter
			looted[item.charm] = true
			leastHealth += min(0, item.effect)
		}
		if leastHealth < 1 {
			return fmt.Errorf("the rival %s could fall on the way", r.name)
		}
		for _, other := range b.rivals[:i] {
			if other.name == r.name {
				return fmt.Errorf("two rivals are called %s", r.name)
			}
			for turn := range b.lastTurn + 1 {
				if r.at(turn) == other.at(turn) {
					return fmt.Errorf("the rivals %s and %s meet", other.name, r.name)
				}
			}
		}
	}
	return nil
}
