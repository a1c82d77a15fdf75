package command

import (
	"bufio"
	"errors"

	"arcade/ui/internal/hall"
	"arcade/ui/internal/line"
	"arcade/ui/internal/option"
	"arcade/ui/internal/session"
	"arcade/ui/internal/visit"
)

func roomFlag(word *string) option.Option {
	set := func(typed string) (err error) {
		*word, err = hall.ParseRoom(typed)
		return err
	}
	return option.Option{Name: "room", Usage: "on a server, duel the visitor who gives the same `word`", Set: set}
}

func (f *duelFlags) runInRoom(s *session.Session, request visit.DuelRequest) error {
	switch {
	case !s.Visit.OnServer():
		return session.UsageError(errors.New("--room needs a server: run arcade serve, and then both sides type ssh -p 2323 -t HOST duel --room WORD"))
	case f.against != "":
		return Conflict("room", "against")
	case f.json:
		return Conflict("room", "json")
	case f.plain || !s.Interactive():
		// Unlike console(s), this prints no notices: the duel reports its own changes. The hall stores the result.
		lines := &line.Console{In: bufio.NewReader(s.In), Out: s.Out, Echoed: s.InIsTerminal && s.OutIsTerminal, Flush: func() {}}
		return s.Visit.PlayRoomLines(f.room, request, lines)
	}
	return s.Open(s.Visit.Hall(f.room, request))
}
