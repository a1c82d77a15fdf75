package play

import (
	"slices"

	"arcade/game"
	"arcade/screens/kit"
)

// Controls puts a game's own keys together with the shared ones. Each of hints
// says what c does at that level; a game with no hint gives none.
func (t *Table[D, S, M]) Controls(screen Screen, hints []string, own ...kit.Key) []kit.Key {
	retry, undo, another, review := t.retryKey(screen), t.undoKey(screen), t.newKey(screen), t.reviewKey(screen)
	var keys []kit.Key
	switch {
	case !t.Over():
		keys = slices.Concat(t.answerKeys(screen), own, t.hintKeys(hints), []kit.Key{undo, retry, another}, t.giveUpKeys(screen))
	case !t.rules().Puzzle:
		keys = []kit.Key{another, review, retry, undo}
	case t.solved():
		keys = slices.Concat([]kit.Key{t.onwardKey(screen), another, review}, t.answerKeys(screen), []kit.Key{retry})
	case t.ratingMoved():
		keys = slices.Concat([]kit.Key{t.onwardKey(screen)}, t.answerKeys(screen), []kit.Key{review, retry, undo, another})
	default:
		keys = slices.Concat([]kit.Key{retry}, t.answerKeys(screen), []kit.Key{review, undo, another}, t.giveUpKeys(screen))
	}
	if t.CatchUp != nil {
		// A key that was meant for an earlier position must not act on a later one.
		for i := range keys {
			keys[i] = keys[i].SkippedWhen(func() bool { return t.catchUp(screen) })
		}
	}
	return keys
}

func (t *Table[D, S, M]) catchUp(screen Screen) (overtaken bool) {
	overtaken = t.CatchUp()
	if overtaken {
		screen.Refresh()
	}
	return overtaken
}

// Confirm asks before it acts. If another copy has played on meanwhile, it catches up instead.
func (t *Table[D, S, M]) Confirm(screen Screen, question string, act func()) kit.Next {
	return kit.Ask(screen, question, func() {
		if t.CatchUp == nil || !t.catchUp(screen) {
			act()
		}
	})
}

func (t *Table[D, S, M]) started() bool { return len(t.Moves) > 0 }

// priced binds a key to something that the rules may bar, and warns if it would be a loss.
func (t *Table[D, S, M]) priced(price game.Price, key, help string) kit.Key {
	if price == game.Forfeit && t.Counts() {
		help += " (loses)"
	}
	return kit.Bind(key, key, help).If(t.Allows(price))
}

func (t *Table[D, S, M]) hintKeys(hints []string) []kit.Key {
	if len(hints) == 0 {
		return nil
	}
	return []kit.Key{t.priced(t.rules().Hint, "c", hints[t.HintLevel%len(hints)]).OnPress(func() { t.nextHint(len(hints)) })}
}

func (t *Table[D, S, M]) nextHint(levels int) {
	if t.HintLevel == 0 {
		t.SeeHint()
		t.pay(t.rules().Hint)
		if t.started() || t.Effort.Retries > 0 || t.Effort.Undone { // a game takes its slot only at its first move
			t.Save()
		}
	}
	t.HintLevel = (t.HintLevel + 1) % levels
	if !t.rules().Puzzle {
		t.SaveHint()
	}
}

// askFirst puts a question before a game under way is thrown away. A puzzle is short
// enough to go without.
func (t *Table[D, S, M]) askFirst(screen Screen, question string, act func()) func() kit.Next {
	return func() kit.Next {
		if t.started() && !t.Over() && !t.rules().Puzzle {
			return t.Confirm(screen, question, act)
		}
		act()
		return kit.Next{}
	}
}

func (t *Table[D, S, M]) newKey(screen Screen) kit.Key {
	help := "new"
	if t.rules().Puzzle {
		help = "another"
	} else if t.Over() {
		help = "again"
	}
	deal := func() { t.deal(screen, t.Redeal) }
	return t.priced(t.rules().AnotherDeal, "n", help).If(t.Redeal != nil).Navigate(t.askFirst(screen, "Give up this game for a new one?", deal))
}

func (t *Table[D, S, M]) deal(screen Screen, replace func()) {
	t.pay(t.rules().AnotherDeal)
	if t.rules().Puzzle {
		t.HintLevel = 0
	}
	replace()
	screen.Refresh()
}

func (t *Table[D, S, M]) retryKey(screen Screen) kit.Key {
	retry := func() { t.retry(screen) }
	return t.priced(t.rules().Retry, "r", "retry").If(t.started()).Navigate(t.askFirst(screen, "Start this deal over?", retry))
}

func (t *Table[D, S, M]) undoKey(screen Screen) kit.Key {
	return t.priced(t.rules().Undo, "u", "undo").If(t.started()).OnPress(func() { t.GoBack(screen, len(t.Moves)-1) })
}

func (t *Table[D, S, M]) reviewKey(screen Screen) kit.Key {
	return kit.Bind("v", "v", "review").If(t.started()).Navigate(func() kit.Next { return kit.Next{Open: screen.Review()} })
}
