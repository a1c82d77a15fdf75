package worldmap

import (
	"fmt"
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
		x, y, style := 2*(i%v.columns), i/v.columns, kit.Signed(int64(spot.charms.count-2*spot.cursed))
		if spot.charms.count > 1 {
			v.c.Set(x, y, '◆', style)
			v.c.Set(x+1, y, '◆', style)
			continue
		}
		switch charm := &v.world.Charms[spot.charms.which]; {
		case !v.Quest:
			v.c.Put(x, y, charmToken(charm))
		case v.world.Players[v.Followed].Held.Has(charm.Letter):
			v.c.Set(x, y, unicode.ToLower(rune(charm.Letter)), kit.Muted)
		default:
			effect := style.Bold().Text(fmt.Sprintf("%+d", charm.Effect))
			end := v.c.Put(x, y, style.Chip().Text("◆"+string(charm.Letter)))
			if end+kit.Width(effect) > v.c.W {
				end = x - kit.Width(effect)
			}
			v.c.Put(end, y, effect)
		}
	}
}

func (v *view) drawPlayers(spots []spot) {
	followed := -1
	if v.Followed < len(v.world.Players) {
		if x, y, visible := v.locate(v.world.Players[v.Followed].At); visible {
			followed = y*v.columns + x
		}
	}
	for i, spot := range spots {
		x, y := 2*(i%v.columns), i/v.columns
		if spot.players.count == 1 {
			v.c.Put(x, y, Token(v.world, int(spot.players.which)))
		} else if spot.players.count > 1 {
			alone := i+2 >= len(spots) || spots[i+1].players.count+spots[i+2].players.count == 0
			v.c.Put(x, y, kit.Plain.Chip().Text(headcount(int(spot.players.count), alone)))
		}
	}
	if x, y := 2*(followed%v.columns), followed/v.columns; followed >= 0 {
		if count := int(spots[followed].players.count); count > 1 {
			v.c.Put(x, y, Colour(v.Followed).Chip().Text(headcount(count, true)))
		} else if v.Quest && !v.world.Players[v.Followed].Fallen() {
			v.c.Put(x, y, Colour(v.Followed).Chip().Text("@ "))
		}
		if x == 0 || spots[followed-1] == (spot{}) {
			v.c.Set(x-1, y, '▸', Colour(v.Followed).Bold())
		}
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
