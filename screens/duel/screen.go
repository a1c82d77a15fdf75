// Package duel draws the two-player game. It plays through a duel.Table, so the same screen serves
// games against the computer, a friend at the same keyboard, and a visitor on a server.
package duel

import (
	"fmt"
	"slices"
	"time"

	"arcade/game/duel"
	"arcade/screens/kit"
)

// snapshot adds text and drawing methods to a duel.Snapshot.
type snapshot struct{ duel.Snapshot }

type screen struct {
	kit.Animation
	table    duel.Table
	actions  duel.Actions
	snapshot snapshot
	// closed ends the wait for changes. It is nil until the screen is first shown.
	closed chan struct{}

	cursor int
	// typedOne means that the last key was 1, which may be the first digit of 10 or 11.
	typedOne bool
	moveErr  error
	hinting  bool
	// confirmingResign is set while the screen asks whether to resign. Unlike a dialog, it can close by itself.
	confirmingResign bool
	// rangBell means that the bell has announced the current live game.
	rangBell bool
	// shownMoves is the number of moves that were already on screen when the animation began.
	shownMoves int
	// skippedAnimation means that the current key arrived before the last move had been shown.
	skippedAnimation bool
}

// New returns the screen of a duel. Closing the screen closes the table.
func New(table duel.Table, actions duel.Actions) kit.Screen { return newScreen(table, actions) }

func newScreen(table duel.Table, actions duel.Actions) *screen {
	s := &screen{table: table, actions: actions}
	s.takeSnapshot()
	return s
}

func (s *screen) Title() (string, []string) {
	notes := slices.Clone(s.snapshot.Notes)
	if s.snapshot.Practice {
		notes = append(notes, "practice")
	} else if s.snapshot.Assisted {
		notes = append(notes, "assisted")
	}
	if match := s.snapshot.Series; match.Games > 1 {
		notes = append(notes, fmt.Sprintf("game %d of %d", len(match.Earlier)+1, match.Games))
	}
	return "Duel", notes
}

func (s *screen) Rules() string {
	rules := duel.Rules + "\nA chest marked × is a leftover: no full chest is joined to it, so nobody can take it. It goes to whoever opens last."
	if rival := s.snapshot.Players[duel.Leora].Rival; rival > 0 {
		rules += fmt.Sprintf("\nYour rival is %s the %s. %s", rival.Name(), characters[rival].animal, characters[rival].style)
	}
	if s.snapshot.Series.Games > 1 {
		rules += "\nA match is two games, each in a new cave, and each side opens one of them."
	}
	if s.snapshot.Timed {
		rules += "\nA player whose clock runs out loses, and so does one who stays away for a minute. " +
			"The game does not count if it ends before both sides have moved, or if both leave."
	}
	if s.actions.Hint != nil {
		rules += "\nThe hint ★ shows a best move. Using a hint or an undo marks the game as assisted."
	}
	return rules
}

func (s *screen) Update(event kit.Event) kit.Next {
	switch event.(type) {
	case kit.Shown:
		next := s.refresh()
		if s.closed == nil {
			s.closed = make(chan struct{})
			next.Wait = s.waitForChange()
		}
		return next
	case kit.Alarm:
		return s.refresh()
	case kit.Interrupt:
		s.skippedAnimation = s.hasUnseenMoves()
	case kit.Closed:
		if s.closed != nil {
			close(s.closed)
		}
		s.table.Close()
	}
	return s.Animation.Update(event)
}

// waitForChange returns a function for Next.Wait. Each wait starts the next, so only one is ever pending.
func (s *screen) waitForChange() func() func() kit.Next {
	changed, closed := s.table.Changed(), s.closed
	if changed == nil {
		return nil
	}
	return func() func() kit.Next {
		select {
		case <-changed:
		case <-closed:
			return func() kit.Next { return kit.Next{} }
		}
		return func() kit.Next {
			next := s.refresh()
			next.Wait = s.waitForChange()
			return next
		}
	}
}

// takeSnapshot copies the table's state, and animates any new moves.
func (s *screen) takeSnapshot() {
	old := s.snapshot
	s.snapshot = snapshot{s.table.Snapshot()}
	if s.snapshot.Game != old.Game || s.snapshot.Over() != old.Over() {
		s.moveErr, s.hinting = nil, false
		s.keepCursorLegal()
		s.animateFrom(old.Game)
	}
	if s.snapshot.Over() || s.snapshot.Game.BothMoved() != old.Game.BothMoved() { // an abort must not turn into a loss
		s.confirmingResign = false
	}
}

