package duel

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"arcade/game"
	"arcade/game/duel"
	"arcade/screens/kit"
)

// randomGames calls check with seeded games against each rival, in which the player errs at random.
func randomGames(check func(table *remoteTable, rival duel.Rival)) {
	rng := game.Chance(34, 1)
	for seed := range uint64(12) {
		deal := duel.NewDeal(seed, seed%3 > 0)
		for i := range 10 {
			rival := duel.Rival(1 + i%5)
			deal.Opener = duel.Side(i / 5)
			g := duel.NewGame(deal)
			for !g.Over() {
				move := rival.Move(g)
				if g.Turn() == duel.Leroy {
					move = duel.Strongest.Move(g)
					if legal := slices.Collect(g.Legal().All()); rng.IntN(3) == 0 {
						move.Chest = legal[rng.IntN(len(legal))]
					}
				}
				g = after(g, move.Chest)
			}
			players := [2]duel.Player{{Name: "Leroy", Local: true}, {Name: rival.Name(), Rival: rival}}
			check(&remoteTable{snapshot: duel.Snapshot{Game: g, Players: players}}, rival)
		}
	}
}

// claims checks the sentences on a screen against the game, and counts how often each was seen.
type claims struct {
	t        *testing.T
	shown    string
	seen     map[string]int
	compiled map[string]*regexp.Regexp
}

var digitRuns = regexp.MustCompile(`\d+`)

// check calls holds with the numbers in the sentence that matches pattern, if the screen has one.
func (c *claims) check(pattern string, holds func(n []int) bool) {
	c.t.Helper()
	if c.compiled[pattern] == nil {
		c.compiled[pattern] = regexp.MustCompile(pattern)
	}
	match := c.compiled[pattern].FindString(c.shown)
	if match == "" {
		return
	}
	c.seen[pattern]++
	var numbers []int
	for _, digits := range digitRuns.FindAllString(match, -1) {
		number, _ := strconv.Atoi(digits)
		numbers = append(numbers, number)
	}
	if !holds(numbers) {
		c.t.Fatalf("%q is false in %s", match, c.shown)
	}
}

func (c *claims) when(pattern string, holds bool) {
	c.t.Helper()
	c.check(pattern, func([]int) bool { return holds })
}

func (c *claims) wantAllSeen() {
	for pattern := range c.compiled {
		if c.seen[pattern] == 0 {
			c.t.Errorf("no game showed %q", pattern)
		}
	}
}

func TestEverySentenceOfAGameIsTrue(t *testing.T) {
	t.Parallel()
	c := claims{t: t, seen: map[string]int{}, compiled: map[string]*regexp.Regexp{}}
	randomGames(func(table *remoteTable, rival duel.Rival) {
		whole := table.snapshot.Game
		for number := range whole.MoveCount() + 1 {
			g := whole.At(number)
			if !g.Over() && g.Turn() != duel.Leroy {
				continue
			}
			table.snapshot.Game = g
			s := newScreen(table, duel.Actions{})
			s.Update(kit.Skip{})
			if !g.Over() {
				s.cursor, s.hinting = whole.Taken()[number], number%2 == 0
			}
			c.shown = picture(s, 80, 21)
			if g.Over() {
				c.checkEnd(g, rival)
			} else {
				c.checkTurn(g, s.cursor, rival)
			}
		}
	})
	c.wantAllSeen()
}

func (c *claims) checkTurn(g duel.Game, cursor int, rival duel.Rival) {
	values, next := g.Deal().Cave.Values, after(g, cursor)
	leftovers, to := g.Leftovers()
	c.when(`Your answer`, g.Answering())
	c.when(`Your opening`, !g.Answering())
	c.check(`stand: \d+ to \w+`, func(n []int) bool {
		return n[0] == valueOf(g, leftovers) && strings.Contains(c.shown, fmt.Sprint(n[0], " to you")) == (to == duel.Leroy)
	})
	c.check(`opened with \d+`, func(n []int) bool { return n[0] == values[g.Taken()[g.MoveCount()-1]] })
	c.check(`If you take \d+`, func(n []int) bool { return n[0] == values[cursor] })
	c.when(`you open next`, !next.Over() && next.Turn() == duel.Leroy)
	c.when(`the cave is empty`, next.Full() == 0)
	c.check(`gets the leftovers: \d+`, func(n []int) bool { return next.Over() && next.Score(duel.Leora) == g.Score(duel.Leora)+n[0] })
	c.check(`answers with [\d or]+`, func(n []int) bool {
		var offered []int
		for answer := range next.Legal().All() {
			offered = append(offered, values[answer])
		}
		return slices.Equal(n, slices.Compact(slices.Sorted(slices.Values(offered))))
	})
	c.check(`You then get all the leftovers`, func([]int) bool {
		return !slices.ContainsFunc(slices.Collect(next.Legal().All()), func(answer int) bool {
			end := after(next, answer)
			return end.Score(duel.Leroy) <= next.Score(duel.Leroy)
		})
	})
	c.check(`Take the \d+ in chest \d+`, func(n []int) bool { return values[n[1]] == n[0] && g.Best().Has(n[1]) })
	c.check(`that wins by \d+`, func(n []int) bool { return g.Margin(duel.Leroy) == n[0] })
	c.check(`that loses by \d+`, func(n []int) bool { return g.Margin(duel.Leroy) == -n[0] })
	c.when(`that ties`, g.Margin(duel.Leroy) == 0)

	lead, character := g.Score(duel.Leora)-g.Score(duel.Leroy), characters[rival]
	remark := character.remark(g)
	if slices.Contains(character.ahead, remark) && lead <= 0 || slices.Contains(character.behind, remark) && lead >= 0 || remark == character.level && lead != 0 {
		c.t.Fatalf("%s says %q with a lead of %d", rival.Name(), remark, lead)
	}
}

