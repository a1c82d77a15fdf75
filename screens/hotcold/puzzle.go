package hotcold

import (
	"arcade/game/hotcold"
	"arcade/screens/kit"
	"arcade/screens/play"
)

// puzzleScreen is the screen of one kind of puzzle.
type puzzleScreen interface {
	play.Screen
	play.Answerer
	kit.Paster
}

// puzzle shows the screen that suits the deal, which can change from one level to the next.
type puzzle struct {
	puzzleScreen
	shared *play.Base
}

// NewPuzzle makes the screen for the ladder.
func NewPuzzle(base *play.Base) play.Screen { return &puzzle{shared: base} }

func (p *puzzle) Refresh() {
	if deal, isCave := p.shared.Deal.(hotcold.CavePuzzle); isCave {
		p.puzzleScreen = &cavePuzzle{Base: p.shared, deal: deal}
	} else {
		p.puzzleScreen = &linePuzzle{dial{Base: p.shared}}
	}
	p.puzzleScreen.Refresh()
}

func puzzleTitle(base *play.Base) (string, []string) {
	return base.PuzzleTitle("Hot or Cold", hotcold.LevelName(base.Level()))
}
