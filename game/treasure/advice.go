package treasure

import (
	"fmt"
	"strconv"
	"strings"

	"arcade/game"
)

// Advice is a puzzle's hint in two steps: first Notice, then Chest and Why.
type Advice struct {
	// Notice is what to look at, and does not name the move.
	Notice string
	// Chest is a best pick, even when no win is left, or Stop once the game is over.
	Chest    int
	Why      string
	Winnable bool
}

// Advice is the hint for a puzzle as it stands.
func (s *State) Advice() Advice {
	if s.Outcome() != game.Playing {
		const over = "The puzzle is over."
		return Advice{Notice: over, Chest: Stop, Why: over, Winnable: s.Outcome() == game.Won}
	}
	d := s.duel()
	chest := d.advisedPick(s.spot())
	if !d.sure(s.spot()) {
		return Advice{
			Notice: "No win is left from here. Take a move back, or try again.",
			Chest:  chest,
			Why:    "No win is left, but this pick keeps Leora's lead the smallest.",
		}
	}
	line := s.playOut(chest)
	return Advice{Notice: s.notice(d, line), Chest: chest, Why: s.why(line), Winnable: true}
}

// advisedPick is the biggest of the picks with the highest gain, since that is
// the one that a player finds most natural. It is Stop if no pick is legal.
func (d *duel) advisedPick(at spot) int {
	best := highest(d.layout.pickable(at.full), func(chest int) int { return d.gainOfPick(at.full, chest) })
	if best == 0 {
		return Stop
	}
	return highest(best, d.value).first()
}

// playOut lists the awards of a legal move and of best play by both after it.
func (s *State) playOut(chest int) []Award {
	trial := State{Position: s.Position, Layout: s.Layout, leoraChooses: true}
	d := s.duel()
	for trial.Outcome() == game.Playing {
		_ = trial.Apply(chest) // legal, as the caller or the solver says
		chest = d.advisedPick(trial.spot())
	}
	return trial.Awards
}

// notice tells how much Leroy needs, and what becomes of the chest that tempts most.
func (s *State) notice(d *duel, line []Award) string {
	needed := s.target() - s.Leroy
	if needed <= 0 {
		return "You have enough already: Leora cannot catch up."
	}
	target := fmt.Sprintf("You need %d more. ", needed)
	if !d.trapped(s.spot()) {
		return target + "Look at what Leora could take beside each chest."
	}

	bait := biggestChest(d, s.Chests.full())
	for _, award := range line {
		if award.ToLeroy && bait.has(award.Chest) {
			return target + fmt.Sprintf("The %d in chest %d can be yours, but not yet.", award.Value, award.Chest)
		}
	}
	return target + fmt.Sprintf("The %d in chest %d is bait: let Leora have it.", s.Chests[bait.first()], bait.first())
}

// why tells how the winning line goes on after its first pick.
func (s *State) why(line []Award) string {
	his, hers := line[0], line[1]
	reply := fmt.Sprintf("Leora's best reply is the %d", hers.Value)
	if len(s.Neighbours(his.Chest)) == 1 {
		reply = fmt.Sprintf("Leora can only take the %d", hers.Value)
	}
	var later []string
	for _, award := range line[2:] {
		if award.ToLeroy {
			later = append(later, strconv.Itoa(award.Value))
		}
	}
	if len(later) == 0 {
		return reply + ", and you finish ahead."
	}
	return reply + ". Then you get " + strings.Join(later, " + ") + "."
}
