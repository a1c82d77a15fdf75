package caves

import (
	"arcade/game"
	"arcade/game/caves"
	"arcade/screens/internal/cave"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

func (coach) Draw(c kit.Canvas, state game.State, now *chests.Scene, words ...kit.Span) {
	pictureOf(typed(state).Cave, now).Draw(c, words...)
}

func pictureOf(shape caves.Cave, now *chests.Scene) *cave.Scene {
	picture := cave.NewScene(shape)
	picture.Lynxes = now.Scores().Lynxes
	picture.Cursor, picture.Best, picture.Banner, picture.Point = now.Cursor, now.Best, now.Banner, now.Point
	for chest := range shape.Count {
		if award, open, given := now.AwardOf(chest); given {
			owner := award.Owner()
			picture.Chambers[chest] = cave.Chamber{Owner: &owner, Open: open}
			if award.ToLeroy && now.Outcome == game.Won {
				picture.Shining |= caves.Only(chest)
			}
		}
	}
	offered := now.Offered()
	picture.OfferedBy = now.Cursor
	if len(now.Awards) > 0 && now.Last().ToLeroy && now.Cursor == chests.None { // Leora is yet to reply
		picture.OfferedBy = now.Last().Chest
		offered = now.Replies(picture.OfferedBy)
	}
	for _, chest := range offered {
		picture.Offered |= caves.Only(chest)
	}
	if eyed := now.Eyed(); eyed != chests.None {
		picture.Walk = cave.Walk{Lynx: &picture.Lynxes[1], From: picture.OfferedBy, To: eyed, Phase: now.Walking}
	}
	return &picture
}
