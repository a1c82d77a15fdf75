package duel

import (
	"fmt"

	"arcade/game"
	"arcade/game/duel"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

// Records is what the lobby shows of the duels so far.
type Records struct {
	// Tallies has the results against each opponent.
	Tallies map[string]game.Tally
	// Saved is the unfinished match, or nil.
	Saved *duel.Choice
}

// Lobby configures the screen on which an opponent is chosen.
type Lobby struct {
	// Quick starts the lobby on quick duels.
	Quick bool
	// Fetch is called in the background, whenever the lobby comes to the top.
	Fetch func() Records
	// Open returns the screen of a match. It continues the saved one if that is the choice, unless fresh is set.
	Open func(choice duel.Choice, fresh bool) kit.Screen
}

type lobby struct {
	kit.StaticScreen
	Lobby
	records Records
	choice  duel.Choice
	// chosen is set once the player has moved the cursor, which stops suggest from moving it.
	chosen bool
}

// opponents is in the order shown.
var opponents = [...]duel.Rival{1, 2, 3, 4, 5, duel.Friend}

// Screen returns the lobby's screen.
func (l Lobby) Screen() kit.Screen {
	return &lobby{Lobby: l, choice: duel.Choice{Rival: 1, Quick: l.Quick}}
}

func (l *lobby) Title() (string, []string) { return "Duel", []string{"choose a rival"} }

func (l *lobby) Rules() string {
	return duel.Rules + "\nA match is two games, each in a new cave, and each side opens one of them. You may play any rival. " +
		"★ marks one against whom you have won a game without help. For the owl, a tie earns it."
}

func (l *lobby) Update(event kit.Event) kit.Next {
	if _, shown := event.(kit.Shown); !shown {
		return kit.Next{}
	}
	return kit.Fetch(l.Fetch, func(records Records) {
		l.records = records
		if !l.chosen {
			l.suggest()
		}
	})
}

// suggest selects the saved match, or else the first rival without a star.
func (l *lobby) suggest() {
	if saved := l.records.Saved; saved != nil && (saved.Quick || !l.Quick) {
		l.choice = *saved
		return
	}
	l.choice.Rival = 1
	for l.choice.Rival < duel.Strongest && l.starred(l.choice.Rival) {
		l.choice.Rival++
	}
}

func (l *lobby) starred(rival duel.Rival) bool {
	unaided := l.records.Tallies[rival.Against()].Unaided
	return rival != duel.Friend && unaided.Won > 0 || rival == duel.Strongest && unaided.Tied > 0
}

func (l *lobby) continues() bool { return l.records.Saved != nil && *l.records.Saved == l.choice }

func (l *lobby) choose(rival duel.Rival) { l.choice.Rival, l.chosen = rival, true }

func (l *lobby) Keys() []kit.Key {
	play, size := "play", "quick"
	if l.continues() {
		play = "continue"
	}
	if l.choice.Quick {
		size = "full size"
	}
	open := func(fresh bool) func() kit.Next {
		return func() kit.Next { return kit.Next{Open: l.Open(l.choice, fresh)} }
	}
	return []kit.Key{
		kit.Bind("enter space", "enter", play).Navigate(open(false)),
		kit.Bind("left right up down", "←→", "rival").OnDirection(func(by int) {
			l.choose(duel.Rival(kit.Cycle(int(l.choice.Rival), by, len(opponents))))
		}),
		kit.Bind("n", "n", "new match").If(l.continues()).Navigate(open(true)),
		kit.Bind("tab", "tab", size).OnPress(func() { l.choice.Quick, l.chosen = !l.choice.Quick, true }),
		kit.Bind("1 2 3 4 5", "1-5", "choose by number").OnKey(func(digit string) { l.choose(duel.Rival(digit[0] - '0')) }).HideFromFooter(),
	}
}

func (l *lobby) View(c kit.Canvas) {
	const captionRows, aboutRows = 2, 5
	pitch := chests.FaceWidth + 2
	scale := min(c.W/(len(opponents)*pitch), c.H/16, 2)
	if scale == 0 || !c.Rich() {
		rows := c.Stack(len(opponents), min(aboutRows, c.H-len(opponents)))
		l.drawList(rows[0])
		l.drawAbout(rows[1])
		return
	}
	rows := c.Stack(chests.FaceHeight*scale+captionRows+2, aboutRows)
	cards := rows[0].Middle(len(opponents)*pitch*scale, rows[0].H)
	for i, rival := range opponents {
		l.drawCard(cards.Sub(i*pitch*scale, 0, pitch*scale, cards.H), rival, scale)
	}
	l.drawAbout(rows[1])
}

func (l *lobby) drawCard(c kit.Canvas, rival duel.Rival, scale int) {
	c.Pick(int(rival), func() { l.choose(rival) }, "enter")
	style, expression := kit.Plain, calm
	if rival == l.choice.Rival {
		c.Box(kit.Accent, kit.Span{})
		style, expression = kit.Accent.Bold(), happy
	}
	lynx := chests.Leora
	lynx.Face = expression.lynxFace()
	if rival != duel.Friend {
		lynx = portrait(rival, expression)
	}
	c = c.Inset(1, 1)
	lynx.Paint(c.Sub(0, 0, c.W, c.H-2), lynx.Face, scale)
	c.Centre(c.H-2, style.Text(opponentName(rival)))
	c.Centre(c.H-1, l.badge(rival))
}

func (l *lobby) drawList(c kit.Canvas) {
	table := kit.Table{Columns: []kit.Column{{}, {}, {Width: 10}}, Choose: func(row int) { l.choose(opponents[row]) }, Key: "enter"}
	for row, rival := range opponents {
		animal := characters[rival].animal
		table.Rows = append(table.Rows, []kit.Span{kit.Plain.Text(opponentName(rival)), kit.Muted.Text(animal), l.badge(rival)})
		if rival == l.choice.Rival {
			table.Cursor = row
		}
	}
	c.Middle(table.Width(), c.H).Table(table)
}

func opponentName(rival duel.Rival) string {
	if rival == duel.Friend {
		return "A friend"
	}
	return fmt.Sprint(int(rival), " ", rival.Name())
}

func (l *lobby) badge(rival duel.Rival) kit.Span {
	switch saved := l.records.Saved; {
	case saved != nil && saved.Rival == rival:
		return kit.Teal.Text("under way")
	case l.starred(rival) && rival == duel.Strongest:
		return kit.Gold.Bold().Text("★ tied ★")
	case l.starred(rival):
		return kit.Gold.Text("★ beaten")
	}
	return kit.Span{}
}

func (l *lobby) drawAbout(c kit.Canvas) {
	rival, tally := l.choice.Rival, l.records.Tallies[l.choice.Rival.Against()]
	style, greeting, whose := "Two people take turns at this keyboard, as Leroy and Leora.", "", "Leroy has"
	if rival != duel.Friend {
		style, greeting, whose = characters[rival].style, fmt.Sprintf("%q", characters[rival].greeting), "You have"
	}
	size, record := "Two games, on caves of 12 chests.", ""
	if l.choice.Quick {
		size = "Two quick games, on caves of 10 chests."
	}
	if tally.Played > 0 {
		record = fmt.Sprintf("%s won %d, tied %d and lost %d.", whose, tally.Won, tally.Tied, tally.Lost)
	}
	drawParagraphs(c.Middle(min(c.W, 76), c.H),
		kit.Plain.Bold().Text(style), kit.Muted.Text(size), sentence(kit.Muted, record), sentence(kit.Pink, greeting))
}

// Preview draws Leroy and a rival for the menu.
func Preview(c kit.Canvas) {
	const gap = 6
	scale := max(1, min((c.W-gap)/(2*chests.FaceWidth), c.H/chests.FaceHeight, 2))
	width := chests.FaceWidth * scale
	c = c.Middle(2*width+gap, chests.FaceHeight*scale)
	leroy, fox := chests.Leroy, portrait(3, calm)
	if c.Rich() {
		leroy.Paint(c.Sub(0, 0, width, c.H), leroy.Face, scale)
		fox.Paint(c.Sub(c.W-width, 0, width, c.H), fox.Face, scale)
	} else {
		c.Put(0, c.H/2, leroy.Colour.Inverse().Text(" "+leroy.Name+" "))
		c.Right(c.H/2, fox.Colour.Inverse().Text(" "+fox.Name+" "))
	}
	c.Centre(c.H/2, kit.Accent.Bold().Text("vs"))
}
