package cards

import (
	"fmt"
	"strings"
)

// Card is one of the 52, numbered by suit and then by rank.
type Card uint8

const deckSize = 52

var (
	ranks = [...]string{"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}
	suits = [...]string{"♠", "♥", "♦", "♣"}
)

func (c Card) rank() string { return ranks[int(c)%len(ranks)] }

// Suit is ♠, ♥, ♦ or ♣.
func (c Card) Suit() string { return suits[int(c)/len(ranks)] }

// Red reports whether the card is a heart or a diamond.
func (c Card) Red() bool { return strings.Contains("♥♦", c.Suit()) }

func (c Card) String() string { return c.rank() + c.Suit() }

// MarshalText writes the card as it is shown.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (c *Card) UnmarshalText(text []byte) error {
	for *c = 0; *c < deckSize; *c++ {
		if rank, ok := strings.CutSuffix(string(text), c.Suit()); ok && rank == c.rank() {
			return nil
		}
	}
	return fmt.Errorf("%q is not a card", text)
}
