package hotcold

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"arcade/game"
	"arcade/game/graph"
	"arcade/game/hotcold"
	"arcade/screens/kit"
)

func TestEveryChamberCanBeSeenAndClickedAtEverySize(t *testing.T) {
	t.Parallel()
	chance := game.Chance(1, 1)
	for level := hotcold.FirstCaveLevel; level <= game.Levels; level++ {
		deal := hotcold.NewPuzzle(level, 1).(hotcold.CavePuzzle)
		for range 12 {
			width, height, ascii := 40+chance.IntN(12)*chance.IntN(14), 10+chance.IntN(7)*chance.IntN(8), chance.IntN(2) == 0
			c, pointed := kit.NewTheme(colorprofile.TrueColor, ascii).Canvas(width, height), none
			view := newCaveScene(deal, deal.Begin())
			view.cursor, view.point = chance.IntN(deal.Cave.Count), func(chamber int) { pointed = chamber }
			view.draw(c)

			var seen graph.Set
			text := ansi.Strip(c.String())
			for y, row := range strings.Split(text, "\n") {
				for _, at := range number.FindAllStringIndex(row, -1) {
					pointed = none
					new(kit.Mouse).Click(c, ansi.StringWidth(row[:at[0]]), y)
					if strconv.Itoa(pointed) == row[at[0]:at[1]] {
						seen |= graph.Only(pointed)
					}
				}
			}
			if seen != deal.Cave.Nodes() {
				t.Fatalf("at %d×%d, only %v of level %d's chambers answer to their numbers:\n%s", width, height, seen.List(), level, text)
			}
		}
	}
}

var number = regexp.MustCompile(`\d+`)

func BenchmarkCave(b *testing.B) {
	theme, deal := kit.NewTheme(colorprofile.TrueColor, false), hotcold.NewPuzzle(game.Levels, 1).(hotcold.CavePuzzle)
	for b.Loop() {
		view := newCaveScene(deal, deal.Begin())
		view.cursor = 0
		view.draw(theme.Canvas(160, 42))
	}
}
