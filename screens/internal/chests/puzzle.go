package chests

import (
	"fmt"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/play"
)

// Advice is a hint in two steps: first Notice, then Chest, which may be Stop, and Why.
type Advice struct {
	Notice   string
	Chest    int
	Why      string
	Winnable bool
}

// Turn is what the coach makes of a move. A trap is one on which the biggest chest loses.
type Turn struct{ Losing, Trap bool }

// Coach is what a Puzzle needs of a ladder, on top of its Game.
type Coach interface {
	Game
	Idea(level int) string
	// Target is the score that Leroy must reach.
	Target(deal game.Deal) int
	// Advice names a best move even when no win is left.
	Advice(state game.State) Advice
	Turns(try *game.Match) []Turn
	LosingMove(try *game.Match) string
	// Answer is a winning line, how many of its moves the try shares, and why it wins.
	Answer(try *game.Match) (moves []int, shared int, reason string)
}

// Puzzle is a ladder's screen, but for its title, its rules and its keys.
type Puzzle struct {
	Board
	coach Coach
}

// NewPuzzle sets up the screen's part.
func NewPuzzle(base *play.Base, coach Coach) *Puzzle {
	return &Puzzle{Board{Base: base, Game: coach}, coach}
}

// View draws the puzzle.
func (p *Puzzle) View(c kit.Canvas) {
	roomy := c.H >= 17 && c.W >= 62
	p.Show(c, func(scene *Scene) []kit.Span { return p.advise(scene, roomy) }, p.conclude, p.target)
}

// advise may have just three rows in a small window, so there what matters least comes last.
func (p *Puzzle) advise(scene *Scene, roomy bool) []kit.Span {
	cursor, tip, target := p.DescribeCursor(scene), p.hint(scene), p.target(scene)
	if p.HintShown() == 0 && len(p.Moves) == 0 {
		tip = kit.Accent.Text(p.coach.Idea(p.Level()))
		target = kit.Gold.Text(fmt.Sprintf("You need %d; Leora gets any left over.", p.coach.Target(p.Deal)))
		if roomy {
			target = kit.Gold.Text(p.need(scene) + " Leora gets all that is left over.")
		}
	}
	switch {
	case roomy:
		return []kit.Span{cursor, tip, target}
	case tip == kit.Span{} || p.Game.Refusal(p.State, p.cursor) != nil:
		return []kit.Span{cursor, target}
	}
	return []kit.Span{tip, target, cursor}
}

func (p *Puzzle) hint(scene *Scene) kit.Span {
	if p.HintShown() == 0 {
		return kit.Span{}
	}
	advice := p.coach.Advice(p.State)
	switch {
	case p.HintShown() == play.HintNotice || !advice.Winnable:
		return play.Notice(advice.Notice, advice.Winnable)
	case advice.Chest == Stop:
		return kit.Good.Text("★ Press s to stop. " + advice.Why)
	}
	scene.Best = advice.Chest
	return kit.Good.Text(fmt.Sprintf("★ Take %d. %s", advice.Chest, advice.Why))
}

func (p *Puzzle) need(scene *Scene) string {
	return fmt.Sprintf("You need %d, and have %d.", p.coach.Target(p.Deal), scene.Scores().Lynxes[0].Score)
}

func (p *Puzzle) target(scene *Scene) kit.Span { return kit.Gold.Text(p.need(scene)) }

func (p *Puzzle) conclude(scene *Scene) []kit.Span {
	scene.Banner = p.PuzzleBanner()
	outcome := fmt.Sprintf("You needed %d, and got %d.", p.coach.Target(p.Deal), scene.Scores().Lynxes[0].Score)
	return []kit.Span{kit.Plain.Text(p.coach.LosingMove(p.Match)), p.WhatNext(), kit.Gold.Text(outcome)}
}
