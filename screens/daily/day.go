package daily

import (
	"fmt"
	"strings"
	"time"

	"arcade/game"
	"arcade/screens/kit"
)

// Challenge is one game of a day.
type Challenge struct {
	Title string
	// Result is how it first ended, or else Moves is how far it has come.
	Result game.Result
	Moves  int
	// Tries counts those begun at a puzzle.
	Tries int
	// TryLost tells that the latest of them is over, and the puzzle still open.
	TryLost bool
	Open    func() kit.Screen
}

// Day is a date's challenges and the player's streak.
type Day struct {
	Date       time.Time
	Challenges []Challenge
	// Level is that of the day's puzzles, and NextLevel that of the next day's. It is 0
	// on a date that has classic games.
	Level, NextLevel int
	// Unfinished is what was begun on other days.
	Unfinished []Challenge
	Streak     int
	// Week tells which of the seven days up to Date count toward a streak.
	Week [7]bool
	// Won counts the challenges won, by their date.
	Won map[time.Time]int
}

// DateOf is the calendar date where a moment was, as midnight UTC. There every
// day is as long as the next, whatever the local clocks did.
func DateOf(moment time.Time) time.Time {
	year, month, day := moment.Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

// Done counts the finished challenges.
func (d Day) Done() (done int) {
	for _, challenge := range d.Challenges {
		if challenge.Result.Outcome != game.Playing {
			done++
		}
	}
	return done
}

// StreakNote is the streak in words, or empty if there is none.
func (d Day) StreakNote() string {
	if d.Streak == 0 {
		return ""
	}
	return fmt.Sprintf("%d-day streak", d.Streak)
}

// squares is how a shared result draws a try that missed, one that solved, and a puzzle not yet finished.
type squares struct{ missed, solved, open, flame string }

var (
	emojiSquares = squares{"🟥", "🟩", "⬜", "🔥 "}
	asciiSquares = squares{"[x]", "[#]", "[ ]", ""}
)

// share is the result to paste to friends. It names no chest, number or route.
func (d Day) share(sq squares) []string {
	if d.Level == 0 {
		return d.shareClassic()
	}
	lines := []string{fmt.Sprintf("Arcade %s, level %d", d.Date.Format(time.DateOnly), d.Level)}
	for _, challenge := range d.Challenges {
		missed := strings.Repeat(sq.missed, max(0, challenge.Tries-1))
		switch challenge.Result.Outcome {
		case game.Won:
			lines = append(lines, missed+sq.solved+" "+challenge.Title)
		case game.Playing:
			lines = append(lines, missed+sq.open+" "+challenge.Title)
		default:
			lines = append(lines, missed+sq.missed+" "+challenge.Title+", given up")
		}
	}
	if d.Streak > 0 {
		lines = append(lines, sq.flame+d.StreakNote())
	}
	return lines
}

func (d Day) shareClassic() []string {
	lines := []string{strings.TrimSuffix("Arcade "+d.Date.Format(time.DateOnly)+", "+d.StreakNote(), ", ")}
	for _, challenge := range d.Challenges {
		if challenge.Result.Outcome != game.Playing {
			lines = append(lines, challenge.Title+": "+challenge.Result.Text)
		}
	}
	return lines
}
