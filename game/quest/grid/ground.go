package grid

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

// GroundSymbols has the character for each kind of ground in a stored map.
const GroundSymbols = "._#~=%"

// Open reports whether this ground can be stood on.
func (g Ground) Open() bool { return g != Wall && g != Water }

// IsPlain reports whether a charm, a gate or a player may start on this ground.
func (g Ground) IsPlain() bool { return g == Grass || g == Floor }

// Cost returns the health that a step onto this ground costs.
func (g Ground) Cost() int {
	if g == Thicket {
		return 2
	}
	return 1
}
