package quest

import (
	"cmp"
	"fmt"

	"arcade/game"
	"arcade/game/coach"
	"arcade/game/quest"
	"arcade/game/quest/mapmaker"
	"arcade/game/quest/planner"
	"arcade/screens/kit"
	"arcade/screens/play"
	"arcade/screens/worldmap"
)

type puzzle struct {
	walker
	// advice and ending each need a search, so they are cached until the position changes.
	advice    *coach.Advice
	advisedAt int // the number of moves
	ending    string
	// lostAt is the step that put the goal out of reach, once the advice has found that one did.
	lostAt int

	width, height int
	// start is the position before any move. Its legend sets the panel's size, so that the
	// layout does not move during play.
	start *quest.State
	// briefed is the last deal on which a key was pressed, which ends its briefing.
	briefed quest.Puzzle
}

// NewPuzzle returns the screen for a puzzle.
func NewPuzzle(base *play.Base, watch Watch) play.Screen {
	return &puzzle{walker: walker{Base: base, watch: watch}}
}

func (s *puzzle) deal() quest.Puzzle { return s.Deal.(quest.Puzzle) }

func (s *puzzle) Title() (string, []string) {
	return s.PuzzleTitle("Quest", mapmaker.LevelName(s.Level()))
}

func (s *puzzle) Rules() string {
	return play.PuzzleHelp(quest.PuzzleRules, quest.PuzzleRivalRules, mapmaker.Idea(s.Level()),
		"You are the @. ◆W is a charm, with its effect beside it, and ∩ is a gate. A thin line is the rest of a rival's route.",
		"Tab or a click chooses a trip and shows what it costs, and Enter walks it. So does a second click. "+
			"✗ and ★ mark where a rival would land on you. A number on a rival's line is how many steps the rival takes to get there. "+
			"None of this counts as a hint.")
}

func (s *puzzle) Resize(width, height int) { s.width, s.height = width, height }

func (s *puzzle) Keys() []kit.Key {
	own := append([]kit.Key{s.backKey()}, s.walkKeys()...)
	if s.briefing() {
		own = []kit.Key{kit.Bind("enter space tab left right up down", "enter", "show the map").OnPress(func() {})}
	}
	keys := append(s.Controls(play.PuzzleHints, own...), s.exportKey())
	deal := s.deal() // the key may replace it
	for i := range keys {
		keys[i] = keys[i].FollowedBy(func() kit.Next {
			s.briefed = deal
			return s.updateAdvice()
		})
	}
	return keys
}

// backKey goes to the last position from which the puzzle could be won.
func (s *puzzle) backKey() kit.Key {
	return kit.Bind("b", "b", "go back").If(s.lostAt > 0 && s.CanUndo()).OnPress(func() { s.GoBack(s.lostAt - 1) })
}

// Refresh drops everything that depends on the position.
func (s *puzzle) Refresh() {
	s.walker.Refresh()
	s.start = s.at(0)
	s.advice, s.ending, s.lostAt = nil, "", 0
}

// updateAdvice runs the searches that the view needs.
func (s *puzzle) updateAdvice() kit.Next {
	switch {
	case s.HintShown() == 0:
		if s.advice != nil && s.advisedAt == len(s.Moves) { // the player turned the hint off, without moving
			s.hintPath = nil
		}
		s.advice, s.lostAt = nil, 0
	case s.advice == nil:
		advice := planner.Advise(s.state())
		s.advice, s.advisedAt = &advice, len(s.Moves)
		s.target, s.pointer = nil, nil
		if !advice.Winnable {
			s.lostAt, _ = planner.LosingMove(s.deal(), s.state())
		}
	case s.HintShown() == play.HintMove && s.advice.Winnable && len(s.hintPath) == 0:
		s.hintPath = firstLeg(s.state(), planner.Plan(s.state(), nil).Steps)
	}
	if s.State.Outcome() == game.Lost && s.ending == "" {
		_, s.ending = planner.LosingMove(s.deal(), s.state())
	}
	return kit.Next{}
}

func (s *puzzle) Update(event kit.Event) kit.Next {
	s.walker.Update(event)
	return s.updateAdvice()
}

const minPanelWidth, maxPanelWidth, panelGap = 23, 30, 3

// panelSize returns the size of the panel beside the map, or zeros if the window is too
// small.
func (s *puzzle) panelSize(maxWidth, maxHeight int) (width, height int) {
	boardWidth, boardHeight := boardSize(s.state(), maxWidth, maxHeight)
	width = min(maxPanelWidth, maxWidth-boardWidth-panelGap)
	if width < minPanelWidth {
		return 0, 0
	}
	const otherRows = 3 // the goal, and a gap above and below the letters
	height = max(boardHeight, otherRows+len(s.state().Word())+len(legend(s.start, nil, width)))
	if height > maxHeight {
		return 0, 0
	}
	return width, height
}

