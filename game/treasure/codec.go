package treasure

import (
	"encoding/json"
	"fmt"

	"arcade/game"
)

// storedMove is a move in a record. The flip follows from the deal, and is stored for those who read the JSON.
type storedMove struct {
	Chest int  `json:"chest"`
	Flip  Side `json:"flip,omitempty"`
}

// EncodeMoves implements game.MoveCodec.
func (d Deal) EncodeMoves(moves []int) json.RawMessage { return d.Begin().encode(moves) }

// DecodeMoves implements game.MoveCodec.
func (d Deal) DecodeMoves(stored json.RawMessage) ([]int, error) { return d.Begin().decode(stored) }

// EncodeMoves implements game.MoveCodec.
func (p Puzzle) EncodeMoves(moves []int) json.RawMessage { return p.Begin().encode(moves) }

// DecodeMoves implements game.MoveCodec.
func (p Puzzle) DecodeMoves(stored json.RawMessage) ([]int, error) { return p.Begin().decode(stored) }

func (s *State) encode(moves []int) json.RawMessage {
	stored := make([]storedMove, len(moves))
	for i, chest := range moves {
		stored[i] = storedMove{chest, s.flip(chest)}
		_ = s.Apply(chest) // the match has accepted it
	}
	data, _ := json.Marshal(stored)
	return data
}

func (s *State) decode(data json.RawMessage) (moves []int, err error) {
	stored, err := game.Decode[[]storedMove](data)
	if err != nil {
		return nil, err
	}
	for i, move := range stored {
		if move.Flip != s.flip(move.Chest) {
			return nil, fmt.Errorf("move %d: the flip %q is not what the coin gave", i+1, move.Flip)
		}
		_ = s.Apply(move.Chest) // game.Restore reports an illegal move
		moves = append(moves, move.Chest)
	}
	return moves, nil
}
