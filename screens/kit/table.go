package kit

import (
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/table"
)

// Table is rows of text in columns. A list is a table whose columns have no titles.
// It keeps no state: a view makes one from the screen's data and cursor, and draws it.
type Table struct {
	Columns []Column
	// Rows has a span for each column. Any text is safe, and what does not fit is clipped.
	// If every column has a Width, the rows that are out of view may be nil.
	Rows [][]Span
	// Cursor is the row that is kept in view.
	Cursor int
	// Choose moves the cursor, for a click or the wheel. Without it no row is marked.
	Choose func(row int)
	// Key, if there is one, is pressed after a click has chosen a row.
	Key string
}

// Column is one column of a Table.
type Column struct {
	Title string
	// Width, if 0, is that of the widest text in the column, as far as space allows.
	Width      int
	AlignRight bool
}

const (
	cursorWidth    = 2 // of the margin that holds the cursor, or an arrow to more rows
	columnGap      = 2
	minColumnWidth = 6 // below which a column is never shrunk
)

// Table draws as many rows as fit, from the top of the canvas.
func (c Canvas) Table(t Table) {
	// The mouse handlers outlive this call, so they must not capture t and keep its rows alive.
	choose, cursor, count := t.Choose, t.Cursor, len(t.Rows)
	if choose != nil {
		c.OnWheel(func(by int) { choose(Clamp(cursor, by, count)) })
	}
	columns := t.fitColumns(c.W - cursorWidth)
	body := c
	if slices.ContainsFunc(columns, func(column Column) bool { return column.Title != "" }) {
		body = c.Below(1)
	}
	first, end := Window(t.Cursor, len(t.Rows), body.H)
	// bubbles/table always renders a header. A list has none, so that row is drawn above the
	// canvas and clipped.
	c.Print(cursorWidth, c.H-body.H-1, layOut(columns, t.Rows[first:end]))
	for i := first; i < end; i++ {
		t.decorateRow(body.Sub(0, i-first, c.W, 1), columns, i)
	}
	body.drawScrollArrows(first, end, len(t.Rows))
}

// Width returns the width that the table needs to show all its text.
func (t Table) Width() int {
	width := cursorWidth - columnGap
	for _, column := range t.fitColumns(math.MaxInt) {
		width += column.Width + columnGap
	}
	return width
}

// fitColumns sizes each column that has no Width to its text. If the total exceeds room, those
// columns shrink, last first, down to minColumnWidth.
func (t Table) fitColumns(room int) []Column {
	columns := slices.Clone(t.Columns)
	var flexible []*Column
	total := -columnGap
	for i := range columns {
		if columns[i].Width == 0 {
			columns[i].Width = max(1, min(t.widestText(i), room))
			flexible = append(flexible, &columns[i])
		}
		total += columns[i].Width + columnGap
	}
	for _, column := range slices.Backward(flexible) {
		cut := max(0, min(total-room, column.Width-minColumnWidth))
		column.Width -= cut
		total -= cut
	}
	return columns
}

func (t Table) widestText(column int) int {
	widest := Width(Plain.Text(t.Columns[column].Title))
	for _, row := range t.Rows {
		widest = max(widest, Width(row[column]))
	}
	return widest
}

// layOut renders the rows with bubbles/table. It passes unstyled text, because the table would
// count escape codes as part of a cell's width.
func layOut(columns []Column, rows [][]Span) string {
	titles := make([]table.Column, len(columns))
	for i, column := range columns {
		titles[i] = table.Column{Title: column.fit(column.Title), Width: column.Width + columnGap}
	}
	texts := make([]table.Row, len(rows))
	for y, row := range rows {
		for i, span := range row {
			texts[y] = append(texts[y], columns[i].fit(span.text))
		}
	}
	styles := table.Styles{Header: Muted.Lipgloss()}
	return table.New(table.WithStyles(styles), table.WithColumns(titles), table.WithRows(texts), table.WithHeight(1+len(rows))).View()
}

// fit spells out control characters, and then clips and aligns the text to the column.
func (column Column) fit(text string) string {
	text = Clip(text, column.Width)
	if column.AlignRight {
		return strings.Repeat(" ", max(0, column.Width-Width(Plain.Text(text)))) + text
	}
	return text
}

// decorateRow adds the colours, the cursor and the click handler to a row that has been drawn.
func (t Table) decorateRow(c Canvas, columns []Column, row int) {
	chosen := t.Choose != nil && row == t.Cursor
	x := cursorWidth
	for i, span := range t.Rows[row] {
		if chosen && i == 0 {
			span.style = Accent.Bold()
		}
		c.Sub(x, 0, columns[i].Width, 1).restyle(span.style)
		x += columns[i].Width + columnGap
	}
	if chosen {
		c.Put(0, 0, Choice("", true))
	}
	if choose := t.Choose; choose != nil {
		c.Choose(func() { choose(row) }, t.Key)
	}
}

// restyle changes the style of the first row's text, and leaves its background and its blanks.
func (c Canvas) restyle(style Style) {
	for x := range c.W {
		if drawn := c.at(x, 0); drawn != nil && drawn.glyph != ' ' {
			drawn.style = style.over(drawn.style)
		}
	}
}

// drawScrollArrows draws arrows in the margin if there are rows out of view. They never cover the cursor.
func (c Canvas) drawScrollArrows(first, end, count int) {
	point := func(y int, arrow rune) {
		if margin := c.at(0, y); margin != nil && margin.glyph != '▸' {
			c.Set(0, y, arrow, Muted)
		}
	}
	if first > 0 {
		point(0, '↑')
	}
	if end < count {
		point(c.H-1, '↓')
	}
}
