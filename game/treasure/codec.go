package treasure

import (
	"encoding/json"
	"fmt"

	"arcade/game"
)

// storedMove is a move in a record. The flip follows from the deal, and is stored for readers of the JSON.
type storedMove struct {
	Chest int  `json:"chest"`
	Flip  Side `json:"flip,omitempty"`
}

// EncodeMoves implements game.MoveCodec.
func (d Deal) EncodeMoves(moves []int) json.RawMessage { return encodeMoves(moves, d.flips) }

// DecodeMoves implements game.MoveCodec.
func (d Deal) DecodeMoves(stored json.RawMessage) ([]int, error) { return decodeMoves(stored, d.flips) }

// EncodeMoves implements game.MoveCodec.
func (Puzzle) EncodeMoves(moves []int) json.RawMessage { return encodeMoves(moves, noFlips) }

// DecodeMoves implements game.MoveCodec.
func (Puzzle) DecodeMoves(stored json.RawMessage) ([]int, error) { return decodeMoves(stored, noFlips) }

// flips returns how the coin fell on each move.
func (d Deal) flips(moves []int) (flips []Side) {
	state := d.Begin()
	for _, move := range moves {
		flips = append(flips, state.flip(move))
		_ = state.Apply(move) // game.Restore reports an illegal move
	}
	return flips
}

func noFlips(moves []int) []Side { return make([]Side, len(moves)) }

func encodeMoves(moves []int, flipsOf func([]int) []Side) json.RawMessage {
	stored := make([]storedMove, len(moves))
	for i, flip := range flipsOf(moves) {
		stored[i] = storedMove{moves[i], flip}
	}
	data, _ := json.Marshal(stored)
	return data
}

func decodeMoves(data json.RawMessage, flipsOf func([]int) []Side) (moves []int, err error) {
	stored, err := game.Decode[[]storedMove](data)
	if err != nil {
		return nil, err
	}
	for _, move := range stored {
		moves = append(moves, move.Chest)
	}
	for i, flip := range flipsOf(moves) {
		if stored[i].Flip != flip {
			return nil, fmt.Errorf("move %d: the flip %q is not what the coin gave", i+1, stored[i].Flip)
		}
	}
	return moves, nil
}
