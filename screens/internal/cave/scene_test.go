package cave

import (
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"arcade/game"
	"arcade/game/caves"
	"arcade/game/graph"
	"arcade/screens/kit"
)

func TestEveryChestCanBeSeenAndClickedAtEverySize(t *testing.T) {
	t.Parallel()
	chance := game.Chance(1, 1)
	for range 150 {
		shape := caves.Dig(chance, 2+chance.IntN(caves.MostChests-1))
		for chest := range shape.Count {
			shape.Values[chest] = 50 + chest
		}
		width, height, ascii := 40+chance.IntN(12)*chance.IntN(14), 10+chance.IntN(7)*chance.IntN(8), chance.IntN(3) == 0
		c, pointed := kit.NewTheme(colorprofile.TrueColor, ascii).Canvas(width, height), None
		scene := NewScene(shape)
		scene.Point = func(chest int) { pointed = chest }
		scene.Draw(c)

		text := ansi.Strip(c.String())
		for chest := range shape.Count {
			before, _, shown := strings.Cut(text, strconv.Itoa(shape.Values[chest]))
			rows := strings.Split(before, "\n")
			new(kit.Mouse).Click(c, ansi.StringWidth(rows[len(rows)-1]), len(rows)-1)
			if !shown || pointed != chest {
				t.Fatalf("at %d×%d, a click on chest %d chose %d:\n%s", width, height, chest, pointed, text)
			}
		}
	}
}

func TestAnArrowFollowsATunnel(t *testing.T) {
	t.Parallel()
	arrows := map[graph.Cell]string{{Row: -1}: "up", {Row: 1}: "down", {Column: -1}: "left", {Column: 1}: "right"}
	shape := caves.Dig(game.Chance(1, 1), caves.MostChests)
	for chest, from := range shape.Cells {
		for other := range shape.Tunnels[chest].All() {
			to := shape.Cells[other]
			arrow := arrows[graph.Cell{Row: to.Row - from.Row, Column: to.Column - from.Column}]
			if got := Toward(shape.Shape(), chest, arrow); got != other {
				t.Errorf("%s from %d leads to %d, not %d", arrow, chest, got, other)
			}
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	scene, theme := NewScene(caves.Dig(game.Chance(1, 1), caves.MostChests)), kit.NewTheme(colorprofile.TrueColor, false)
	for b.Loop() {
		scene.Draw(theme.Canvas(160, 42))
	}
}
