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
	asciiSquares = squares{"[-]", "[+]", "[ ]", ""}
)

// shareText returns the result to paste to friends. It names no chest, number or route.
func shareText(d daily.Day, sq squares) []string {
	date := d.Date.Format(time.DateOnly)
	lines := []string{fmt.Sprintf("Arcade %s, level %d", date, daily.Level(d.Date))}
	for _, challenge := range d.Challenges {
		lines = append(lines, shareLine(challenge, sq))
	}
	if d.Streak > 0 {
		lines = append(lines, sq.flame+d.StreakNote())
	}
	return append(lines, "arcade daily --date "+date)
}

func shareLine(challenge daily.Challenge, sq squares) string {
	const maxSquares = 6
	missed := strings.Repeat(sq.missed, min(max(0, challenge.Tries-1), maxSquares-1))
	tries := fmt.Sprint(challenge.Tries, " tries")
	if challenge.Tries == 1 {
		tries = "1 try"
	}
	switch outcome := challenge.Result.Outcome; {
	case outcome == game.Playing:
		return missed + sq.open + " " + challenge.Title
	case challenge.Tries == 0: // a classic game from an earlier release
		return challenge.Title + ": " + challenge.Result.Text
	case outcome == game.Won:
		return missed + sq.solved + " " + challenge.Title + ", " + tries
	}
	return missed + sq.missed + " " + challenge.Title + ", given up"
}
