package mapmaker

import (
	"arcade/game/quest/grid"
	"arcade/game/quest/internal/board"
)

const riverWidth = 2

// river winds from the bottom of the map to the top.
func river(l *land) bool { return l.drawRiver(l.Height, l.Width, board.CellXY) }

// longRiver winds from the left of the map to the right.
func longRiver(l *land) bool {
	return l.drawRiver(l.Width, l.Height, func(across, along int) board.Cell { return board.CellXY(along, across) })
}

// drawRiver draws a river as straight sections, each offset by one cell from the last. It
// drifts one way for a few sections and then turns back. The water widens at each bend, so
// that its banks curve, and each half has a bridge.
func (l *land) drawRiver(length, breadth int, at func(across, along int) board.Cell) bool {
	lowest := breadth / 4
	highest := breadth - breadth/4 - riverWidth
	bank := between(l.chance, lowest+1, highest-1)
	drift := pick(l.chance, []int{-1, 1})
	straightLeft := between(l.chance, 1, 3)
	bendsLeft := between(l.chance, 1, 3)
	banks := make([]int, length)
	for along := range length {
		before := bank
		if straightLeft == 0 {
			if bendsLeft == 0 || bank+drift < lowest || bank+drift > highest {
				drift = -drift
				bendsLeft = between(l.chance, 2, 3)
			}
			bank += drift
			bendsLeft--
			straightLeft = between(l.chance, 1, 3)
			if bendsLeft == 0 {
				straightLeft = between(l.chance, 3, 4) // a longer section rounds off the turn
			}
		}
		straightLeft--
		banks[along] = bank
		for across := min(before, bank); across < max(before, bank)+riverWidth; across++ {
			l.Ground[at(across, along)] = grid.Water
		}
	}
	for _, half := range [][2]int{{2, length/2 - 2}, {length/2 + 2, length - 3}} {
		var straight []int
		for along := half[0]; along <= half[1]; along++ {
			if banks[along] == banks[along-1] {
				straight = append(straight, along)
			}
		}
		if len(straight) == 0 {
			return false
		}
		along := pick(l.chance, straight)
		for across := range riverWidth {
			l.Ground[at(banks[along]+across, along)] = grid.Bridge
		}
	}
	return true
}