func (c *claims) checkEnd(g duel.Game, rival duel.Rival) {
	lead := g.Score(duel.Leroy) - g.Score(duel.Leora)
	leftovers, to := g.Leftovers()
	_, erred := duel.TurningPoint(g.Review(), duel.Leroy)
	c.check(`You win by \d+`, func(n []int) bool { return lead == n[0] })
	c.check(`[A-Z]\w+ wins by \d+`, func(n []int) bool { return lead == -n[0] })
	c.when(`A tie`, lead == 0)
	c.when(`Every chest was taken`, g.Full() == 0)
	c.check(`so you got the leftovers: \d+`, func(n []int) bool { return to == duel.Leroy && n[0] == valueOf(g, g.Full()) })
	c.check(`You could not open, so \w+ got the leftovers: \d+`, func(n []int) bool { return to == duel.Leora && n[0] == valueOf(g, g.Full()) })
	c.when(`Leftovers make a fine supper`, leftovers != 0 && to == duel.Leora && lead < 0)
	c.when(`Not one point astray|Every move of yours was perfect`, !erred)
	c.when(`The review will show you where`, erred)
	if characters[rival].remark(g) == "" {
		c.t.Fatalf("%s has nothing to say", rival.Name())
	}
}

func TestEverySentenceOfAReviewIsTrue(t *testing.T) {
	t.Parallel()
	c := claims{t: t, seen: map[string]int{}, compiled: map[string]*regexp.Regexp{}}
	randomGames(func(table *remoteTable, _ duel.Rival) {
		r := newReview(newScreen(table, duel.Actions{}))
		for page, step := range r.steps {
			r.Page = page
			c.shown = picture(r, 120, 22)
			g := table.snapshot.Game.At(page)
			c.checkReview(g, step, r.steps)
			e, explained := g.Explain(step.Chest)
			if explained && kit.Width(firstThatFits(kit.Plain, 40, r.snapshot.explain(g, e)...)) > 40 {
				t.Fatalf("no wording of %+v fits 40 columns", e)
			}
		}
	})
	c.wantAllSeen()
}

func (c *claims) checkReview(g duel.Game, step duel.Step, steps []duel.Step) {
	side := step.Side
	e, explained := g.Explain(step.Chest)
	if explained {
		for _, f := range []duel.Forecast{e.Best, e.Other} {
			total := g.Score(side) + f.Value + f.LaterTotal() + f.Leftovers
			if margin := 2*total - valueOf(g, g.At(0).Full()); margin != after(g, f.Chest).Margin(side) {
				c.t.Fatalf("%+v is not perfect play", f)
			}
		}
		if !g.Best().Has(e.Best.Chest) || g.Best().Has(e.Other.Chest) {
			c.t.Fatalf("%+v compares the wrong chests", e)
		}
	}
	c.when(`the only move`, g.Legal().Size() == 1)
	c.when(`Every choice was as good`, !explained)
	c.when(`a best move`, step.Cost() == 0 && explained)
	c.check(`gave away \d+`, func(n []int) bool { return n[0] == g.Margin(side)-after(g, step.Chest).Margin(side) })
	c.when(`and the win`, step.Before > 0 && step.After <= 0)
	c.when(`and the tie`, step.Before == 0 && step.After < 0)
	c.check(`is \d+ more than`, func(n []int) bool { return n[0] > 0 && n[0] == e.Best.Value-e.Other.Value })
	c.check(`answer with \d+`, func(n []int) bool { return !g.Answering() && n[0] == e.Other.Reply && n[0] > e.Best.Reply })
	c.check(`[\d+]+ later`, func(n []int) bool { return slices.Equal(n, e.Best.Later) && e.Best.LaterTotal() > e.Other.LaterTotal() })
	c.check(`\d+ in leftovers`, func(n []int) bool { return n[0] == e.Best.Leftovers && n[0] > e.Other.Leftovers })
	c.when(`Costliest: move`, true)

	for _, side := range sides {
		worst, marked := 0, 0
		for number, step := range steps {
			if step.Side != side {
				continue
			}
			worst = max(worst, step.Cost())
			if strings.Contains(c.shown, fmt.Sprintf("─%d?", number+1)) {
				marked = max(marked, step.Cost())
			}
		}
		if marked != worst {
			c.t.Fatalf("%v's costliest move, of %d, has no ? in %s", side, worst, c.shown)
		}
	}
}
