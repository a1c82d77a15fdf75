package quest

import (
	"cmp"
	"errors"
	"slices"

	"arcade/game"
	"arcade/tracker"
)

// puzzleGame is the variant of a State that a Puzzle begins.
type puzzleGame struct {
	*State
	board      *board
	goalHealth int
}

// begin sets the board up on a timeline.
func (b *board) begin(goal int) *State {
	setup := &tracker.Setup{Charms: b.charms, Starts: []tracker.Start{{Name: heroName, At: b.start.point()}}}
	for _, r := range b.rivals {
		setup.Starts = append(setup.Starts, tracker.Start{Name: r.name, At: r.cells[0].point()})
	}
	state := &State{Timeline: tracker.NewTimeline(setup, tracker.Effects)}
	state.variant = &puzzleGame{State: state, board: b, goalHealth: goal}
	return state
}

func (g *puzzleGame) restart() *State { return g.board.begin(g.goalHealth) }

// position is the puzzle as it now stands on the timeline.
func (g *puzzleGame) position() position {
	hero := g.Hero()
	p := position{at: cellAt(hero.At), time: len(g.steps), health: g.Health()}
	for i, letter := range []byte(g.board.word) {
		if hero.Held.Has(letter) {
			p.held |= 1 << i
		}
	}
	return p
}

// turn puts a turn on the timeline: the player's step, a move on the spot
// to pay for a thicket, and a step of each rival who has any left.
func (g *puzzleGame) turn(direction Direction) error {
	b := g.board
	from := cellAt(g.Hero().At)
	into := cellAt(direction.from(g.Hero().At))
	switch b.ground[into] {
	case Wall:
		return errors.New("a wall is in the way")
	case Water:
		return errors.New("the water is too deep to cross")
	}
	moves := []tracker.Move{jump(Hero, from, b.exit[into])}
	if b.ground[into] == Thicket {
		moves = append(moves, tracker.Move{Player: Hero})
	}
	turn := len(g.steps) + 1
	for i, r := range b.rivals {
		if turn <= r.steps() {
			moves = append(moves, jump(i+1, r.cells[turn-1], r.cells[turn]))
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

func jump(player int, from, to cell) tracker.Move {
	return tracker.Move{Player: player, By: tracker.Point{X: int64(to.x() - from.x()), Y: int64(to.y() - from.y())}}
}

func (g *puzzleGame) word() string { return g.board.word }
func (g *puzzleGame) goal() int    { return g.goalHealth }

func (g *puzzleGame) ground(at tracker.Point) Ground {
	if !g.board.contains(at) {
		return Grass
	}
	return g.board.ground[cellAt(at)]
}

func (g *puzzleGame) bounds() (low, high tracker.Point) {
	return tracker.Point{}, tracker.Point{X: int64(g.board.width - 1), Y: int64(g.board.height - 1)}
}

func (g *puzzleGame) gates() [][2]tracker.Point {
	var gates [][2]tracker.Point
	for _, pair := range g.board.gates {
		gates = append(gates, [2]tracker.Point{pair[0].point(), pair[1].point()})
	}
	return gates
}

// felt is nothing once the rival's route has ended.
func (g *puzzleGame) felt(player int) int64 {
	route := &g.board.rivals[player-1]
	now := g.position()
	if now.time >= route.steps() {
		return 0
	}
	return int64(route.felt(now.time, now.held))
}

func (g *puzzleGame) threatened() bool {
	// bumpRange is how near a rival must be to land on the player in one turn.
	const bumpRange = 2
	for player := 1; player <= len(g.board.rivals); player++ {
		near := Distance(g.world().Players[player].At, g.Hero().At) <= bumpRange
		if near && g.felt(player) < 0 {
			return true
		}
	}
	return false
}

func (g *puzzleGame) rivalRoute(player int) []tracker.Point {
	if player < 1 || player > len(g.board.rivals) {
		return nil
	}
	route := g.board.rivals[player-1].cells
	// The rivals do not answer the step that ends the quest, so the timeline may
	// be one cell behind the count of steps.
	walked := min(len(g.steps), len(route)-1)
	if walked > 0 && route[walked].point() != g.world().Players[player].At {
		walked--
	}
	var ahead []tracker.Point
	for _, c := range route[walked+1:] {
		ahead = append(ahead, c.point())
	}
	return ahead
}

func (g *puzzleGame) rivalNotice(first stretch, charm int) string {
	if g.board.takenAt[charm] != neverTaken {
		return "Count a rival's steps: there is a race that you can win."
	}
	direct, _ := g.Trip(g.board.charms[charm].At)
	if first.end.Health() > direct.Health {
		return "The direct way meets a curse. See where each rival will be, and when."
	}
	return ""
}

func (g *puzzleGame) targets() []int {
	paths := g.board.pathsFrom(g.position())
	targets := g.Wanted()
	slices.SortStableFunc(targets, func(a, b int) int {
		return cmp.Compare(paths.costTo(g.board.charmCell(a)), paths.costTo(g.board.charmCell(b)))
	})
	return targets
}

func (g *puzzleGame) trip(to tracker.Point) (Trip, bool) {
	b := g.board
	if !b.contains(to) {
		return Trip{}, false
	}
	now := g.position()
	target := b.exit[cellAt(to)]
	paths := b.pathsFrom(now)
	if !paths.reaches(target) || target == now.at {
		return Trip{}, false
	}
	trip := Trip{Cost: paths.costTo(target)}
	ways := paths.waysTo(target)
	at := now.at
	for _, way := range ways {
		at = b.next[at][way]
		trip.Steps = append(trip.Steps, directions[way])
		trip.Cells = append(trip.Cells, at.point())
	}
	trip.Health = b.walk(now, ways).health
	charm := b.wantedAt(target, now)
	trip.RivalNearer = charm != noCharm && b.takenAt[charm] < now.time+len(ways)
	return trip, true
}

func (g *puzzleGame) plan(stop func() bool) Route {
	best, found := g.board.solve(g.position(), stop)
	if !found {
		return Route{Health: g.Health()}
	}
	return Route{Health: best.health, Steps: asDirections(best.ways), Wins: best.health >= g.goalHealth}
}

// suggest is the solver's next step, or is empty if the word cannot be finished.
func (g *puzzleGame) suggest() Direction {
	route := g.Plan(nil)
	if len(route.Steps) == 0 {
		return noDirection
	}
	return route.Steps[0]
}
