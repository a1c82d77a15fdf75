package quest

import "arcade/tracker"

// Harm is what a rival would do to the player's health by walking into them,
// if it still may: 0 or less.
func (s *State) Harm(player int) int64 { return min(0, s.variant.felt(player)) }

// Blessing is the good that a puzzle's rival would do by walking into the
// player: 0 or more. A classic rival does no favours.
func (s *State) Blessing(player int) int64 { return max(0, s.variant.felt(player)) }

// Threatened reports whether a rival who would do harm is near enough to come
// for the player. In a puzzle that means near enough to land on them next turn.
func (s *State) Threatened() bool { return s.variant.threatened() }

// RivalRoute lists the cells that a puzzle's rival has still to walk, one for
// each step of the player. It is nil in a classic quest.
func (s *State) RivalRoute(player int) []tracker.Point { return s.variant.rivalRoute(player) }
