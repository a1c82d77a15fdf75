package tracker

// Told is one move, for someone who wants to know where it came from and what it did.
type Told struct {
	// Line is the move's line in its file, or 0 if it came from none.
	Line int64
	// Text is that line as it was written, tabs and control characters included,
	// up to 200 characters. A move from no file is given as a file would have it.
	Text string
	// Story is what Track would explain, without the number. It names eight of a
	// crowd and counts the rest, and is cut short at 1,000 characters.
	Story  string
	Player int
	// From and To are the same cell if the move was ignored.
	From, To Point
	Ignored  bool
}

// LastMove tells of the move that the world was last wound past, if there is one.
// The answer is kept, so it costs nothing to ask again.
func (t *Timeline) LastMove() (Told, bool) {
	if t.At() == 0 {
		return Told{}, false
	}
	if t.toldAt != t.At() {
		t.told = t.tellLastMove()
		t.toldAt = t.At()
	}
	return t.told, true
}

func (t *Timeline) tellLastMove() Told {
	last := t.At() - 1
	step := &t.World.step
	to := t.World.Players[step.Player].At
	from := to
	if !step.ignored {
		from = Point{to.X - step.By.X, to.Y - step.By.Y}
	}
	return Told{
		Line:    int64(t.script.at(last).line),
		Text:    t.textOf(last),
		Story:   t.World.explainBriefly(),
		Player:  step.Player,
		From:    from,
		To:      to,
		Ignored: step.ignored,
	}
}

// textOf is the line of a move, counting from 0.
func (t *Timeline) textOf(i int) string {
	player := t.script.at(i).player
	return t.script.text(i, t.World.Starts[player].Name)
}
