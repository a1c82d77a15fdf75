package quest_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"arcade/game"
	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/game/quest/internal/questtest"
	"arcade/game/quest/mapmaker"
	"arcade/tracker"
)

var samples = questtest.Samples(mapmaker.NewPuzzle)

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
		state := questtest.PlayYard(t, c.walk).State
		if got := fmt.Sprint(state.Hero().At, state.Health()); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
	for walk, want := range map[string]string{"l": "a wall is in the way", "rrrr": "the water is too deep to cross"} {
		play := questtest.PlayYard(t, walk[:len(walk)-1])
		moves := play.State.Timeline.Len()
		err := play.Move(int(grid.ParseWalk(walk)[len(walk)-1]))
		if fmt.Sprint(err) != want || play.State.Timeline.Len() != moves || len(play.State.Trail()) != len(walk) {
			t.Errorf("%s: %v", walk, err)
		}
	}
}

func TestWhatAPuzzleShows(t *testing.T) {
	t.Parallel()
	state := questtest.PlayYard(t, "ur").State
	low, high := state.Bounds()
	got := fmt.Sprintln(state.Word(), state.Goal(), low, high, state.Gates(), state.Trail(), state.RivalRoute(1),
		state.Harm(1), state.Blessing(1), state.Harm(2), state.Blessing(2), state.Threatened())
	const want = "OWL 100 (0,0) (8,5) [[(1,1) (7,3)]] [(1,2) (1,3) (2,3)] [(1,3) (1,2) (2,2)] -9 0 0 2 true\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
	for at, want := range map[tracker.Point]grid.Ground{{X: 3, Y: 2}: grid.Thicket, {X: 5, Y: 2}: grid.Water, {X: 5, Y: 1}: grid.Bridge, {}: grid.Wall, {X: -1}: grid.Grass} {
		if state.Ground(at) != want {
			t.Errorf("the ground at %s is %d, want %d", at, state.Ground(at), want)
		}
	}
	if trip, _ := questtest.PlayYard(t, "").State.Trip(tracker.Point{X: 1, Y: 1}); fmt.Sprint(trip.Cells) != "[(7,3)]" {
		t.Errorf("the trip to a gate is %+v", trip)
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
		if !strings.Contains(questtest.Yard, c.old) {
			t.Fatalf("the yard has no %s", c.old)
		}
		_, err := questtest.ReadPuzzle(strings.Replace(questtest.Yard, c.old, c.new, 1))
		if !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got %v, want %s", c.new, err, c.want)
		}
	}
	if state := (quest.Puzzle{}).Begin(); state.Outcome() != game.Lost {
		t.Errorf("an empty puzzle is %s", state.Outcome())
	}
}

func TestAStoredPuzzleComesBackEqual(t *testing.T) {
	t.Parallel()
	for _, puzzle := range samples() {
		text, _ := json.Marshal(puzzle)
		if read, err := questtest.ReadPuzzle(string(text)); err != nil || read != puzzle {
			t.Errorf("%s comes back as %+v: %v", text, read, err)
		}
	}
}

func TestAPuzzlesExportTracksToTheSameWorld(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		state := questtest.AnyPuzzlePlay(t, samples()).State
		var file, want, got strings.Builder
		_ = state.Timeline.WriteFile(&file, "a puzzle")
		world, err := tracker.Track(strings.NewReader(file.String()), tracker.Options{At: tracker.End}, nil)
		if err != nil {
			t.Fatal(err)
		}
		_ = state.Timeline.World.WriteReport(&want)
		_ = world.WriteReport(&got)
		if got.String() != want.String() || int(world.Players[quest.Hero].Health) != state.Health() {
			t.Fatalf("got\n%s\nwant\n%s", &got, &want)
		}
	})
}

func TestAPuzzlesTripComesTrue(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		state := questtest.AnyPuzzlePlay(t, samples()).State
		b, _ := state.Board()
		to := rapid.SampledFrom(b.OpenCells()).Draw(t, "cell").Point()
		if rapid.Bool().Draw(t, "to a charm") {
			to = rapid.SampledFrom(state.Timeline.World.Charms).Draw(t, "charm").At
		}
		if trip, found := state.Trip(to); found {
			checkTrip(t, state, trip)
		}
	})
}
