package tracker

// plainMove reads an exact name and two plain numbers without allocating. It is
// the quick way through the lines that programs write, and gives up on anything
// else. Where it does give a move, the general way would give the same.
func (r *reader) plainMove() (Move, bool) {
	sep := r.separator
	line := r.text
	for len(line) > 0 && sep.is(line[len(line)-1]) {
		line = line[:len(line)-1]
	}
	beforeY, dy, hasY := sep.cutNumber(line)
	name, dx, hasX := sep.cutNumber(beforeY)
	if !hasY || !hasX || len(name) == 0 || name[0] == '#' || name[0] == '"' {
		return Move{}, false
	}
	mixesGaps := line[len(name)] != line[len(beforeY)]
	if mixesGaps && len(line) < len(r.text) { // it may end in an empty cell
		return Move{}, false
	}
	player := *r.slotOf(name)
	return Move{int(player), Point{dx, dy}}, player != nobody
}

// cutNumber takes a number of up to 18 digits, and the separator before it, off
// the end of a line.
func (s separator) cutNumber(line []byte) (rest []byte, n int64, ok bool) {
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

func (s separator) is(b byte) bool { return b == byte(s) || s == spaces && b == '\t' }
