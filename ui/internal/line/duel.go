package line

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"arcade/game/chestgame"
	"arcade/game/duel"
	"arcade/tracker/printable"
)

// Duel plays one game at a table, and closes it. The sides are always called Leroy and
// Leora, whoever plays them, so that a program can read the lines.
func Duel(ctx context.Context, c *Console, table duel.Table, actions duel.Actions) error {
	defer table.Close()
	d := duelLines{Console: c, table: table, actions: actions}
	d.printIntro(table.Snapshot())
	for {
		snapshot := table.Snapshot()
		if snapshot.Over() {
			c.Flush() // before any more is printed, which a closed pipe could cut short
		}
		d.printChanges(snapshot)
		switch {
		case snapshot.Over():
			d.printResult(snapshot)
			return nil
		case snapshot.IsLocalTurn():
			if err := d.askForMove(snapshot); err != nil {
				return err
			}
		default:
			select {
			case <-table.Changed():
			case <-ctx.Done():
				return context.Cause(ctx)
			}
		}
	}
}

type duelLines struct {
	*Console
	table   duel.Table
	actions duel.Actions
	// printedMoves counts the moves printed so far, and lastStatus is the last status seen.
	printedMoves int
	lastStatus   string
	// pendingInput is not nil while a goroutine is reading a line.
	pendingInput chan inputLine
}

type inputLine struct {
	text string
	ok   bool
	err  error
}

func (d *duelLines) printIntro(snapshot duel.Snapshot) {
	d.say("=== Duel ===", duel.Rules)
	for side, player := range snapshot.Players {
		who := printable.Text(player.Name)
		if player.Local {
			who = "you"
		} else if player.Rival > 0 {
			who = fmt.Sprintf("%s, rival %d of %d", who, player.Rival, duel.Strongest)
		}
		d.say(fmt.Sprintf("%v is played by %s.", duel.Side(side), who))
	}
	if d.actions.Hint != nil && d.actions.Undo != nil {
		d.say("You may also type hint or undo.")
	}
	if d.actions.Resign != nil {
		d.say("You may also type resign.")
	}
	d.say(fmt.Sprint("Seed: ", snapshot.Game.Deal().Seed))
	if !snapshot.IsLocalTurn() || snapshot.Game.MoveCount() > 0 { // or the first question will show it
		d.printPosition(snapshot, snapshot.Game.At(0))
	}
}

// printChanges prints the moves and the status that are new.
func (d *duelLines) printChanges(snapshot duel.Snapshot) {
	g := snapshot.Game
	for taken := g.Taken(); d.printedMoves < len(taken); d.printedMoves++ {
		d.printAward(g, g.Mover(d.printedMoves), taken[d.printedMoves])
	}
	if status := d.newStatus(snapshot); status != "" {
		d.say(status)
	}
}

// newStatus returns a sentence such as that the opponent is away, unless it has been returned already.
func (d *duelLines) newStatus(snapshot duel.Snapshot) string {
	status := cmp.Or(snapshot.Paused, snapshot.News)
	if status == d.lastStatus || snapshot.Over() {
		return ""
	}
	d.lastStatus = status
	return printable.Text(status)
}

func (d *duelLines) printAward(g duel.Game, side duel.Side, chest int) {
	d.sayAward(chestgame.Award{Chest: chest, Value: g.Deal().Cave.Values[chest], ToLeroy: side == duel.Leroy})
}

func (d *duelLines) printPosition(snapshot duel.Snapshot, g duel.Game) {
	cave := g.Deal().Cave
	d.say()
	d.sayCave(cave, g.Full())
	d.sayScores(g.Score(duel.Leroy), g.Score(duel.Leora))
	leftovers, to := g.Leftovers()
	d.say(fmt.Sprintf("Leftovers as things stand: %d to %v", cave.Sum(leftovers), to))
	if snapshot.Timed {
		d.say(fmt.Sprintf("Seconds left: Leroy: %d Leora: %d",
			int(snapshot.Players[duel.Leroy].Clock.Seconds()), int(snapshot.Players[duel.Leora].Clock.Seconds())))
	}
}

