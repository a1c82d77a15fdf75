package treasure

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode"

	"arcade/game"
)

const (
	minValue, maxValue = 10, 99

	boardStream, coinStream = 1, 2
)

// Deal is a board and its coin. Flips scripts the first flips; the seed decides the rest.
type Deal struct {
	Seed  uint64 `json:"seed"`
	Board Board  `json:"board"`
	Flips string `json:"flips,omitempty"`
}

// NewDeal deals from a seed. A hard deal has exactly one opening that is sure to win.
func NewDeal(seed uint64, hard bool) Deal {
	chance := game.Chance(seed, boardStream)
	for {
		board := randomBoard(chance)
		if !hintCannotLose(board) {
			continue
		}
		if !hard || certainOpenings(board) == 1 {
			return Deal{Seed: seed, Board: board}
		}
	}
}

func randomBoard(chance *rand.Rand) (board Board) {
	for i := range board {
		board[i] = minValue + chance.IntN(maxValue-minValue+1)
	}
	return board
}

// hintCannotLose reports whether the hint cannot lose the board. Leroy can always get all
// the even or all the odd chests, so only equal halves are in doubt: there the
// hint, which ranks wins first, may give up a sure tie to gamble.
func hintCannotLose(board Board) bool {
	const even, odd = 0b0101010101, 0b1010101010
	if board.sum(even) != board.sum(odd) {
		return true
	}
	best, _ := Best(Known{Chests: board}.Evaluate())
	return best.Win+best.Tie == 1
}

func certainOpenings(board Board) (count int) {
	for _, pick := range (Known{Chests: board}).Evaluate() {
		if pick.Win == 1 {
			count++
		}
	}
	return count
}

// ParseBoard reads ten values with commas or spaces between them.
func ParseBoard(text string) (board Board, err error) {
	fields := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(fields) != Chests {
		return board, fmt.Errorf("a board has %d values, not %d", Chests, len(fields))
	}
	for i, field := range fields {
		if board[i], err = strconv.Atoi(field); err != nil {
			return board, badValue(field)
		}
	}
	return board, Deal{Board: board}.Check()
}

func badValue(value string) error {
	return fmt.Errorf("a chest holds %d to %d, or 0 when taken, not %q", minValue, maxValue, value)
}

// Check implements game.Deal.
func (d Deal) Check() error {
	for _, value := range d.Board {
		if value != 0 && (value < minValue || value > maxValue) {
			return badValue(strconv.Itoa(value))
		}
	}
	for _, flip := range d.Flips {
		if side := Side(flip); side != Left && side != Right {
			return fmt.Errorf("a flip is L or R, not %q", string(flip))
		}
	}
	return nil
}

// coin returns every flip that the game could need. Fixing them at the start is what
// makes a repeated pick fall the same way.
func (d Deal) coin() (flips []Side) {
	for _, flip := range d.Flips {
		flips = append(flips, Side(flip))
	}
	chance := game.Chance(d.Seed, coinStream)
	for len(flips) < Chests/2 {
		flips = append(flips, []Side{Left, Right}[chance.IntN(2)])
	}
	return flips
}
