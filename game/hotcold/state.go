package hotcold

import (
	"fmt"

	"arcade/game"
)

// Rules explains the game to a new player.
const Rules = `Find the secret number, from 0 to 99, before your guesses run out.
Each miss is too high or too low, and warm if it is 9 or less away, else cold.`

// EvilRules adds what is different in evil mode.
const EvilRules = `In evil mode no secret is fixed: each answer is the true one that suits you least.`

// MaxGuesses is the most that a deal may allow; Guesses is the usual number.
const (
	Guesses    = 6
	MaxGuesses = 10
)

const secretStream = 3

// Deal is a secret and a number of guesses. An evil deal moves its secret
// whenever another answer is worse for the player.
type Deal struct {
	Seed    uint64 `json:"seed"`
	Secret  int    `json:"secret"`
	Guesses int    `json:"guesses"`
	Evil    bool   `json:"evil,omitempty"`
}

// NewDeal deals from a seed.
func NewDeal(seed uint64, evil bool) Deal {
	return Deal{seed, game.Chance(seed, secretStream).IntN(Highest + 1), Guesses, evil}
}

// Check implements game.Deal.
func (d Deal) Check() error {
	if d.Secret < 0 || d.Secret > Highest {
		return fmt.Errorf("the secret is a number from 0 to %d, not %d", Highest, d.Secret)
	}
	if d.Guesses < 1 || d.Guesses > MaxGuesses {
		return fmt.Errorf("a game has 1 to %d guesses, not %d", MaxGuesses, d.Guesses)
	}
	return nil
}

// State is a whole game, secret included.
type State struct {
	Known
	secret int
	evil   bool
}

// Begin returns the position before the first guess.
func (d Deal) Begin() *State {
	return &State{Known: Known{Possible: everyNumber, Left: d.Guesses}, secret: d.Secret, evil: d.Evil}
}

// After returns the position after some legal moves.
func (d Deal) After(moves []int) *State { return game.Replay(d.Begin(), moves) }

// NewState implements game.Deal.
func (d Deal) NewState() game.State { return d.Begin() }

// Origin implements game.Deal.
func (d Deal) Origin() game.Origin { return game.Origin{Seed: d.Seed} }

// Apply makes a guess, or says why not.
func (s *State) Apply(guess int) error {
	if err := checkGuess(guess); err != nil {
		return err
	}
	s.Left--
	if s.evil {
		s.dodge(guess)
	}
	for _, clue := range cluesFor(guess) {
		fits := s.Possible.narrow(clue)
		if fits.Has(s.secret) {
			s.Clues = append(s.Clues, clue)
			s.Possible = fits
			break
		}
	}
	return nil
}

func checkGuess(guess int) error {
	if !everyNumber.Has(guess) {
		return fmt.Errorf("a guess is a whole number from 0 to %d", Highest)
	}
	return nil
}

// dodge moves the secret into the widest range that a miss can leave. A wider
// range is never easier to search, so that is the player's worst answer.
func (s *State) dodge(guess int) {
	widest := Range{0, -1}
	for _, clue := range cluesFor(guess) {
		if clue.Found {
			continue
		}
		fits := s.Possible.narrow(clue)
		wider := fits.Size() > widest.Size()
		asWideAndTrue := fits.Size() == widest.Size() && fits.Has(s.secret)
		if wider || asWideAndTrue {
			widest = fits
		}
	}
	if widest.Size() > 0 && !widest.Has(s.secret) {
		s.secret = widest.Lo + s.secret%widest.Size()
	}
}

// Outcome implements game.State.
func (s *State) Outcome() game.Outcome {
	last, _ := s.Last()
	return outcome(last.Found, s.Left)
}

func outcome(found bool, guessesLeft int) game.Outcome {
	switch {
	case found:
		return game.Won
	case guessesLeft == 0:
		return game.Lost
	}
	return game.Playing
}

// Secret returns the secret once the game is over.
func (s *State) Secret() (secret int, ok bool) {
	if s.Outcome() == game.Playing {
		return 0, false
	}
	return s.secret, true
}

// Verdict announces the end of a finished game.
func (s *State) Verdict() string { return verdict(s.Outcome(), s.secret) }

func verdict(outcome game.Outcome, secret int) string {
	if outcome == game.Won {
		return "Congratulations! You win!"
	}
	return fmt.Sprintf("You lose. The number was: %d", secret)
}
