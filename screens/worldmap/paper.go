package worldmap

import (
	"fmt"
	"strconv"
	"strings"

	"arcade/screens/kit"
	"arcade/tracker"
)

// paper is the replay's look. It is graph paper, so that scrolling is visible even in an
// empty area. When zoomed in, a cell shows players at the top and charms at the bottom.
type paper struct {
	world *tracker.World
	shift int
}

func (p paper) look() Look {
	return Look{Ground: p.ground, Charm: p.charm, Player: p.player, drawCharms: p.charms, drawPlayers: p.players, Axes: true}
}

func (p paper) ground(cell kit.Canvas, at tracker.Point) {
	x, y := at.X>>p.shift, at.Y>>p.shift
	square := x>>2 + y>>2 // a square is four cells wide and high
	if cell.H > 1 {
		square = x + y
	}
	style := kit.Line
	if square%2 == 0 {
		style = style.On(kit.Panel)
	}
	cell.Fill(' ', style)
	if cell.H == 1 && x%2 == 0 && y%2 == 0 || cell.H > 1 && !cell.Rich() {
		cell.Set(0, cell.H-1, '·', style)
	}
}

func (p paper) charm(at Place, which int) {
	charm, c := &p.world.Charms[which], at.Cell
	if c.H == 1 {
		c.Put(0, 0, charmToken(charm))
		return
	}
	p.charms(at, []int{which})
	if c.H >= 4 {
		c.Centre(c.H-2, kit.Muted.Text(kit.Clip(charm.Text, c.W)))
	}
}

func (p paper) charms(at Place, charms []int) {
	c := at.Cell
	for i, which := range charms {
		charm := &p.world.Charms[which]
		label := kit.Signed(charm.Effect).Bold().Text(string(charm.Letter) + SignedFigure(charm.Effect, c.W-1))
		if left := len(charms) - i; i == c.H-1 && left > 1 {
			c.Centre(0, kit.Gold.Text("◆×"+Figure(int64(left), c.W-2)))
			return
		}
		c.Centre(c.H-1-i, label)
	}
}

func (p paper) player(at Place, which int) {
	c, player := at.Cell, p.world.Players[which]
	if c.H == 1 {
		c.Put(0, 0, Token(p.world, which))
		return
	}
	name := p.world.Starts[which].Name
	if player.Fallen() {
		name = "†" + name
	}
	top := max(0, (c.H-1)/2-1)
	c.Sub(0, top, c.W, 2).Fill(' ', kit.Plain)
	c.Centre(top, Colour(which).Inverse().Text(truncate(name, c.W)))
	c.Centre(top+1, HealthStyle(player).Bold().Text(Figure(player.Health, c.W)))
}

func (p paper) players(at Place, players []int) {
	c := at.Cell
	for y, which := range players {
		c.Sub(0, y, c.W, 1).Fill(' ', kit.Plain)
		if left := len(players) - y; y == c.H-1 && left > 1 {
			c.Centre(y, kit.Plain.Inverse().Text("+"+Figure(int64(left), c.W-1)))
			return
		}
		if c.W < 6 {
			c.Centre(y, Colour(which).Inverse().Text(truncate(p.world.Starts[which].Name, c.W)))
			continue
		}
		player := p.world.Players[which]
		c.Put(0, y, Colour(which).Inverse().Text(truncate(p.world.Starts[which].Name, c.W-4)))
		c.Right(y, HealthStyle(player).Text(Figure(player.Health, 4)))
	}
}

// Figure formats a number in at most width columns. A number that is too long is
// abbreviated, as in 12k or 9e18, because cutting off digits would show a wrong number.
func Figure(n int64, width int) string {
	forms := []string{strconv.FormatInt(n, 10)}
	for i, unit := range []string{"k", "M"} {
		if whole := n / []int64{1e3, 1e6}[i]; whole != 0 {
			forms = append(forms, strconv.FormatInt(whole, 10)+unit)
		}
	}
	rounded := strconv.FormatFloat(float64(n), 'e', 0, 64)
	forms = append(forms, strings.NewReplacer("e+0", "e", "e+", "e").Replace(rounded))
	for _, form := range forms {
		if len(form) <= width {
			return form
		}
	}
	return "…"
}

// SignedFigure is like Figure, with a plus sign unless n is negative.
func SignedFigure(n int64, width int) string {
	if n < 0 {
		return Figure(n, width)
	}
	return fmt.Sprint("+", Figure(n, width-1))
}
