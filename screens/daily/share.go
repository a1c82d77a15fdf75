package daily

import (
	"strings"

	"arcade/game/daily"
	"arcade/screens/kit"
)

// sharing shows the result with nothing around it, since a terminal may ignore the
// request to copy, and never says whether it did.
type sharing struct {
	kit.StaticScreen
	day   daily.Day
	share func(text string)
	ascii bool
}

func newSharing(list *screen) *sharing {
	s := &sharing{day: list.day, share: list.deps.Share, ascii: list.deps.ASCII}
	s.copy()
	return s
}

func (s *sharing) lines() []string {
	if s.ascii {
		return shareText(s.day, asciiSquares)
	}
	return shareText(s.day, emojiSquares)
}

func (s *sharing) copy() { s.share(strings.Join(s.lines(), "\n")) }

func (s *sharing) Title() (string, []string) { return "Daily · share", nil }

func (s *sharing) Rules() string {
	return "The text shows your tries and the command that plays that day, and gives nothing of the puzzles away.\n" +
		"Not every terminal lets a program copy. To select the text yourself, hold Shift, or Option on a Mac. It is also printed when you quit."
}

func (s *sharing) Keys() []kit.Key {
	other := "plain text"
	if s.ascii {
		other = "emoji"
	}
	return []kit.Key{kit.Bind("a", "a", other).OnPress(func() {
		s.ascii = !s.ascii
		s.copy()
	})}
}

func (s *sharing) View(c kit.Canvas) {
	note := kit.Muted.Text("Your terminal was asked to copy this. If it did not, hold Shift to select it. It is also printed when you quit.")
	var lines []kit.Span
	for _, line := range s.lines() {
		lines = append(lines, kit.Plain.Bold().Text(line).Wrap(c.W-1)...)
	}
	c = c.Sub(0, c.Margin(), min(c.W, 72), c.H)
	for y, line := range lines { // from the first column, so that a selection has no margin in it
		c.Put(0, y, line)
	}
	for y, line := range note.Wrap(c.W) {
		c.Put(0, len(lines)+1+y, line)
	}
}