// briefing reports whether to show the rules instead of the map. That happens before the
// first move, in a window too small for the panel.
func (s *puzzle) briefing() bool {
	if len(s.Moves) > 0 || s.briefed == s.deal() {
		return false
	}
	panelWidth, _ := s.panelSize(s.width, s.height-2)
	return panelWidth == 0 && len(legend(s.state(), nil, s.width)) > 0
}

func (s *puzzle) View(c kit.Canvas) {
	drawStatus(c.Sub(1, 0, c.W-2, 1), s.state())
	if s.briefing() {
		s.drawBriefing(c.Below(1))
		return
	}
	trip := s.preview()
	words := wrapSpans(s.messageSpans(trip, c.W-1), c.W-1)
	field := c.Sub(0, 1, c.W, c.H-2)
	if panelWidth, height := s.panelSize(field.W, field.H); panelWidth > 0 {
		width, _ := boardSize(s.state(), field.W, field.H)
		both := field.Middle(width+panelGap+panelWidth, height)
		field = both.Sub(0, 0, width, height)
		s.drawPanel(both.Sub(width+2, 0, panelWidth, height), trip)
	} else if len(words) > 1 {
		field = field.Sub(0, 0, c.W, c.H-1-len(words))
	}
	m := s.marks(trip)
	if s.lostAt > 0 && trip == nil {
		trail := s.state().Trail()
		m = marks{paths: []path{{cells: trail[s.lostAt:], line: detourLine}}, pins: []pin{{trail[s.lostAt-1], "b ", kit.Accent}}}
	}
	drawBoard(field, s.state(), s.inView(), worldmap.Scene{Border: s.border(), Mouse: s.markBoard}, m)
	if s.Over() {
		s.drawResult(c, c, s.result()...)
		return
	}
	below := c.Below(c.H - len(words))
	below.Clear() // a second row may lie over the map's border
	for y, row := range words {
		below.Centre(y, row...)
	}
}

func (s *puzzle) drawBriefing(c kit.Canvas) {
	width := min(c.W-2, 60)
	rows := append(wrapSpans([]kit.Span{kit.Accent.Text(mapmaker.Idea(s.Level()))}, width), legend(s.state(), nil, width)...)
	drawRows(c.Middle(width, len(rows)), rows)
	c.Button("enter")
}

func (s *puzzle) messageSpans(trip *quest.Preview, width int) []kit.Span {
	message := s.message(trip, width)
	switch {
	case trip != nil:
	case s.lostAt > 0:
		return []kit.Span{play.Notice(s.lostNotice(), false)}
	case s.HintShown() == play.HintMove && s.advice != nil && s.advice.Winnable:
		return []kit.Span{kit.Good.Text("★ " + s.advice.Why)}
	case s.HintShown() > 0 && s.advice != nil:
		return []kit.Span{play.Notice(s.advice.Notice, s.advice.Winnable)}
	case message == nil && len(s.Moves) == 0:
		return []kit.Span{kit.Accent.Text(mapmaker.Idea(s.Level()))}
	}
	return message
}

func (s *puzzle) lostNotice() string {
	notice := fmt.Sprintf("Step %d put the goal out of reach.", s.lostAt)
	switch {
	case !s.CanUndo():
		return notice
	case s.lostAt == 1:
		return notice + " b goes back to the start."
	}
	return fmt.Sprintf("%s b goes back to step %d.", notice, s.lostAt-1)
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
		s.setTarget(at)
		return mouseID(at)
	}, "enter")
}

func (s *puzzle) drawPanel(c kit.Canvas, trip *quest.Preview) {
	c.Put(0, 0, kit.Gold.Bold().Text(fmt.Sprintf("Finish with %d or more", s.state().Goal())))
	world, y := s.state().Timeline.World, 2
	for _, letter := range []byte(s.state().Word()) {
		x := c.Put(0, y, kit.Plain.Bold().Text(string(letter)+" "))
		for _, i := range s.state().Wanted() {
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
	drawRows(c.Below(y+1), legend(s.state(), trip, c.W))
}

func (s *puzzle) result() []kit.Span {
	ending := s.ending
	if s.State.Outcome() == game.Won {
		ending = fmt.Sprintf("You finish with %d, and the best is %d.", s.state().Health(), s.deal().Best)
	}
	return []kit.Span{s.PuzzleBanner(), kit.Plain.Text(ending), cmp.Or(s.note, s.WhatNext())}
}
