package quest

import "arcade/tracker"

// Ground is what a cell is made of.
type Ground uint8

// The kinds of ground. Nobody can step on a wall or on water, and a step into a
// thicket costs 2. Floor is the inside of a room, and its doorways.
const (
	Grass Ground = iota
	Floor
	Wall
	Water
	Bridge
	Thicket
)

// groundMarks has the mark of each kind of ground in a puzzle's map.
const groundMarks = "._#~=%"

// Open reports whether this ground can be stood on.
func (g Ground) Open() bool { return g != Wall && g != Water }

// plain reports whether a charm, a gate or a player may start on this ground.
func (g Ground) plain() bool { return g == Grass || g == Floor }

func (g Ground) cost() int {
	if g == Thicket {
		return 2
	}
	return 1
}

// Ground is what a cell is made of. Beyond a puzzle's map, and everywhere in a
// classic quest, that is Grass.
func (s *State) Ground(at tracker.Point) Ground { return s.variant.ground(at) }

// Bounds are the lowest and highest corners of the whole map. A classic map has
// no edge, so its bounds grow to hold anyone who strays.
func (s *State) Bounds() (low, high tracker.Point) { return s.variant.bounds() }

// Gates lists a puzzle's pairs of gates. A step into either ends on the other.
func (s *State) Gates() [][2]tracker.Point { return s.variant.gates() }
