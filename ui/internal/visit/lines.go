package visit

import (
	"arcade/game"
	"arcade/ui/internal/line"
)

// PlayLines plays a game in line mode. A puzzle with no level or seed continues the saved
// one, and is saved after every move. Any other game stores only its result.
func (v *Visit) PlayLines(request Request, console *line.Console) error {
	var match *game.Match
	if request.needsLevel() && !request.namesDeal() {
		match = v.continueOrDeal(request)
	} else {
		match = v.deal(request)
		match.ResultOnly = true
	}
	match.HintLevel = request.hintLevel(defaultHint(match))
	return console.Play(match, request.Game.Lines)
}
