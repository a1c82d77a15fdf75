package game

import (
	"iter"
	"time"
)

// Summary is a finished match without its deal and moves.
type Summary struct {
	Header
	Result Result
	// Unmoved means that the last try ended before its first move.
	Unmoved bool
}

// Tries counts the tries begun at a puzzle.
func (s *Summary) Tries() int {
	if s.Unmoved && s.Retries > 0 {
		return s.Retries
	}
	return s.Retries + 1
}

// MaxRecent is how many of a game's latest matches Progress keeps.
const MaxRecent = 50

// Progress sums up a player's finished matches. Stars, ratings and streaks are never
// stored: they all follow from the matches.
type Progress struct {
	games map[string]*GameProgress
	// Duels has the results against each opponent. Against a friend, they are Leroy's.
	Duels map[string]Tally
	// DaysPlayed has the dates on which a finished daily challenge was started.
	DaysPlayed map[time.Time]bool
}

// GameProgress is the part of Progress for one game.
type GameProgress struct {
	Tally
	// Recent is oldest first. For a ladder it has only solved puzzles.
	Recent []Summary

	// Stars has the stars of each level's best deal, and Solved counts all solved deals.
	Stars  LevelStars
	Solved int
	// LastSolved is the level last solved on the ladder itself, and UnderWay that of
	// the saved puzzle. Either may be 0.
	LastSolved, UnderWay int
	// Ratings has the rating after each rated deal, oldest first.
	Ratings []DatedRating
}

// DatedRating is the rating that one deal led to.
type DatedRating struct {
	Rating
	When time.Time
}

// NewProgress sums up a history, which must be oldest first.
func NewProgress(history iter.Seq[Summary]) *Progress {
	p := &Progress{games: map[string]*GameProgress{}, Duels: map[string]Tally{}, DaysPlayed: map[time.Time]bool{}}
	for match := range history {
		unaided := !match.Assisted && !match.Given
		p.Of(match.Game).add(match, unaided)
		if match.Mode == Duel {
			tally := p.Duels[match.Against]
			tally.Add(match.Result, unaided)
			p.Duels[match.Against] = tally
		}
		neverTried := match.Unmoved && match.Retries == 0
		if match.Daily != "" && !neverTried {
			p.DaysPlayed[DateOf(match.Started)] = true
		}
	}
	return p
}

// Of returns the progress in one game, which is empty if it was never played.
func (p *Progress) Of(game string) *GameProgress {
	if p.games[game] == nil {
		p.games[game] = new(GameProgress)
	}
	return p.games[game]
}

func (g *GameProgress) add(match Summary, unaided bool) {
	result := match.Result
	g.Tally.Add(result, unaided)
	if match.Mode == Rated {
		g.Ratings = append(g.Ratings, DatedRating{g.Rating().After(result.Stars == MaxStars), match.Finished})
	}
	if result.Stars > 0 && CheckLevel(result.Level) == nil {
		g.Solved++
		g.Stars[result.Level-1] = max(g.Stars[result.Level-1], result.Stars)
		if match.Policy().Slot == GameSlot {
			g.LastSolved = result.Level
		}
	}
	if result.Stars > 0 || !match.Policy().Puzzle {
		g.Recent = append(g.Recent[max(0, len(g.Recent)+1-MaxRecent):], match)
	}
}

// Rating returns the current rating, which is a newcomer's before the first rated deal.
func (g *GameProgress) Rating() Rating {
	if len(g.Ratings) == 0 {
		return Rating{}
	}
	return g.Ratings[len(g.Ratings)-1].Rating
}

// CurrentLevel returns where the player stands on a ladder.
func (g *GameProgress) CurrentLevel() int {
	switch next := g.LastSolved + 1; {
	case g.UnderWay > 0:
		return g.UnderWay
	case g.LastSolved > 0 && next <= Levels && g.Stars[next-1] == 0:
		return next
	}
	return g.Stars.FirstUnsolved()
}

// DailyStreak returns the longest run of played days that has not lapsed. A run that
// ends after today has not: the clock was set back, or the player flew west.
func (p *Progress) DailyStreak(today time.Time) (longest int) {
	for last := range p.DaysPlayed {
		if last.Before(today.AddDate(0, 0, -1)) {
			continue
		}
		length := 0
		for p.DaysPlayed[last.AddDate(0, 0, -length)] {
			length++
		}
		longest = max(longest, length)
	}
	return longest
}

// DateOf is the calendar date where a moment was, as midnight UTC. There every
// day is as long as the next, whatever the local clocks did.
func DateOf(moment time.Time) time.Time {
	year, month, day := moment.Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}
