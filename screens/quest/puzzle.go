package quest

import (
	"cmp"
	"fmt"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/play"
	"arcade/screens/worldmap"
	"arcade/tracker"
	"arcade/tracker/quest"
)

type puzzle struct {
	walker[quest.Puzzle]
	// advice and ending each take a search, so they are kept for as long as the position is.
	advice    *quest.Advice
	advisedAt int // the number of moves
	ending    string
}

// NewPuzzle makes the screen for a puzzle. Watch makes a replay screen, and export
// saves the puzzle as a tracker file and says where.
func NewPuzzle(t *play.Table[quest.Puzzle, *quest.State, quest.Direction],
	watch func(name string, timeline *tracker.Timeline) kit.Screen, export func() (path string, err error)) play.Screen {
	return &puzzle{walker: walker[quest.Puzzle]{Table: t, watch: watch, export: export}}
}

func (s *puzzle) Title() (string, []string) {
	return s.PuzzleTitle("Quest", quest.LevelName(s.Level), s.Deal.Seed)
}

func (s *puzzle) Rules() string {
	return play.PuzzleHelp(quest.PuzzleRules, quest.Idea(s.Level),
		"You are the @, W+8 is a charm, and ∩1 a gate. Small arrows are a rival's route. Point at any cell to see what the way there costs. "+
			"Tab or a click chooses where to go, and Enter walks there.")
}

func (s *puzzle) Keys() []kit.Key {
	keys := append(s.Controls(s, play.PuzzleHints(), s.walkKeys()...), s.exportKey())
	for i := range keys {
		keys[i] = keys[i].FollowedBy(s.think)
	}
	return keys
}

// Refresh forgets all that was about another position.
func (s *puzzle) Refresh() {
	s.walker.Refresh()
	s.advice, s.ending = nil, ""
}

// think does the searches that the view will need.
func (s *puzzle) think() kit.Next {
	switch {
	case s.Hint() == 0:
		if s.advice != nil && s.advisedAt == len(s.Moves) { // it was switched off, not followed
			s.guide = nil
		}
		s.advice = nil
	case s.advice == nil:
		advice := s.State.Advice()
		s.advice, s.advisedAt = &advice, len(s.Moves)
		s.target, s.pointer = nil, nil
	case s.Hint() == play.HintMove && s.advice.Winnable && len(s.guide) == 0:
		s.guide = s.firstLeg(s.State.Plan(nil).Steps)
	}
	if s.State.Outcome() == game.Lost && s.ending == "" {
		_, s.ending = quest.LosingMove(s.Play)
	}
	return kit.Next{}
}

func (s *puzzle) Update(event kit.Event) kit.Next {
	s.walker.Update(event)
	return s.think()
}

func (s *puzzle) View(c kit.Canvas) {
	const panelWidth = 23
	words := s.words(c.W - 1)
	wordRows := 1
	if len(words) == 1 {
		wordRows = len(words[0].Wrap(c.W))
	}
	drawStatus(c.Sub(1, 0, c.W-2, 1), s.State)
	field := c.Sub(0, 1, c.W, c.H-1-wordRows)
	width, height := boardSize(s.State, field.W, field.H)
	if field.W >= width+panelWidth+3 && height <= field.H {
		both := field.Middle(width+3+panelWidth, height)
		field = both.Sub(0, 0, width, height)
		s.drawPanel(both.Sub(width+2, 0, panelWidth, height))
	}
	focus := s.State.Hero().At
	if s.target != nil && !s.travelling() { // so that Tab looks round a map that does not fit
		focus = *s.target
	}
	drawBoard(field, s.State, focus, worldmap.Scene{Border: s.border(), Mouse: s.markBoard}, s.drawWay)
	switch {
	case s.Over():
		s.drawResult(c, c, s.result()...)
	case wordRows > 1:
		c.Below(c.H - wordRows).Prose(words...)
	default:
		c.Centre(c.H-1, words...)
	}
}

func (s *puzzle) words(width int) []kit.Span {
	news := s.news(width)
	_, _, aimed := s.preview()
	switch {
	case s.Hint() > 0 && s.advice != nil && !aimed:
		if s.Hint() == play.HintMove && s.advice.Winnable {
			return []kit.Span{kit.Good.Text("★ " + s.advice.Why)}
		}
		return []kit.Span{play.Notice(s.advice.Notice, s.advice.Winnable)}
	case news == nil && len(s.Moves) == 0:
		return []kit.Span{kit.Accent.Text(quest.Idea(s.Level))}
	}
	return news
}

func (s *puzzle) markBoard(sheet *worldmap.Sheet) {
	if s.Over() {
		return
	}
	sheet.Canvas.OnHover(func(x, y int) {
		at, _ := sheet.At(x, y)
		s.pointer = &at
	})
	sheet.Canvas.PickAt(func(x, y int) int {
		at, _ := sheet.At(x, y)
		s.aim(at)
		return targetOf(at)
	}, "enter")
}

func (s *puzzle) drawPanel(c kit.Canvas) {
	c.Put(0, 0, kit.Gold.Bold().Text(fmt.Sprintf("Finish with %d or more", s.State.Goal())))
	world, y := s.State.Timeline.World, 2
	for _, letter := range []byte(s.State.Word()) {
		x := c.Put(0, y, kit.Plain.Bold().Text(string(letter)+" "))
		for _, i := range s.State.Wanted() {
			if charm := &world.Charms[i]; charm.Letter == letter {
				entry := c.Sub(x, y, 5, 1)
				x = c.Put(x, y, kit.Signed(charm.Effect).Text(fmt.Sprintf("%+4d ", charm.Effect)))
				if s.target != nil && *s.target == charm.At {
					entry.Set(0, 0, '▸', kit.Gold.Bold())
				}
				s.markCell(entry, charm.At)
			}
		}
		for charm := range world.Held(quest.Hero) {
			if charm.Letter == letter {
				c.Put(x, y, kit.Muted.Text(kit.Clip(fmt.Sprintf("%+4d %s", charm.Effect, charm.Text), c.W-x)))
			}
		}
		y++
	}
	drawRivals(c.Below(y+1), s.State)
}

func (s *puzzle) result() []kit.Span {
	ending := s.ending
	if s.State.Outcome() == game.Won {
		ending = fmt.Sprintf("You finish with %d, and the best is %d.", s.State.Health(), s.Deal.Best)
	}
	return []kit.Span{s.PuzzleBanner(), kit.Plain.Text(ending), cmp.Or(s.note, s.WhatNext())}
}
