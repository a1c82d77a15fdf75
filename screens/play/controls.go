package play

import (
	"slices"

	"arcade/game"
	"arcade/screens/kit"
)

// controls is what the shared keys need of a table at one moment. It is not generic, so
// that the program holds their code once, and not once for each game.
type controls struct {
	screen                            Screen
	rules                             game.Rules
	moves, hintLevel                  int
	over, counts, solved, ratingMoved bool

	allows              func(price game.Price) bool
	confirm             func(screen Screen, question string, act func()) kit.Next
	undo, retry, giveUp func()
	nextHint            func(levels int)
	showRating          func(screen Screen) kit.Screen
	// another and nextLevel are nil where there is no such deal.
	another, nextLevel func()
}

// Controls puts a game's own keys together with the shared ones. Each of hints
// says what c does at that level; a game with no hint gives none.
func (t *Table[D, S, M]) Controls(screen Screen, hints []string, own ...kit.Key) []kit.Key {
	shared := &controls{
		screen: screen, rules: t.rules(), moves: len(t.Moves), hintLevel: t.HintLevel,
		over: t.Over(), counts: t.Counts(), solved: t.solved(), ratingMoved: t.ratingMoved(),
		allows: t.Allows, confirm: t.Confirm, nextHint: t.nextHint, showRating: t.showRating,
		undo:   func() { t.GoBack(screen, len(t.Moves)-1) },
		retry:  func() { t.retry(screen) },
		giveUp: func() { t.pay(game.Forfeit) },
	}
	if t.Redeal != nil {
		shared.another = func() { t.deal(screen, t.Redeal) }
	}
	if t.NextLevel != nil && t.Level < game.Levels {
		shared.nextLevel = func() { t.deal(screen, t.NextLevel) }
	}
	keys := shared.keys(hints, own)
	if t.CatchUp != nil {
		// A key that was meant for an earlier position must not act on a later one.
		for i := range keys {
			keys[i] = keys[i].SkippedWhen(func() bool { return t.catchUp(screen) })
		}
	}
	return keys
}

func (c *controls) keys(hints []string, own []kit.Key) []kit.Key {
	retry, undo, another, review := c.retryKey(), c.undoKey(), c.newKey(), c.reviewKey()
	switch {
	case !c.over:
		return slices.Concat(c.answerKeys(), own, c.hintKeys(hints), []kit.Key{undo, retry, another}, c.giveUpKeys())
	case !c.rules.Puzzle:
		return []kit.Key{another, review, retry, undo}
	case c.solved:
		return slices.Concat([]kit.Key{c.onwardKey(), another, review}, c.answerKeys(), []kit.Key{retry})
	case c.ratingMoved:
		return slices.Concat([]kit.Key{c.onwardKey()}, c.answerKeys(), []kit.Key{review, retry, undo, another})
	}
	return slices.Concat([]kit.Key{retry}, c.answerKeys(), []kit.Key{review, undo, another}, c.giveUpKeys())
}

func (c *controls) started() bool { return c.moves > 0 }

// priced binds a key to something that the rules may bar, and warns if it would be a loss.
func (c *controls) priced(price game.Price, key, help string) kit.Key {
	if price == game.Forfeit && c.counts {
		help += " (loses)"
	}
	return kit.Bind(key, key, help).If(c.allows(price))
}

func (c *controls) hintKeys(hints []string) []kit.Key {
	if len(hints) == 0 {
		return nil
	}
	return []kit.Key{c.priced(c.rules.Hint, "c", hints[c.hintLevel%len(hints)]).OnPress(func() { c.nextHint(len(hints)) })}
}

// askFirst puts a question before a game under way is thrown away. A puzzle is short
// enough to go without.
func (c *controls) askFirst(question string, act func()) func() kit.Next {
	return func() kit.Next {
		if c.started() && !c.over && !c.rules.Puzzle {
			return c.confirm(c.screen, question, act)
		}
		act()
		return kit.Next{}
	}
}

func (c *controls) newKey() kit.Key {
	help := "new"
	if c.rules.Puzzle {
		help = "another"
	} else if c.over {
		help = "again"
	}
	return c.priced(c.rules.AnotherDeal, "n", help).If(c.another != nil).Navigate(c.askFirst("Give up this game for a new one?", c.another))
}

func (c *controls) retryKey() kit.Key {
	return c.priced(c.rules.Retry, "r", "retry").If(c.started()).Navigate(c.askFirst("Start this deal over?", c.retry))
}

func (c *controls) undoKey() kit.Key {
	return c.priced(c.rules.Undo, "u", "undo").If(c.started()).OnPress(c.undo)
}

func (c *controls) reviewKey() kit.Key {
	return kit.Bind("v", "v", "review").If(c.started()).Navigate(func() kit.Next { return kit.Next{Open: c.screen.Review()} })
}

// onwardKey leads to the rating, to the next level or, where there is neither, back.
func (c *controls) onwardKey() kit.Key {
	switch {
	case c.ratingMoved:
		return kit.Bind("enter", "enter", "go on").Navigate(func() kit.Next { return kit.Next{Open: c.showRating(c.screen)} })
	case c.nextLevel == nil:
		return kit.Bind("enter", "enter", "done").Navigate(func() kit.Next { return kit.Next{Back: true} })
	}
	return kit.Bind("enter", "enter", "next level").OnPress(c.nextLevel)
}

// giveUpKeys has the key that trades a puzzle's stars for its answer.
func (c *controls) giveUpKeys() []kit.Key {
	if !c.rules.Puzzle || !c.counts {
		return nil
	}
	question := "Give up this deal? It earns no star, and you can then watch its answer."
	if c.rules.LossCounts {
		question = "Give up this deal? It counts as a loss, and you can then watch its answer."
	}
	return []kit.Key{kit.Bind("g", "g", "give up").Navigate(func() kit.Next { return c.confirm(c.screen, question, c.giveUp) })}
}

func (c *controls) answerKeys() []kit.Key {
	puzzle, canAnswer := c.screen.(Answerer)
	if !canAnswer || c.counts {
		return nil
	}
	return []kit.Key{kit.Bind("a", "a", "answer").Navigate(func() kit.Next {
		name, _ := c.screen.Title()
		player := &answerPlayer{name: name, answer: puzzle.Answer(), tried: c.moves}
		player.playFromTheParting()
		return kit.Next{Open: player}
	})}
}
