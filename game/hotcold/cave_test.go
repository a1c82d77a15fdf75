package hotcold

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"arcade/game"
	"arcade/game/graph"
	"arcade/game/internal/gametest"
)

// exampleCave has the marks 0, 1, 4 and 6, and starts in 3:
//
//	        0   1
//	        |   |
//	        2 - 3 - 4
//	            |   |
//	5 - 6 - 7 - 8   9
const exampleCave = `{"level":5,"seed":1,"marks":[0,1,4,6],"guesses":3,` +
	`"neighbours":[[2],[3],[0,3],[1,2,4,8],[3,9],[6],[5,7],[6,8],[3,7],[4]],` +
	`"cells":[[0,2],[0,3],[1,2],[1,3],[1,4],[2,0],[2,1],[2,2],[2,3],[2,4]],"start":3,"stride":2,"hot":1,"warm":2}`

func example(t *testing.T) CavePuzzle {
	t.Helper()
	puzzle, err := DecodePuzzle([]byte(exampleCave))
	if err != nil || puzzle.Check() != nil {
		t.Fatal(err, puzzle.Check())
	}
	return puzzle.(CavePuzzle)
}

func TestCaveJSON(t *testing.T) {
	t.Parallel()
	if got, err := json.Marshal(example(t)); err != nil || string(got) != exampleCave {
		t.Errorf("got %s, %v", got, err)
	}
	for _, c := range []struct{ old, new, cause string }{
		{`"level":5`, `"level":21`, "levels are 1 to 20"},
		{"[0,1,4,6]", "[0,1,4,40]", "from 0 to 9, not 40"},
		{"[0,1,4,6]", "[0,3]", "other than the start"},
		{"[0,1,4,6]", "[0]", "at least 2 marks"},
		{`"guesses":3`, `"guesses":2`, "cannot be won"},
		{`"guesses":3`, `"guesses":9`, "2 to 4 guesses"},
		{`"start":3`, `"start":-1`, "not -1"},
		{`"stride":2`, `"stride":0`, "the stride"},
		{`"warm":2`, `"warm":1`, "rising distances"},
		{"[[2],[3]", "[[2,1],[3]", "does not lead back"},
	} {
		puzzle, err := DecodePuzzle([]byte(strings.Replace(exampleCave, c.old, c.new, 1)))
		if err == nil {
			err = puzzle.Check()
		}
		if !strings.Contains(fmt.Sprint(err), c.cause) {
			t.Errorf("%s: got %v, want %q", c.new, err, c.cause)
		}
	}
}

func TestAnIllegalWalkSaysWhyAndChangesNothing(t *testing.T) {
	t.Parallel()
	state := example(t).Begin()
	for chamber, why := range map[int]string{3: "must walk to another", 6: "3 tunnels away, and you can walk 2", 10: "0 to 9", -1: "0 to 9"} {
		if err := state.Apply(chamber); !strings.Contains(fmt.Sprint(err), why) || state.Left() != 3 {
			t.Errorf("chamber %d: %v", chamber, err)
		}
	}
}

func TestTheCavesSentences(t *testing.T) {
	t.Parallel()
	puzzle := example(t)
	for _, c := range [][2]string{
		{puzzle.Begin().Advice().Notice, "Watch 0 and 6: do not leave them reading alike."},
		{puzzle.Begin().Advice().Why, "From there, hot sends you to 0, warm to 1 and cold to 8."},
		{puzzle.After([]int{2}).Advice().Notice, "Find a chamber where each mark reads differently, and all are in reach."},
		{Summary(puzzle, []int{4, 3, 0}), "Walking to 4 lost it: cold leaves 0 and 6, and no chamber sorts them out."},
		{Summary(puzzle, []int{2, 3, 1}), "Walking to 3 lost it: hot leaves 1 and 4 for one last reading."},
		{Summary(puzzle, []int{2, 1, 3}), "Walking to 3 lost it: your last reading had to be on the one mark left."},
		{Answer(puzzle, []int{2, 3}).Reason, "From 3, hot leaves 1 and 4 for one last reading. From 1, warm sends you to 4."},
	} {
		if c[0] != c[1] {
			t.Errorf("got  %s\nwant %s", c[0], c[1])
		}
	}
}

// plainCave follows the rules as they are told, with lists and no short cuts.
type plainCave struct{ CavePuzzle }

