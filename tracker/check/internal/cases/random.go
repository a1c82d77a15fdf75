package cases

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"arcade/tracker"
	"arcade/tracker/check/internal/plain"
)

var (
	names = []string{"Ida", "Bo", "Cy", "Al", "Eve", "Dov", "Gus", "Fay"}
	texts = []string{"Acorn", "Brass bell", "Comb", "Old iron key", "Feather", "Glass eye", "Thimble", "Wax seal"}
)

// Random deals the world with a given number. It does not depend on how many
// others are dealt, nor on the reading.
//
// All of it happens on nine cells and with a few letters, and many effects are
// about as large as a player's health. So charms share cells, letters repeat,
// crowds meet, and players fall and are revived.
func Random(problem int, seed uint64, number int) Case {
	d := dealer{problem: problem, chance: randomSource(seed, problem, number)}
	d.dealCharms()
	d.dealPlayers()
	d.dealMoves()
	return Case{Name: fmt.Sprintf("random-%03d", number), World: d.world}
}

type dealer struct {
	problem int
	chance  *rand.Rand
	world   plain.World
}

func (d *dealer) between(least, most int) int { return least + d.chance.IntN(most-least+1) }

func (d *dealer) cell() tracker.Point {
	x := d.between(-1, 1)
	y := d.between(-1, 1)
	return tracker.Point{X: int64(x), Y: int64(y)}
}

// cellFor picks where a player goes. Only in problem 3 may someone else be there.
func (d *dealer) cellFor(player int, places []tracker.Point) tracker.Point {
	for {
		cell := d.cell()
		standing := slices.Index(places, cell)
		if d.problem == 3 || standing < 0 || standing == player {
			return cell
		}
	}
}

func (d *dealer) effect() int {
	switch d.chance.IntN(7) {
	case 0:
		return -d.between(92, 102) // leaves a health near 0
	case 1:
		return -d.between(40, 70)
	case 2, 3:
		return d.between(40, 120)
	}
	return d.between(-12, 12)
}

func (d *dealer) dealCharms() {
	letters := d.chance.Perm(26)
	for i := range d.between(4, 9) {
		letter := letters[i]
		if d.problem > 1 {
			letter = letters[d.chance.IntN(5)]
		}
		d.world.Charms = append(d.world.Charms, tracker.Charm{
			Letter: byte('A' + letter),
			At:     d.cell(),
			Effect: int64(d.effect()),
			Text:   texts[d.chance.IntN(len(texts))],
		})
	}
}

func (d *dealer) dealPlayers() {
	count := 1
	if d.problem > 1 {
		count = d.between(d.problem, 5)
	}
	var places []tracker.Point
	for player, name := range d.chance.Perm(len(names))[:count] {
		places = append(places, d.cellFor(player, places))
		d.world.Starts = append(d.world.Starts, tracker.Start{Name: names[name], At: places[player]})
	}
}

// dealMoves plays the moves as it deals them, to know who has fallen and stays put.
func (d *dealer) dealMoves() {
	timeline := tracker.NewTimeline(&d.world.Setup, tracker.Effects)
	for range d.between(10, 24) {
		var places []tracker.Point
		for _, player := range timeline.World.Players {
			places = append(places, player.At)
		}
		player := d.chance.IntN(len(places))
		from := places[player]
		to := d.cellFor(player, places)
		if d.problem == 3 && d.chance.IntN(3) == 0 {
			to = places[d.chance.IntN(len(places))] // crowds would be too rare by chance alone
		}
		move := tracker.Move{Player: player, By: tracker.Point{X: to.X - from.X, Y: to.Y - from.Y}}
		_ = timeline.Append(move) // numbers this small cannot leave the range
		d.world.Moves = append(d.world.Moves, move)
	}
}

// randomSource gives each case its own stream, so that it does not depend on how many are asked for.
func randomSource(seed uint64, problem, number int) *rand.Rand {
	stream := fnv.New64a()
	fmt.Fprintf(stream, "check problem %d world %d", problem, number)
	return rand.New(rand.NewPCG(seed, stream.Sum64()))
}
