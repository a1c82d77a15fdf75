package quest

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"arcade/game"
	"arcade/game/internal/gametest"
	"arcade/tracker"
)

// yard has a little of everything. Grub takes the cursed W in his first step,
// and Fennec the small O in his.
const yard = `{"level":1,"seed":0,"word":"OWL","goal":100,"best":102,"solution":"duldddllu",
"map":[
 "#########",
 "#.......#",
 "#.......#",
 "#..%.~..#",
 "#....=..#",
 "#########"],
"start":"1 2",
"charms":["O 4 2 5 Oat cake","W 7 4 4 Warm mittens","L 6 1 2 Lynx whisker","W 2 4 -9 Wet socks","O 6 3 2 Opal of dawn"],
"gates":["1 1 7 3"],
"rivals":["Grub 3 4 llddr","Fennec 5 4 drd"]}`

func puzzleOf(s *State) *puzzleGame { return s.variant.(*puzzleGame) }

func readPuzzle(text string) (Puzzle, error) {
	var puzzle Puzzle
	if err := json.Unmarshal([]byte(text), &puzzle); err != nil {
		return puzzle, err
	}
	return puzzle, puzzle.Check()
}

func playYard(t *testing.T, walk string) *gametest.Try[Puzzle, *State] {
	t.Helper()
	puzzle, err := readPuzzle(yard)
	if err != nil {
		t.Fatal(err)
	}
	play, err := gametest.Resume(puzzle, Moves(ReadWalk(walk)))
	if err != nil {
		t.Fatal(err)
	}
	return play
}

func TestThePuzzleRules(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, walk, want string }{
		{"a thicket costs 2", "rr", "(3,2) 97"},
		{"a gate is one step", "d", "(7,3) 99"},
		{"a charm adds its effect", "rrr", "(4,2) 101"},
		{"a curse lands at each meeting", "uuddr", "(2,2) 59"},
		{"but not once its letter is held", "du", "(7,4) 102"},
		{"the player is first on a tie", "dl", "(6,3) 100"},
		{"a charm that a rival took is gone", "ruu", "(2,4) 97"},
	} {
		state := playYard(t, c.walk).State
		if got := fmt.Sprint(state.Hero().At, state.Health()); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
	for walk, want := range map[string]string{"l": "a wall is in the way", "rrrr": "the water is too deep to cross"} {
		play := playYard(t, walk[:len(walk)-1])
		moves := play.State.Timeline.Len()
		err := play.Move(int(ReadWalk(walk)[len(walk)-1]))
		if fmt.Sprint(err) != want || play.State.Timeline.Len() != moves || len(play.State.Trail()) != len(walk) {
			t.Errorf("%s: %v", walk, err)
		}
	}
}

func TestWhatAPuzzleShows(t *testing.T) {
	t.Parallel()
	state := playYard(t, "ur").State
	low, high := state.Bounds()
	got := fmt.Sprintln(state.Word(), state.Goal(), low, high, state.Gates(), state.Trail(), state.RivalRoute(1),
		state.Harm(1), state.Blessing(1), state.Harm(2), state.Blessing(2), state.Threatened())
	const want = "OWL 100 (0,0) (8,5) [[(1,1) (7,3)]] [(1,2) (1,3) (2,3)] [(1,3) (1,2) (2,2)] -9 0 0 2 true\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
	for at, want := range map[tracker.Point]Ground{{X: 3, Y: 2}: Thicket, {X: 5, Y: 2}: Water, {X: 5, Y: 1}: Bridge, {}: Wall, {X: -1}: Grass} {
		if state.Ground(at) != want {
			t.Errorf("the ground at %s is %d, want %d", at, state.Ground(at), want)
		}
	}
	if trip, _ := playYard(t, "").State.Trip(tracker.Point{X: 1, Y: 1}); fmt.Sprint(trip.Cells) != "[(7,3)]" {
		t.Errorf("the trip to a gate is %+v", trip)
	}
}

