package quest

import (
	"encoding/json"

	"arcade/game"
	"arcade/game/quest/grid"
)

// A quest's moves are stored as one string, such as "uurd", which is shorter than a list.

// EncodeMoves implements game.MoveCodec.
func (Deal) EncodeMoves(moves []int) json.RawMessage { return encodeMoves(moves) }

// DecodeMoves implements game.MoveCodec.
func (Deal) DecodeMoves(stored json.RawMessage) ([]int, error) { return decodeMoves(stored) }

// EncodeMoves implements game.MoveCodec.
func (Puzzle) EncodeMoves(moves []int) json.RawMessage { return encodeMoves(moves) }

// DecodeMoves implements game.MoveCodec.
func (Puzzle) DecodeMoves(stored json.RawMessage) ([]int, error) { return decodeMoves(stored) }

func encodeMoves(moves []int) json.RawMessage {
	walk := make([]grid.Direction, len(moves))
	for i, move := range moves {
		walk[i] = grid.Direction(move)
	}
	data, _ := json.Marshal(grid.FormatWalk(walk))
	return data
}

func decodeMoves(stored json.RawMessage) ([]int, error) {
	text, err := game.Decode[string](stored)
	return Moves(grid.ParseWalk(text)), err
}

// Moves converts a walk to the moves of a game.Match.
func Moves(walk []grid.Direction) []int {
	moves := make([]int, len(walk))
	for i, direction := range walk {
		moves[i] = int(direction)
	}
	return moves
}
