package duel

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/game"
	"arcade/game/duel"
	"arcade/game/graph"
	"arcade/screens/kit"
)

func valueOf(g duel.Game, chests graph.Set) int {
	cave := g.Deal().Cave
	return cave.Sum(chests)
}

// nameInSentence returns a side's name, or "you".
func (s snapshot) nameInSentence(side duel.Side) string {
	if s.IsYou(side) {
		return "you"
	}
	return s.name(side)
}

// subject is like nameInSentence, for the start of a sentence.
func (s snapshot) subject(side duel.Side) string {
	if s.IsYou(side) {
		return "You"
	}
	return s.name(side)
}

func (s snapshot) turnText(g duel.Game, name string) string {
	whose := name + "'s"
	if s.IsYou(g.Turn()) {
		whose = "Your"
	}
	if g.Answering() {
		return whose + " answer"
	}
	return whose + " opening"
}

func (s snapshot) moveText(g duel.Game, number int) string {
	verb := "opened"
	if g.At(number).Answering() {
		verb = "answered"
	}
	return fmt.Sprintf("%s %s with %d", s.subject(g.Mover(number)), verb, g.Deal().Cave.Values[g.Taken()[number]])
}

func (s snapshot) lastMoveText(g duel.Game) kit.Span {
	if g.MoveCount() == 0 {
		return kit.Span{}
	}
	return colour(g.Mover(g.MoveCount() - 1)).Text(s.moveText(g, g.MoveCount()-1) + ".")
}

// describeCursor says what taking the chest under the cursor would do.
func (s *screen) describeCursor(width int) kit.Span {
	if s.moveErr != nil {
		return firstThatFits(kit.Bad.Bold(), width, "No: "+s.moveErr.Error()+".", s.moveErr.Error())
	}
	g := s.snapshot.Game
	if err := g.CheckMove(s.cursor); err != nil {
		return firstThatFits(kit.Muted, width, kit.Sentence(err.Error()), err.Error())
	}
	if g.Answering() {
		return firstThatFits(kit.Plain, width, s.snapshot.describeAnswer(s.cursor)...)
	}
	return firstThatFits(kit.Plain, width, s.snapshot.describeOpening(s.cursor)...)
}

// after returns the game after a legal chest is taken.
func after(g duel.Game, chest int) duel.Game {
	_ = g.Play(duel.Move{Number: g.MoveCount(), Chest: chest})
	return g
}

// describeAnswer returns alternative wordings, the longest first.
func (s snapshot) describeAnswer(chest int) []string {
	g := s.Game
	answered, take := after(g, chest), fmt.Sprint("If you take ", g.Deal().Cave.Values[chest])
	leftovers, to := answered.Leftovers()
	switch {
	case !answered.Over():
		take += ", you open next."
		return []string{s.moveText(g, g.MoveCount()-1) + ". " + take, take}
	case leftovers == 0:
		return []string{take + ", the cave is empty."}
	}
	return []string{
		fmt.Sprintf("%s, no opening is left, and %s gets the leftovers: %d.", take, s.name(to), valueOf(g, leftovers)),
		fmt.Sprintf("%s, %s gets the last %d.", take, s.name(to), valueOf(g, leftovers)),
		fmt.Sprintf("%s, you lose the leftovers.", take),
	}
}

// describeOpening returns alternative wordings, the longest first.
func (s snapshot) describeOpening(chest int) (wordings []string) {
	g, other := s.Game, s.Game.Turn().Other()
	opened, values := after(g, chest), g.Deal().Cave.Values
	var offers []int
	isLast := true
	for answer := range opened.Legal().All() {
		offers = append(offers, values[answer])
		isLast = isLast && after(opened, answer).Over()
	}
	slices.Sort(offers)
	offers = slices.Compact(offers)
	take := fmt.Sprintf("If you take %d, %s answers with %s.", values[chest], s.name(other), join(offers, " or "))
	if isLast && opened.Full().Size() > 1 {
		wordings = append(wordings, take+" You then get all the leftovers.")
	}
	return append(wordings, take, fmt.Sprintf("If you take %d, you offer %s.", values[chest], join(offers, "/")))
}

func join(numbers []int, between string) string {
	var texts []string
	for _, number := range numbers {
		texts = append(texts, strconv.Itoa(number))
	}
	return strings.Join(texts, between)
}

