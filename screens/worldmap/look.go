package worldmap

import (
	"fmt"
	"math"
	"unicode"

	"arcade/screens/kit"
	"arcade/tracker"
)

// Look is how a map draws what lies on it. The map itself only works out where.
type Look struct {
	// Ground draws a cell of the world, before anything is put on it.
	Ground func(cell kit.Canvas, at tracker.Point)
	// Charm draws a charm that lies alone, and Player a player who stands alone.
	Charm, Player func(at Place, which int)
	// Axes asks for coordinates along the edges.
	Axes bool
	// Marks, if not nil, is called between the ground and the pieces, in place of the
	// players' trails.
	Marks func(*Sheet)
	// Trails keeps the trails, under the marks.
	Trails bool

	// pile and crowd, if not nil, list what shares a cell of a zoomed-in map.
	pile, crowd func(at Place, which []int)
}

func (l *Look) showsTrails() bool { return l.Marks == nil || l.Trails }

// look is the scene's own, or else the one that it asks for by name.
func (s Scene) look(shift int) Look {
	switch {
	case s.Look != nil:
		return *s.Look
	case s.Quest:
		return Countryside(s.Timeline.World, s.Followed)
	}
	return paper{s.Timeline.World, shift}.look()
}

// Countryside is meadows and woods, with each charm drawn as the hero values it.
func Countryside(w *tracker.World, hero int) Look {
	return Look{
		Ground: drawScenery,
		Charm:  func(at Place, charm int) { drawValued(at, &w.Charms[charm], w.Players[hero].Held) },
		Player: func(at Place, player int) {
			if player == hero && !w.Players[hero].Fallen() {
				at.Cell.Put(0, 0, Colour(hero).Chip().Text("@ "))
			} else {
				at.Cell.Put(0, 0, Token(w, player))
			}
		},
	}
}

// drawScenery paints woods and meadows. A held key scrolls the whole map, so its colours
// come in large patches: a chequer would have the terminal repaint every cell at every step.
func drawScenery(cell kit.Canvas, at tracker.Point) {
	// A sum of slow waves, from -2 to 2, makes patches with rounded edges.
	x, y := float64(at.X), float64(at.Y)
	growth := math.Sin(x/5+math.Sin(y/4)) + math.Sin(y/3.3+math.Cos(x/7))
	wooded := growth > 0.55
	var plants string
	var style kit.Style
	switch {
	case !cell.Rich() && wooded:
		plants, style = "^^^^^^", kit.Leaf.On(kit.Forest)
	case !cell.Rich():
		plants, style = `",.`, kit.Leaf.On(kit.Meadow)
	case wooded:
		plants, style = "▲▲▲▲▲▲▲▴▴▴▴▴", kit.Bush.On(kit.Forest)
	case growth > 0:
		plants, style = `"",▴`, kit.Bush.On(kit.Grass)
	default:
		plants, style = `",'`, kit.Bush.On(kit.Tuft)
	}
	cell.Fill(' ', style)
	const oneIn = 28 // each of the plants grows on one cell in so many
	if luck, kinds := int(kit.Scatter(at.X, at.Y)%oneIn), []rune(plants); luck < len(kinds) {
		cell.Set(0, 0, kinds[luck], style)
	}
}

func drawValued(at Place, charm *tracker.Charm, held tracker.Letters) {
	if held.Has(charm.Letter) {
		at.Cell.Set(0, 0, unicode.ToLower(rune(charm.Letter)), kit.Muted)
		return
	}
	style := kit.Signed(charm.Effect)
	effect := style.Bold().Text(fmt.Sprintf("%+d", charm.Effect))
	x := at.Map.Put(at.X, at.Y, style.Chip().Text("◆"+string(charm.Letter)))
	if x+kit.Width(effect) > at.Map.W {
		x = at.X - kit.Width(effect)
	}
	at.Map.Put(x, at.Y, effect)
}
