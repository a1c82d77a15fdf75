package duel

import (
	"fmt"
	"strings"

	"arcade/game/duel"
	"arcade/screens/kit"
)

// evaluation says how good the move on the current page was.
func (r *review) evaluation(e duel.Explanation, width int) kit.Span {
	step, before := r.steps[r.Page], r.snapshot.Game.At(r.Page)
	move := r.snapshot.moveText(r.snapshot.Game, r.Page)
	switch {
	case before.Legal().Size() == 1:
		return firstThatFits(kit.Plain, width, move+", the only move.", move+": forced.")
	case step.Best == before.Legal():
		return firstThatFits(kit.Plain, width, move+". Every choice was as good.", move+": equal.")
	case step.Cost() == 0:
		return firstThatFits(kit.Good, width, move+", a best move.", move+": best.")
	}
	loss := fmt.Sprint(step.Cost())
	if step.Decisive() && step.Before > 0 {
		loss += " and the win"
	} else if step.Decisive() {
		loss += " and the tie"
	}
	return firstThatFits(kit.Bad, width,
		fmt.Sprintf("%s, which gave away %s. The %s was best.", move, loss, chestName(e.Best, e.Other)),
		fmt.Sprintf("%s, which gave away %s.", move, loss),
		fmt.Sprintf("%s, which cost %d.", move, step.Cost()),
		fmt.Sprintf("%s: -%d.", move, step.Cost()))
}

// chestName names a chest by its value, and adds its number if the other has the same value.
func chestName(f, other duel.Forecast) string {
	if f.Value == other.Value {
		return fmt.Sprintf("%d in chest %d", f.Value, f.Chest)
	}
	return fmt.Sprint(f.Value)
}

// explain returns alternative wordings of why a move in g is best, the longest first.
func (s snapshot) explain(g duel.Game, e duel.Explanation) []string {
	best, other := chestName(e.Best, e.Other), chestName(e.Other, e.Best)
	mover, opponent := s.nameInSentence(g.Turn()), s.nameInSentence(g.Turn().Other())
	brief := func(label string, withBest, withOther int) string {
		return fmt.Sprintf("%s: %d rather than %d.", label, withBest, withOther)
	}
	switch e.Reason {
	case duel.SmallerReply:
		return []string{
			fmt.Sprintf("The %s lets %s answer with %d. The best answer to the %s is only %d.", other, opponent, e.Other.Reply, best, e.Best.Reply),
			fmt.Sprintf("The %s gives up %d, the %s only %d.", other, e.Other.Reply, best, e.Best.Reply),
			brief("The answer", e.Best.Reply, e.Other.Reply),
		}
	case duel.BetterLaterChests:
		return []string{
			fmt.Sprintf("With best play, the %s lets %s take %s later, and the %s %s.", best, mover, join(e.Best.Later, "+"), other, only(e.Other.Later...)),
			fmt.Sprintf("The %s lets %s take %d later, and the %s %s.", best, mover, e.Best.LaterTotal(), other, only(e.Other.LaterTotal())),
			brief(fmt.Sprint("Later, with ", e.Best.Value), e.Best.LaterTotal(), e.Other.LaterTotal()),
		}
	case duel.MoreLeftovers:
		return []string{
			fmt.Sprintf("With best play, the %s brings %s %d in leftovers, and the %s %s.", best, mover, e.Best.Leftovers, other, only(e.Other.Leftovers)),
			fmt.Sprintf("The %s wins %d in leftovers.", best, e.Best.Leftovers),
			brief("Leftovers", e.Best.Leftovers, e.Other.Leftovers),
		}
	}
	more := e.Best.Value - e.Other.Value
	return []string{
		fmt.Sprintf("The %s is %d more than the %s, and later moves do not make up for that.", best, more, other),
		fmt.Sprintf("The %s is simply %d more than the %s.", best, more, other),
	}
}

// only returns "only 40+33", or "nothing".
func only(values ...int) string {
	if len(values) == 0 || values[0] == 0 {
		return "nothing"
	}
	return "only " + join(values, "+")
}

// blundersText lists each side's turning point, and its costliest move if that is another one.
func (r *review) blundersText(width int) kit.Span {
	var long, short, longCostliest, shortCostliest []string
	for _, side := range sides {
		name, shortName := r.snapshot.nameInSentence(side), r.snapshot.shortName(side)
		describe := func(number int) string {
			return fmt.Sprintf("move %d for %s (-%d)", number+1, name, r.steps[number].Cost())
		}
		turningPoint, found := duel.TurningPoint(r.steps, side)
		if !found {
			long, short = append(long, "none for "+name), append(short, shortName+" none")
			continue
		}
		long, short = append(long, describe(turningPoint)), append(short, fmt.Sprint(shortName, " ", turningPoint+1))
		if costliest, _ := duel.Costliest(r.steps, side); costliest != turningPoint {
			longCostliest = append(longCostliest, describe(costliest))
			shortCostliest = append(shortCostliest, fmt.Sprint("move ", costliest+1))
		}
	}
	list := func(title string, items []string) string {
		if len(items) == 0 {
			return ""
		}
		return title + strings.Join(items, ", ") + "."
	}
	const title, costliestTitle = "Turning points: ", " Costliest: "
	return firstThatFits(kit.Muted, width,
		list(title, long)+list(costliestTitle, longCostliest),
		list(title, long)+list(costliestTitle, shortCostliest),
		list(title, short)+list(costliestTitle, shortCostliest),
		list(title, short))
}
