// Package tracker simulates players who move around an unbounded map, collect charms
// and meet. Track streams a file through a World; Load keeps the moves in a seekable
// Timeline. Both use the same reader and the same rules.
package tracker

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// StartHealth is what every player begins with.
const StartHealth = 100

// Point is a cell, or the difference between two.
type Point struct{ X, Y int64 }

func (p Point) String() string { return fmt.Sprintf("(%d,%d)", p.X, p.Y) }

// Charm is a charm and its initial position.
type Charm struct {
	Letter byte // 'A' to 'Z'
	At     Point
	Effect int64
	Text   string
}

// Start is a player's name and initial position.
type Start struct {
	Name string
	At   Point
}

// Setup is a world before the first move. Charms and players are identified by their
// index in it.
type Setup struct {
	Charms []Charm
	Starts []Start
}

// Move is one player's jump.
type Move struct {
	Player int
	By     Point
}

// Letters is a set of charm letters.
type Letters uint32

func letterSet(letter byte) Letters { return 1 << (letter - 'A') }

// Has reports whether the letter is in the set.
func (l Letters) Has(letter byte) bool { return l&letterSet(letter) != 0 }

// With returns the set with a letter added.
func (l Letters) With(letter byte) Letters { return l | letterSet(letter) }

// Len counts the letters.
func (l Letters) Len() int { return bits.OnesCount32(uint32(l)) }

func (l Letters) String() string {
	var text []byte
	for ; l != 0; l &= l - 1 {
		text = append(text, 'A'+byte(bits.TrailingZeros32(uint32(l))))
	}
	return string(text)
}

// Rule is what a meeting does.
type Rule int

// The encounter rules.
const (
	Effects Rule = iota
	Mutual
	Steal
	None
)

// RuleNames lists the rules, in order.
func RuleNames() []string { return []string{"effects", "mutual", "steal", "none"} }

func (r Rule) String() string { return RuleNames()[r] }

// Next returns the following rule, wrapping around after the last.
func (r Rule) Next() Rule { return (r + 1) % (None + 1) }

// ParseRule finds a rule by its name.
func ParseRule(name string) (Rule, error) {
	if i := slices.Index(RuleNames(), name); i >= 0 {
		return Rule(i), nil
	}
	return 0, fmt.Errorf("the rules are %s", strings.Join(RuleNames(), ", "))
}
