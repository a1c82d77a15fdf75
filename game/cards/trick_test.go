package cards

import (
	"slices"
	"testing"

	"arcade/game"
	"arcade/game/internal/gametest"
)

func TestWorkedPiles(t *testing.T) {
	var deal Deal
	for i := range deal.Pile {
		deal.Pile[i] = Card(i + 1)
	}
	state := deal.Begin()
	for i, want := range []Pile{
		{1, 4, 7, 10, 13, 16, 19, 3, 6, 9, 12, 15, 18, 21, 2, 5, 8, 11, 14, 17, 20},
		{1, 10, 19, 9, 18, 5, 14, 7, 16, 6, 15, 2, 11, 20, 4, 13, 3, 12, 21, 8, 17},
		{10, 18, 7, 15, 20, 3, 8, 1, 9, 14, 6, 11, 13, 21, 19, 5, 16, 2, 4, 12, 17},
	} {
		if err := state.Apply([]int{3, 3, 1}[i]); err != nil || state.Pile != want {
			t.Fatalf("round %d: %d, %v", i+1, state.Pile, err)
		}
	}
}

func TestTheTrickFindsAll21(t *testing.T) {
	deal := NewDeal(7)
	for _, card := range deal.Pile {
		play := gametest.Begin(deal)
		for !play.Over() {
			_ = play.Move(slices.Index(play.State.Pile[:], card)%Columns + 1)
		}
		if got := play.State.Verdict(); got != "The card you thought of was: "+card.String() {
			t.Errorf("%s: %s", card, got)
		}
	}
}

func TestSixSequencesFitNoCard(t *testing.T) {
	slipped := 0
	for n := range 27 {
		play, err := gametest.Resume(NewDeal(1), []int{n%3 + 1, n/3%3 + 1, n/9 + 1})
		if err != nil {
			t.Fatal(err)
		}
		if play.State.Outcome() == game.Lost {
			slipped++
		}
	}
	if slipped != 6 {
		t.Errorf("%d slipped", slipped)
	}
}

func TestOnlyThreeColumns(t *testing.T) {
	if state := NewDeal(1).Begin(); state.Apply(0) == nil || state.Apply(4) == nil || state.answers != 0 {
		t.Error("a column that does not exist was accepted")
	}
}

func TestCardsReadBack(t *testing.T) {
	var read Card
	for card := range Card(deckSize) {
		if err := read.UnmarshalText([]byte(card.String())); err != nil || read != card {
			t.Errorf("%s: got %d, %v", card, read, err)
		}
	}
	if read.UnmarshalText([]byte("11♠")) == nil {
		t.Error("11♠ was read as a card")
	}
}