// messages returns the lines below the status during a game, the most important first.
func (s *screen) messages(m frame, choosing bool) []kit.Span {
	messages := []kit.Span{sentence(kit.Warm.Bold(), s.snapshot.Paused), sentence(kit.Accent, s.snapshot.News)}
	if choosing && s.hinting {
		messages = append(messages, s.snapshot.hint())
	}
	if choosing && s.snapshot.Newcomer {
		messages = append(messages, sentence(kit.Teal, ruleTip(m.game)))
	}
	if m.finale > 0 && !m.game.Over() {
		messages = append(messages, s.snapshot.remark())
	}
	return messages
}

// sentence styles text. For empty text it returns the zero Span, which takes no row.
func sentence(style kit.Style, text string) kit.Span {
	if text == "" {
		return kit.Span{}
	}
	return style.Text(text)
}

func (s snapshot) hint() kit.Span {
	g := s.Game
	outlook := "ties"
	if margin := g.Margin(g.Turn()); margin > 0 {
		outlook = fmt.Sprint("wins by ", margin)
	} else if margin < 0 {
		outlook = fmt.Sprint("loses by ", -margin)
	}
	chest := firstOf(g.Best())
	return kit.Good.Text(fmt.Sprintf("★ Take the %d in chest %d. With perfect play, that %s.", g.Deal().Cave.Values[chest], chest, outlook))
}

// ruleTip returns the rule that matters now. By the fifth move each side has opened and answered.
func ruleTip(g duel.Game) string {
	leftovers, _ := g.Leftovers()
	switch {
	case g.MoveCount() >= 4 && (g.MoveCount() < 8 || leftovers != 0):
		return "Rule 3: when no opening is left, whoever opened last gets the leftovers (×)."
	case g.Answering():
		return "Rule 2: answer with a chest joined to the one just opened. Then you open."
	}
	return "Rule 1: open with any chest that a tunnel joins to a full one."
}

// remark returns the rival's comment, or the zero Span if the opponent is a person.
func (s snapshot) remark() kit.Span {
	rival := s.Players[duel.Leora].Rival
	if rival == 0 {
		return kit.Span{}
	}
	return colour(duel.Leora).Text(fmt.Sprintf("%s: %q", rival.Name(), characters[rival].remark(s.Game)))
}

// endMessages returns the lines below the verdict, the most important first.
func (s *screen) endMessages(width int) []kit.Span {
	return []kit.Span{s.snapshot.endReason(width), sentence(kit.Accent, s.snapshot.News), s.nextStep(), s.snapshot.remark()}
}

func (s snapshot) endReason(width int) kit.Span {
	if s.Ending != nil {
		return kit.Plain.Text(s.Ending.Reason)
	}
	leftovers, to := s.Game.Leftovers()
	if leftovers == 0 {
		return kit.Plain.Text("Every chest was taken.")
	}
	worth := valueOf(s.Game, leftovers)
	return firstThatFits(kit.Plain, width,
		fmt.Sprintf("%s could not open, so %s got the leftovers: %d.", s.subject(to.Other()), s.nameInSentence(to), worth),
		fmt.Sprintf("%s got the leftovers: %d.", s.subject(to), worth))
}

// nextStep says how the match stands, and what the player can do next.
func (s *screen) nextStep() kit.Span {
	snapshot := s.snapshot
	if snapshot.Practice {
		return kit.Muted.Text("That was practice, and is not recorded.")
	}
	if snapshot.Series.HasNext() {
		return kit.Accent.Text(fmt.Sprintf("Game 2 has a fresh cave, and is for %s to open.", snapshot.nameInSentence(snapshot.Game.Deal().Opener.Other())))
	}
	var sentences []string
	if snapshot.Series.Games > 1 {
		sentences = append(sentences, snapshot.matchText())
	}
	if next, found := snapshot.NextRival(); found && s.actions.Challenge != nil {
		sentences = append(sentences, fmt.Sprintf("%s the %s awaits you: press n.", next.Name(), characters[next].animal))
	}
	if snapshot.Players[duel.Leora].Rival == duel.Strongest && snapshot.Outcome(duel.Leroy) == game.Tied && !snapshot.EarnedHonour() {
		sentences = append(sentences, "Tie without help for the highest honour.")
	}
	return sentence(kit.Accent.Bold(), strings.Join(sentences, " "))
}

func (s snapshot) matchText() string {
	wins := s.Wins()
	for _, side := range sides {
		if wins[side] > wins[side.Other()] {
			return fmt.Sprintf("%s won the match, %d to %d.", s.subject(side), wins[side], wins[side.Other()])
		}
	}
	return fmt.Sprintf("The match is tied, %d to %d.", wins[duel.Leroy], wins[duel.Leora])
}
