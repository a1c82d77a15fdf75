package hotcold

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade/game"
	"arcade/game/graph"
	"arcade/game/hotcold"
	"arcade/screens/internal/cave"
	"arcade/screens/kit"
	"arcade/screens/play"
)

const (
	tunnelTime = 380 * time.Millisecond
	// revealDelay is how long the mercury moves before the marks show what it means.
	revealDelay = 450 * time.Millisecond
	flareTime   = 2200 * time.Millisecond
)

// cavePuzzle is the screen of a puzzle in a cave.
type cavePuzzle struct {
	kit.Animation
	*play.Base
	deal hotcold.CavePuzzle
	// cursor may be out of reach, so that a later reading can be tried out.
	cursor int
	// typedOne is set after the digit 1, which may be the first of two.
	typedOne bool
	refusal  string
}

func (s *cavePuzzle) state() *hotcold.CaveState { return s.State.(*hotcold.CaveState) }

func (s *cavePuzzle) Title() (string, []string) { return puzzleTitle(s.Base) }

func (s *cavePuzzle) Rules() string {
	return play.PuzzleHelp(hotcold.CaveRules, s.deal.Rule()+" Distances are counted along the tunnels.", s.deal.Idea(),
		"The chambers that you can walk to have their numbers lit. The cave is tinted by what the chamber under the cursor "+
			"would read if the coal were in each place. Move the cursor anywhere to plan a later reading.")
}

func (s *cavePuzzle) Keys() []kit.Key {
	return s.Controls(play.PuzzleHints,
		kit.Bind("left right up down", "←↑↓→", "choose").OnKey(func(arrow string) { s.point(cave.Toward(s.deal.Cave, s.cursor, arrow)) }),
		kit.Bind("enter space", "enter", "walk").OnPress(s.walk),
		kit.Bind(kit.Digits, "0-9", "choose by number").OnKey(s.typeDigit).HideFromFooter(),
	)
}

func (s *cavePuzzle) Refresh() { s.point(s.state().At()) }

func (s *cavePuzzle) point(chamber int) { s.cursor, s.typedOne, s.refusal = chamber, false, "" }

func (s *cavePuzzle) typeDigit(digit string) {
	number := int(digit[0] - '0')
	if s.typedOne {
		number += 10
	}
	s.point(number)
	s.typedOne = number == 1
}

// Paste moves the cursor to a chamber. Anything else is refused, and so is an Enter after it.
func (s *cavePuzzle) Paste(text string) kit.Next {
	chamber, err := strconv.Atoi(kit.PlainDigits(text))
	if err != nil || !s.deal.Cave.Nodes().Has(chamber) {
		s.refusal = fmt.Sprintf("A chamber is a number from 0 to %d, not %q.", s.deal.Cave.Count-1, kit.Clip(text, 12))
		return kit.Next{}
	}
	s.point(chamber)
	return kit.Next{}
}

func (s *cavePuzzle) walk() {
	if s.refusal != "" {
		return
	}
	from := s.state().At()
	if err := s.Move(s.cursor); err != nil {
		s.refusal, s.typedOne = "No: "+err.Error()+".", false
		return
	}
	s.Refresh()
	s.Start(walkTime(s.deal.Cave.Path(from, s.cursor)) + flareTime)
}

func walkTime(path []int) time.Duration { return time.Duration(len(path)-1) * tunnelTime }

func (s *cavePuzzle) View(c kit.Canvas) {
	view := newCaveScene(s.deal, s.state())
	if s.Moving() && s.animate(&view) {
		view.draw(c, kit.Muted.Text(fmt.Sprintf("Leroy carries the thermometer to chamber %d…", s.state().At())))
		return
	}
	if s.Over() {
		view.banner = s.PuzzleBanner()
		view.draw(c, kit.Plain.Text(hotcold.Summary(s.deal, s.Moves)), s.WhatNext())
		if s.State.Outcome() == game.Won {
			c.Confetti(view.flare)
		}
		return
	}
	view.cursor, view.point = s.cursor, s.point
	view.draw(c, s.advise(&view, c.W >= 76 && c.H >= 17)...)
}

