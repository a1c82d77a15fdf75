package play

import "arcade/screens/kit"

// Controls puts a game's own keys together with the shared ones. Each of hints
// says what c does at that level; a game with no hint gives none.
func (t *Table[D, S, M]) Controls(screen Screen, hints []string, own ...kit.Key) []kit.Key {
	var keys []kit.Key
	switch {
	case !t.Over():
		if len(hints) > 0 {
			own = append(own, kit.Bind("c", "c", hints[t.HintLevel%len(hints)]).If(!t.locked()).OnPress(func() { t.nextHint(len(hints)) }))
		}
		keys = append(own, t.undoKey(screen), t.retryKey(screen), t.newKey(screen))
		keys = append(keys, t.giveUpKeys(screen)...)
	case t.Level == 0:
		keys = []kit.Key{t.newKey(screen), t.reviewKey(screen), t.retryKey(screen), t.undoKey(screen)}
	case t.solved():
		keys = []kit.Key{t.onwardKey(screen), t.newKey(screen), t.reviewKey(screen), t.retryKey(screen)}
	default:
		keys = []kit.Key{t.retryKey(screen), t.reviewKey(screen), t.undoKey(screen), t.newKey(screen)}
		keys = append(keys, t.giveUpKeys(screen)...)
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

func (t *Table[D, S, M]) nextHint(levels int) {
	if t.HintLevel == 0 {
		t.SeeHint()
		if t.started() || t.Effort.Retries > 0 || t.Effort.Undone { // a game takes its slot only at its first move
			t.Save()
		}
	}
	t.HintLevel = (t.HintLevel + 1) % levels
	if t.Level == 0 {
		t.SaveHint()
	}
}

// askFirst puts a question before a game under way is thrown away. A puzzle is short
// enough to go without.
func (t *Table[D, S, M]) askFirst(screen Screen, question string, act func()) func() kit.Next {
	return func() kit.Next {
		if t.started() && !t.Over() && t.Level == 0 {
			return t.Confirm(screen, question, act)
		}
		act()
		return kit.Next{}
	}
}

func (t *Table[D, S, M]) newKey(screen Screen) kit.Key {
	help := "new"
	if t.Level > 0 {
		help = "another"
	} else if t.Over() {
		help = "again"
	}
	deal := func() { t.deal(screen, t.Redeal) }
	return kit.Bind("n", "n", help).If(t.Redeal != nil).Navigate(t.askFirst(screen, "Give up this game for a new one?", deal))
}

func (t *Table[D, S, M]) deal(screen Screen, replace func()) {
	if t.Level > 0 {
		t.HintLevel = 0
	}
	replace()
	screen.Refresh()
}

func (t *Table[D, S, M]) retryKey(screen Screen) kit.Key {
	allowed := !t.locked() || t.Level > 0
	return kit.Bind("r", "r", "retry").If(t.started() && allowed).Navigate(t.askFirst(screen, "Start this deal over?", func() { t.retry(screen) }))
}

func (t *Table[D, S, M]) undoKey(screen Screen) kit.Key {
	return kit.Bind("u", "u", "undo").If(t.started() && !t.locked()).OnPress(func() { t.rewind(screen, len(t.Moves)-1) })
}

func (t *Table[D, S, M]) reviewKey(screen Screen) kit.Key {
	return kit.Bind("v", "v", "review").If(t.started()).Navigate(func() kit.Next { return kit.Next{Open: screen.Review()} })
}
