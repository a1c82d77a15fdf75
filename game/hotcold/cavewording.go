package hotcold

import (
	"fmt"
	"slices"
)

func (c *cavern) hint(s *solver, n node, guess int) (notice, why string) {
	switch {
	case n.marks.size() == 1 && s.isMark(n.marks, guess):
		return "Only one mark is left.", "It is the only mark that fits every reading."
	case n.marks.size() == 1:
		return "One mark is left, but it is out of reach.", "It is near enough to the last mark."
	case n.left == 2:
		notice = "Find a chamber where each mark reads differently, and all are in reach."
	default:
		notice = c.notice(s, n)
	}
	return notice, "From there, " + c.plan(s, n, guess) + "."
}

// notice names the marks on which the most tempting losing walk fails. A winning walk has
// to separate them, or end within reach of a chamber that does.
func (c *cavern) notice(s *solver, n node) string {
	losing := slices.DeleteFunc(slices.Clone(s.steps[n.at]), func(guess int) bool { return s.keepsWin(n, guess) })
	if len(losing) == 0 {
		return "Any walk keeps the win."
	}
	_, next := s.worstAnswer(n, s.evenest(n.marks, losing))
	marks := inWords(s.places(next.marks))
	switch {
	case next.marks.size() == 1:
		return fmt.Sprintf("Do not stray too far from %s.", marks)
	case len(distantWinners(s, next)) == 0 && !s.keepsWin(next, next.at):
		return fmt.Sprintf("Watch %s: do not leave them reading alike.", marks)
	}
	return fmt.Sprintf("Watch %s: split them now, or stay near a chamber that can.", marks)
}

// plan says where each answer to a winning guess leads next, as the rest of a sentence.
func (c *cavern) plan(s *solver, n node, guess int) string {
	var branches []string
	for _, warmth := range []Warmth{Hot, Warm, Cold} {
		next, verb := s.after(n, guess, int(warmth)), "to"
		if next.marks == 0 {
			continue
		}
		if len(branches) == 0 {
			verb = "sends you to"
		}
		branches = append(branches, fmt.Sprint(warmth.String(), " ", verb, " ", s.bestGuess(next)))
	}
	return joinWords(branches)
}

// distantWinners returns the chambers that would keep the win from a lost node, if only they were in reach.
func distantWinners(s *solver, n node) (chambers []int) {
	for chamber := range s.steps {
		if chamber != n.at && s.keepsWin(n, chamber) {
			chambers = append(chambers, chamber)
		}
	}
	return chambers
}

// flaw says what is wrong with a losing guess, as the rest of a sentence.
func (c *cavern) flaw(s *solver, n node, guess int) string {
	if n.left == 1 {
		return "your last reading had to be on the one mark left"
	}
	answer, next := s.worstAnswer(n, guess)
	marks := s.places(next.marks)
	leaves := fmt.Sprintf("%v leaves %s", Warmth(answer), inWords(marks))
	winners := distantWinners(s, next)
	switch {
	case len(marks) == 1:
		return fmt.Sprintf("%s, which is %s away", leaves, tunnelCount(c.distances[guess][marks[0]]))
	case next.left == 1:
		return leaves + " for one last reading"
	case len(winners) == 0:
		return leaves + ", and no chamber sorts them out"
	}
	nearest := slices.MinFunc(winners, func(a, b int) int { return c.distances[guess][a] - c.distances[guess][b] })
	return fmt.Sprintf("%s. Chamber %d sorts them out, but is too far from %d", leaves, nearest, guess)
}

func (c *cavern) lost(s *solver, n node, guess int) string {
	return fmt.Sprintf("Walking to %d lost it: %s.", guess, c.flaw(s, n, guess))
}

func (c *cavern) won(guess int, isTrap bool) string {
	if isTrap {
		return fmt.Sprintf("Walking to %d was the key: it wins, and the evenest cut loses.", guess)
	}
	return fmt.Sprintf("Walking to %d set it up: after that, no reading could stop you.", guess)
}

func (c *cavern) reason(s *solver, n node, winning int) string {
	return fmt.Sprintf("From %d, %s.", winning, c.plan(s, n, winning))
}

func (c *cavern) compare(s *solver, n node, winning, losing int) string {
	if n.marks.size() == 1 {
		return fmt.Sprintf("The coal could only be in %d, and %d was the wrong way.", s.places(n.marks)[0], losing)
	}
	return fmt.Sprintf("From %d, %s. %s", losing, c.flaw(s, n, losing), c.reason(s, n, winning))
}

func tunnelCount(count int) string {
	if count == 1 {
		return "1 tunnel"
	}
	return fmt.Sprintf("%d tunnels", count)
}
