package quest

import (
	"fmt"
	"image"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"arcade/game"
	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/game/quest/mapmaker"
	"arcade/screens/kit"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

// picture is a drawn board as text, and where its cells are.
type picture struct {
	rows  [][]rune
	sheet *worldmap.Sheet
}

func pictureOf(state *quest.State, width, height int, focus tracker.Point, m marks) (p picture) {
	fullWidth, fullHeight := boardSize(state, 0, 0)
	c := kit.NewTheme(colorprofile.TrueColor, false).Canvas(min(width, fullWidth), min(height, fullHeight))
	drawBoard(c, state, focus, worldmap.Scene{Mouse: func(sheet *worldmap.Sheet) { p.sheet = sheet }}, m)
	for row := range strings.SplitSeq(ansi.Strip(c.String()), "\n") {
		p.rows = append(p.rows, []rune(row))
	}
	return p
}

// around returns the text of a visible cell, with some columns and rows on each side.
func (p picture) around(at tracker.Point, columns, rows int) (text string, visible bool) {
	place, visible := p.sheet.Place(at)
	area := place.Area().Add(image.Pt(1, 1))
	for y := area.Min.Y - rows; visible && y < area.Max.Y+rows; y++ {
		row := p.rows[y]
		text += string(row[max(0, area.Min.X-columns):min(len(row), area.Max.X+columns)]) + "\n"
	}
	return text, visible
}

func TestEveryCharmCanBeRead(t *testing.T) {
	t.Parallel()
	// On most of these deals, routes run all round a charm, or labels crowd each other.
	for level, seeds := range map[int][]uint64{8: {1}, 12: {34}, 17: {3, 5, 15, 39}, 18: {20, 36}, 19: {35}, game.Levels: {1, 28}} {
		for _, seed := range seeds {
			state := mapmaker.NewPuzzle(level, seed).Begin()
			name := fmt.Sprintf("level %d, seed %d", level, seed)
			checkPicture(t, name, state, pictureOf(state, 80, 19, state.Hero().At, marks{}))
			for _, charm := range state.Timeline.World.Charms { // the smallest window, scrolled all over
				checkPicture(t, name+", small", state, pictureOf(state, 40, 7, charm.At, marks{}))
			}
		}
	}
}

// cutEffect finds a sign with no figure, or with more than any charm gives. An edge arrow has a sign and a letter.
var cutEffect = regexp.MustCompile(`[+-]([^\dA-Z]|1[3-9]|[2-9]\d|\d{3})`)

// stepNumber finds a number that is neither an effect nor a gate's.
var stepNumber = regexp.MustCompile(`[^-+∩\d]\d`)

func checkPicture(t *testing.T, name string, state *quest.State, p picture) {
	t.Helper()
	world := state.Timeline.World
	for _, charm := range world.Charms {
		cell, visible := p.around(charm.At, 0, 0)
		near, _ := p.around(charm.At, 4, 1)
		if visible && cell != "◆"+string(charm.Letter)+"\n" {
			t.Errorf("%s: %s is not on its cell:\n%s", name, quest.Label(&charm), near)
		}
		if visible && !strings.Contains(near, fmt.Sprintf("%+d", charm.Effect)) {
			t.Errorf("%s: %s has no effect beside it:\n%s", name, quest.Label(&charm), near)
		}
	}
	for _, row := range p.rows[1 : len(p.rows)-1] {
		if cutEffect.MatchString(string(row)) {
			t.Errorf("%s: an effect is cut, or runs into a number: %s", name, string(row))
		}
	}
	for _, row := range p.rows {
		if stepNumber.MatchString(string(row)) {
			t.Errorf("%s: a step is numbered with no trip chosen: %s", name, string(row))
		}
	}
}

func TestARouteIsAnUnbrokenLine(t *testing.T) {
	t.Parallel()
	for seed := range uint64(4) {
		state := mapmaker.NewPuzzle(18, seed).Begin()
		p := pictureOf(state, 80, 19, state.Hero().At, marks{})
		for rival := 1; rival <= 2; rival++ {
			for _, at := range state.RivalRoute(rival) {
				if cell, _ := p.around(at, 0, 0); !strings.ContainsAny(cell, "─│╭╮╰╯▸◂▴▾◆") {
					t.Errorf("seed %d: the route has %q at %s", seed, cell, at)
				}
			}
		}
	}
}

func TestACrossingsNumbersComeTrue(t *testing.T) {
	t.Parallel()
	crossings := 0
	for seed := range uint64(4) {
		state := mapmaker.NewPuzzle(18, seed).Begin()
		for _, charm := range state.Timeline.World.Charms {
			trip, _ := state.Preview(charm.At)
			for rival := 1; rival <= 2; rival++ {
				c, found := keyCrossing(state, &trip, rival)
				if !found {
					continue
				}
				crossings++
				walker, waiter := state.Clone(), state.Clone()
				walker.WalkAll(trip.Steps[:c.yourSteps])
				for step := 0; len(waiter.Steps()) < c.rivalSteps; step++ { // any legal steps pass the time
					_ = waiter.Walk(grid.Directions[step%len(grid.Directions)])
				}
				if walker.Hero().At != c.at || waiter.Timeline.World.Players[rival].At != c.at {
					t.Errorf("seed %d: rival %d and the trip to %s do not cross as in %+v", seed, rival, charm.At, c)
				}
			}
		}
	}
	if crossings < 8 {
		t.Errorf("only %d crossings were checked", crossings)
	}
}
