package daily

import (
	"fmt"
	"slices"
	"time"

	"arcade/game"
)

// Challenge is one game of one date.
type Challenge struct {
	Game, Title string
	Date        time.Time
	// Result is how it first ended. Until then, Moves is how far it has come.
	Result game.Result
	Moves  int
	// Tries counts those begun at a puzzle.
	Tries int
	// TryLost means that the latest try is over, but the puzzle is still open.
	TryLost bool
}

// Day is a date's challenges and the player's streak.
type Day struct {
	Date       time.Time
	Challenges []Challenge
	// Unfinished has the challenges begun on other dates.
	Unfinished []Challenge
	Streak     int
	// Week marks which of the seven days up to Date count toward a streak.
	Week [7]bool
	// Won counts the challenges won on each date.
	Won map[time.Time]int
}

// History is all of a player's daily challenges.
type History struct {
	// Finished is oldest first, and Saved in order of date.
	Finished []game.Summary
	Saved    []*game.Match
	// Info describes a game by its name.
	Info func(name string) *game.Info
}

// Day returns how a date stands.
func (h History) Day(date, today time.Time) Day {
	progress := game.NewProgress(slices.Values(h.Finished))
	day := Day{Date: date, Streak: progress.DailyStreak(today), Won: map[time.Time]int{}}
	for i := range day.Week {
		day.Week[i] = progress.DaysPlayed[date.AddDate(0, 0, i+1-len(day.Week))]
	}
	for _, match := range h.Finished {
		if of, err := time.Parse(time.DateOnly, match.Daily); err == nil && match.Result.Outcome == game.Won {
			day.Won[of]++
		}
	}

	games := gamesOn(func(name string) bool {
		finished, saved := h.find(name, date)
		return finished != nil || saved != nil
	})
	for _, name := range games {
		day.Challenges = append(day.Challenges, h.challenge(name, date))
	}
	for _, match := range slices.Backward(h.Saved) {
		begun, err := time.Parse(time.DateOnly, match.Daily)
		listed := begun == date && slices.Contains(games, match.Game)
		if err != nil || listed || match.Practice {
			continue
		}
		challenge := h.challenge(match.Game, begun)
		challenge.Title += begun.Format(", 2 Jan")
		day.Unfinished = append(day.Unfinished, challenge)
	}
	return day
}

// find returns a challenge's result or else its saved match. Both may be nil.
func (h History) find(name string, date time.Time) (*game.Summary, *game.Match) {
	id := MatchID(date.Format(time.DateOnly), name)
	if i := slices.IndexFunc(h.Finished, func(match game.Summary) bool { return match.ID == id }); i >= 0 {
		return &h.Finished[i], nil
	}
	if i := slices.IndexFunc(h.Saved, func(match *game.Match) bool { return match.ID == id }); i >= 0 {
		return nil, h.Saved[i]
	}
	return nil, nil
}

func (h History) challenge(name string, date time.Time) Challenge {
	info := h.Info(name)
	challenge := Challenge{Game: name, Title: info.Title, Date: date}
	switch finished, saved := h.find(name, date); {
	case finished != nil:
		challenge.Result, challenge.Tries = finished.Result, finished.Tries()
	case saved != nil:
		challenge.Moves, challenge.TryLost, challenge.Tries = len(saved.Moves), saved.Over(), saved.Retries+1
	}
	if info.Ladder == nil {
		challenge.Tries = 0
	} else {
		challenge.Title = info.Ladder.Title
	}
	return challenge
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

// StreakNote returns the streak in words, or "" if there is none.
func (d Day) StreakNote() string {
	if d.Streak == 0 {
		return ""
	}
	return fmt.Sprintf("%d-day streak", d.Streak)
}

// NextOpen returns the first unfinished challenge from one on, going round, or that one if all are finished.
func (d Day) NextOpen(from int) int {
	for step := range d.Challenges {
		if i := (from + step) % len(d.Challenges); d.Challenges[i].Result.Outcome == game.Playing {
			return i
		}
	}
	return from
}
