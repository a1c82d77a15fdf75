package visit

import (
	"fmt"
	"slices"
	"strings"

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
		Preview: func(c kit.Canvas) { daily.Preview(c, v.today().Month().String(), v.today().Day()) },
		Open:    func(menu.Mode) kit.Screen { return v.Daily(nil) },
	}, {
		Group: skillGroup, Title: puzzlesTitle, Blurb: "Ladders of 20 levels. Unlike the classic games, they have no luck in them.",
		Preview: ladder.Preview, Open: func(menu.Mode) kit.Screen { return v.Ladders(nil) },
	}, v.duelEntry()}
}

func (v *Visit) classicEntries() (entries []menu.Entry) {
	for _, g := range catalog.Games() {
		entry := menu.Entry{
			Group: classicGroup, Title: g.Title, Blurb: g.Blurb, Harder: g.Harder.Name, Preview: g.Preview,
			Open: func(mode menu.Mode) kit.Screen { return v.Open(Request{Game: g, Mode: mode}) },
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
		Preview: replay.Preview, Open: func(menu.Mode) kit.Screen { return replay.Picker(v.outside.Replay) },
	}, {
		Group: lookGroup, Title: "Statistics", Blurb: "Your results, streaks and best moves. Review any recent game.",
		Preview: stats.Preview, Open: func(menu.Mode) kit.Screen { return stats.New(v.statisticsShown) },
	}}
}

func (v *Visit) news() menu.News {
	day := v.day(v.today())
	news := menu.News{Note: day.StreakNote(), Entries: map[string]menu.Progress{}}
	news.Entries[hallTitle] = v.hallProgress()
	news.Entries[puzzlesTitle] = puzzlesProgress(v.progress())
	news.Entries[dailyTitle] = dailyProgress(day.Done(), len(day.Challenges))
	news.Entries[duelTitle] = v.duelProgress()
	for _, g := range catalog.Games() {
		if saved, found := v.store.Saved(g.Name, ""); found {
			turn := catalog.Resume(saved).MovesMade() + 1
			news.Entries[g.Title] = menu.Progress{Note: fmt.Sprintf("turn %d", turn), Saved: modeOf(g, saved)}
		}
	}
	return news
}

func puzzlesProgress(ladders []ladder.Progress) menu.Progress {
	stars, underWay := 0, ""
	var ratings []string
	for i, g := range catalog.Ladders() {
		stars += ladders[i].Stars.Total()
		if ladders[i].Rated {
			ratings = append(ratings, fmt.Sprint(g.Ladder.Title, " ", ladders[i].Rating))
		}
		if ladders[i].UnderWay > 0 && underWay == "" {
			underWay = fmt.Sprintf("%s level %d is under way", g.Ladder.Title, ladders[i].UnderWay)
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