// refresh takes a snapshot. It rings the bell when a live game begins, and while a clock runs it
// sets an alarm for when the displayed seconds will change.
func (s *screen) refresh() kit.Next {
	s.takeSnapshot()
	if !s.snapshot.Timed || s.snapshot.Over() || s.snapshot.Paused != "" {
		s.rangBell = false
		return kit.Next{}
	}
	_, playing := s.snapshot.OwnSide()
	next := kit.Next{Bell: playing && !s.rangBell && !s.snapshot.Game.BothMoved(), Alarm: time.Second}
	s.rangBell = true
	if left := s.snapshot.Players[s.snapshot.Game.Turn()].Clock; left > 0 { // at 0 the table is about to end the game
		next.Alarm = left%time.Second + time.Millisecond
	}
	return next
}

// Keys omits the actions that the table never offers, so that the help does not list them.
func (s *screen) Keys() []kit.Key {
	if s.snapshot.Over() {
		return s.keysAfterTheGame()
	}
	if !s.snapshot.Players[duel.Leroy].Local && !s.snapshot.Players[duel.Leora].Local {
		return nil
	}
	if s.confirmingResign {
		return s.resignKeys()
	}
	mayMove := s.snapshot.IsLocalTurn()
	keys := []kit.Key{
		kit.Bind("left right up down", "←↑↓→", "choose").If(mayMove).OnKey(s.moveCursor),
		s.enterKey("take", s.take).If(mayMove),
		kit.Bind(kit.Digits, "0-9", "choose by number").If(mayMove).OnKey(s.typeDigit).HideFromFooter(),
	}
	if s.actions.Hint != nil {
		keys = append(keys, kit.Bind("c", "c", "hint").If(mayMove).Navigate(s.toggleHint))
	}
	if s.actions.Undo != nil {
		_, moved := s.snapshot.LastLocalMove()
		keys = append(keys, kit.Bind("u", "u", "undo").If(moved).Navigate(s.undo))
	}
	if s.actions.Resign != nil {
		keys = append(keys, kit.Bind("g", "g", s.resignLabel()).OnPress(func() { s.confirmingResign = true }))
	}
	return keys
}

func (s *screen) resignLabel() string {
	if s.snapshot.Game.BothMoved() {
		return "resign"
	}
	return "abort"
}

func (s *screen) resignKeys() []kit.Key {
	return []kit.Key{
		kit.Bind("y enter", "y", s.resignLabel()).Navigate(func() kit.Next {
			s.actions.Resign()
			return s.refresh()
		}),
		kit.Bind("n esc", "n", "play on").OnPress(func() { s.confirmingResign = false }),
	}
}

func (s *screen) keysAfterTheGame() (keys []kit.Key) {
	if s.actions.Rematch != nil {
		label := "rematch"
		if s.snapshot.Series.HasNext() {
			label = "next game"
		}
		keys = append(keys, s.enterKey(label, s.actions.Rematch).If(!s.snapshot.NoRematch))
	}
	if rival, found := s.snapshot.NextRival(); found && s.actions.Challenge != nil {
		keys = append(keys, kit.Bind("n", "n", "next rival").Navigate(func() kit.Next {
			s.actions.Challenge(rival)
			return s.refresh()
		}))
	}
	review := func() kit.Next { return kit.Next{Open: newReview(s)} }
	return append(keys, kit.Bind("v", "v", "review").If(s.snapshot.Game.MoveCount() > 0).Navigate(review))
}

// enterKey binds Enter. If the key cut short the animation of an unseen move, it does nothing else.
// Otherwise an impatient Enter would take a chest that the player never chose, or dismiss the result.
func (s *screen) enterKey(help string, act func()) kit.Key {
	return kit.Bind("enter space", "enter", help).Navigate(func() kit.Next {
		if !s.skippedAnimation {
			act()
		}
		return s.refresh()
	})
}

func (s *screen) take() {
	s.typedOne = false
	s.moveErr = s.table.Play(duel.Move{Number: s.snapshot.Game.MoveCount(), Chest: s.cursor})
}

func (s *screen) toggleHint() kit.Next {
	s.hinting = !s.hinting
	s.actions.Hint()
	return s.refresh()
}

func (s *screen) undo() kit.Next {
	number, _ := s.snapshot.LastLocalMove()
	s.setCursor(s.snapshot.Game.Taken()[number])
	s.actions.Undo(number)
	return s.refresh()
}
