package replay

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/screens/kit"
	"arcade/tracker"
)

func (s *screen) Keys() []kit.Key {
	t, several := s.timeline, len(s.timeline.World.Players) > 1
	action := "play"
	if s.playing {
		action = "pause"
	} else if s.atEnd() {
		action = "replay"
	}
	report := kit.Bind("enter", "enter", "report").Navigate(s.report)
	return []kit.Key{
		report.If(s.atEnd()),
		kit.Bind("space", "space", action).OnPress(s.togglePlay).If(t.Len() > 0),
		kit.Bind("f", "f", "follow").OnPress(func() { s.follow(s.followed) }).If(s.scrolling),
		kit.Bind("left right up down", "←↑↓→", "scroll").OnKey(s.scroll),
		kit.Bind(", . < >", ", .", "step").OnDirection(func(by int) { s.pauseAt(t.At() + by) }),
		kit.Bind("- + _ =", "+-", "speed").OnDirection(s.changeSpeed),
		kit.Bind("z", "z", "zoom").OnPress(s.zoom).If(s.camera.CanZoom(t)),
		kit.Bind("i o", "i o", "zoom in or out").OnDirection(s.zoomBy).HideFromFooter(),
		kit.Bind("p n", "p n", "event").OnDirection(s.skipToEvent),
		kit.Bind("shift+tab tab", "tab", "player").OnDirection(func(by int) { s.follow(kit.Cycle(s.followed, by, len(t.World.Players))) }).If(several),
		report.If(!s.atEnd()),
		kit.Bind("g", "g", "go to move").Navigate(func() kit.Next {
			return kit.Prompt(s, "Go to which move? 0 to "+tracker.Grouped(int64(t.Len())), s.goTo)
		}),
		kit.Bind("e", "e", "encounter rule").Navigate(s.nextRule),
		kit.Bind("/", "/", "find player").Navigate(func() kit.Next { return kit.Prompt(s, "Follow which player?", s.find) }).If(several),
		kit.Bind("pgup pgdown", "pgup pgdn", "leap through the players").If(several).HideFromFooter().OnDirection(func(by int) {
			s.follow(kit.Cycle(s.followed, by*max(1, len(t.World.Players)/10), len(t.World.Players)))
		}),
		kit.Bind(kit.Digits, "0-9", "jump to a tenth").OnKey(func(digit string) { s.seek(t.Len() * int(digit[0]-'0') / 10) }).HideFromFooter(),
		kit.Bind("home end", "home end", "jump to either end").OnDirection(func(by int) { s.seek(by * t.Len()) }).HideFromFooter(),
	}
}

func (s *screen) pauseAt(move int) {
	s.playing = false
	s.seek(move)
}

func (s *screen) skipToEvent(by int) {
	if by < 0 {
		s.pauseAt(s.timeline.PreviousEvent())
	} else {
		s.pauseAt(s.timeline.NextEvent())
	}
}

func (s *screen) togglePlay() {
	if s.atEnd() {
		s.seek(0)
	}
	s.playing = !s.playing
}

func (s *screen) changeSpeed(by int) {
	i, exact := slices.BinarySearch(speeds, s.speed)
	if exact || by < 0 {
		i += by
	}
	if i >= 0 && i < len(speeds) {
		s.speed = speeds[i]
	}
}

func (s *screen) scroll(arrow string) {
	by := map[string][2]int{"left": {-1, 0}, "right": {1, 0}, "up": {0, 1}, "down": {0, -1}}[arrow]
	s.scrolling = true
	s.camera.Scroll(by[0], by[1])
}

func (s *screen) follow(player int) {
	s.followed, s.scrolling = player, false
	s.aimCamera()
}

func (s *screen) zoom() {
	s.camera.Zoom(s.timeline)
	s.follow(s.followed)
	s.camera.Update(kit.Skip{})
}

func (s *screen) zoomBy(by int) {
	s.camera.ZoomBy(s.timeline, by)
	s.aimCamera()
	s.camera.Update(kit.Skip{})
}

func (s *screen) goTo(text string) error {
	move, err := strconv.Atoi(strings.ReplaceAll(kit.PlainDigits(strings.TrimSpace(text)), ",", ""))
	if err != nil || move < 0 || move > s.timeline.Len() {
		return fmt.Errorf("a move is a whole number from 0 to %s", tracker.Grouped(int64(s.timeline.Len())))
	}
	s.pauseAt(move)
	return nil
}

// find follows the player with that name or, failing that, the first whose name
// contains the text. Names match as they do in a file.
func (s *screen) find(text string) error {
	text = strings.TrimSpace(text)
	starts, folded := s.timeline.World.Starts, tracker.FoldName(text)
	for _, fits := range []func(name string) bool{
		func(name string) bool { return name == text },
		func(name string) bool { return tracker.FoldName(name) == folded },
		func(name string) bool { return strings.Contains(tracker.FoldName(name), folded) },
	} {
		if player := slices.IndexFunc(starts, func(start tracker.Start) bool { return fits(start.Name) }); player >= 0 {
			s.follow(player)
			return nil
		}
	}
	return errors.New("no name has that in it")
}
