package command

import (
	"errors"

	"arcade/ui/internal/hall"
	"arcade/ui/internal/option"
	"arcade/ui/internal/seat"
	"arcade/ui/internal/visit"
)

func roomFlag(word *string) option.Option {
	set := func(typed string) (err error) {
		*word, err = hall.ParseRoom(typed)
		return err
	}
	return option.Option{Name: "room", Usage: "on a server, duel the visitor who gives the same `word`", Set: set}
}

func (f *duelFlags) runInRoom(s *seat.Seat, request visit.DuelRequest) error {
	switch {
	case !s.Visit.OnServer():
		return seat.WrongCall(errors.New("--room needs a server: run arcade serve, and then both sides type ssh -p 2323 -t HOST duel --room WORD"))
	case f.against != "":
		return Conflict("room", "against")
	case f.json:
		return Conflict("room", "json")
	case f.plain || !s.Interactive():
		return s.Visit.PlayRoomLines(f.room, request, console(s))
	}
	return s.Open(s.Visit.Hall(f.room, request))
}
