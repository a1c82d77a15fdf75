package hall

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// Placing is a line of either board. Equals share a place.
type Placing struct {
	Place         int
	ID            ID
	Name          string
	Rating, Duels int
	Solved, Tries int
	Time          time.Duration
}

// boardLength is how many lines of a board are shown, besides the visitor's own.
const boardLength = 100

// boards never changes once it is made.
type boards struct {
	date           string
	ratings, daily []Placing
}

func (h *Hall) today() string { return h.now().Format(time.DateOnly) }

func (h *Hall) currentBoards() *boards {
	today := h.today()
	if h.boards != nil && h.boards.date == today {
		return h.boards
	}
	made := &boards{date: today}
	for _, p := range h.members {
		line := Placing{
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
	rank(made.ratings, func(a, b Placing) int { return cmp.Compare(b.Rating, a.Rating) })
	rank(made.daily, func(a, b Placing) int {
		return cmp.Or(cmp.Compare(b.Solved, a.Solved), cmp.Compare(a.Tries, b.Tries), cmp.Compare(a.Time, b.Time))
	})
	h.boards = made
	return made
}

func rank(board []Placing, order func(a, b Placing) int) {
	slices.SortFunc(board, func(a, b Placing) int { return cmp.Or(order(a, b), strings.Compare(a.Name, b.Name)) })
	for i := range board {
		board[i].Place = i + 1
		if i > 0 && order(board[i-1], board[i]) == 0 {
			board[i].Place = board[i-1].Place
		}
	}
}

// topAndOwn is the top of a board, and then a person's own line if it is further down.
func topAndOwn(board []Placing, own ID) []Placing {
	top := slices.Clone(board[:min(len(board), boardLength)])
	if i := slices.IndexFunc(board, func(line Placing) bool { return line.ID == own }); i >= boardLength {
		return append(top, board[i])
	}
	return top
}
