package hotcold

import "arcade/screens/kit"

// label is text that belongs at a column of the number line, and may be moved aside.
type label struct {
	x      int
	text   kit.Span
	number int
}

// next is the first column at which another label may follow.
func (l label) next() int { return l.x + kit.Width(l.text) + 1 }

// spread moves the labels of one row, which are in order, until they neither touch nor leave it.
func spread(row []label, width int) {
	free := 0
	for i := range row {
		row[i].x = max(row[i].x, free)
		free = row[i].next()
	}
	free = width + 1
	for i := len(row) - 1; i >= 0; i-- {
		row[i].x -= max(0, row[i].next()-free)
		free = row[i].x
	}
}

// stack shares labels of two columns among some rows, the first of which is nearest the
// line. Each takes the first row that is free at its place, so a run of marks makes stairs:
//
//	  88 91
//	 87 90
//	86 89   94
//
// If no row is free there, it takes the one in which it has least far to move.
func stack(labels []label, rowCount, width int) [][]label {
	rows, free := make([][]label, rowCount), make([]int, rowCount)
	capacity := (width + 1) / 3
	for _, l := range labels {
		best := rowCount - 1
		for i := rowCount - 2; i >= 0; i-- {
			asNear := max(free[i], l.x) <= max(free[best], l.x)
			if len(rows[i]) < capacity && (asNear || len(rows[best]) >= capacity) {
				best = i
			}
		}
		l.x = max(l.x, free[best])
		rows[best], free[best] = append(rows[best], l), l.next()
	}
	for _, row := range rows {
		spread(row, width)
	}
	return rows
}
