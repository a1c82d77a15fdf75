// Package duel draws the game for two. It does not know where the other side's moves
// come from: the computer, a friend at the same keyboard and a visitor far away are all
// behind a duel.Table.
package duel

import (
	"fmt"
	"slices"
	"time"

	"arcade/game/duel"
	"arcade/screens/kit"
)

// standing adds the words and pictures for a duel.Standing.
type standing struct{ duel.Standing }

type screen struct {
	kit.Clock
	table    duel.Table
	actions  duel.Actions
	standing standing
	// closed ends the wait for changes. It is nil until the screen is first shown.
	closed chan struct{}

	cursor int
	// typedOne tells that the cursor was last moved by typing 1, which may begin 10 or 11.
	typedOne bool
	refusal  error
	hinting  bool
	// settled counts the moves that were on show before the animation began.
	settled int
	// hurried tells that the key being handled came before the player had seen the last move.
	hurried bool
}

// New makes the screen of a duel. It closes the table when it is closed itself.
func New(table duel.Table, actions duel.Actions) kit.Screen { return newScreen(table, actions) }

func newScreen(table duel.Table, actions duel.Actions) *screen {
	s := &screen{table: table, actions: actions}
	s.pull()
	return s
}

func (s *screen) Title() (string, []string) {
	notes := slices.Clone(s.standing.Notes)
	if s.standing.Practice {
		notes = append(notes, "practice")
	} else if s.standing.Assisted {
		notes = append(notes, "assisted")
	}
	if match := s.standing.Series; match.Games > 1 {
		notes = append(notes, fmt.Sprintf("game %d of %d", len(match.Earlier)+1, match.Games))
	}
	return "Duel", notes
}

func (s *screen) Rules() string {
	rules := duel.Rules + "\nA chest marked × has no full neighbour. It is a leftover, and goes to whoever opens last."
	if rival := s.standing.Players[duel.Leora].Rival; rival > 0 {
		rules += fmt.Sprintf("\nYour rival is %s the %s. %s", rival.Name(), characters[rival].animal, characters[rival].style)
	}
	if s.standing.Series.Games > 1 {
		rules += "\nA match is two games, each on a fresh cave, and each side opens one of them."
	}
	if s.actions.Hint != nil {
		rules += "\nThe hint ★ is exact. A hint or an undo marks the game as assisted. It is saved after every move."
	}
	return rules
}

func (s *screen) Update(event kit.Event) kit.Next {
	switch event.(type) {
	case kit.Shown:
		next := s.pull()
		if s.closed == nil {
			s.closed = make(chan struct{})
			next.Wait = s.waitForChange()
		}
		return next
	case kit.Alarm:
		return s.pull()
	case kit.Interrupt:
		s.hurried = s.hasNewsToShow()
	case kit.Closed:
		if s.closed != nil {
			close(s.closed)
		}
		s.table.Close()
	}
	return s.Clock.Update(event)
}

// waitForChange is for Next.Wait. Each wait ends by asking for the next, so there is only ever one.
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
			next := s.pull()
			next.Wait = s.waitForChange()
			return next
		}
	}
}

// pull copies how things stand, and animates the moves that are new. While a clock runs,
// it asks to be woken when the seconds on show will change.
func (s *screen) pull() kit.Next {
	old := s.standing
	s.standing = standing{s.table.Standing()}
	if s.standing.Game != old.Game || s.standing.Over() != old.Over() {
		s.refusal, s.hinting = nil, false
		s.keepCursorLegal()
		s.animateFrom(old.Game)
	}
	if !s.standing.Timed || s.standing.Over() || s.standing.Paused != "" {
		return kit.Next{}
	}
	left := max(0, s.standing.Players[s.standing.Game.Turn()].Clock)
	if left == 0 { // the table is about to end the game
		return kit.Next{Alarm: time.Second}
	}
	return kit.Next{Alarm: left%time.Second + time.Millisecond}
}

// Keys leaves out what is never actions, so that the help does not list it.
func (s *screen) Keys() []kit.Key {
	if s.standing.Over() {
		return s.keysAfterTheGame()
	}
	if !s.standing.Players[duel.Leroy].Here && !s.standing.Players[duel.Leora].Here {
		return nil
	}
	mayMove := s.standing.TurnIsHere()
	keys := []kit.Key{
		kit.Bind("left right up down", "←↑↓→", "choose").If(mayMove).OnKey(s.moveCursor),
		s.enterKey("take", s.take).If(mayMove),
		kit.Bind(kit.Digits, "0-9", "choose by number").If(mayMove).OnKey(s.typeDigit).Quiet(),
	}
	if s.actions.Hint != nil {
		keys = append(keys, kit.Bind("c", "c", "hint").If(mayMove).Navigate(s.toggleHint))
	}
	if s.actions.Undo != nil {
		_, moved := s.standing.LastMoveHere()
		keys = append(keys, kit.Bind("u", "u", "undo").If(moved).Navigate(s.undo))
	}
	if s.actions.Resign != nil {
		keys = append(keys, kit.Bind("g", "g", "resign").Navigate(func() kit.Next { return kit.Ask(s, "Resign this game?", s.actions.Resign) }))
	}
	return keys
}

func (s *screen) keysAfterTheGame() (keys []kit.Key) {
	if s.actions.Rematch != nil {
		onward := "rematch"
		if s.standing.Series.GoesOn() {
			onward = "next game"
		}
		keys = append(keys, s.enterKey(onward, s.actions.Rematch))
	}
	if rival, invited := s.standing.NextRival(); invited && s.actions.Challenge != nil {
		keys = append(keys, kit.Bind("n", "n", "next rival").Navigate(func() kit.Next {
			s.actions.Challenge(rival)
			return s.pull()
		}))
	}
	review := func() kit.Next { return kit.Next{Open: newReview(s)} }
	return append(keys, kit.Bind("v", "v", "review").If(s.standing.Game.Made() > 0).Navigate(review))
}

// enterKey does nothing more than hurry an animation that still had news to show. Otherwise an
// impatient Enter would take a chest that the player never chose, or wipe the result away.
func (s *screen) enterKey(help string, act func()) kit.Key {
	return kit.Bind("enter space", "enter", help).Navigate(func() kit.Next {
		if !s.hurried {
			act()
		}
		return s.pull()
	})
}

func (s *screen) take() {
	s.typedOne = false
	s.refusal = s.table.Offer(duel.Move{Number: s.standing.Game.Made(), Chest: s.cursor})
}

func (s *screen) toggleHint() kit.Next {
	s.hinting = !s.hinting
	s.actions.Hint()
	return s.pull()
}

func (s *screen) undo() kit.Next {
	number, _ := s.standing.LastMoveHere()
	s.point(s.standing.Game.Taken()[number])
	s.actions.Undo(number)
	return s.pull()
}
