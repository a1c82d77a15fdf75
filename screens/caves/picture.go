package caves

import (
	"sync"

	"arcade/game"
	"arcade/game/caves"
	"arcade/game/graph"
	"arcade/screens/internal/cave"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

// picture implements chests.Picture.
type picture struct{ cave caves.Cave }

func (picture) Arrows() kit.Key { return kit.Bind("left right up down", "←↑↓→", "choose") }

func (p picture) Toward(chest int, arrow string) int {
	return cave.Toward(p.cave.Shape(), chest, arrow)
}

func (p picture) Draw(c kit.Canvas, now *chests.Scene, words ...kit.Span) {
	scene := cave.NewScene(p.cave)
	scene.Lynxes = now.Scores().Lynxes
	scene.Cursor, scene.Best, scene.Banner, scene.Point = now.Cursor, now.Best, now.Banner, now.Point
	for chest := range p.cave.Count {
		if award, open, given := now.AwardOf(chest); given {
			owner := chests.OwnerOf(award)
			scene.Chambers[chest] = cave.Chamber{Owner: &owner, Open: open}
			if award.ToLeroy && now.Result == game.Won {
				scene.Shining |= graph.Only(chest)
			}
		}
	}
	scene.Offered, scene.OfferedBy = now.Offered(), now.Cursor
	if len(now.Awards) > 0 && now.Last().ToLeroy && now.Cursor == chests.None { // Leora is yet to reply
		scene.OfferedBy = now.Last().Chest
		scene.Offered = now.Replies(scene.OfferedBy)
	}
	if considered := now.Considered(); considered != chests.None {
		scene.Walk = cave.Walk{Lynx: &scene.Lynxes[1], From: scene.OfferedBy, To: considered, Phase: now.Walking}
	}
	scene.Draw(c, words...)
}

// sample has only two rows, so that the menu has room for pictures of its chests.
var sample = sync.OnceValue(func() caves.Cave { return caves.NewPuzzle(3, 18).Cave })

// Preview draws a cave for the menu.
func Preview(c kit.Canvas) {
	scene := cave.NewScene(sample())
	scene.DrawMap(c)
}
