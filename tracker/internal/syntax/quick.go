package syntax

// QuickMove splits a name and two plain numbers without allocating. It is the quick
// way through the lines that programs write, and gives up on anything else. If the
// name is exactly a player's, Read would give the same move.
func QuickMove(whole []byte, sep Separator) (name []byte, dx, dy int64, ok bool) {
	line := whole
	for len(line) > 0 && sep.is(line[len(line)-1]) {
		line = line[:len(line)-1]
	}
	beforeY, dy, hasY := sep.cutNumber(line)
	name, dx, hasX := sep.cutNumber(beforeY)
	if !hasY || !hasX || len(name) == 0 || name[0] == '#' || name[0] == '"' {
		return nil, 0, 0, false
	}
	mixesGaps := line[len(name)] != line[len(beforeY)]
	if mixesGaps && len(line) < len(whole) { // it may end in an empty cell
		return nil, 0, 0, false
	}
	return name, dx, dy, true
}

// cutNumber takes a number of up to 18 digits, and the separator before it, off
// the end of a line.
func (s Separator) cutNumber(line []byte) (rest []byte, n int64, ok bool) {
	i := len(line) - 1
	scale := int64(1)
	for i >= 0 && '0' <= line[i] && line[i] <= '9' && scale < 1e18 {
		n += int64(line[i]-'0') * scale
		scale *= 10
		i--
	}
	if i < 1 || scale == 1 {
		return nil, 0, false
	}
	if line[i] == '-' {
		n = -n
		i--
	}
	return line[:i], n, s.is(line[i])
}

func (s Separator) is(b byte) bool { return b == byte(s) || s == spaces && b == '\t' }
