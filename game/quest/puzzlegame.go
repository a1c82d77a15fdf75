package quest

import (
	"cmp"
	"errors"
	"slices"

	"arcade/game"
	"arcade/game/quest/grid"
	"arcade/game/quest/internal/board"
	"arcade/game/quest/internal/names"
	"arcade/tracker"
)

// puzzleGame is the variant for a puzzle.
type puzzleGame struct {
	*State
	board      *board.Board
	goalHealth int
}

// beginPuzzle returns the start position of a board.
func beginPuzzle(b *board.Board, goal int) *State {
	setup := &tracker.Setup{Charms: b.Charms, Starts: []tracker.Start{{Name: names.Hero, At: b.Start.Point()}}}
	for _, r := range b.Rivals {
		setup.Starts = append(setup.Starts, tracker.Start{Name: r.Name, At: r.Cells[0].Point()})
	}
	state := &State{Timeline: tracker.NewTimeline(setup, tracker.Effects)}
	state.variant = &puzzleGame{State: state, board: b, goalHealth: goal}
	return state
}

func (g *puzzleGame) restart() *State { return beginPuzzle(g.board, g.goalHealth) }

// position converts the timeline's current state to a position on the board.
func (g *puzzleGame) position() board.Position {
	hero := g.Hero()
	p := board.Position{At: board.CellAt(hero.At), Turn: len(g.steps), Health: g.Health()}
	for i, letter := range []byte(g.board.Word) {
		if hero.Held.Has(letter) {
			p.Held |= 1 << i
		}
	}
	return p
}

// Board returns a puzzle's model and the current position on it, for a search to run
// on. In a classic quest the board is nil.
func (s *State) Board() (*board.Board, board.Position) {
	g, isPuzzle := s.variant.(*puzzleGame)
	if !isPuzzle {
		return nil, board.Position{}
	}
	return g.board, g.position()
}

// turn puts a turn on the timeline: the player's step, a move on the spot
// to pay for a thicket, and a step of each rival who has any left.
func (g *puzzleGame) turn(direction grid.Direction) error {
	b := g.board
	from := board.CellAt(g.Hero().At)
	into := board.CellAt(direction.From(g.Hero().At))
	switch b.Ground[into] {
	case grid.Wall:
		return errors.New("a wall is in the way")
	case grid.Water:
		return errors.New("the water is too deep to cross")
	}
	moves := []tracker.Move{jump(Hero, from, b.Exit[into])}
	if b.Ground[into] == grid.Thicket {
		moves = append(moves, tracker.Move{Player: Hero})
	}
	turn := len(g.steps) + 1
	for i, r := range b.Rivals {
		if turn <= r.Steps() {
			moves = append(moves, jump(i+1, r.Cells[turn-1], r.Cells[turn]))
		}
	}
	for _, move := range moves {
		if err := g.Timeline.Append(move); err != nil {
			return err
		}
		if g.Outcome() != game.Playing {
			break
		}
	}
	return nil
}

func jump(player int, from, to board.Cell) tracker.Move {
	return tracker.Move{Player: player, By: tracker.Point{X: int64(to.X() - from.X()), Y: int64(to.Y() - from.Y())}}
}

func (g *puzzleGame) word() string { return g.board.Word }
func (g *puzzleGame) goal() int    { return g.goalHealth }

func (g *puzzleGame) ground(at tracker.Point) grid.Ground {
	if !g.board.Contains(at) {
		return grid.Grass
	}
	return g.board.Ground[board.CellAt(at)]
}

func (g *puzzleGame) bounds() (low, high tracker.Point) {
	return tracker.Point{}, tracker.Point{X: int64(g.board.Width - 1), Y: int64(g.board.Height - 1)}
}

func (g *puzzleGame) gates() [][2]tracker.Point {
	var gates [][2]tracker.Point
	for _, pair := range g.board.Gates {
		gates = append(gates, [2]tracker.Point{pair[0].Point(), pair[1].Point()})
	}
	return gates
}

// meetingEffect is 0 once the rival's route has ended.
func (g *puzzleGame) meetingEffect(player int) int64 {
	route := &g.board.Rivals[player-1]
	now := g.position()
	if now.Turn >= route.Steps() {
		return 0
	}
	return int64(route.MeetingEffect(now.Turn, now.Held))
}

func (g *puzzleGame) threatened() bool {
	// bumpRange is how near a rival must be to land on the player in one turn.
	const bumpRange = 2
	for player := 1; player <= len(g.board.Rivals); player++ {
		near := grid.Distance(g.world().Players[player].At, g.Hero().At) <= bumpRange
		if near && g.meetingEffect(player) < 0 {
			return true
		}
	}
	return false
}

func (g *puzzleGame) rivalRoute(player int) []tracker.Point {
	if player < 1 || player > len(g.board.Rivals) {
		return nil
	}
	route := g.board.Rivals[player-1].Cells
	// The rivals do not move after the step that ends the quest, so a rival may be one cell
	// behind the number of steps.
	walked := min(len(g.steps), len(route)-1)
	if walked > 0 && route[walked].Point() != g.world().Players[player].At {
		walked--
	}
	var ahead []tracker.Point
	for _, c := range route[walked+1:] {
		ahead = append(ahead, c.Point())
	}
	return ahead
}

func (g *puzzleGame) targets() []int {
	paths := g.board.PathsFrom(g.position())
	targets := g.Wanted()
	slices.SortStableFunc(targets, func(a, b int) int {
		return cmp.Compare(paths.CostTo(g.board.CharmCell(a)), paths.CostTo(g.board.CharmCell(b)))
	})
	return targets
}

func (g *puzzleGame) trip(to tracker.Point) (Trip, bool) {
	b := g.board
	if !b.Contains(to) {
		return Trip{}, false
	}
	now := g.position()
	target := b.Exit[board.CellAt(to)]
	paths := b.PathsFrom(now)
	if !paths.Reaches(target) || target == now.At {
		return Trip{}, false
	}
	dirs := paths.StepsTo(target)
	trip := Trip{Steps: dirs, Cost: paths.CostTo(target)}
	at := now.At
	for _, dir := range dirs {
		at = b.Next[at][dir]
		trip.Cells = append(trip.Cells, at.Point())
	}
	trip.Health = b.Walk(now, dirs).Health
	charm := b.WantedAt(target, now)
	trip.RivalNearer = charm != board.NoCharm && b.TakenAt[charm] < now.Turn+len(dirs)
	return trip, true
}