func TestResultsAndWhatWentWrong(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ walk, result, losing, detour string }{
		{"duldddllu", "won: solved by a best route", "", ""},
		{"rrrdrruuur", "won: solved, 2 short of the best route", "", "The walk to the Oat cake cost you 2 of your best finish."},
		{"dulrlrldddllu", "lost: finished 2 short of the goal", "Step 6, going right for the Lynx whisker, put the goal out of reach: 98 was the most left to get.", "The walk to the Lynx whisker cost you 4 of your best finish."},
		{"uuddr", "playing: stopped with 0 of 3 letters", "Step 2, into a rival's path, put the goal out of reach: 88 was the most left to get.", "Walking without reaching a charm cost you 42 of your best finish."},
		{"du" + strings.Repeat("lr", 51), "lost: fell with 1 of 3 letters", "Step 6, going right, put the goal out of reach: 98 was the most left to get.", "The walk after your last charm cost you 102 of your best finish."},
	} {
		play := playYard(t, c.walk)
		_, losing := play.Deal.LosingMove(play.State)
		detour, _ := play.State.CostliestDetour(play.At(0).Plan(nil), nil)
		result := play.Result()
		got := fmt.Sprintf("%s: %s", result.Outcome, result.Text)
		if got != c.result || losing != c.losing || detour.Text != c.detour {
			t.Errorf("%s: got %q, %q and %q", c.walk, got, losing, detour.Text)
		}
	}
}

func TestABrokenPuzzleIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ old, new, want string }{
		{`"level":1`, `"level":21`, "the levels are 1 to 20"},
		{`"OWL"`, `"OWLO"`, "different letters"},
		{`"OWL"`, `"owl"`, "different letters"},
		{`"OWL"`, `"OWLS"`, "the letter S needs a charm"},
		{`"goal":100`, `"goal":0`, "the goal must be"},
		{`"goal":100`, `"goal":999`, "the goal must be"},
		{`"best":`, `"best":1`, "does not finish the word with the best health"},
		{`"solution":"`, `"solution":"l`, "step 1 of the solution: a wall"},
		{`"solution":"`, `"solution":"x`, "step 1 of the solution is none of"},
		{`",` + "\n" + `"map"`, `u","map"`, "goes on after"},
		{`#..%.~..#`, `#..%.~.#`, "row 4 of the map is not as long"},
		{`#..%.~..#`, `#..é~..#`, "row 4 of the map has 'é'"},
		{`#..%.~..#`, `...%.~..#`, "a gap in the border"},
		{`#..%.~..#`, `#..%\n~..#`, "not one line"},
		{`"1 2"`, `"1 99"`, "no cell of the map"},
		{`"1 2"`, `"3 2"`, "neither grass nor floor"},
		{`O 4 2 5`, `Z 4 2 5`, "not one of OWL"},
		{`O 4 2 5`, `O 4 2 500`, "from -30 to 30"},
		{`O 4 2 5`, `O 1 2 5`, "two things start on (1,2)"},
		{`Oat cake`, `Oat\u001bcake`, "plain words"},
		{`1 1 7 3`, `1 1 7 2`, "an even number of steps apart"},
		{`1 1 7 3`, `1 1 7`, "two cells"},
		{`Grub 3 4 llddr`, `Bob 3 4 llddr`, "the rivals are"},
		{`Grub 3 4 llddr`, `Fennec 3 4 llddr`, "two rivals are called Fennec"},
		{`Grub 3 4 llddr`, `Grub 3 3 l`, "an even number of steps from the player"},
		{`llddr`, `llddd`, "walks into a gate"},
		{`llddr`, `u`, "into a wall"},
		{`llddr`, `lx`, "step 2 is none of"},
		{`llddr`, `lrlrdrrr`, "another rival's charm"},
		{`llddr`, `rdrrd`, "another rival's charm"},
		{`5 4 drd`, `5 4 lll`, "another rival's charm"},
		{`5 4 drd`, `5 4 dllld`, "meet"},
	} {
		if !strings.Contains(yard, c.old) {
			t.Fatalf("the yard has no %s", c.old)
		}
		_, err := readPuzzle(strings.Replace(yard, c.old, c.new, 1))
		if !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got %v, want %s", c.new, err, c.want)
		}
	}
	if state := (Puzzle{}).Begin(); state.Outcome() != game.Lost {
		t.Errorf("an empty puzzle is %s", state.Outcome())
	}
}

