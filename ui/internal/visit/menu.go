package visit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/game"
	"arcade/screens/daily"
	"arcade/screens/kit"
	"arcade/screens/ladder"
	"arcade/screens/menu"
	"arcade/screens/replay"
	"arcade/screens/stats"
	"arcade/ui/internal/catalog"
)

const puzzlesTitle, dailyTitle = "Puzzles", "Daily"

// The menu's headings.
const (
	skillGroup   = "Pure skill"
	classicGroup = "Classic games"
	lookGroup    = "Watch and review"
)

// Menu makes the front page.
func (v *Visit) Menu() kit.Screen {
	return menu.New(slices.Concat(v.skillEntries(), v.hallEntries(), v.classicEntries(), v.lookEntries()), v.news)
}

func (v *Visit) skillEntries() []menu.Entry {
	return []menu.Entry{{
		Group: skillGroup, Title: dailyTitle, Blurb: "New puzzles each day, the same for all. Easy on Monday, hardest on Sunday.",
		Preview: func(c kit.Canvas) { daily.Preview(c, v.Today().Month().String(), v.Today().Day()) },
		Open:    func(game.Mode) kit.Screen { return v.Daily(nil) },
	}, {
		Group: skillGroup, Title: puzzlesTitle, Blurb: "Ladders of 20 levels. Unlike the classic games, they have no luck in them.",
		Preview: ladder.Preview, Open: func(game.Mode) kit.Screen { return v.Ladders(nil) },
	}, v.duelEntry()}
}

func (v *Visit) classicEntries() (entries []menu.Entry) {
	for _, g := range catalog.Classics() {
		entry := menu.Entry{
			Group: classicGroup, Title: g.Title, Blurb: g.Blurb, Harder: g.Harder.Mode, Preview: g.Preview,
			Open: func(mode game.Mode) kit.Screen { return v.Open(Request{Game: g, Mode: mode}) },
		}
		if slices.ContainsFunc(catalog.Ladders(), func(puzzle *catalog.Game) bool { return puzzle.Ladder.Command == g.Name }) {
			entry.Aside = "With luck in it, unlike its ladder in Puzzles."
		}
		entries = append(entries, entry)
	}
	return entries
}

func (v *Visit) lookEntries() []menu.Entry {
	return []menu.Entry{{
		Group: lookGroup, Title: "Tracker Replay", Blurb: "Watch a tracker file, or an example, play out on a scrolling map.",
		Preview: replay.Preview, Open: func(game.Mode) kit.Screen { return replay.Picker(v.config.Replay) },
	}, {
		Group: lookGroup, Title: "Statistics", Blurb: "Your results, streaks and best moves. Review any recent game.",
		Preview: stats.Preview, Open: func(game.Mode) kit.Screen { return v.statistics() },
	}}
}

func (v *Visit) news() menu.News {
	day := v.day(v.Today())
	news := menu.News{Note: day.StreakNote(), Entries: map[string]menu.Progress{}}
	news.Entries[hallTitle] = v.hallProgress()
	news.Entries[puzzlesTitle] = puzzlesProgress(v.ladderProgress())
	news.Entries[dailyTitle] = dailyProgress(day.Done(), len(day.Challenges))
	news.Entries[duelTitle] = v.duelProgress()
	for _, g := range catalog.Classics() {
		if saved := v.store.Saved(game.Header{Game: g.Name}); saved != nil {
			turn := len(saved.Moves) + 1
			news.Entries[g.Title] = menu.Progress{Note: fmt.Sprintf("turn %d", turn), Saved: cmp.Or(saved.Mode, game.Classic)}
		}
	}
	return news
}

func puzzlesProgress(all *game.Progress) menu.Progress {
	stars, underWay := 0, ""
	var ratings []string
	for _, g := range catalog.Ladders() {
		climbed := all.Of(g.Name)
		stars += climbed.Stars.Total()
		if len(climbed.Ratings) > 0 {
			ratings = append(ratings, fmt.Sprint(g.Ladder.Title, " ", climbed.Rating()))
		}
		if climbed.UnderWay > 0 && underWay == "" {
			underWay = fmt.Sprintf("%s level %d is under way", g.Ladder.Title, climbed.UnderWay)
		}
	}
	progress := menu.Progress{Detail: underWay}
	if stars > 0 {
		progress.Note = fmt.Sprint("★ ", stars)
	}
	switch {
	case len(ratings) > 0:
		progress.Detail = "Your rating: " + strings.Join(ratings, ", ")
	case progress == menu.Progress{}:
		progress.Detail = "New here? Start with level 1"
	}
	return progress
}

func dailyProgress(done, count int) menu.Progress {
	switch done {
	case 0:
		return menu.Progress{Note: fmt.Sprint(count, " new"), Detail: "Today's puzzles are waiting"}
	case count:
		return menu.Progress{Note: "✓ done", Detail: "New puzzles tomorrow"}
	}
	return menu.Progress{Note: fmt.Sprintf("%d of %d", done, count), Detail: fmt.Sprint(count-done, " more to finish today")}
}
