package game

import "strconv"

// Outcome is how a game stands for the player.
type Outcome int

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Tied
	Lost
)

func (o Outcome) String() string { return [...]string{"playing", "won", "tied", "lost"}[o] }

// Result sums up a finished game.
type Result struct {
	Outcome Outcome
	// Score is in the game's own unit: a margin, guesses, health.
	Score int
	// Judged counts the moves that a solver judged, and Best those it could not better.
	Judged, Best int
	// Text tells the result in a few words that give nothing of the deal away.
	Text string
	// Level and Stars are a puzzle's.
	Level, Stars int
}

// Count is a number of games by outcome.
type Count struct {
	Played int `json:"played"`
	Won    int `json:"won"`
	Tied   int `json:"tied"`
	Lost   int `json:"lost"`
}

func (c *Count) add(outcome Outcome) {
	c.Played++
	switch outcome {
	case Won:
		c.Won++
	case Tied:
		c.Tied++
	case Lost:
		c.Lost++
	}
}

// Tally is the statistics of one game.
type Tally struct {
	Count
	Unaided       Count `json:"unaided"`
	Streak        int   `json:"streak"`
	LongestStreak int   `json:"longest_streak"`
	RatedMoves    int   `json:"rated_moves"`
	BestMoves     int   `json:"best_moves"`
	// Wins counts the games won with each score.
	Wins map[int]int `json:"wins_by_score"`
}

// Add counts a result. Results come oldest first, for the sake of the streaks.
func (t *Tally) Add(result Result, unaided bool) {
	t.add(result.Outcome)
	if unaided {
		t.Unaided.add(result.Outcome)
	}
	t.RatedMoves += result.Judged
	t.BestMoves += result.Best
	if result.Outcome != Won {
		t.Streak = 0
		return
	}
	t.Streak++
	t.LongestStreak = max(t.LongestStreak, t.Streak)
	if t.Wins == nil {
		t.Wins = map[int]int{}
	}
	t.Wins[result.Score]++
}

// BestMoveRate is how often the player chose a best move, or empty if none was rated.
func (t *Tally) BestMoveRate() string {
	if t.RatedMoves == 0 {
		return ""
	}
	return strconv.Itoa(100*t.BestMoves/t.RatedMoves) + "%"
}