func FuzzPuzzle(f *testing.F) {
	f.Add(yard)
	f.Fuzz(func(t *testing.T, text string) {
		puzzle, err := readPuzzle(text)
		state := puzzle.Begin()
		route := state.Plan(nil)
		if playOn(t, state, route.Steps).Health() != route.Health || err == nil && route.Health < puzzle.Best {
			t.Errorf("the plan says %d and gives %d, and the best is %d", route.Health, state.Health(), puzzle.Best)
		}
	})
}

func TestAStoredPuzzleComesBackEqual(t *testing.T) {
	t.Parallel()
	for _, puzzle := range samples() {
		text, _ := json.Marshal(puzzle)
		if read, err := readPuzzle(string(text)); err != nil || read != puzzle {
			t.Errorf("%s comes back as %+v: %v", text, read, err)
		}
	}
}

// anyPuzzlePlay follows some of a sample's solution, and then strays.
func anyPuzzlePlay(t *rapid.T) *gametest.Try[Puzzle, *State] {
	puzzle := rapid.SampledFrom(samples()).Draw(t, "puzzle")
	walk := ReadWalk(puzzle.Solution[:rapid.IntRange(0, len(puzzle.Solution)).Draw(t, "good steps")])
	walk = append(walk, rapid.SliceOfN(rapid.SampledFrom(directions[:]), 0, 150).Draw(t, "strays")...)
	play := gametest.Begin(puzzle)
	for _, step := range walk {
		_ = play.Move(int(step)) // a refusal changes nothing
	}
	return play
}

func TestAPuzzlesExportTracksToTheSameWorld(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		state := anyPuzzlePlay(t).State
		var file, want, got strings.Builder
		_ = state.Timeline.WriteFile(&file, "a puzzle")
		world, err := tracker.Track(strings.NewReader(file.String()), tracker.Options{At: tracker.End}, nil)
		if err != nil {
			t.Fatal(err)
		}
		_ = state.world().WriteReport(&want)
		_ = world.WriteReport(&got)
		if got.String() != want.String() || int(world.Players[Hero].Health) != state.Health() {
			t.Fatalf("got\n%s\nwant\n%s", &got, &want)
		}
	})
}

func TestAPuzzlesTripComesTrue(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		state := anyPuzzlePlay(t).State
		to := rapid.SampledFrom(puzzleOf(state).board.openCells()).Draw(t, "cell").point()
		if rapid.Bool().Draw(t, "to a charm") {
			to = rapid.SampledFrom(state.world().Charms).Draw(t, "charm").At
		}
		if trip, found := state.Trip(to); found {
			checkTrip(t, state, trip)
		}
	})
}

func TestTheLosingMoveIsTheFirstWithNoWinAfterIt(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		play := anyPuzzlePlay(t)
		step, sentence := play.Deal.LosingMove(play.State)
		if step == 0 {
			if sentence != "" || !play.State.Advice().Winnable {
				t.Fatalf("no step lost a lost puzzle: %q", sentence)
			}
			return
		}
		if !play.At(step-1).Advice().Winnable || play.At(step).Advice().Winnable || len(sentence) > 3*38 { // three rows of the smallest window
			t.Fatalf("step %d is not the one: %s", step, sentence)
		}
	})
}

func TestFollowingAdviceEndsWithTheBestHealth(t *testing.T) {
	t.Parallel()
	for _, puzzle := range samples() {
		if puzzle.Seed != 0 {
			continue
		}
		state := puzzle.Begin()
		for state.Outcome() == game.Playing {
			advice := state.Advice()
			if !advice.Winnable || advice.Notice == "" || len(advice.Notice) > 76 || len(advice.Why) > 76 ||
				puzzleOf(state).board.wantedAt(cellAt(advice.Target), puzzleOf(state).position()) == noCharm {
				t.Fatalf("level %d: %+v", puzzle.Level, advice)
			}
			playOn(t, state, []Direction{advice.Step})
		}
		if state.Health() != puzzle.Best {
			t.Errorf("level %d: the advice ends with %d, not %d", puzzle.Level, state.Health(), puzzle.Best)
		}
	}
}
