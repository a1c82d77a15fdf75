package worldmap

import (
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"arcade/screens/kit"
	"arcade/tracker"
)

var colours = [...]kit.Style{kit.Accent, kit.Teal, kit.Pink, kit.Gold, kit.Cold, kit.Warm}

// Colour is a player's own colour.
func Colour(player int) kit.Style { return colours[player%len(colours)] }

// Token is a player as two columns: Al for Alice, P2 for Player 2.
func Token(w *tracker.World, player int) kit.Span {
	if w.Players[player].Fallen() {
		return Colour(player).Bold().Text("††")
	}
	name := w.Starts[player].Name
	first, size := utf8.DecodeRuneInString(name)
	if last := name[len(name)-1]; len(name) > size && unicode.IsDigit(rune(last)) {
		name = string(first) + string(last)
	}
	return Colour(player).Chip().Text(ansi.Truncate(kit.Clip(name, 4)+"  ", 2, ""))
}

func charmToken(charm *tracker.Charm) kit.Span {
	if charm.Effect < 0 {
		return kit.Bad.Bold().Text("-" + string(charm.Letter))
	}
	return kit.Good.Bold().Text("+" + string(charm.Letter))
}

func (v *view) drawCharms(spots []spot) {
	for i, spot := range spots {
		if spot.charms.count == 0 {
			continue
		}
		at := v.onScreen(i%v.columns, i/v.columns)
		if spot.charms.count == 1 {
			v.look.Charm(at, int(spot.charms.which))
			continue
		}
		helpful := spot.charms.count - spot.cursed
		at.Cell.Put(0, 0, kit.Signed(int64(helpful-spot.cursed)).Text("◆◆"))
	}
}

func (v *view) drawPlayers(spots []spot) {
	for i, spot := range spots {
		if spot.players.count == 0 {
			continue
		}
		at := v.onScreen(i%v.columns, i/v.columns)
		if spot.players.count == 1 {
			v.look.Player(at, int(spot.players.which))
			continue
		}
		roomToSpill := i+2 >= len(spots) || spots[i+1].players.count+spots[i+2].players.count == 0
		v.c.Put(at.X, at.Y, kit.Plain.Chip().Text(headcount(int(spot.players.count), roomToSpill)))
	}
	v.markFollowed(spots)
}

func (v *view) markFollowed(spots []spot) {
	if v.Followed >= len(v.world.Players) {
		return
	}
	column, row, visible := v.locate(v.world.Players[v.Followed].At)
	if !visible {
		return
	}
	i, at := row*v.columns+column, v.onScreen(column, row)
	if count := int(spots[i].players.count); count > 1 {
		v.c.Put(at.X, at.Y, Colour(v.Followed).Chip().Text(headcount(count, true)))
	}
	if column > 0 && spots[i-1] == (spot{}) {
		v.c.Set(at.X-1, at.Y, '▸', Colour(v.Followed).Bold())
	}
}

// headcount writes a number of players in full if it may spill to the right, and
// otherwise fits it into the cell.
func headcount(players int, spill bool) string {
	switch {
	case players < 10 || spill:
		return "×" + strconv.Itoa(players)
	case players < 100:
		return strconv.Itoa(players)
	}
	return "++"
}
