package visit

import (
	"fmt"
	"slices"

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
	return menu.New(slices.Concat(v.skillEntries(), v.classicEntries(), v.lookEntries()), v.news)
}

func (v *Visit) skillEntries() []menu.Entry {
	return []menu.Entry{{
		Group: skillGroup, Title: dailyTitle, Blurb: "New puzzles each day, the same for all. Easy on Monday, hardest on Sunday.",
		Preview: func(c kit.Canvas) { daily.Preview(c, v.today().Month().String(), v.today().Day()) },
		Open:    func(menu.Mode) kit.Screen { return v.Daily(nil) },
	}, {
		Group: skillGroup, Title: puzzlesTitle, Blurb: "Ladders of 20 levels. Unlike the classic games, they have no luck in them.",
		Preview: ladder.Preview, Open: func(menu.Mode) kit.Screen { return v.Ladders(nil) },
	}}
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
	stars := 0
	for _, progress := range v.progress() {
		stars += progress.Stars.Total()
	}
	if stars > 0 {
		news.Entries[puzzlesTitle] = menu.Progress{Note: fmt.Sprint("★ ", stars)}
	} else {
		news.Entries[puzzlesTitle] = menu.Progress{Detail: "New here? Start with level 1"}
	}
	news.Entries[dailyTitle] = dailyProgress(day.Done(), len(day.Challenges))
	for _, g := range catalog.Games() {
		if saved, found := v.store.Saved(g.Name, ""); found {
			turn := catalog.Resume(saved).MovesMade() + 1
			news.Entries[g.Title] = menu.Progress{Note: fmt.Sprintf("turn %d", turn), Saved: modeOf(g, saved)}
		}
	}
	return news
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