func (p plainCave) distance(from, to int) int { return len(p.Cave.Path(from, to)) - 1 }

func (p plainCave) groups(marks []int, chamber int) map[Warmth][]int {
	groups := map[Warmth][]int{}
	for _, mark := range marks {
		switch distance := p.distance(chamber, mark); {
		case distance > p.Warm:
			groups[Cold] = append(groups[Cold], mark)
		case distance > p.Hot:
			groups[Warm] = append(groups[Warm], mark)
		case distance > 0:
			groups[Hot] = append(groups[Hot], mark)
		}
	}
	return groups
}

func (p plainCave) winningWalks(at int, marks []int, left int) (chambers []int) {
	for chamber := range p.Cave.Count {
		wins := left > 0 && chamber != at && p.distance(at, chamber) <= p.Stride
		for _, group := range p.groups(marks, chamber) {
			wins = wins && left > 1 && len(p.winningWalks(chamber, group, left-1)) > 0
		}
		if wins {
			chambers = append(chambers, chamber)
		}
	}
	return chambers
}

// Each try follows the advice for some walks, and then walks at random.
func TestCavesAgreeWithAPlainSearch(t *testing.T) {
	t.Parallel()
	chance := game.Chance(3, 0)
	for level := FirstCaveLevel; level <= game.Levels; level++ {
		plain := plainCave{NewPuzzle(level, 9).(CavePuzzle)}
		if openings := plain.winningWalks(plain.Start, plain.Marks.List(), plain.Guesses); len(openings) != 1 {
			t.Errorf("level %d has the openings %v", level, openings)
		}
		for advised := range plain.Guesses + 1 {
			try := gametest.Begin(plain.CavePuzzle)
			for !try.Over() {
				state, marks, advice := try.State, try.State.Marks().List(), try.State.Advice()
				winning := plain.winningWalks(state.At(), marks, state.Left())
				if advice.Winnable != (len(winning) > 0) || advice.Winnable && !slices.Contains(winning, advice.Move) {
					t.Fatalf("level %d after %v: %+v, but %v win", level, try.Moves, advice, winning)
				}
				checkLine(t, advice.Notice, 78)
				move, legal := advice.Move, state.Reachable().List()
				if len(try.Moves) >= advised {
					move = legal[chance.IntN(len(legal))]
				}
				if err := try.Move(move); err != nil {
					t.Fatal(err)
				}
				reading := state.Readings[len(try.Moves)-1]
				if reading.Warmth != Found && !slices.Equal(state.Marks().List(), plain.groups(marks, move)[reading.Warmth]) {
					t.Fatalf("level %d: %v left %v of %v", level, reading, state.Marks().List(), marks)
				}
				if stillWins := state.search.Winnable(); stillWins != slices.Contains(winning, move) {
					t.Fatalf("level %d: %v was not the worst answer after %v", level, reading, try.Moves)
				}
			}
			answer := Answer(try.Deal, try.Moves)
			if plain.Result(answer.Moves).Outcome != game.Won || answer.Shared < min(advised, len(try.Moves)) {
				t.Errorf("level %d: the answer to %v is %+v", level, try.Moves, answer)
			}
		}
	}
}

// A stored try is a deal and its walks, so a change to the answers would spoil it.
func TestWhatACaveLevelAndSeedDealIsPinned(t *testing.T) {
	t.Parallel()
	pins := strings.Fields(`e9784123 a8ef336a fdef39f7 449fd048 cf1e2e94 339ceb5d d232070e 4bf89eb1
		b9b28ec5 07435ec8 78e758ad 9e497a2c ee5cbbff a13c2358 5417f0e0 44a06cb4`)
	for level := FirstCaveLevel; level <= game.Levels; level++ {
		pin := gametest.NewPin()
		for _, seed := range []uint64{0, 1, 2, 3, 4, math.MaxUint64} {
			try, chance := gametest.Begin(NewPuzzle(level, seed).(CavePuzzle)), game.Chance(seed, 1)
			for !try.Over() {
				_ = try.Move(chance.IntN(graph.MaxNodes)) // some are refused
			}
			pin.Add(try.Deal, try.Moves, try.State.Marks().List(), try.State.Verdict())
		}
		if got, i := pin.String(), level-FirstCaveLevel; i >= len(pins) || got != pins[i] {
			t.Errorf("level %d hashes to %s", level, got)
		}
	}
}
