package hotcold

import (
	"errors"
	"fmt"
	"math"

	"arcade/game"
	"arcade/game/coach"
	"arcade/game/graph"
)

// CaveRules explains the puzzles in a cave to a new player.
const CaveRules = `You are Leroy the lynx. A coal glows under one of the marked chambers.
Walk to another chamber, and read your thermometer there: hot, warm or cold.
It gives no direction. Your last reading must be in the coal's chamber.
Luck is no help: you get the true answer that suits you least.
There is always a way to win.`

// Warmth is what the thermometer reads.
type Warmth int

// The readings. The first three index a split.
const (
	Cold Warmth = iota
	Warm
	Hot
	Found
)

func (w Warmth) String() string { return [...]string{"cold", "warm", "hot", "found"}[w] }

// Ranges is the distances of a cave puzzle, in tunnels.
type Ranges struct {
	// Stride is the longest walk between two readings.
	Stride int `json:"stride"`
	// Hot and Warm are the greatest distances from the coal at which it reads so.
	Hot  int `json:"hot"`
	Warm int `json:"warm"`
}

// WarmthAt returns what the thermometer reads at a distance from the coal.
func (r Ranges) WarmthAt(distance int) Warmth {
	switch {
	case distance == 0:
		return Found
	case distance <= r.Hot:
		return Hot
	case distance <= r.Warm:
		return Warm
	}
	return Cold
}

// Rule states the ranges in two sentences.
func (r Ranges) Rule() string {
	return fmt.Sprintf("Walk up to %s. It is hot within %d of the coal, and warm within %d.", tunnelCount(r.Stride), r.Hot, r.Warm)
}

// CavePuzzle is a puzzle in a cave, where Leroy has to carry the thermometer to each reading.
type CavePuzzle struct {
	Level   int
	Seed    uint64
	Cave    graph.Cave
	Marks   graph.Set
	Start   int
	Guesses int
	Ranges
}

// Check implements game.Deal.
func (p CavePuzzle) Check() error {
	if err := p.Cave.Check(); err != nil {
		return err
	}
	switch {
	case !p.Cave.Nodes().Has(p.Start):
		return fmt.Errorf("the start is a chamber from 0 to %d, not %d", p.Cave.Count-1, p.Start)
	case p.Marks&^p.Cave.Nodes().Without(p.Start) != 0:
		return errors.New("a mark must be a chamber other than the start")
	case p.Stride < 1 || p.Stride >= graph.MaxNodes:
		return fmt.Errorf("the stride is 1 to %d, not %d", graph.MaxNodes-1, p.Stride)
	case p.Hot < 1 || p.Warm <= p.Hot || p.Warm >= graph.MaxNodes:
		return fmt.Errorf("hot and warm are rising distances from 1 to %d, not %d and %d", graph.MaxNodes-1, p.Hot, p.Warm)
	}
	return checkPuzzle(p, p.Marks.Size(), p.Guesses)
}

// NewState implements game.Deal.
func (p CavePuzzle) NewState() game.State { return p.Begin() }

// Origin implements game.Deal.
func (p CavePuzzle) Origin() game.Origin { return game.Origin{Seed: p.Seed, Level: p.Level} }

// Result implements game.Deal.
func (p CavePuzzle) Result(moves []int) game.Result { return result(p, moves) }

// Idea implements Puzzle.
func (p CavePuzzle) Idea() string { return Idea(p.Level) }

// Begin returns the position before the first reading.
func (p CavePuzzle) Begin() *CaveState { return &CaveState{puzzle: p, search: p.start()} }

// After returns the position after some legal moves.
func (p CavePuzzle) After(moves []int) *CaveState { return game.Replay(p.Begin(), moves) }

func (p CavePuzzle) start() *search {
	return &search{space: newCavern(p.Cave, p.Ranges).space(), node: node{p.Start, markSet(p.Marks), p.Guesses}}
}

// cavern is the terrain of a CavePuzzle.
type cavern struct {
	graph.Cave
	Ranges
	distances [graph.MaxNodes][graph.MaxNodes]int
}

