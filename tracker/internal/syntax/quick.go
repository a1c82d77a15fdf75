package syntax

import "bytes"

// mostDigits is how many always fit in 64 bits.
const mostDigits = 18

// QuickMove splits a name and two plain numbers without allocating. It is the quick
// way through the lines that programs and spreadsheets write, and gives up on anything
// else. If the name is exactly a player's, Read would give the same move.
func (s *Shape) QuickMove(line []byte, sep Separator) (name []byte, dx, dy int64, ok bool) {
	if len(line) == 0 || line[0] == '#' {
		return nil, 0, 0, false
	}
	if line[0] == '"' || sep.is(line[0]) || s.sheet.indent > 0 {
		return s.quickCells(line, sep)
	}
	filled := line
	for sep.is(filled[len(filled)-1]) {
		filled = filled[:len(filled)-1]
	}
	beforeY, dy, hasY := sep.cutNumber(filled)
	name, dx, hasX := sep.cutNumber(beforeY)
	if !hasY || !hasX {
		return s.quickCells(line, sep)
	}
	mayEndInEmptyCell := len(filled) < len(line) && line[len(name)] != line[len(beforeY)] // it mixes tabs and spaces
	return name, dx, dy, !mayEndInEmptyCell
}

// cutNumber takes a plain number, and the separator before it, off the end of a line.
func (s Separator) cutNumber(line []byte) (rest []byte, n int64, ok bool) {
	scale := int64(1)
	for i := len(line) - 1; i > 0; i-- {
		digit := line[i] - '0'
		switch {
		case digit <= 9:
			n += int64(digit) * scale
			scale *= 10
		case i == len(line)-1 || i < len(line)-1-mostDigits:
			return nil, 0, false
		case line[i] == '-':
			return line[:i-1], -n, s.is(line[i-1])
		default:
			return line[:i], n, s.is(line[i])
		}
	}
	return nil, 0, false
}

func (s Separator) is(b byte) bool { return b == byte(s) || s == spaces && b == '\t' }

// quickCells is QuickMove for a row whose cells are in quotes, or start past column A.
func (s *Shape) quickCells(line []byte, sep Separator) (name []byte, dx, dy int64, ok bool) {
	if sep == spaces {
		sep = tabs
	}
	var cell []byte
	for range s.sheet.indent {
		cell, line, ok = sep.cutCell(line)
		if !ok || len(cell) > 0 || sep != s.sheet.separator {
			return nil, 0, 0, false
		}
	}
	name, line, hasName := sep.cutCell(line)
	x, line, hasX := sep.cutCell(line)
	y, line, hasY := sep.cutCell(line)
	for len(line) > 0 {
		cell, line, ok = sep.cutCell(line)
		if !ok || len(cell) > 0 {
			return nil, 0, 0, false
		}
	}
	dx, xIsPlain := plainNumber(x)
	dy, yIsPlain := plainNumber(y)
	return name, dx, dy, hasName && hasX && hasY && xIsPlain && yIsPlain && len(name) > 0 && name[0] != '#'
}

// cutCell takes the first cell off a line, unless it has a quotation mark of its own.
func (s Separator) cutCell(line []byte) (cell, rest []byte, ok bool) {
	isQuoted := len(line) > 0 && line[0] == '"'
	if !isQuoted {
		for i, b := range line {
			if b == byte(s) {
				return line[:i], line[i+1:], true
			}
		}
		return line, nil, true
	}
	end := 1
	for end < len(line) && line[end] != '"' {
		end++
	}
	switch {
	case end == len(line)-1:
		return line[1:end], nil, true
	case end < len(line) && line[end+1] == byte(s):
		return line[1:end], line[end+2:], true
	}
	return nil, nil, false
}

// plainNumber reads digits, and a minus before them.
func plainNumber(cell []byte) (n int64, ok bool) {
	unsigned, negative := bytes.CutPrefix(cell, []byte("-"))
	for _, b := range unsigned {
		if b < '0' || b > '9' {
			return 0, false
		}
		n = 10*n + int64(b-'0')
	}
	if negative {
		n = -n
	}
	return n, len(unsigned) > 0 && len(unsigned) <= mostDigits
}
