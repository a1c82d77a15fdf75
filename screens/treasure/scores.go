package treasure

import (
	"arcade/game"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

func (v *scene) drawScores(c kit.Canvas) {
	leroy, leora := chests.Leroy(), chests.Leora()
	leroy.Score, leora.Score = v.position.Leroy, v.position.Leora
	leroy.Face, leora.Face = v.faces()
	pending := 0
	if v.opening < 1 {
		last := v.awards[len(v.awards)-1]
		pending = kit.Between(last.Value, 0, v.opening)
		if last.ToLeroy {
			leroy.Score -= pending
		} else {
			leora.Score -= pending
		}
	}
	chests.Scores{Lynxes: [2]chests.Lynx{leroy, leora}, Left: v.position.Left() + pending}.Draw(c)
}

func (v *scene) faces() (leroy, leora chests.Face) {
	const telling = 20 // the difference that makes an exchange good or bad
	gain := 0
	if n := len(v.awards); n >= 2 && v.awards[n-2].ToLeroy {
		gain = v.awards[n-2].Value - v.awards[n-1].Value
	}
	switch {
	case v.outcome == game.Won:
		return chests.Glad, chests.Glum
	case v.outcome == game.Lost:
		return chests.Glum, chests.Glad
	case v.eyed() != none:
		return chests.Calm, chests.Sly
	case gain >= telling:
		return chests.Glad, chests.Calm
	case gain <= -telling:
		return chests.Glum, chests.Sly
	}
	return chests.Calm, chests.Calm
}
