package game

import (
	"fmt"
	"maps"
	"slices"
)

// Info describes a game to the menu, the ladders and the statistics.
type Info struct {
	// Name identifies the game in records. For a classic game it is also the command.
	Name         string
	Title, Blurb string
	Family       Family
	// ModeOf names the classic game under which the menu lists a ladder, if it has no entry of its own.
	ModeOf  string
	Scoring Scoring
	// Ladder is nil unless the game is a ladder of puzzles.
	Ladder *Ladder
}

// Family is a group of related games.
type Family int

// The families.
const (
	NoFamily Family = iota
	TreasureFamily
	HeatFamily
	TrackerFamily
)

// Ladder describes a game's levels.
type Ladder struct {
	// Command is the word after `arcade puzzle`, and Title the ladder's name among the others.
	Command, Title  string
	LevelName, Idea func(level int) string
	// Rated means that the ladder also has rated play.
	Rated bool
}

// Scoring describes a classic game's scores. A game with no Unit has none.
type Scoring struct {
	Unit string
	// BestFormat prints the best winning score.
	BestFormat              string
	LowestIsBest, Histogram bool
	// Ties means that a game can end level, and Luck that winning it takes no skill.
	Ties, Luck bool
}

// Best returns the best winning score, or nil if there is none.
func (s Scoring) Best(tally Tally) *int {
	scores := slices.Sorted(maps.Keys(tally.Wins))
	switch {
	case s.Unit == "" || len(scores) == 0:
		return nil
	case s.LowestIsBest:
		return &scores[0]
	}
	return &scores[len(scores)-1]
}

// BestText returns the best winning score in words, or "".
func (s Scoring) BestText(tally Tally) string {
	best := s.Best(tally)
	if best == nil {
		return ""
	}
	return fmt.Sprintf(s.BestFormat, *best)
}
