package mapmaker

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcade/game"
	"arcade/game/coach"
	"arcade/game/quest/grid"
	"arcade/game/quest/internal/names"
	"arcade/game/quest/internal/questtest"
	"arcade/game/quest/planner"
	"arcade/tracker"
)

var samples = questtest.Samples(NewPuzzle)

func TestWhatALevelAndSeedDealNeverChanges(t *testing.T) {
	t.Parallel()
	want := strings.Fields(`
		6cd4e93e 32894297 1c54dfea 30ee1e69 8e0de5ed acbba903 bd3e5c82 937f83e7 a7334941 0cbc6f79
		e25bc6ff 1f7d45d6 74faccd4 4dea5db3 84395d02 556e65ca 8f08df0a e4960504 63a2ea95 4a5f4f3d`)
	var got []string
	for level := range slices.Chunk(samples(), questtest.SampleSeeds) {
		text, _ := json.Marshal(level)
		got = append(got, fmt.Sprintf("%x", sha256.Sum256(text))[:8])
	}
	if !slices.Equal(got, want) {
		t.Errorf("the levels hash to %s", got)
	}
}

func TestEveryDealKeepsItsLevelsPromises(t *testing.T) {
	t.Parallel()
	for _, puzzle := range samples() {
		name := fmt.Sprintf("level %d, seed %d", puzzle.Level, puzzle.Seed)
		if err := puzzle.Check(); err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		if hasSlack := puzzle.Goal < puzzle.Best; hasSlack != (puzzle.Level <= 10) {
			t.Errorf("%s: the goal is %d, and the best %d", name, puzzle.Goal, puzzle.Best)
		}
		if puzzle.Level >= 4 && (winsBy(puzzle, questtest.NearestCharm) || winsBy(puzzle, bestNetGainCharm)) {
			t.Errorf("%s: a heuristic wins", name)
		}
		state := puzzle.Begin()
		b, _ := state.Board()
		for _, f := range levels[puzzle.Level-1].keyFeatures {
			bare := questtest.BeginOn(withoutFeature(b, f))
			best := planner.Plan(bare, nil).Health
			for _, step := range grid.ParseWalk(puzzle.Solution) {
				if bare.Outcome() == game.Playing {
					_ = bare.Walk(step)
				}
			}
			if bare.Outcome() == game.Won && bare.Health() == best {
				t.Errorf("%s: the solution is as good without feature %d", name, f)
			}
		}
		for _, c := range b.OpenCells() {
			_, found := state.Trip(c.Point())
			if !found && c != b.Start {
				t.Errorf("%s: there is no way round the charms to %s", name, c.Point())
			}
		}
	}
}

func TestFeaturesComeOneAtATime(t *testing.T) {
	t.Parallel()
	first := map[string]int{}
	for _, puzzle := range slices.Backward(samples()) {
		text, _ := json.Marshal(puzzle)
		for _, sign := range []string{"_", "=", "%", `"gates":["`, `"Magpie `, `"Grub `, `"Fennec `} {
			if strings.Contains(string(text), sign) {
				first[sign] = puzzle.Level
			}
		}
	}
	const want = `map["Fennec :16 "Grub :14 "Magpie :12 "gates":[":9 %:7 =:5 _:3]`
	if got := fmt.Sprint(first); got != want {
		t.Errorf("the first levels are %s", got)
	}
}

// The map maker falls back on seed 0, so that must deal by itself.
func TestDealingEnds(t *testing.T) {
	t.Parallel()
	for level := 1; level <= game.Levels; level++ {
		if _, found := findPuzzle(level, coach.FallbackSeed); !found {
			t.Errorf("level %d deals nothing from seed 0", level)
		}
	}
	for _, level := range []int{-1, 0, game.Levels + 1} {
		if NewPuzzle(level, 1).Check() == nil || Idea(level) != "" || LevelName(level) != "" {
			t.Errorf("%d is taken for a level", level)
		}
	}
}

func TestWordsAndNamesFit(t *testing.T) {
	t.Parallel()
	for level := 1; level <= game.Levels; level++ {
		idea, name := Idea(level), LevelName(level)
		if idea == "" || len(idea) > 76 || name == "" || len(name) > 16 {
			t.Errorf("level %d is %q: %q", level, name, idea)
		}
	}
	for length, words := range puzzleWords {
		for _, word := range strings.Fields(words) {
			var letters tracker.Letters
			for _, letter := range []byte(word) {
				letters = letters.With(letter)
			}
			if len(word) != length || letters.Len() != length {
				t.Errorf("%s is no word of %d different letters", word, length)
			}
		}
	}
	for letter := byte('A'); letter <= 'Z'; letter++ {
		for _, name := range slices.Concat(names.Charms(letter, 1), names.Charms(letter, -1)) {
			if _, err := questtest.ReadPuzzle(strings.Replace(questtest.Yard, "Oat cake", name, 1)); err != nil || name[0] != letter {
				t.Errorf("%q is no name for a charm of %c", name, letter)
			}
		}
	}
}

func TestDrawingsAreRectangles(t *testing.T) {
	t.Parallel()
	for _, d := range slices.Concat(cottages, houses, courtyards, castles, ponds, lakes, groves, woods, gardens) {
		for _, row := range d {
			if len(row) != len(d[0]) || strings.Trim(row, grid.GroundSymbols+" Dd,") != "" {
				t.Errorf("the row %q does not fit its drawing", row)
			}
		}
	}
}