func newCavern(cave graph.Cave, ranges Ranges) *cavern {
	c := &cavern{Cave: cave, Ranges: ranges}
	for chamber := range cave.Count {
		c.distances[chamber] = cave.Distances(chamber)
	}
	return c
}

// space gives every chamber a bit, marked or not, so that a markSet is also a graph.Set.
func (c *cavern) space() *space {
	s := &space{
		marks: c.Nodes().List(), answers: int(Found), terrain: c,
		steps: make([][]int, c.Count), reachable: make([]markSet, c.Count), splits: make([]split, c.Count),
	}
	for from := range c.Count {
		for to := range c.Nodes().Without(from).All() {
			s.splits[from][c.WarmthAt(c.distances[from][to])] |= 1 << to
			if c.distances[from][to] <= c.Stride {
				s.reachable[from] |= 1 << to
			}
		}
		s.steps[from] = graph.Set(s.reachable[from]).List()
	}
	return s
}

// obviousGuesses returns the evenest cuts: those with the smallest largest group and,
// among those, the smallest sum of squares.
func (c *cavern) obviousGuesses(s *space, n node) []int {
	var best []int
	lowest := math.MaxInt
	for _, guess := range s.steps[n.at] {
		const outweighsSquares = graph.MaxNodes * graph.MaxNodes
		cost := outweighsSquares*s.largestGroup(n.marks, guess) + sumOfSquares(s.groupSizes(n.marks, guess))
		if cost < lowest {
			best, lowest = best[:0], cost
		}
		if cost == lowest {
			best = append(best, guess)
		}
	}
	return best
}

func sumOfSquares(sizes [len(split{})]int) (sum int) {
	for _, size := range sizes {
		sum += size * size
	}
	return sum
}

// Reading is one use of the thermometer.
type Reading struct {
	Chamber int
	Warmth  Warmth
}

// CaveState is a CavePuzzle being played.
type CaveState struct {
	Readings []Reading
	puzzle   CavePuzzle
	search   *search
}

// At returns Leroy's chamber.
func (s *CaveState) At() int { return s.search.node.at }

// Left counts the readings left.
func (s *CaveState) Left() int { return s.search.node.left }

// Marks returns the marks that fit every reading so far.
func (s *CaveState) Marks() graph.Set { return graph.Set(s.search.node.marks) }

// Reachable returns the chambers that Leroy may walk to.
func (s *CaveState) Reachable() graph.Set { return graph.Set(s.search.space.reachable[s.At()]) }

// Refusal says why Leroy cannot take his next reading in a chamber, or returns nil.
func (s *CaveState) Refusal(chamber int) error {
	cave := &s.puzzle.Cave
	switch {
	case !cave.Nodes().Has(chamber):
		return fmt.Errorf("the chambers are numbered 0 to %d", cave.Count-1)
	case chamber == s.At():
		return fmt.Errorf("you are in chamber %d, and must walk to another", chamber)
	case !s.Reachable().Has(chamber):
		return fmt.Errorf("chamber %d is %s away, and you can walk %d", chamber, tunnelCount(cave.Distances(s.At())[chamber]), s.puzzle.Stride)
	}
	return nil
}

// Apply walks to a chamber and takes a reading, or says why not.
func (s *CaveState) Apply(chamber int) error {
	if err := s.Refusal(chamber); err != nil {
		return err
	}
	_ = s.search.Apply(chamber)
	reading := Reading{chamber, Warmth(s.search.answer)}
	if s.search.found {
		reading.Warmth = Found
	}
	s.Readings = append(s.Readings, reading)
	return nil
}

// Outcome implements game.State.
func (s *CaveState) Outcome() game.Outcome { return s.search.Outcome() }

// Advice implements coach.Advisor.
func (s *CaveState) Advice() coach.Advice { return s.search.Advice() }

// Secret returns the coal's chamber once the puzzle is over.
func (s *CaveState) Secret() (chamber int, ok bool) {
	if s.Outcome() == game.Playing {
		return 0, false
	}
	return s.search.secret(), true
}

// Verdict announces the end of a finished try, as the classic game does.
func (s *CaveState) Verdict() string { return verdict(s.Outcome(), s.search.secret()) }
