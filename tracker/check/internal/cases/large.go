package cases

import (
	"fmt"
	"strings"

	"arcade/tracker"
	"arcade/tracker/check/internal/plain"
	"arcade/tracker/check/internal/rule"
)

// many exceeds the array sizes that beginners tend to choose: 10, 100, 256, 1,000 and
// 1,024.
const many = 1100

// large generates the built-in cases that are too long to write out. Each is large in only
// one dimension, so that even a slow program finishes quickly.
func large() []Case {
	return []Case{
		{"walking-alone-brings-a-fall", rule.CannotMove, walk(103)},
		{"all-26-letters-may-be-held", rule.OtherCases, alphabet()},
		{"names-and-texts-may-be-long", rule.OtherCases, longWords()},
		{"moves-may-be-many", rule.OtherCases, longWalk()},
		{"charms-may-be-many", rule.OtherCases, manyCharms(func(i int) tracker.Point { return cell(i+1, 0) })},
		{"charms-on-a-cell-may-be-many", rule.OtherCases, manyCharms(func(int) tracker.Point { return cell(1, 0) })},
		{"players-may-be-many", rule.OtherCases, manyPlayers(func(i int) tracker.Point { return cell(i, 1) })},
		{"a-crowd-may-be-large", rule.OtherCases, manyPlayers(func(int) tracker.Point { return cell(2, 0) })},
	}
}

func cell(x, y int) tracker.Point { return tracker.Point{X: int64(x), Y: int64(y)} }

// walk has Ida go east from (0,0), a step at a time.
func walk(steps int) (w plain.World) {
	w.Starts = []tracker.Start{{Name: "Ida"}}
	for range steps {
		w.Moves = append(w.Moves, tracker.Move{By: cell(1, 0)})
	}
	return w
}

func longWalk() plain.World {
	w := walk(many)
	w.Charms = []tracker.Charm{{Letter: 'H', At: cell(1, 0), Effect: 2 * many, Text: "Honey"}}
	return w
}

func alphabet() plain.World {
	w := walk(26)
	for i := range 26 {
		w.Charms = append(w.Charms, tracker.Charm{Letter: byte('A' + i), At: cell(i+1, 0), Effect: int64(i), Text: texts[i%len(texts)]})
	}
	return w
}

func longWords() plain.World {
	w := walk(1)
	w.Starts[0].Name = "Ida" + strings.Repeat("belle", 60)
	w.Charms = []tracker.Charm{{Letter: 'K', At: cell(1, 0), Effect: 8, Text: "Kite" + strings.Repeat(" on a string", 100)}}
	return w
}

// manyCharms has Ida step onto the first charm, and then onto the last, which is the only Z.
func manyCharms(place func(i int) tracker.Point) plain.World {
	w := walk(1)
	for i := range many {
		w.Charms = append(w.Charms, tracker.Charm{Letter: 'A', At: place(i), Effect: 1, Text: "Acorn"})
	}
	w.Charms[many-1] = tracker.Charm{Letter: 'Z', At: place(many - 1), Effect: 5, Text: "Zither"}
	w.Moves = append(w.Moves, tracker.Move{By: cell(int(place(many-1).X)-1, 0)})
	return w
}

// manyPlayers has Ida, who comes last in the file, pick up a charm and go on to (2,0).
func manyPlayers(place func(i int) tracker.Point) (w plain.World) {
	w.Charms = []tracker.Charm{{Letter: 'K', At: cell(1, 0), Effect: -8, Text: "Kite"}}
	for i := range many - 1 {
		w.Starts = append(w.Starts, tracker.Start{Name: fmt.Sprint("P", i+1), At: place(i)})
	}
	w.Starts = append(w.Starts, tracker.Start{Name: "Ida"})
	step := tracker.Move{Player: many - 1, By: cell(1, 0)}
	w.Moves = []tracker.Move{step, step}
	return w
}
