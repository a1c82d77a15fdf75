package hotcold

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"arcade/game/hotcold"
	"arcade/screens/kit"
)

func lineOf(deal hotcold.LinePuzzle, dial int) numberLine {
	return newBoard(scene{dial: dial}, deal, deal.Begin()).line
}

// fullestLine returns a puzzle that an earlier release dealt at level 20.
func fullestLine(t testing.TB) hotcold.LinePuzzle {
	deal, err := hotcold.DecodePuzzle([]byte(`{"level":20,"seed":1,"guesses":4,
		"marks":[16,18,19,21,22,23,25,26,31,33,35,43,44,46,47,52,54,56,61,62,63,65,67]}`))
	if err != nil {
		t.Fatal(err)
	}
	return deal.(hotcold.LinePuzzle)
}

func drawn(width, height int, draw func(kit.Canvas)) (kit.Canvas, []string) {
	c := kit.NewTheme(colorprofile.ASCII, false).Canvas(width, height)
	draw(c)
	return c, strings.Split(ansi.Strip(c.String()), "\n")
}

func TestTheBandReachesNineEachWay(t *testing.T) {
	t.Parallel()
	_, got := drawn(42, glassLineRows, lineOf(hotcold.NewPuzzle(1, 1).(hotcold.LinePuzzle), 66).draw)
	want := []string{
		"",
		"",
		"             62  66        76",
		"╭────────────┴───▼─────────┴─────────────╮",
		"│·······░░░░░●░░░●░░░░░░░░░●·············│",
		"╰50─────57────── 66 ─────75────80────────╯",
		"          1 warm        1 cold",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestEveryMarkCanBeReadAndClicked(t *testing.T) {
	t.Parallel()
	const narrowest = 34 // what a window of 40 leaves beside the thermometer
	deals := []hotcold.LinePuzzle{fullestLine(t)}
	for level := 1; level < hotcold.FirstCaveLevel; level++ {
		for seed := range uint64(3) {
			deals = append(deals, hotcold.NewPuzzle(level, seed).(hotcold.LinePuzzle))
		}
	}
	for _, deal := range deals {
		for _, width := range []int{narrowest, 51, 76, 154} {
			line, clicked := lineOf(deal, 50), none
			line.turnTo = func(number int) { clicked = number }
			c, rows := drawn(width, bareLineRows, line.draw)
			var read []int
			for y, row := range rows[:labelRows] {
				row = strings.ReplaceAll(row, "│", " ")
				for _, word := range strings.Fields(row) {
					mark, _ := strconv.Atoi(word)
					read = append(read, mark)
					if new(kit.Mouse).Click(c, strings.Index(" "+row+" ", " "+word+" "), y); clicked != mark {
						t.Errorf("a click on %d chose %d", mark, clicked)
					}
				}
			}
			if slices.Sort(read); !slices.Equal(read, deal.Marks.List()) {
				t.Fatalf("level %d, seed %d has %v:\n%s", deal.Level, deal.Seed, deal.Marks.List(), strings.Join(rows, "\n"))
			}
		}
	}
}

func TestAZoomHoldsItsRange(t *testing.T) {
	t.Parallel()
	for width := 30; width <= 210; width++ {
		for lo := 0; lo <= hotcold.Highest; lo += 7 {
			for hi := hotcold.Highest; hi >= lo; hi -= 5 {
				if z := zoomTo(hotcold.Range{Lo: lo, Hi: hi}, width); z.middle(lo) < 0 || z.middle(hi) >= width {
					t.Fatalf("%d to %d leave %d columns: %+v", lo, hi, width, z)
				}
			}
		}
	}
}

// BenchmarkBoard draws the fullest level in a window of 160×45.
func BenchmarkBoard(b *testing.B) {
	theme, deal := kit.NewTheme(colorprofile.TrueColor, false), fullestLine(b)
	state := deal.Begin()
	for b.Loop() {
		newBoard(scene{known: state.Known, dial: 50}, deal, state).draw(theme.Canvas(160, 42))
	}
}
