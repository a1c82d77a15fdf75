package cases

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"arcade/tracker"
	"arcade/tracker/check/internal/plain"
	"arcade/tracker/check/internal/rule"
)

var (
	names = []string{"Ida", "Bo", "Cy", "Al", "Eve", "Dov", "Gus", "Fay"}
	texts = []string{"Acorn", "Brass bell", "Comb", "Old iron key", "Feather", "Glass eye", "Thimble", "Wax seal"}
)

// Random generates the case with a given number. The result does not depend on how many
// other cases are generated, or on the rule variant.
//
// It uses only nine cells and a few letters, and many effects are about as large as a
// player's health. That makes shared cells, repeated letters, crowds and revivals common.
func Random(problem int, seed uint64, number int) Case {
	g := generator{problem: problem, rng: randomSource(seed, problem, number)}
	g.addCharms()
	g.addPlayers()
	g.addMoves()
	return Case{Name: fmt.Sprintf("random-%03d", number), Rule: rule.OtherCases, World: g.world}
}

type generator struct {
	problem int
	rng     *rand.Rand
	world   plain.World
}

func (g *generator) between(low, high int) int { return low + g.rng.IntN(high-low+1) }

func (g *generator) cell() tracker.Point {
	x := g.between(-1, 1)
	y := g.between(-1, 1)
	return tracker.Point{X: int64(x), Y: int64(y)}
}

// cellFor picks where a player goes. Only in problem 3 may someone else be there.
func (g *generator) cellFor(player int, places []tracker.Point) tracker.Point {
	for {
		cell := g.cell()
		standing := slices.Index(places, cell)
		if g.problem == 3 || standing < 0 || standing == player {
			return cell
		}
	}
}

func (g *generator) effect() int {
	switch g.rng.IntN(7) {
	case 0:
		return -g.between(92, 102) // leaves a health near 0
	case 1:
		return -g.between(40, 70)
	case 2, 3:
		return g.between(40, 120)
	}
	return g.between(-12, 12)
}

func (g *generator) addCharms() {
	letters := g.rng.Perm(26)
	for i := range g.between(4, 9) {
		letter := letters[i]
		if g.problem > 1 {
			letter = letters[g.rng.IntN(5)]
		}
		g.world.Charms = append(g.world.Charms, tracker.Charm{
			Letter: byte('A' + letter),
			At:     g.cell(),
			Effect: int64(g.effect()),
			Text:   texts[g.rng.IntN(len(texts))],
		})
	}
}

func (g *generator) addPlayers() {
	count := 1
	if g.problem > 1 {
		count = g.between(g.problem, 5)
	}
	var places []tracker.Point
	for player, name := range g.rng.Perm(len(names))[:count] {
		places = append(places, g.cellFor(player, places))
		g.world.Starts = append(g.world.Starts, tracker.Start{Name: names[name], At: places[player]})
	}
}

// addMoves simulates the moves as it generates them, to know where each player really is.
func (g *generator) addMoves() {
	timeline := tracker.NewTimeline(&g.world.Setup, tracker.Effects)
	for range g.between(10, 24) {
		var places []tracker.Point
		for _, player := range timeline.World.Players {
			places = append(places, player.At)
		}
		player := g.rng.IntN(len(places))
		from := places[player]
		to := g.cellFor(player, places)
		if g.problem == 3 && g.rng.IntN(3) == 0 {
			to = places[g.rng.IntN(len(places))] // crowds would be too rare by chance alone
		}
		move := tracker.Move{Player: player, By: tracker.Point{X: to.X - from.X, Y: to.Y - from.Y}}
		_ = timeline.Append(move) // numbers this small cannot leave the range
		g.world.Moves = append(g.world.Moves, move)
	}
}

// randomSource gives each case its own stream, so that it does not depend on how many are asked for.
func randomSource(seed uint64, problem, number int) *rand.Rand {
	stream := fnv.New64a()
	fmt.Fprintf(stream, "check problem %d world %d", problem, number)
	return rand.New(rand.NewPCG(seed, stream.Sum64()))
}
