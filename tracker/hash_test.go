package tracker

import (
	"hash/maphash"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func reseed(t *testing.T) {
	before := hashSeed
	hashSeed = maphash.MakeSeed()
	t.Cleanup(func() { hashSeed = before })
}

func TestCellsSpreadDifferentlyWithEachSeed(t *testing.T) {
	const cells = 4096
	one, _ := newTable(cells)
	reseed(t)
	other, _ := newTable(cells)
	for name, cell := range map[string]func(i int64) Point{
		"a grid":     func(i int64) Point { return Point{i % 64, i / 64} },
		"a diagonal": func(i int64) Point { return Point{i, -i} },
		"far apart":  func(i int64) Point { return Point{i << 50, i << 40} },
	} {
		slots, alike := map[int]bool{}, 0
		for i := range int64(cells) {
			slot := one.slot(one.hashCell(cell(i)))
			slots[slot] = true
			if slot == other.slot(other.hashCell(cell(i))) {
				alike++
			}
		}
		if len(slots) < cells/2 || alike > cells/10 {
			t.Errorf("%s takes %d slots, and %d are the same with another seed", name, len(slots), alike)
		}
	}
}

func TestNoResultDependsOnTheSeed(t *testing.T) {
	rapid.Check(t, func(drawn *rapid.T) {
		setup, rule, moves := drawWorld(drawn, false)
		play := func() []Event {
			reseed(t)
			timeline := NewTimeline(setup, rule)
			for _, move := range moves {
				_ = timeline.Append(move)
			}
			return slices.Collect(timeline.Events())
		}
		if first, second := play(), play(); !slices.Equal(first, second) {
			drawn.Fatalf("the events are %v, and then %v", first, second)
		}
	})
}
