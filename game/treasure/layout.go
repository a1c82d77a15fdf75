package treasure

import (
	"fmt"
	"slices"
)

// Shape is the way that chests lie.
type Shape string

// The shapes. In a ring the last chest is beside the first. TwoRows numbers the
// top row first, and chests above and below each other are neighbours too.
const (
	Row     Shape = "row"
	Ring    Shape = "ring"
	TwoRows Shape = "two rows"
)

// Layout says which chests are neighbours. Count includes the empty ones.
type Layout struct {
	Shape Shape `json:"shape"`
	Count int   `json:"count"`
}

var classicRow = Layout{Row, Chests}

const fewestChests = 4

func (l Layout) check() error {
	if l.Shape != Row && l.Shape != Ring && l.Shape != TwoRows {
		return fmt.Errorf("the shape is %q, %q or %q, not %q", Row, Ring, TwoRows, l.Shape)
	}
	if l.Count < fewestChests || l.Count > Chests {
		return fmt.Errorf("a puzzle has %d to %d chests, not %d", fewestChests, Chests, l.Count)
	}
	if l.Shape == TwoRows && l.Count%2 != 0 {
		return fmt.Errorf("%d chests do not make two equal rows", l.Count)
	}
	return nil
}

func (l Layout) has(chest int) bool { return 0 <= chest && chest < min(l.Count, Chests) }

// around is every chest that lies beside some chest of a set. Shifting a set
// by one bit moves all its chests one place along.
func (l Layout) around(set chestSet) chestSet {
	all := only(l.Count) - 1
	switch l.Shape {
	case Ring:
		last := l.Count - 1
		along := set<<1 | set>>1
		overTheJoin := set<<last | set>>last
		return (along | overTheJoin) & all
	case TwoRows:
		width := l.Count / 2
		// The top row's end and the bottom row's start are not neighbours.
		right := (set << 1) &^ only(width)
		left := (set >> 1) &^ only(width-1)
		across := set<<width | set>>width
		return (right | left | across) & all
	}
	return (set<<1 | set>>1) & all
}

// pickable is the full chests that have a full neighbour.
func (l Layout) pickable(full chestSet) chestSet { return full & l.around(full) }

// replies is the full neighbours of a chest.
func (l Layout) replies(full chestSet, chest int) chestSet { return full & l.around(only(chest)) }

// Beside lists a chest's neighbours, full or not. They come lowest first, but
// in a ring as the one before and then the one after.
func (l Layout) Beside(chest int) []int {
	if l.check() != nil || !l.has(chest) {
		return nil
	}
	beside := l.around(only(chest)).list()
	atTheJoin := chest == 0 || chest == l.Count-1
	if l.Shape == Ring && atTheJoin {
		slices.Reverse(beside)
	}
	return beside
}

// Refusal says why Leroy may not take a chest, or is nil if he may.
func (l Layout) Refusal(p Position, chest int) error {
	if err := l.check(); err != nil {
		return err
	}
	switch {
	case !l.has(chest):
		return fmt.Errorf("the chests are numbered 0 to %d", l.Count-1)
	case p.Chests[chest] == 0:
		return fmt.Errorf("chest %d is already empty", chest)
	case l.replies(p.Chests.full(), chest) == 0:
		return fmt.Errorf("chest %d has no full chest beside it", chest)
	}
	return nil
}

// Neighbours lists the chests that Leora might get if Leroy took this one, lowest first.
func (l Layout) Neighbours(p Position, chest int) []int {
	if l.Refusal(p, chest) != nil {
		return nil
	}
	return l.replies(p.Chests.full(), chest).list()
}
