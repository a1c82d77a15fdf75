package duel

import (
	"fmt"
	"time"

	"arcade/game"
	"arcade/game/duel"
	"arcade/game/graph"
	"arcade/screens/kit"
)

// textRows is the number of rows that a cave scene leaves free at the bottom.
const textRows = 4

// playArea limits the drawing on a very large terminal.
func playArea(c kit.Canvas) kit.Canvas { return c.Middle(170, 44) }

func (s *screen) View(c kit.Canvas) {
	m, _ := s.frame()
	if s.snapshot.Over() && m.finale > 0 {
		s.drawEnd(c, m)
	} else {
		s.drawPlay(playArea(c), m)
	}
	if s.confirmingResign {
		question := "Resign, and lose this game?"
		if !s.snapshot.Game.BothMoved() {
			question = "Abort this game? It will not count."
		}
		c.ClearMouseHandlers()
		c.Popup(kit.Accent, kit.Plain.Bold().Text(question), kit.Muted.Text("y: yes   n: no"))
	}
}

func (s *screen) drawPlay(c kit.Canvas, m frame) {
	scene := s.snapshot.scene(m)
	choosing := s.snapshot.IsLocalTurn() && m.finale > 0
	switch {
	case choosing:
		placeCursor(scene, m.game, s.cursor)
		scene.Point = s.setCursor
		if s.hinting {
			scene.Best = firstOf(m.game.Best())
		}
	case m.thinking > 0:
		scene.Offered, scene.OfferedTo = graph.Only(s.consideredChest(m)), scene.Lynxes[m.game.Turn()]
	}
	scene.Draw(c)

	text := c.Below(c.H - textRows)
	s.snapshot.drawStatus(text, m.game)
	if choosing {
		text.Centre(1, s.describeCursor(c.W))
	} else {
		text.Centre(1, s.snapshot.lastMoveText(m.game))
	}
	drawParagraphs(text.Below(2), s.messages(m, choosing)...)
}

// drawStatus draws whose move it is, who would get the leftovers, and the clocks.
func (s snapshot) drawStatus(c kit.Canvas, g duel.Game) {
	if s.Timed {
		c.Put(1, 0, s.clock(duel.Leroy))
		c.Inset(1, 0).Right(0, s.clock(duel.Leora))
		c = c.Inset(kit.Width(s.clock(duel.Leroy))+2, 0)
	}
	leftovers, to := g.Leftovers()
	worth := valueOf(g, leftovers)
	if g.Over() {
		c.Centre(0, colour(to).Inverse().Text(" No opening is left "))
		return
	}
	turn := colour(g.Turn()).Inverse().Text(" " + s.turnText(g, s.name(g.Turn())) + " ")
	if kit.Width(turn) > c.W*2/3 {
		turn = colour(g.Turn()).Inverse().Text(" " + s.turnText(g, s.shortName(g.Turn())) + " ")
	}
	c.Centre(0, turn, firstThatFits(colour(to), c.W-kit.Width(turn),
		fmt.Sprintf("   Leftovers as things stand: %d to %s", worth, s.nameInSentence(to)),
		fmt.Sprintf("  Leftovers: %d to %s", worth, s.nameInSentence(to)),
		fmt.Sprintf(" Leftovers %d→%s", worth, s.shortName(to)),
		fmt.Sprintf(" Rest %d→%s", worth, s.shortName(to)),
		fmt.Sprintf(" ×%d→%s", worth, s.shortName(to))))
}

func (s snapshot) clock(side duel.Side) kit.Span {
	const lowTime = 20 * time.Second
	left, style := max(0, s.Players[side].Clock), kit.Muted
	if side == s.Game.Turn() && s.Paused == "" {
		style = colour(side).Bold()
		if left <= lowTime {
			style = kit.Bad.Inverse()
		}
	}
	seconds := int((left + time.Second - 1) / time.Second)
	return style.Text(fmt.Sprintf("%d:%02d", seconds/60, seconds%60))
}

func (s *screen) drawEnd(c kit.Canvas, m frame) {
	inner := playArea(c)
	s.snapshot.scene(m).Draw(inner)
	text := inner.Below(inner.H - textRows)
	text.Centre(0, s.snapshot.verdict())
	drawParagraphs(text.Below(1), s.endMessages(inner.W)...)
	if s.snapshot.EarnedHonour() {
		drawHonour(inner.Sub(0, 1, inner.W, inner.H-1-textRows))
	}
	if s.snapshot.celebrates() {
		c.Confetti(m.finale)
	}
}

func (s snapshot) verdict() kit.Span {
	winner, decided := s.Winner()
	style, text := kit.Gold, "A tie"
	switch {
	case s.Outcome(duel.Leroy) == game.Playing:
		style, text = kit.Muted, "No result"
	case s.EarnedHonour():
		text = "★ A tie with " + duel.Strongest.Name() + " ★"
	case decided && s.IsYou(winner):
		style, text = kit.Good, "You win"
	case decided && s.IsYou(winner.Other()):
		style, text = kit.Bad, s.name(winner)+" wins"
	case decided:
		style, text = colour(winner), s.name(winner)+" wins"
	}
	if decided && s.Ending == nil {
		text += fmt.Sprint(" by ", s.Game.Score(winner)-s.Game.Score(winner.Other()))
	}
	return style.Inverse().Text("  " + text + "  ")
}

var trophy = []string{
	"  bbbbbbbbb  ",
	"bbgcggggggbbb",
	"b gcggggggb b",
	"b gcggggggb b",
	" bbgcggggbbb ",
	"    ggggb    ",
	"     ggb     ",
	"      g      ",
	"    gggbb    ",
	"   wwwwwww   ",
}

// drawHonour draws a trophy over the cave.
func drawHonour(c kit.Canvas) {
	scale := min(c.H/12, 2)
	if !c.Rich() {
		scale = 0
	}
	cupRows := len(trophy) / 2 * scale
	box := c.Middle(34+6*scale, cupRows+4+2*scale)
	box.Clear()
	rows := box.Box(kit.Gold, kit.Span{}).Stack(cupRows, 2)
	if scale > 0 {
		colours := map[byte]kit.Style{'g': kit.Brass, 'b': kit.Fur, 'c': kit.Cream, 'w': kit.Wood}
		rows[0].Sprite(trophy, scale, func(letter byte, _ int) kit.Style { return colours[letter] })
	}
	rows[1].Prose(kit.Gold.Bold().Text("The arcade's highest honour"), kit.Plain.Text("Every move of yours was perfect."))
}

// firstThatFits returns the first wording that fits the width, or else the last.
func firstThatFits(style kit.Style, width int, wordings ...string) (span kit.Span) {
	for _, wording := range wordings {
		if span = style.Text(wording); kit.Width(span) <= width {
			break
		}
	}
	return span
}

// drawParagraphs draws paragraphs in order, and leaves out any that would be cut short.
func drawParagraphs(c kit.Canvas, paragraphs ...kit.Span) {
	for _, paragraph := range paragraphs {
		if rows := len(paragraph.Wrap(c.W)); paragraph != (kit.Span{}) && rows <= c.H {
			c.Prose(paragraph)
			c = c.Below(rows)
		}
	}
}
