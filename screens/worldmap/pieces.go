package worldmap

import (
	"image"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"arcade/screens/kit"
	"arcade/tracker"
)

var colours = [...]kit.Style{kit.Accent, kit.Teal, kit.Pink, kit.Gold, kit.Cold, kit.Warm}

// Colour returns a player's colour.
func Colour(player int) kit.Style { return colours[player%len(colours)] }

// Token abbreviates a player to two columns: Al for Alice, P2 for Player 2.
func Token(w *tracker.World, player int) kit.Span {
	if w.Players[player].Fallen() {
		return Colour(player).Bold().Text("††")
	}
	name := w.Starts[player].Name
	first, size := utf8.DecodeRuneInString(name)
	if last := name[len(name)-1]; len(name) > size && unicode.IsDigit(rune(last)) {
		name = string(first) + string(last)
	}
	return Colour(player).Inverse().Text(truncate(name+"  ", 2))
}

// truncate cuts a name to a width, with no ellipsis.
func truncate(name string, width int) string {
	return ansi.Truncate(kit.Clip(name, width+2), width, "")
}

func charmToken(charm *tracker.Charm) kit.Span {
	if charm.Effect < 0 {
		return kit.Bad.Bold().Text("-" + string(charm.Letter))
	}
	return kit.Good.Bold().Text("+" + string(charm.Letter))
}

func (v *view) drawCharms(cells []contents) {
	for i, cell := range cells {
		if cell.charms.count == 0 {
			continue
		}
		at := v.sheet.onScreen(i%v.columns, i/v.columns)
		if cell.charms.count == 1 {
			v.look.Charm(at, int(cell.charms.xor))
			continue
		}
		if charms := v.charmsOn(i); charms != nil {
			v.look.drawCharms(at, charms)
			continue
		}
		helpful := cell.charms.count - cell.cursed
		at.Cell.Put(0, 0, kit.Signed(int64(helpful-cell.cursed)).Text("◆◆"))
	}
}

func (v *view) drawPlayers(cells []contents) {
	for i, cell := range cells {
		if cell.players.count == 0 {
			continue
		}
		at := v.sheet.onScreen(i%v.columns, i/v.columns)
		if cell.players.count == 1 {
			v.look.Player(at, int(cell.players.xor))
			continue
		}
		if v.look.FollowedOnTop && v.showsFollowed(i) {
			v.look.Player(at, v.Followed)
			continue
		}
		if players := v.playersOn(i); players != nil {
			v.look.drawPlayers(at, players)
			continue
		}
		roomToSpill := i+2 >= len(cells) || cells[i+1].players.count+cells[i+2].players.count == 0
		v.c.Put(at.X, at.Y, kit.Plain.Inverse().Text(headcount(int(cell.players.count), roomToSpill)))
	}
	v.markFollowed(cells)
}

func (v *view) showsFollowed(cell int) bool {
	column, row, visible := v.locate(v.world.Players[v.Followed].At)
	return visible && row*v.columns+column == cell
}

func (v *view) markFollowed(cells []contents) {
	if v.Followed >= len(v.world.Players) || v.sheet.zoomedIn() {
		return
	}
	column, row, visible := v.locate(v.world.Players[v.Followed].At)
	if !visible {
		return
	}
	i, at := row*v.columns+column, v.sheet.onScreen(column, row)
	if count := int(cells[i].players.count); count > 1 && !v.look.FollowedOnTop {
		v.c.Put(at.X, at.Y, Colour(v.Followed).Inverse().Text(headcount(count, true)))
	}
	roomForPointer := column > 0 && cells[i-1] == (contents{}) && v.sheet.Free(image.Rect(at.X-1, at.Y, at.X, at.Y+1))
	if roomForPointer && v.look.showsTrails() {
		v.c.Set(at.X-1, at.Y, '▸', Colour(v.Followed).Bold())
	}
}

// maxSearched is the largest number of charms or players that is searched to list a cell's
// contents.
const maxSearched = 2000

// charmsOn lists the charms on a cell of the screen, if the look and the zoom allow for a list.
func (v *view) charmsOn(cell int) (charms []int) {
	if v.look.drawCharms == nil || !v.sheet.zoomedIn() || len(v.world.Charms) > maxSearched {
		return nil
	}
	at, _ := v.pointAt(cell%v.columns, cell/v.columns)
	for i := range v.world.Charms {
		if v.world.Charms[i].At == at && v.world.Lying(i) {
			charms = append(charms, i)
		}
	}
	return charms
}

// playersOn is like charmsOn, for players.
func (v *view) playersOn(cell int) (players []int) {
	if v.look.drawPlayers == nil || !v.sheet.zoomedIn() || len(v.world.Players) > maxSearched {
		return nil
	}
	at, _ := v.pointAt(cell%v.columns, cell/v.columns)
	for i := range v.world.Players {
		if v.world.Players[i].At == at {
			players = append(players, i)
		}
	}
	return players
}

// headcount formats a number of players: in full if it may overflow to the right, and
// otherwise in two columns.
func headcount(players int, spill bool) string {
	switch {
	case players < 10 || spill:
		return "×" + strconv.Itoa(players)
	case players < 100:
		return strconv.Itoa(players)
	}
	return "++"
}
