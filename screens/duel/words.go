package duel

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/game"
	"arcade/game/caves"
	"arcade/game/duel"
	"arcade/screens/kit"
)

func worthOf(g duel.Game, chests caves.Set) int {
	cave := g.Deal().Cave
	return cave.Sum(chests)
}

// called is a side's name within a sentence.
func (s standing) called(side duel.Side) string {
	if s.IsYou(side) {
		return "you"
	}
	return s.name(side)
}

// subject is a side's name at the start of a sentence.
func (s standing) subject(side duel.Side) string {
	if s.IsYou(side) {
		return "You"
	}
	return s.name(side)
}

func (s standing) tellTurn(g duel.Game, name string) string {
	whose := name + "'s"
	if s.IsYou(g.Turn()) {
		whose = "Your"
	}
	if g.Answering() {
		return whose + " answer"
	}
	return whose + " opening"
}

func (s standing) tellMove(g duel.Game, number int) string {
	verb := "opened"
	if g.At(number).Answering() {
		verb = "answered"
	}
	return fmt.Sprintf("%s %s with %d", s.subject(g.Mover(number)), verb, g.Deal().Cave.Values[g.Taken()[number]])
}

func (s standing) tellLastMove(g duel.Game) kit.Span {
	if g.Made() == 0 {
		return kit.Span{}
	}
	return colour(g.Mover(g.Made() - 1)).Text(s.tellMove(g, g.Made()-1) + ".")
}

// describeCursor says what the chest under the cursor would bring, and to whom.
func (s *screen) describeCursor(width int) kit.Span {
	if s.refusal != nil {
		return fitting(kit.Bad.Bold(), width, "No: "+s.refusal.Error()+".", s.refusal.Error())
	}
	g := s.standing.Game
	if err := g.Refusal(s.cursor); err != nil {
		return fitting(kit.Muted, width, kit.Sentence(err.Error()), err.Error())
	}
	if g.Answering() {
		return fitting(kit.Plain, width, s.standing.describeAnswer(s.cursor)...)
	}
	return fitting(kit.Plain, width, s.standing.describeOpening(s.cursor)...)
}

// after is the game once a legal chest is taken.
func after(g duel.Game, chest int) duel.Game {
	_ = g.Play(duel.Move{Number: g.Made(), Chest: chest})
	return g
}

// describeAnswer gives wordings, the longest first.
func (s standing) describeAnswer(chest int) []string {
	g := s.Game
	answered, take := after(g, chest), fmt.Sprint("Take ", g.Deal().Cave.Values[chest])
	leftovers, to := answered.Leftovers()
	switch {
	case !answered.Over():
		take += ", and then open."
		return []string{s.tellMove(g, g.Made()-1) + ". " + take, take}
	case leftovers == 0:
		return []string{take + ", the last chest."}
	}
	return []string{
		fmt.Sprintf("%s. That leaves no opening, so %s gets the leftovers: %d.", take, s.name(to), worthOf(g, leftovers)),
		fmt.Sprintf("%s; %s gets the last %d.", take, s.name(to), worthOf(g, leftovers)),
	}
}

// describeOpening gives wordings, the longest first.
func (s standing) describeOpening(chest int) (wordings []string) {
	g, other := s.Game, s.Game.Turn().Other()
	opened, values := after(g, chest), g.Deal().Cave.Values
	var offers []int
	isLast := true
	for answer := range opened.Legal().All() {
		offers = append(offers, values[answer])
		isLast = isLast && after(opened, answer).Over()
	}
	slices.Sort(offers)
	take := fmt.Sprintf("Take %d, and offer %s %s.", values[chest], s.name(other), join(offers, " or "))
	if isLast && opened.Full().Size() > 1 {
		wordings = append(wordings, take+" You then get all the leftovers.")
	}
	return append(wordings, take, fmt.Sprintf("Take %d, offer %s %s.", values[chest], s.shortName(other), join(offers, "/")))
}

func join(numbers []int, between string) string {
	var texts []string
	for _, number := range numbers {
		texts = append(texts, strconv.Itoa(number))
	}
	return strings.Join(texts, between)
}

