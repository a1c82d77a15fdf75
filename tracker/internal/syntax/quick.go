package syntax

import "bytes"

// maxDigits is the number of digits that always fits in an int64.
const maxDigits = 18

// QuickMove is the fast path for the moves that programs and spreadsheets write. It
// splits a name and two plain numbers without allocating, and gives up on anything else.
// If the name is exactly a player's, Parse would return the same move.
func (p *Parser) QuickMove(line []byte) (name []byte, dx, dy int64, ok bool) {
	if len(line) == 0 || line[0] == '#' || p.separator == undecided {
		return nil, 0, 0, false
	}
	if p.separator != spaces || line[0] == '"' || isBlank(line[0]) {
		return p.quickCells(line)
	}
	trimmed := line
	for isBlank(trimmed[len(trimmed)-1]) {
		trimmed = trimmed[:len(trimmed)-1]
	}
	beforeY, dy, hasY := cutNumber(trimmed)
	name, dx, hasX := cutNumber(beforeY)
	if !hasY || !hasX {
		return p.quickCells(line)
	}
	// `Al 1⇥5⇥` mixes tabs and spaces, so it could also be `Al 1` with an empty y.
	mayEndInEmptyCell := len(trimmed) < len(line) && line[len(name)] != line[len(beforeY)]
	return name, dx, dy, !mayEndInEmptyCell
}

// cutNumber removes a plain number, and the blank before it, from the end of a line.
func cutNumber(line []byte) (rest []byte, n int64, ok bool) {
	scale := int64(1)
	for i := len(line) - 1; i > 0; i-- {
		digit := line[i] - '0'
		switch {
		case digit <= 9:
			n += int64(digit) * scale
			scale *= 10
		case i == len(line)-1 || i < len(line)-1-maxDigits:
			return nil, 0, false
		case line[i] == '-':
			return line[:i-1], -n, isBlank(line[i-1])
		default:
			return line[:i], n, isBlank(line[i])
		}
	}
	return nil, 0, false
}

func isBlank(b byte) bool { return b == ' ' || b == '\t' }

// quickCells is QuickMove for a row of exactly three cells, which may be quoted or padded.
func (p *Parser) quickCells(line []byte) (name []byte, dx, dy int64, ok bool) {
	sep := p.separator
	if sep == spaces {
		sep = tabs
	}
	var cell []byte
	for range p.padding.indent {
		cell, line, ok = sep.cutCell(line)
		if !ok || len(cell) > 0 || sep != p.padding.separator {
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

// cutCell removes the first cell from a line. It gives up on a quoted cell that contains a quote.
func (s separator) cutCell(line []byte) (cell, rest []byte, ok bool) {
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

// plainNumber parses digits with an optional minus sign.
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
	return n, len(unsigned) > 0 && len(unsigned) <= maxDigits
}
