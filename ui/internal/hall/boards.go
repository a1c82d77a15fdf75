package hall

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"arcade/game/live"
)

// boardLength is how many lines of a board are shown, besides the visitor's own.
const boardLength = 100

// boards is immutable once built.
type boards struct {
	date           string
	ratings, daily []live.BoardLine
}

func (h *Hall) today() string { return h.now().Format(time.DateOnly) }

func (h *Hall) currentBoards() *boards {
	today := h.today()
	if h.boards != nil && h.boards.date == today {
		return h.boards
	}
	made := &boards{date: today}
	for _, p := range h.members {
		line := live.BoardLine{
			ID: p.id, Name: p.Name, Rating: p.Rating, Duels: p.RatedDuels,
			Solved: p.Daily.Solved, Tries: p.Daily.Tries, Time: p.Daily.Time,
		}
		if p.RatedDuels > 0 {
			made.ratings = append(made.ratings, line)
		}
		if p.Daily.Date == today {
			made.daily = append(made.daily, line)
		}
	}
	rank(made.ratings, func(a, b live.BoardLine) int { return cmp.Compare(b.Rating, a.Rating) })
	rank(made.daily, func(a, b live.BoardLine) int {
		return cmp.Or(cmp.Compare(b.Solved, a.Solved), cmp.Compare(a.Tries, b.Tries), cmp.Compare(a.Time, b.Time))
	})
	h.boards = made
	return made
}

func rank(board []live.BoardLine, order func(a, b live.BoardLine) int) {
	slices.SortFunc(board, func(a, b live.BoardLine) int { return cmp.Or(order(a, b), strings.Compare(a.Name, b.Name)) })
	for i := range board {
		board[i].Place = i + 1
		if i > 0 && order(board[i-1], board[i]) == 0 {
			board[i].Place = board[i-1].Place
		}
	}
}

// topAndOwn returns the top of a board, followed by a person's own line if it is further down.
func topAndOwn(board []live.BoardLine, own live.ID) []live.BoardLine {
	top := slices.Clone(board[:min(len(board), boardLength)])
	if i := slices.IndexFunc(board, func(line live.BoardLine) bool { return line.ID == own }); i >= boardLength {
		return append(top, board[i])
	}
	return top
}