// asides is what else there is to say during a game, the most important first.
func (s *screen) asides(m moment, choosing bool) []kit.Span {
	asides := []kit.Span{sentence(kit.Warm.Bold(), s.standing.Paused), sentence(kit.Accent, s.standing.News)}
	if choosing && s.hinting {
		asides = append(asides, s.standing.hint())
	}
	if choosing && s.standing.Newcomer {
		asides = append(asides, sentence(kit.Teal, lesson(m.game)))
	}
	if m.finale > 0 && !m.game.Over() {
		asides = append(asides, s.standing.remark())
	}
	return asides
}

// sentence gives the zero span, which takes no row, if there is no text.
func sentence(style kit.Style, text string) kit.Span {
	if text == "" {
		return kit.Span{}
	}
	return style.Text(text)
}

func (s standing) hint() kit.Span {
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

// lesson is the rule that matters now. By the fifth move each side has opened and answered.
func lesson(g duel.Game) string {
	leftovers, _ := g.Leftovers()
	switch {
	case g.Made() >= 4 && (g.Made() < 8 || leftovers != 0):
		return "Rule 3: when no opening is left, whoever opened last gets the leftovers (×)."
	case g.Answering():
		return "Rule 2: answer with a chest joined to the one just opened. Then you open."
	}
	return "Rule 1: open with any chest that a tunnel joins to a full one."
}

// remark is what the rival has to say, if the other side is one.
func (s standing) remark() kit.Span {
	rival := s.Players[duel.Leora].Rival
	if rival == 0 {
		return kit.Span{}
	}
	return colour(duel.Leora).Text(fmt.Sprintf("%s: %q", rival.Name(), characters[rival].says(s.Game)))
}

// lastWords go under the verdict, the most important first.
func (s *screen) lastWords(width int) []kit.Span {
	return []kit.Span{s.standing.whyItEnded(width), sentence(kit.Accent, s.standing.News), s.whatNext(), s.standing.remark()}
}

func (s standing) whyItEnded(width int) kit.Span {
	if s.Ending != nil {
		return kit.Plain.Text(s.Ending.Why)
	}
	leftovers, to := s.Game.Leftovers()
	if leftovers == 0 {
		return kit.Plain.Text("Every chest was taken.")
	}
	worth := worthOf(s.Game, leftovers)
	return fitting(kit.Plain, width,
		fmt.Sprintf("%s could not open, so %s got the leftovers: %d.", s.subject(to.Other()), s.called(to), worth),
		fmt.Sprintf("%s got the leftovers: %d.", s.subject(to), worth))
}

// whatNext says how the match stands, and where to go from here.
func (s *screen) whatNext() kit.Span {
	standing := s.standing
	if standing.Practice {
		return kit.Muted.Text("That was practice, and counts nowhere.")
	}
	if standing.Series.GoesOn() {
		return kit.Accent.Text(fmt.Sprintf("Game 2 has a fresh cave, and is for %s to open.", standing.called(standing.Game.Deal().Opener.Other())))
	}
	var sentences []string
	if standing.Series.Games > 1 {
		sentences = append(sentences, standing.tellMatch())
	}
	if next, invited := standing.NextRival(); invited && s.actions.Challenge != nil {
		sentences = append(sentences, fmt.Sprintf("%s the %s awaits you: press n.", next.Name(), characters[next].animal))
	}
	if standing.Players[duel.Leora].Rival == duel.Strongest && standing.Outcome(duel.Leroy) == game.Tied && !standing.Honoured() {
		sentences = append(sentences, "Tie without help for the highest honour.")
	}
	return sentence(kit.Accent.Bold(), strings.Join(sentences, " "))
}

func (s standing) tellMatch() string {
	wins := s.Wins()
	for _, side := range sides {
		if wins[side] > wins[side.Other()] {
			return fmt.Sprintf("%s won the match, %d to %d.", s.subject(side), wins[side], wins[side.Other()])
		}
	}
	return fmt.Sprintf("The match is tied, %d to %d.", wins[duel.Leroy], wins[duel.Leora])
}