// animate applies the last move's animation: Leroy walks, the mercury moves, and then the
// marks that do not fit go dark. It reports whether the reading is still hidden.
func (s *cavePuzzle) animate(view *caveScene) (hidden bool) {
	before := s.deal.After(s.Moves[:len(s.Moves)-1])
	path := s.deal.Cave.Path(before.At(), s.state().At())
	arrival := walkTime(path)
	view.mercury = spring(mercuryAfter(before.Readings), view.mercury, s.Phase(arrival, riseTime))
	view.flare = s.Phase(arrival, flareTime)
	if s.Phase(arrival, revealDelay) == 1 {
		return false
	}
	view.state, view.route, view.cursor = before, path, s.state().At()
	walked := s.Phase(0, arrival) * float64(len(path)-1)
	step := min(int(walked), len(path)-2)
	view.leroy.From, view.leroy.To, view.leroy.Phase = path[step], path[step+1], walked-float64(step)
	return true
}

// advise returns the words below the cave. A small window gets only the most important.
func (s *cavePuzzle) advise(view *caveScene, roomy bool) []kit.Span {
	cursor, tip := s.describeCursor(), kit.Span{}
	switch {
	case s.HintShown() > 0:
		tip = s.hint(view)
	case len(s.Moves) == 0 && s.cursor == s.deal.Start:
		tip = kit.Accent.Text(s.deal.Idea())
		if roomy {
			return []kit.Span{cursor, kit.Gold.Text(s.deal.Rule()), tip}
		}
		return []kit.Span{tip, cursor}
	case len(s.Moves) == 0 && roomy:
		tip = kit.Accent.Text(s.deal.Idea())
	case s.state().Left() == 1:
		tip = kit.Gold.Text("Your last reading has to be on the coal.")
	}
	if !roomy && s.HintShown() > 0 && s.refusal == "" {
		return []kit.Span{tip}
	}
	return []kit.Span{cursor, tip}
}

func (s *cavePuzzle) hint(view *caveScene) kit.Span {
	advice := s.state().Advice()
	if s.HintShown() == play.HintNotice || !advice.Winnable {
		return play.Notice(advice.Notice, advice.Winnable)
	}
	view.best = advice.Move
	return kit.Good.Text(fmt.Sprintf("★ Walk to %d. %s", advice.Move, advice.Why))
}

func (s *cavePuzzle) describeCursor() kit.Span {
	state := s.state()
	switch err := state.Refusal(s.cursor); {
	case s.refusal != "":
		return kit.Bad.Bold().Text(s.refusal)
	case s.cursor == state.At() && len(s.Moves) == 0:
		return kit.Plain.Text("The coal is under one mark. Its label is what you would read at the cursor.")
	case s.cursor == state.At():
		return describeReading(state)
	case err != nil:
		return kit.Muted.Text(kit.Sentence(err.Error()))
	}
	return kit.Plain.Text(forecast(s.deal, state.Marks(), s.cursor))
}

// describeReading says what the last reading was, and what it leaves.
func describeReading(state *hotcold.CaveState) kit.Span {
	last := state.Readings[len(state.Readings)-1]
	if last.Warmth == hotcold.Found {
		return kit.Good.Bold().Text(fmt.Sprintf("The coal is in chamber %d.", last.Chamber))
	}
	return warmthLooks[last.Warmth].text.Bold().Text(fmt.Sprintf("Chamber %d reads %v. The coal is in %s.", last.Chamber, last.Warmth, anyOf(state.Marks())))
}

// forecast says in words what the tint shows.
func forecast(deal hotcold.CavePuzzle, marks graph.Set, chamber int) string {
	var groups [hotcold.Found + 1]graph.Set
	distances := deal.Cave.Distances(chamber)
	for mark := range marks.All() {
		groups[deal.WarmthAt(distances[mark])] |= graph.Only(mark)
	}
	var parts []string
	for warmth, group := range slices.Backward(groups[:]) {
		if group != 0 {
			parts = append(parts, fmt.Sprintf("%v if in %s", hotcold.Warmth(warmth), anyOf(group)))
		}
	}
	return fmt.Sprintf("From %d: %s.", chamber, strings.Join(parts, "; "))
}

// anyOf writes chambers as "1, 2 or 3".
func anyOf(chambers graph.Set) string {
	text := strings.ReplaceAll(listed(chambers.List()), " ", ", ")
	if i := strings.LastIndex(text, ", "); i >= 0 {
		return text[:i] + " or " + text[i+2:]
	}
	return text
}
