package line

import (
	"context"
	"fmt"

	"arcade/game/chestgame"
	"arcade/game/duel"
	"arcade/tracker/printable"
)

// Duel plays one game at a table, and closes it. The sides are always called Leroy and
// Leora, whoever plays them, so that a program can read the lines.
func Duel(ctx context.Context, c *Console, table duel.Table, actions duel.Actions) error {
	defer table.Close()
	d := duelLines{Console: c, table: table, actions: actions}
	d.introduceDuel(table.Standing())
	for {
		standing := table.Standing()
		if standing.Over() {
			c.Flush() // before any more is printed, which a closed pipe could cut short
		}
		d.catchUp(standing)
		switch {
		case standing.Over():
			d.conclude(standing)
			return nil
		case standing.TurnIsHere():
			if err := d.askForMove(standing); err != nil {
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
	// told counts the moves that have been printed, and pause is the last reason for one that was.
	told  int
	pause string
}

func (d *duelLines) introduceDuel(standing duel.Standing) {
	d.say("=== Duel ===", duel.Rules)
	for side, player := range standing.Players {
		who := printable.Text(player.Name)
		if player.Here {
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
	d.say(fmt.Sprint("Seed: ", standing.Game.Deal().Seed))
	if !standing.TurnIsHere() || standing.Game.Made() > 0 { // or the first question will show it
		d.showDuel(standing, standing.Game.At(0))
	}
}

// catchUp prints the moves that are new.
func (d *duelLines) catchUp(standing duel.Standing) {
	g := standing.Game
	for taken := g.Taken(); d.told < len(taken); d.told++ {
		d.collects(g, g.Mover(d.told), taken[d.told])
	}
	if standing.Paused != d.pause && standing.Paused != "" {
		d.say(printable.Text(standing.Paused))
	}
	d.pause = standing.Paused
}

func (d *duelLines) collects(g duel.Game, side duel.Side, chest int) {
	d.sayAward(chestgame.Award{Chest: chest, Value: g.Deal().Cave.Values[chest], ToLeroy: side == duel.Leroy})
}

func (d *duelLines) showDuel(standing duel.Standing, g duel.Game) {
	cave := g.Deal().Cave
	d.say()
	d.sayCave(cave, g.Full())
	d.sayScores(g.Score(duel.Leroy), g.Score(duel.Leora))
	leftovers, to := g.Leftovers()
	d.say(fmt.Sprintf("Leftovers as things stand: %d to %v", cave.Sum(leftovers), to))
	if standing.Timed {
		d.say(fmt.Sprintf("Seconds left: Leroy: %d Leora: %d",
			int(standing.Players[duel.Leroy].Clock.Seconds()), int(standing.Players[duel.Leora].Clock.Seconds())))
	}
}

// askForMove asks until an answer has changed the game, or the game has changed meanwhile.
func (d *duelLines) askForMove(standing duel.Standing) error {
	g, kind := standing.Game, "opening"
	if g.Answering() {
		kind = "answer"
	}
	d.showDuel(standing, g)
	d.say("Legal moves: " + listChests(g.Legal()))
	for now := standing; now.Game == g && now.TurnIsHere(); now = d.table.Standing() {
		answer, ok := d.ask(fmt.Sprintf("Enter treasure index for %v's %s: ", g.Turn(), kind))
		if d.readErr != nil {
			return fmt.Errorf("cannot read the input: %w", d.readErr)
		}
		if !ok {
			return errInputEnded
		}
		d.obey(standing, answer)
	}
	return nil
}

func (d *duelLines) obey(standing duel.Standing, answer string) {
	g := standing.Game
	switch {
	case answer == "hint" && d.actions.Hint != nil:
		d.actions.Hint()
		d.say(fmt.Sprintf("Best moves: %s (perfect play ends %+d for %v)", listChests(g.Best()), g.Margin(g.Turn()), g.Turn()))
	case answer == "undo" && d.actions.Undo != nil:
		if number, found := standing.LastMoveHere(); found {
			d.actions.Undo(number)
			d.told = number
		} else {
			d.say("There is no move to take back.")
		}
	case answer == "resign" && d.actions.Resign != nil:
		d.actions.Resign()
	default:
		if err := d.table.Offer(duel.Move{Number: g.Made(), Chest: number(answer)}); err != nil {
			d.refuseChest(err)
		}
	}
}

func (d *duelLines) conclude(standing duel.Standing) {
	g := standing.Game
	if leftovers, to := g.Leftovers(); g.Over() && leftovers != 0 {
		d.say(fmt.Sprintf("%v cannot open, so %v gets the leftovers.", to.Other(), to))
		for chest := range leftovers.All() {
			d.collects(g, to, chest)
		}
	}
	if standing.Ending != nil {
		d.say(printable.Text(standing.Ending.Why))
	}
	steps := g.Review()
	for _, side := range []duel.Side{duel.Leroy, duel.Leora} {
		if number, found := duel.TurningPoint(steps, side); found {
			step := steps[number]
			d.say(fmt.Sprintf("%v's turning point: move %d, chest %d, gave away %d. Best: %s.", side, number+1, step.Chest, step.Cost(), listChests(step.Best)))
		}
	}
	if standing.Honoured() {
		d.say("A tie with the strongest rival is the arcade's highest honour.")
	}
	d.sayFinalScores(g.Score(duel.Leroy), g.Score(duel.Leora), standing.Outcome(duel.Leroy))
}
