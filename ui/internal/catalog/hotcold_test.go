package catalog

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/play"
)

// pressKeys presses some keys, and returns the screen that is on top after them.
func pressKeys(screen kit.Screen, keys string) kit.Screen {
	for _, key := range strings.Fields(keys) {
		next := kit.Press(screen.Keys(), key)
		screen.Update(kit.Skip{})
		if next.Open != nil {
			screen = next.Open
		}
	}
	return screen
}

func checkShows(t *testing.T, screen kit.Screen, texts ...string) {
	t.Helper()
	c := kit.NewTheme(colorprofile.ASCII, false).Canvas(100, 24)
	screen.View(c)
	shown := ansi.Strip(c.String())
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			t.Fatalf("no %q in\n%s", text, shown)
		}
	}
}

// The record was saved by the last release that dealt level 19 on the number line, after one guess.
func TestAStoredLinePuzzleOfAHighLevelStillPlays(t *testing.T) {
	data, err := os.ReadFile("testdata/line-puzzle-level-19.json")
	if err != nil {
		t.Fatal(err)
	}
	record, err := game.Decode[game.Record](data)
	if err != nil {
		t.Fatal(err)
	}
	match, err := Restore(record)
	if err != nil {
		t.Fatal(err)
	}
	if want := strings.Join(strings.Fields(string(record.Start)), ""); string(match.Record().Start) != want {
		t.Errorf("it would be saved as %s", match.Record().Start)
	}
	ladder := Find(record.Game)
	deps := play.Deps{Deal: func(level int) *game.Match {
		return ladder.NewMatch(NewHeader(ladder.Name, game.Puzzle, noon), DealSpec{Origin: game.Origin{Seed: 1, Level: level}})
	}}
	screen := play.Open(match, deps, ladder.Screen)
	checkShows(t, screen, "33 is too low. You're cold.", "3 left")

	checkShows(t, pressKeys(screen, "3 0 enter enter enter"), "Guessing 30 lost it: 2 guesses cannot tell the 9 marks 43 to 74 apart.")
	review := pressKeys(screen, "v right")
	checkShows(t, review, "You guessed 30.", "This lost it")

	checkShows(t, pressKeys(screen, "u u u c c"), "Guess 60. It leaves groups of 3, 1, 2 and 2")
	checkShows(t, pressKeys(screen, "6 0 enter 4 4 enter 4 3 enter"), "Solved!")
	checkShows(t, pressKeys(screen, "a"), "Guess 33.")

	checkShows(t, pressKeys(screen, "enter"), "reading 1 of 4") // the next level is a cave
}

func TestACaveRecordWithAnUnknownFieldIsLeftAlone(t *testing.T) {
	ladder := Find("hotcold-puzzle")
	for mode, version := range map[game.Mode]int{game.Puzzle: 2, game.Rated: 3} {
		record := ladder.NewMatch(NewHeader(ladder.Name, mode, noon), DealSpec{Origin: game.Origin{Seed: 1, Level: 9}}).Record()
		if _, err := Restore(record); err != nil || record.Version != version {
			t.Errorf("%s: version %d, %v", mode, record.Version, err)
		}
		record.Start = json.RawMessage(strings.Replace(string(record.Start), "{", `{"torches":2,`, 1))
		if _, err := Restore(record); !errors.Is(err, game.ErrNewer) {
			t.Errorf("%s: got %v", mode, err)
		}
	}
}
