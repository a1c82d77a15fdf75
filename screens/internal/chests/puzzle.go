package chests

import (
	"fmt"

	"arcade/game"
	"arcade/game/chestgame"
	"arcade/screens/kit"
	"arcade/screens/play"
)

// Ladder is what differs between the screens of the chest ladders.
type Ladder struct {
	// Legend explains the picture, on the help page.
	Title, Rules, Legend string
	LevelName, Idea      func(level int) string
	Picture              func(game.Deal) Picture
	// Walks is as in Scene.
	Walks bool
}

// puzzle is the screen of a ladder whose deals implement chestgame.Deal.
type puzzle struct {
	Board
	ladder Ladder
	setup  chestgame.Puzzle
}

// NewPuzzle makes a ladder's screen.
func NewPuzzle(base *play.Base, ladder Ladder) play.Screen {
	return &puzzle{Board: Board{Base: base}, ladder: ladder}
}

func (p *puzzle) Refresh() {
	p.setup = p.Deal.(chestgame.Deal).Setup()
	// Showing a cut-off chest as Leora's at once is clearer, and changes no result.
	p.setup.AwardsCutOff = true
	p.Load(p.ladder.Picture(p.Deal), p.sceneAfter(p.Moves))
}

func (p *puzzle) sceneAfter(moves []int) Scene {
	scene := NewScene(p.setup.After(moves).Position)
	scene.Walks, scene.Target = p.ladder.Walks, p.setup.Target()
	return scene
}

func (p *puzzle) Title() (string, []string) {
	return p.PuzzleTitle(p.ladder.Title, p.ladder.LevelName(p.Level()))
}

func (p *puzzle) Rules() string {
	return play.PuzzleHelp(p.ladder.Rules, p.ladder.Idea(p.Level()), p.ladder.Legend,
		"From level 3 one lynx may have a head start. It is chosen so that only your best play wins.")
}

func (p *puzzle) Keys() []kit.Key { return p.Controls(play.PuzzleHints, p.MoveKeys(p.Refresh)...) }

func (p *puzzle) View(c kit.Canvas) {
	roomy := c.H >= 17 && c.W >= 78
	p.Show(c, func(scene *Scene) []kit.Span { return p.advise(scene, roomy) }, p.conclude, p.target)
}

// advise returns the words below the board. A small window may cut off the last, so there
// they are in order of importance.
func (p *puzzle) advise(scene *Scene, roomy bool) []kit.Span {
	cursor, tip, target := p.DescribeCursor(scene), p.hint(scene), p.target(scene)
	if p.HintShown() == 0 && len(p.Moves) == 0 {
		tip = kit.Accent.Text(p.ladder.Idea(p.Level()))
		long, short := p.headStart()
		if roomy {
			return []kit.Span{cursor, tip, kit.Muted.Text(long), kit.Gold.Text(p.need(scene) + " Leora gets all that is left over.")}
		}
		target = kit.Gold.Text(fmt.Sprintf("You need %d; %s.", p.setup.Target(), short))
	}
	switch {
	case roomy:
		return []kit.Span{cursor, tip, target}
	case tip == kit.Span{} || p.cursorRefusal() != nil:
		return []kit.Span{cursor, target}
	}
	return []kit.Span{tip, target, cursor}
}

// headStart explains the starting scores: in a sentence, and in a clause for a small window.
func (p *puzzle) headStart() (long, short string) {
	switch leroy, leora := p.setup.Leroy, p.setup.Leora; {
	case leora > 0:
		return fmt.Sprintf("Leora has a head start of %d, so that only your best play wins.", leora), fmt.Sprintf("her %d is a head start", leora)
	case leroy > 0:
		return fmt.Sprintf("You have a head start of %d: just enough, if you play your best.", leroy), fmt.Sprintf("your %d is a head start", leroy)
	}
	return "", "Leora gets any left over"
}

func (p *puzzle) hint(scene *Scene) kit.Span {
	if p.HintShown() == 0 {
		return kit.Span{}
	}
	advice := p.setup.After(p.Moves).Advice()
	switch {
	case p.HintShown() == play.HintNotice || !advice.Winnable:
		return play.Notice(advice.Notice, advice.Winnable)
	case advice.Move == chestgame.Stop:
		return kit.Good.Text("★ Press s to stop. " + advice.Why)
	}
	scene.Best = advice.Move
	return kit.Good.Text(fmt.Sprintf("★ Take %d. %s", advice.Move, advice.Why))
}

func (p *puzzle) need(scene *Scene) string {
	return fmt.Sprintf("You need %d, and have %d.", p.setup.Target(), scene.Scores().Lynxes[0].Score)
}

func (p *puzzle) target(scene *Scene) kit.Span { return kit.Gold.Text(p.need(scene)) }

func (p *puzzle) conclude(scene *Scene) []kit.Span {
	scene.Banner = p.PuzzleBanner()
	outcome := fmt.Sprintf("You needed %d, and got %d.", p.setup.Target(), scene.Scores().Lynxes[0].Score)
	why := p.setup.Summary(p.Moves)
	if scene.Result == game.Won {
		why = p.setup.Answer(p.Moves).Reason
	}
	return []kit.Span{kit.Plain.Text(why), p.WhatNext(), kit.Gold.Text(outcome)}
}
