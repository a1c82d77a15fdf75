package tracker

import "testing"

func TestCellsSpreadDifferentlyInEachTable(t *testing.T) {
	const cells = 4096
	one, _ := newTable(cells)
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
			t.Errorf("%s takes %d slots, and %d are the same in another table", name, len(slots), alike)
		}
	}
}
