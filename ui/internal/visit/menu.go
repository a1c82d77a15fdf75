package visit

import (
	"fmt"

	"arcade/screens/daily"
	"arcade/screens/kit"
	"arcade/screens/menu"
	"arcade/screens/replay"
	"arcade/screens/stats"
	"arcade/ui/internal/catalog"
)

const dailyTitle = "Daily"

// Menu makes the front page.
func (v *Visit) Menu() kit.Screen {
	var entries []menu.Entry
	for _, g := range catalog.Games() {
		entries = append(entries, menu.Entry{
			Title: g.Title, Blurb: g.Blurb, Harder: g.Harder.Name, Preview: g.Preview,
			Open: func(mode menu.Mode) kit.Screen { return v.Open(Request{Game: g, Mode: mode}) },
		})
	}
	return menu.New(append(entries,
		menu.Entry{
			Title: "Tracker Replay", Blurb: "Watch a tracker file, or an example, play out on a scrolling map.",
			Preview: replay.Preview, Open: func(menu.Mode) kit.Screen { return replay.Picker(v.outside.Replay) },
		},
		menu.Entry{
			Title: dailyTitle, Blurb: "New challenges every day, the same for everyone. No hints.",
			Preview: func(c kit.Canvas) { daily.Preview(c, v.today().Month().String(), v.today().Day()) },
			Open:    func(menu.Mode) kit.Screen { return v.Daily(nil) },
		},
		menu.Entry{
			Title: "Statistics", Blurb: "Your results, streaks and best moves. Review any recent game.",
			Preview: stats.Preview, Open: func(menu.Mode) kit.Screen { return stats.New(v.statisticsShown) },
		},
	), v.news)
}

func (v *Visit) news() menu.News {
	day := v.day(v.today())
	news := menu.News{Note: day.StreakNote(), Entries: map[string]menu.Progress{}}
	if day.Done() > 0 {
		news.Entries[dailyTitle] = menu.Progress{Note: fmt.Sprintf("%d of %d", day.Done(), len(day.Challenges))}
	}
	for _, g := range catalog.Games() {
		if saved, found := v.store.Saved(g.Name, ""); found {
			turn := catalog.Resume(saved).MovesMade() + 1
			news.Entries[g.Title] = menu.Progress{Note: fmt.Sprintf("turn %d", turn), Saved: modeOf(g, saved)}
		}
	}
	return news
}