// askForMove asks until an answer has changed the game, or the game has changed meanwhile.
func (d *duelLines) askForMove(snapshot duel.Snapshot) error {
	g, kind := snapshot.Game, "opening"
	if g.Answering() {
		kind = "answer"
	}
	d.printPosition(snapshot, g)
	d.say("Legal moves: " + listChests(g.Legal()))
	for now := snapshot; now.Game == g && now.IsLocalTurn(); now = d.table.Snapshot() {
		fmt.Fprintf(d.Out, "Enter treasure index for %v's %s: ", g.Turn(), kind)
		input, received := d.awaitInput(g)
		if !input.ok || !d.Echoed {
			d.say()
		}
		switch {
		case !received:
			return nil
		case input.err != nil:
			return fmt.Errorf("cannot read the input: %w", input.err)
		case !input.ok:
			return errInputEnded
		}
		d.handleAnswer(snapshot, input.text)
	}
	return nil
}

// awaitInput waits for a line, but gives up if the game ends or moves on from g. The read then
// stays pending for the next prompt. A new status is printed without repeating the prompt, which
// a program would answer twice.
func (d *duelLines) awaitInput(g duel.Game) (input inputLine, received bool) {
	if d.table.Changed() == nil {
		return d.readLine(), true
	}
	if d.pendingInput == nil {
		pending := make(chan inputLine, 1)
		go func() { pending <- d.readLine() }()
		d.pendingInput = pending
	}
	for {
		select {
		case input := <-d.pendingInput:
			d.pendingInput = nil
			return input, true
		case <-d.table.Changed():
		}
		now := d.table.Snapshot()
		if now.Game != g || !now.IsLocalTurn() {
			return inputLine{}, false
		}
		if status := d.newStatus(now); status != "" {
			d.say("", status)
		}
	}
}

// readLine prints nothing, so that it can run in another goroutine.
func (d *duelLines) readLine() inputLine {
	silent := Console{In: d.In, Out: io.Discard}
	text, ok := silent.ask("")
	return inputLine{text, ok, silent.readErr}
}

func (d *duelLines) handleAnswer(snapshot duel.Snapshot, answer string) {
	g := snapshot.Game
	switch {
	case answer == "hint" && d.actions.Hint != nil:
		d.actions.Hint()
		d.say(fmt.Sprintf("Best moves: %s (perfect play ends %+d for %v)", listChests(g.Best()), g.Margin(g.Turn()), g.Turn()))
	case answer == "undo" && d.actions.Undo != nil:
		if number, found := snapshot.LastLocalMove(); found {
			d.actions.Undo(number)
			d.printedMoves = number
		} else {
			d.say("There is no move to take back.")
		}
	case answer == "resign" && d.actions.Resign != nil:
		d.actions.Resign()
	default:
		if err := d.table.Play(duel.Move{Number: g.MoveCount(), Chest: number(answer)}); err != nil {
			d.refuseChest(err)
		}
	}
}

func (d *duelLines) printResult(snapshot duel.Snapshot) {
	g := snapshot.Game
	if leftovers, to := g.Leftovers(); g.Over() && leftovers != 0 {
		d.say(fmt.Sprintf("%v cannot open, so %v gets the leftovers.", to.Other(), to))
		for chest := range leftovers.All() {
			d.printAward(g, to, chest)
		}
	}
	if snapshot.Ending != nil {
		d.say(printable.Text(snapshot.Ending.Reason))
	}
	steps := g.Review()
	for _, side := range []duel.Side{duel.Leroy, duel.Leora} {
		if number, found := duel.TurningPoint(steps, side); found {
			step := steps[number]
			d.say(fmt.Sprintf("%v's turning point: move %d, chest %d, gave away %d. Best: %s.", side, number+1, step.Chest, step.Cost(), listChests(step.Best)))
		}
	}
	if snapshot.EarnedHonour() {
		d.say("A tie with the strongest rival is the arcade's highest honour.")
	}
	d.sayFinalScores(g.Score(duel.Leroy), g.Score(duel.Leora), snapshot.Outcome(duel.Leroy))
}
