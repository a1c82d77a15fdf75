package diagnosis

import (
	"slices"

	"arcade/tracker"
)

// sentinel describes a program that "removes" a charm by moving it to a cell where it
// expects no player to go. A player who does go there can pick the charm up again.
type sentinel struct {
	mistake Mistake
	cell    tracker.Point
	// The position that the report lists depends on how the program stores a held charm.
	// With neither flag, it remembers the position from the file.
	copied bool // it copies the charm before moving it, so only a second holder lists the sentinel
	shared bool // it keeps the moved charm, so every holder lists the sentinel
}

var sentinels = []sentinel{
	{mistake: hiddenAtMinusOne, cell: tracker.Point{X: -1, Y: -1}},
	{mistake: hiddenAtMinusOneCopied, cell: tracker.Point{X: -1, Y: -1}, copied: true},
	{mistake: hiddenAtMinusOneShared, cell: tracker.Point{X: -1, Y: -1}, shared: true},
	{mistake: hiddenAtOrigin},
	{mistake: hiddenAtOriginCopied, copied: true},
	{mistake: hiddenAtOriginShared, shared: true},
}

// setUpSentinel finds the hypothesis's sentinel, if it has one. It then appends a moved
// copy of every charm to s.charms, for the report to list.
func (s *simulator) setUpSentinel() {
	s.sentinel = nil
	for i := range sentinels {
		if s.Makes[sentinels[i].mistake] {
			s.sentinel = &sentinels[i]
		}
	}
	if s.sentinel == nil {
		return
	}
	originals := s.charms
	s.charms = slices.Clip(originals)
	for _, charm := range originals {
		charm.At = s.sentinel.cell
		s.charms = append(s.charms, charm)
	}
}

// asHeld returns the index in s.charms under which a charm being picked up is listed.
func (s *simulator) asHeld(index int) int {
	if s.sentinel != nil && (s.sentinel.shared || s.sentinel.copied && s.gone[index]) {
		return index + len(s.gone)
	}
	return index
}
