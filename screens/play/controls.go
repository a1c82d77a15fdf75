package play

import (
	"slices"

	"arcade/game"
	"arcade/screens/kit"
)

// Controls puts a game's own keys together with the shared ones. Each of hints
// says what c does at that level; a game with no hint gives none.
func (b *Base) Controls(hints []string, own ...kit.Key) []kit.Key {
	keys := b.keys(hints, own)
	for i := range keys { // a key that was meant for an earlier position must not act on a later one
		keys[i] = keys[i].SkippedWhen(b.CatchUp)
	}
	return keys
}

func (b *Base) keys(hints []string, own []kit.Key) []kit.Key {
	retry, undo, another, review := b.retryKey(), b.undoKey(), b.newKey(), b.reviewKey()
	switch {
	case !b.Over():
		return slices.Concat(b.answerKeys(), own, b.hintKeys(hints), []kit.Key{undo, retry, another}, b.giveUpKeys())
	case !b.Policy().Puzzle:
		return []kit.Key{another, review, retry, undo}
	case b.solved():
		return slices.Concat([]kit.Key{b.onwardKey(), another, review}, b.answerKeys(), []kit.Key{retry})
	case b.ratingMoved():
		return slices.Concat([]kit.Key{b.onwardKey()}, b.answerKeys(), []kit.Key{review, retry, undo, another})
	}
	return slices.Concat([]kit.Key{retry}, b.answerKeys(), []kit.Key{review, undo, another}, b.giveUpKeys())
}

// helpKey binds a key to something that has a penalty. It asks first if that would lose a
// rated deal. It also asks the question, if there is one, before a classic game under way is
// thrown away. A puzzle is short enough to go without.
func (b *Base) helpKey(key, label string, penalty game.Penalty, question string, act func()) kit.Key {
	switch {
	case b.Forfeits(penalty):
		label, question = label+" (loses)", "That loses this rated deal. Go ahead?"
	case len(b.Moves) == 0 || b.Over() || b.Policy().Puzzle:
		question = ""
	}
	binding := kit.Bind(key, key, label).If(b.Allows(penalty))
	if question == "" {
		return binding.OnPress(act)
	}
	return binding.Navigate(func() kit.Next { return b.Confirm(question, act) })
}

func (b *Base) hintKeys(hints []string) []kit.Key {
	if len(hints) == 0 {
		return nil
	}
	return []kit.Key{b.helpKey("c", hints[b.HintLevel%len(hints)], b.Policy().Hint, "", func() { b.nextHint(len(hints)) })}
}

func (b *Base) newKey() kit.Key {
	label := "new"
	if b.Policy().Puzzle {
		label = "another"
	} else if b.Over() {
		label = "again"
	}
	return b.helpKey("n", label, b.Policy().AnotherDeal, "Give up this game for a new one?", func() { b.deal(b.Level()) }).If(b.deps.Deal != nil)
}

func (b *Base) retryKey() kit.Key {
	return b.helpKey("r", "retry", b.Policy().Retry, "Start this deal over?", func() { b.refreshAfter(b.Retry()) }).If(len(b.Moves) > 0)
}

func (b *Base) undoKey() kit.Key {
	return b.helpKey("u", "undo", b.Policy().Undo, "", func() { b.refreshAfter(b.Undo()) }).If(len(b.Moves) > 0)
}

func (b *Base) reviewKey() kit.Key {
	return kit.Bind("v", "v", "review").If(len(b.Moves) > 0).Navigate(func() kit.Next { return b.openReview(false) })
}

// onwardKey leads to the next rated deal, to the next level or, where there is neither, back.
func (b *Base) onwardKey() kit.Key {
	switch {
	case b.ratingMoved():
		return kit.Bind("enter", "enter", "next deal").OnPress(func() { b.deal(0) })
	case b.deps.Deal == nil || b.Level() == game.Levels:
		return kit.Bind("enter", "enter", "done").Navigate(func() kit.Next { return kit.Next{Back: true} })
	}
	return kit.Bind("enter", "enter", "next level").OnPress(func() { b.deal(b.Level() + 1) })
}

// giveUpKeys has the key that trades a puzzle's stars for its answer.
func (b *Base) giveUpKeys() []kit.Key {
	if !b.Policy().Puzzle || !b.Counts() {
		return nil
	}
	question := "Give up this deal? It earns no star, and you can then see its answer."
	if b.Policy().LossCounts {
		question = "Give up this deal? It counts as a loss, and you can then see its answer."
	}
	return []kit.Key{kit.Bind("g", "g", "give up").Navigate(func() kit.Next { return b.Confirm(question, func() { b.refreshAfter(b.GiveUp()) }) })}
}

func (b *Base) answerKeys() []kit.Key {
	if !b.hasAnswer() {
		return nil
	}
	return []kit.Key{kit.Bind("a", "a", "answer").Navigate(func() kit.Next { return b.openReview(true) })}
}

func (b *Base) nextHint(levels int) {
	if b.CycleHint(levels) == nil && !b.Policy().Puzzle {
		b.deps.SaveHint(b.HintLevel)
	}
}

// deal replaces the match. A classic game keeps its hint level, except that a hard deal starts with none.
func (b *Base) deal(level int) {
	if b.Abandon() != nil {
		return
	}
	next := b.deps.Deal(level)
	if !next.Policy().Puzzle && next.Mode != game.Hard {
		next.HintLevel = b.HintLevel
	}
	b.show(next)
}
