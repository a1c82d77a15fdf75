package visit

import (
	"fmt"
	"slices"

	"arcade/game"
	"arcade/game/daily"
	"arcade/game/duel"
	dailyscreen "arcade/screens/daily"
	duelscreen "arcade/screens/duel"
	hallscreen "arcade/screens/hall"
	"arcade/screens/kit"
	"arcade/screens/menu"
	"arcade/screens/replay"
	"arcade/screens/stats"
	"arcade/ui/internal/catalog"
)

// groups has the menu's heading for each family.
var groups = map[game.Family]string{
	game.TreasureFamily: "Treasure", game.HeatFamily: "Heat", game.TrackerFamily: "The tracker's world", game.NoFamily: "More",
}

// menuData is what the menu shows of the player's data. Until that has been read, it is a newcomer's.
type menuData struct {
	loaded   bool
	progress *game.Progress
	day      daily.Day
	// saved has each classic game's saved match, and the duel's.
	saved    map[string]*game.Match
	hasGames bool
	hall     hallStatus
}

// Menu makes the front page.
func (v *Visit) Menu() kit.Screen {
	v.enterHall()
	newcomer := menuData{progress: game.NewProgress(slices.Values([]game.Summary{}))}
	return menu.New(v.menuPage(newcomer), func() menu.Page { return v.menuPage(v.loadMenuData()) })
}

func (v *Visit) loadMenuData() menuData {
	data := menuData{
		loaded: true, progress: v.ladderProgress(), day: v.day(v.Today()), hasGames: v.store.HasGames(), hall: v.hallStatus(),
		saved: map[string]*game.Match{duel.Name: v.savedDuel()},
	}
	for _, g := range catalog.Classics() {
		data.saved[g.Name] = v.store.Saved(game.Header{Game: g.Name})
	}
	return data
}

func (v *Visit) menuPage(data menuData) menu.Page {
	page := menu.Page{Start: catalog.Ladders()[0].Title, Note: data.day.StreakNote()}
	add := func(family game.Family, entries ...menu.Entry) {
		for _, entry := range entries {
			entry.Group = groups[family]
			page.Entries = append(page.Entries, entry)
		}
	}
	add(game.TreasureFamily, append(v.gameEntries(game.TreasureFamily, data), v.duelEntry(data))...)
	add(game.HeatFamily, v.gameEntries(game.HeatFamily, data)...)
	add(game.TrackerFamily, append(v.gameEntries(game.TrackerFamily, data), v.replayEntry())...)

	today := v.dailyEntry(data)
	add(game.NoFamily, today)
	add(game.NoFamily, append(v.gameEntries(game.NoFamily, data), v.statisticsEntry())...)
	if v.OnServer() {
		add(game.NoFamily, v.hallEntry(data))
	}
	// A beginner goes back to their first cave, and not on to a daily that may be level 20.
	first := data.progress.Of(catalog.Ladders()[0].Name)
	inFirstPuzzle := first.UnderWay > 0 && first.Solved == 0
	if data.hasGames && !inFirstPuzzle && data.day.Done() < len(data.day.Challenges) {
		page.Start = today.Title
	}
	return page
}

func (v *Visit) duelEntry(data menuData) menu.Entry {
	entry := menu.Entry{Title: "Duel", Modes: []menu.Mode{{
		Blurb:   "One fair cave, two players. Face five rivals, or a friend at your keyboard.",
		Preview: duelscreen.Preview, Open: func() kit.Screen { return v.DuelLobby(false) },
	}}}
	if saved := data.saved[duel.Name]; saved != nil {
		entry.Note, entry.Modes[0].Status = "under way", kit.Gold.Text("Your duel with "+duel.OpponentName(saved.Against)+" is saved")
	}
	return entry
}

func (v *Visit) replayEntry() menu.Entry {
	return menu.Entry{Title: "Tracker Replay", Modes: []menu.Mode{{
		Blurb:   "Watch the players of a tracker file move across a scrolling map.",
		Preview: replay.Preview, Open: func() kit.Screen { return replay.Picker(v.config.Replay) },
	}}}
}

func (v *Visit) statisticsEntry() menu.Entry {
	return menu.Entry{Title: "Statistics", Modes: []menu.Mode{{
		Blurb: "Your results, streaks and best moves. Review any recent game.", Preview: stats.Preview, Open: v.statistics,
	}}}
}

func (v *Visit) hallEntry(data menuData) menu.Entry {
	return menu.Entry{Title: "Hall", Note: data.hall.note, Modes: []menu.Mode{{
		Blurb: "See who else is here, duel them live, and look at the boards.", Status: kit.Gold.Text(data.hall.detail),
		Preview: hallscreen.Preview, Open: func() kit.Screen { return v.Hall("", DuelRequest{}) },
	}}}
}

func (v *Visit) dailyEntry(data menuData) menu.Entry {
	var note, status string
	switch done, count := data.day.Done(), len(data.day.Challenges); {
	case !data.loaded:
	case done == 0:
		note, status = fmt.Sprint(count, " to play"), fmt.Sprint("Today's puzzles are level ", daily.Level(data.day.Date))
	case done == count:
		note, status = "✓ done", "New puzzles tomorrow"
	default:
		note, status = fmt.Sprintf("%d of %d", done, count), fmt.Sprint(count-done, " more to finish today")
	}
	return menu.Entry{Title: "Daily", Note: note, Modes: []menu.Mode{{
		Blurb: "New puzzles each day, the same for all. Easy on Monday, hardest on Sunday.", Status: kit.Gold.Text(status),
		Preview: func(c kit.Canvas) { dailyscreen.Preview(c, v.Today().Month().String(), v.Today().Day()) },
		Open:    func() kit.Screen { return v.Daily(nil) },
	}}}
}
