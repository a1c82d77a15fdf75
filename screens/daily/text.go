package daily

import (
	"fmt"
	"strings"
	"time"

	"arcade/game"
	"arcade/game/daily"
)

// squares is how a shared result draws a try that missed, one that solved, and a puzzle not yet finished.
type squares struct{ missed, solved, open, flame string }

var (
	emojiSquares = squares{"🟥", "🟩", "⬜", "🔥 "}
	asciiSquares = squares{"[x]", "[#]", "[ ]", ""}
)

// shareText is the result to paste to friends. It names no chest, number or route.
func shareText(d daily.Day, sq squares) []string {
	if d.Level == 0 {
		return shareClassic(d)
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

func shareClassic(d daily.Day) []string {
	lines := []string{strings.TrimSuffix("Arcade "+d.Date.Format(time.DateOnly)+", "+d.StreakNote(), ", ")}
	for _, challenge := range d.Challenges {
		if challenge.Result.Outcome != game.Playing {
			lines = append(lines, challenge.Title+": "+challenge.Result.Text)
		}
	}
	return lines
}
