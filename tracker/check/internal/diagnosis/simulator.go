// Package diagnosis identifies the mistakes in a program from its outputs. It has a simple
// tracker in which each known mistake can be switched on. If that simulator prints exactly
// what a program prints, the program probably makes the same mistakes.
package diagnosis

import (
	"iter"
	"slices"

	"arcade/tracker"
	"arcade/tracker/check/internal/plain"
)

// Hypothesis is a model of a program: the rule variant that it follows, and the mistakes
// that it makes.
type Hypothesis struct {
	plain.RuleVariant
	Makes [Count]bool
}

// Mistakes returns the mistakes that are switched on.
func (h Hypothesis) Mistakes() (mistakes []Mistake) {
	for mistake := range Count {
		if h.Makes[mistake] {
			mistakes = append(mistakes, mistake)
		}
	}
	return mistakes
}

// With returns a copy with more mistakes.
func (h Hypothesis) With(mistakes ...Mistake) Hypothesis {
	for _, mistake := range mistakes {
		h.Makes[mistake] = true
	}
	return h
}

// Without returns a copy without a mistake.
func (h Hypothesis) Without(mistake Mistake) Hypothesis {
	h.Makes[mistake] = false
	return h
}

// Output returns what the modelled program prints.
func (h Hypothesis) Output(world plain.World) string {
	s := simulator{Hypothesis: &h}
	return string(s.play(world))
}

// CanSimulate reports whether an input is small enough for Output, which scans every charm
// and player on each move.
func CanSimulate(world plain.World) bool {
	const maxSteps = 100_000_000
	steps := int64(len(world.Moves)+1) * int64(len(world.Charms)+len(world.Starts))
	return steps <= maxSteps
}

type player struct {
	name         string
	at           tracker.Point
	health       int64
	held         []int // indexes of charms
	wasEverStuck bool
	met          []*player
}

// simulator runs a hypothesis. It reuses its memory from one input to the next.
type simulator struct {
	*Hypothesis
	charms  []tracker.Charm
	gone    []bool // indexed by charm: whether it has left the map
	players []player
	out     []byte

	sentinel *sentinel // nil unless the hypothesis has one
}

func (s *simulator) play(world plain.World) (report []byte) {
	s.setUp(world)
	for i, move := range world.Moves {
		mover := s.moverOf(move)
		if s.Makes[nobodyMoves] || s.Makes[ignoredMoveEndsTheGame] && s.cannotMove(mover) {
			break
		}
		if s.Makes[firstMoveLost] && i == 0 || s.Makes[lastMoveLost] && i == len(world.Moves)-1 {
			continue
		}
		s.move(mover, move.By)
	}
	return s.report()
}

func (s *simulator) moverOf(move tracker.Move) *player {
	switch {
	case s.Makes[firstPlayerMakesAllMoves]:
		return &s.players[0]
	case s.Makes[lastPlayerMakesAllMoves]:
		return &s.players[len(s.players)-1]
	}
	return &s.players[move.Player]
}

func (s *simulator) setUp(world plain.World) {
	s.charms = world.Charms
	s.gone = append(s.gone[:0], make([]bool, len(s.charms))...)
	if s.Makes[lastCharmPerCell] {
		keepOneOfEach(s.gone, slices.Backward(s.charms), func(charm tracker.Charm) tracker.Point { return charm.At })
	}
	if s.Makes[firstCharmPerCell] {
		keepOneOfEach(s.gone, slices.All(s.charms), func(charm tracker.Charm) tracker.Point { return charm.At })
	}
	if s.Makes[oneCharmPerLetter] {
		keepOneOfEach(s.gone, slices.Backward(s.charms), func(charm tracker.Charm) byte { return charm.Letter })
	}
	s.setUpSentinel()
	s.players = slices.Grow(s.players[:0], len(world.Starts))[:len(world.Starts)]
	for i, start := range world.Starts {
		p := &s.players[i]
		*p = player{name: start.Name, at: start.At, health: tracker.StartHealth, held: p.held[:0]}
		if s.Makes[startIgnored] {
			p.at = tracker.Point{}
		}
	}
	if s.Makes[collectsAtStart] {
		for i := range s.players {
			s.collect(&s.players[i])
		}
	}
}

// keepOneOfEach removes all but the first charm with each key, as storing them in a map
// would.
func keepOneOfEach[Key comparable](gone []bool, charms iter.Seq2[int, tracker.Charm], keyOf func(tracker.Charm) Key) {
	kept := map[Key]bool{}
	for i, charm := range charms {
		gone[i] = gone[i] || kept[keyOf(charm)]
		kept[keyOf(charm)] = true
	}
}

func (s *simulator) cannotMove(p *player) bool {
	switch {
	case s.Makes[healthNotChecked]:
		return false
	case s.Makes[neverRevived] && p.wasEverStuck:
		return true
	case s.Makes[zeroHealthMoves]:
		return p.health < 0
	case s.Makes[negativeHealthMoves]:
		return p.health == 0
	case s.Makes[oneHealthCannotMove], s.Makes[paysBeforeHealthCheck]:
		return p.health <= 1
	}
	return p.health < 1
}

func (s *simulator) addHealth(p *player, change int64) {
	p.health += change
	if s.Makes[healthStopsAt0] {
		p.health = max(p.health, 0)
	}
	if s.Makes[healthStopsAt100] {
		p.health = min(p.health, tracker.StartHealth)
	}
}

func (s *simulator) holds(held []int, letter byte) bool {
	if len(held) > 1 && s.Makes[checksOnlyFirstHeld] {
		held = held[:1]
	}
	if len(held) > 1 && s.Makes[checksOnlyLastHeld] {
		held = held[len(held)-1:]
	}
	return slices.ContainsFunc(held, func(charm int) bool { return s.charms[charm].Letter == letter })
}

// isNearOrigin reports whether Java caches the Integer objects of both coordinates, which
// makes == work on them.
func isNearOrigin(cell tracker.Point) bool {
	return min(cell.X, cell.Y) >= -128 && max(cell.X, cell.Y) <= 127
}
