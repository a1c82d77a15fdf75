// Package menu draws the arcade's front page.
package menu

import (
	"cmp"

	"arcade/game"
	"arcade/screens/kit"
)

// Entry is one line of the menu.
type Entry struct {
	Title, Blurb string
	// Harder names the entry's harder mode, if it has one.
	Harder  game.Mode
	Preview func(kit.Canvas)
	// Open is given "" until the player chooses a mode, so that a saved game of any mode continues.
	Open func(game.Mode) kit.Screen
	// Group is the heading over this entry and its like, which must follow one another.
	Group string
	// Aside is a line under the blurb, where there is room.
	Aside string
}

// Progress is what is under way for one entry.
type Progress struct {
	// Note is a word or two beside the title.
	Note string
	// Saved is the mode of the game to continue, if there is one.
	Saved game.Mode
	// Detail says more, in up to 38 columns, while the entry is chosen and has no game to continue.
	Detail string
}

// News is what is under way, by entry title, and the header's note.
type News struct {
	Entries map[string]Progress
	Note    string
}

type screen struct {
	kit.Still
	entries []Entry
	fetch   func() News
	news    News
	cursor  int
	mode    game.Mode
}

// New makes the menu. It fetches the news in the background, so that what is
// stored never delays the first frame.
func New(entries []Entry, fetch func() News) kit.Screen {
	return &screen{entries: entries, fetch: fetch}
}

func (s *screen) Title() (string, []string) { return "Arcade", []string{s.news.Note} }

func (s *screen) Rules() string {
	return "Choose with the arrows and press Enter. Everywhere, Esc goes back and ? gives the rules and keys.\n" +
		"A classic game is dealt by chance, so luck has a part in it. " +
		"The ladder of the same name, in Puzzles, is 20 levels of that game with the luck taken out: every deal can be won, by thought alone.\n" +
		"On these screens a game is saved after every move, so you can leave whenever you like."
}

func (s *screen) Update(event kit.Event) kit.Next {
	if _, shown := event.(kit.Shown); !shown {
		return kit.Next{}
	}
	return kit.Fetch(s.fetch, func(news News) { s.news = news })
}

func (s *screen) shownMode() game.Mode {
	return cmp.Or(s.mode, s.news.Entries[s.entries[s.cursor].Title].Saved, game.Classic)
}

func (s *screen) Keys() []kit.Key {
	entry := s.entries[s.cursor]
	return []kit.Key{
		kit.Bind("enter space", "enter", "open").Navigate(func() kit.Next { return kit.Next{Open: entry.Open(s.mode)} }),
		kit.Bind("up down", "↑↓", "choose").OnDirection(func(by int) { s.point(kit.Cycle(s.cursor, by, len(s.entries))) }),
		kit.Bind("left right", "←→", "mode").If(entry.Harder != "").OnPress(s.switchMode),
	}
}

func (s *screen) point(entry int) {
	if entry != s.cursor {
		s.cursor, s.mode = entry, ""
	}
}

func (s *screen) switchMode() {
	if s.shownMode() == game.Classic {
		s.mode = s.entries[s.cursor].Harder
	} else {
		s.mode = game.Classic
	}
}
