package visit

import (
	"fmt"

	"arcade/screens/daily"
	"arcade/screens/kit"
	"arcade/screens/ladder"
	"arcade/screens/menu"
	"arcade/screens/replay"
	"arcade/screens/stats"
	"arcade/ui/internal/catalog"
)

const puzzlesTitle, dailyTitle = "Puzzles", "Daily"

// Menu makes the front page.
func (v *Visit) Menu() kit.Screen {
	entries := []menu.Entry{{
		Title: puzzlesTitle, Blurb: "Ladders of puzzles with no luck in them, where the obvious move loses.",
		Preview: ladder.Preview, Open: func(menu.Mode) kit.Screen { return v.Ladders(nil) },
	}}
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
			Title: dailyTitle, Blurb: "New puzzles every day, the same for everyone. Easy on Monday, hardest on Sunday.",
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
	stars := 0
	for _, progress := range v.progress() {
		stars += progress.Stars.Total()
	}
	if stars > 0 {
		news.Entries[puzzlesTitle] = menu.Progress{Note: fmt.Sprint("★ ", stars)}
	}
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
