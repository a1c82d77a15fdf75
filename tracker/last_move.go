package tracker

// MoveInfo describes one move: where it is in the file, and what it did.
type MoveInfo struct {
	// Line is the move's line number, or 0 if it did not come from a file.
	Line int64
	// Text is the first 200 characters of that line, with any tabs and control
	// characters. A move that did not come from a file is shown in the plain form.
	Text string
	// Explanation is Track's explanation without the move number. It names at most
	// eight of the players met, and is truncated to 1,000 characters.
	Explanation string
	Player      int
	// From and To are the same cell if the move was ignored.
	From, To Point
	Ignored  bool
}

// LastMove describes the current move, and returns false before the first one.
// The result is cached.
func (t *Timeline) LastMove() (MoveInfo, bool) {
	if t.At() == 0 {
		return MoveInfo{}, false
	}
	if t.lastMoveAt != t.At() {
		t.lastMove = t.describeLastMove()
		t.lastMoveAt = t.At()
	}
	return t.lastMove, true
}

func (t *Timeline) describeLastMove() MoveInfo {
	last := t.At() - 1
	step := &t.World.step
	to := t.World.Players[step.Player].At
	from := to
	if !step.ignored {
		from = Point{to.X - step.By.X, to.Y - step.By.Y}
	}
	return MoveInfo{
		Line:        int64(t.moves.at(last).line),
		Text:        t.textOf(last),
		Explanation: t.World.explainBriefly(),
		Player:      step.Player,
		From:        from,
		To:          to,
		Ignored:     step.ignored,
	}
}

// textOf returns the source line of move i, counting from 0.
func (t *Timeline) textOf(i int) string {
	player := t.moves.at(i).player
	return t.moves.text(i, t.World.Starts[player].Name)
}
