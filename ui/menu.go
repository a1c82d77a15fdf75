package ui

import (
	"fmt"

	"arcade/screens/daily"
	"arcade/screens/kit"
	"arcade/screens/menu"
	"arcade/screens/replay"
	"arcade/screens/stats"
)

const dailyTitle = "Daily"

func (a *app) menu() kit.Screen {
	var entries []menu.Entry
	for _, entry := range games() {
		g := entry.facts()
		entries = append(entries, menu.Entry{
			Title: g.title, Blurb: g.blurb, Harder: g.harder.name, Preview: g.preview,
			Open: func(mode menu.Mode) kit.Screen { return a.open(entry, mode) },
		})
	}
	return menu.New(append(entries,
		menu.Entry{
			Title: "Tracker Replay", Blurb: "Watch a tracker file, or an example, play out on a scrolling map.",
			Preview: replay.Preview, Open: func(menu.Mode) kit.Screen { return replay.Picker(replay.Options{}) },
		},
		menu.Entry{
			Title: dailyTitle, Blurb: "Three challenges a day, the same for everyone. No hints, one try.",
			Preview: func(c kit.Canvas) { daily.Preview(c, a.Now().Month().String(), a.Now().Day()) },
			Open:    func(menu.Mode) kit.Screen { return a.daily(a.today) },
		},
		menu.Entry{
			Title: "Statistics", Blurb: "Your results, streaks and best moves. Review any recent game.",
			Preview: stats.Preview, Open: func(menu.Mode) kit.Screen { return stats.New(a.statistics) },
		},
	), a.news)
}

// open continues the saved game, unless the other mode is asked for.
func (a *app) open(entry entry, mode menu.Mode) kit.Screen {
	g := entry.facts()
	if saved, found := a.store.Saved(g.name, ""); found && (mode == menu.AsSaved || g.isHarder(saved) == (mode == menu.Harder)) {
		return entry.resume(a, saved)
	}
	return entry.start(a, a.newRecord(g, mode == menu.Harder), a.Seed())
}

func (a *app) news() menu.News {
	day := a.day(a.today())
	news := menu.News{Note: day.StreakNote(), Entries: map[string]menu.Progress{}}
	if day.Done() > 0 {
		news.Entries[dailyTitle] = menu.Progress{Note: fmt.Sprintf("%d of %d", day.Done(), len(day.Challenges))}
	}
	for _, entry := range games() {
		g := entry.facts()
		if saved, found := a.store.Saved(g.name, ""); found {
			progress := menu.Progress{Note: fmt.Sprintf("turn %d", entry.movesMade(saved)+1), Saved: menu.Classic}
			if g.isHarder(saved) {
				progress.Saved = menu.Harder
			}
			news.Entries[g.title] = progress
		}
	}
	return news
}
