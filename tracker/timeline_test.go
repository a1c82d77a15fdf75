package tracker

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
	"weak"

	"pgregory.net/rapid"

	"arcade/tracker/internal/syntax"
)

func load(t *testing.T, file string, options Options) *Timeline {
	t.Helper()
	timeline, err := Load(strings.NewReader(file), options)
	if err != nil {
		t.Fatal(err)
	}
	return timeline
}

// crowdFile has every player move once on one cell. The first few pick up an A.
func crowdFile(players, charms int) string {
	var file strings.Builder
	fmt.Fprintln(&file, charms)
	file.WriteString(strings.Repeat("A 0 0 1 Apple\n", charms))
	for range 2 { // the players, and then the moves
		fmt.Fprintln(&file, players)
		for i := range players {
			fmt.Fprintf(&file, "P%d 0 0\n", i)
		}
	}
	return file.String()
}

func TestASeekEqualsPlayingThere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup, rule, moves := drawWorld(t, false)
		order := drawOrder(t)
		timeline := newTimeline(startWorld(setup, rule, order))
		timeline.snapshots.spacing = 3 * moveWork // so that a few moves are enough
		timeline.snapshots.limit = rapid.IntRange(minSnapshots, 12).Draw(t, "snapshots")
		played := []string{reportOf(timeline.World)}
		for _, move := range moves {
			if err := timeline.Append(move); err != nil {
				t.Fatal(err)
			}
			played = append(played, reportOf(timeline.World))
		}
		var file strings.Builder
		_ = timeline.WriteFile(&file, "drawn")
		for _, at := range rapid.SliceOfN(rapid.IntRange(0, len(moves)), 5, 20).Draw(t, "seeks") {
			timeline.SeekTo(at)
			var explained string
			options := Options{Rule: rule, Order: order, At: int64(at)}
			streamed, err := Track(strings.NewReader(file.String()), options, func(line string) { explained = line })
			if err != nil || reportOf(timeline.World) != played[at] || reportOf(streamed) != played[at] {
				t.Fatalf("at %d: %v\n%s\nwant\n%s", at, err, reportOf(timeline.World), played[at])
			}
			info, ok := timeline.LastMove()
			explanation := fmt.Sprintf("%d: %s", at, strings.TrimSuffix(info.Explanation, "…"))
			isCut := strings.HasSuffix(info.Explanation, "…") && strings.HasPrefix(explained, explanation)
			if ok != (at > 0) || ok && explanation != explained && !isCut {
				t.Fatalf("at %d the explanation is %q, and Track explains %q", at, info.Explanation, explained)
			}
		}
	})
}

func TestEvents(t *testing.T) {
	timeline := load(t, read(t, "testdata/rules/revived.txt"), Options{At: End})
	var got [][3]int32
	for event := range timeline.Events() {
		got = append(got, [3]int32{event.Move, int32(event.Kind), event.Player})
	}
	want := [][3]int32{{4, int32(Revived), 0}, {4, int32(Met), 1}, {3, int32(Found), 1}, {1, int32(Fell), 0}, {1, int32(Found), 0}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	timeline.SeekTo(3)
	if timeline.PreviousEvent() != 1 || timeline.NextEvent() != 4 || timeline.Kinds(0, 3) != Found|Fell || timeline.Kinds(1, 2) != 0 {
		t.Errorf("previous %d, next %d, kinds %b", timeline.PreviousEvent(), timeline.NextEvent(), timeline.Kinds(0, 3))
	}
	calm, err := timeline.Under(Options{Rule: None, At: End})
	if err != nil || calm.At() != 5 || !calm.World.Players[0].Fallen() {
		t.Errorf("Ana was revived with no meetings: %v", err)
	}
}

func TestDetailsAreLoggedButNotNotable(t *testing.T) {
	const file = "4\nA 0 0 5\nB 0 0 -7\nA 0 0 2\nA 0 0 1 Last\n2\nAl 0 0\nBo 0 0\n4\nAl 0 0\nBo 0 0\nAl 9 9\nBo 0 0\n"
	timeline := load(t, file, Options{Rule: Mutual, At: 2})
	got := slices.DeleteFunc(slices.Collect(timeline.Events()), func(e Event) bool { return e.Move != 2 })
	want := []Event{
		{Kind: Felt, Move: 2, Player: 1, Other: 0, Letters: letterSet('B'), Change: -7},
		{Kind: Immune, Move: 2, Player: 0, Other: 1, Letters: letterSet('A')},
		{Kind: Met, Move: 2, Player: 1, Other: 0},
		{Kind: LeftLying, Move: 2, Player: 1, Charm: 3},
		{Kind: Found, Move: 2, Player: 1, Charm: 2, Change: 2},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	const ending = "; A Last is left lying, as Bo already holds A; Bo and Al are immune to each other's A"
	if info, _ := timeline.LastMove(); !strings.HasSuffix(info.Explanation, ending) {
		t.Errorf("the explanation is %q", info.Explanation)
	}
	if timeline.Kinds(0, 4) != Met|Found || timeline.Kinds(3, 4) != 0 {
		t.Errorf("the kinds are %b", timeline.Kinds(0, 4))
	}
}

func TestThePackedLogEqualsAPlainOne(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	setup := &Setup{Charms: []Charm{{'A', Point{}, 1 << 40, ""}}, Starts: []Start{{"Al", Point{}}, {"Bo", Point{}}}}
	timeline := NewTimeline(setup, Steal)
	var all []Event
	var notableMoves []int
	for i := range 6 * pageSize {
		to := Point{-5, 7} // where nothing happens
		if i == 0 || i/pageSize%3 == 0 && rng.IntN(9) == 0 {
			to = Point{}
		}
		from := timeline.World.Players[0].At
		_ = timeline.Append(Move{0, Point{to.X - from.X, to.Y - from.Y}})
		for _, event := range timeline.World.appendEvents(nil) {
			event.Move = int32(i + 1)
			all = append(all, event)
			notableMoves = append(notableMoves, i+1)
		}
	}
	for at := range timeline.Len() + 1 {
		timeline.SeekTo(at)
		want := slices.DeleteFunc(slices.Clone(all), func(e Event) bool { return int(e.Move) > at })
		slices.Reverse(want)
		if got := slices.Collect(timeline.Events()); !slices.Equal(got, want) {
			t.Fatalf("at %d the events are %v, want %v", at, got, want)
		}
		previous, next := 0, timeline.Len()
		for _, move := range notableMoves {
			if move < at {
				previous = move
			} else if move > at {
				next = min(next, move)
			}
		}
		if timeline.PreviousEvent() != previous || timeline.NextEvent() != next {
			t.Fatalf("at %d: previous %d, next %d; want %d, %d", at, timeline.PreviousEvent(), timeline.NextEvent(), previous, next)
		}
	}
}

func TestLastMoveHasTheLineAsWritten(t *testing.T) {
	lines := []string{`"Al",1,0,,`, `"Al",-2,5,,`, `al, +1, 0.0`, `"Al",0,0,,` + strings.Repeat(" ", 500), `"Al",1,1,,`}
	timeline := load(t, "0\n1\nAl,0,0\n5\n"+strings.Join(lines, "\r\n# between\n"), Options{})
	if _, ok := timeline.LastMove(); ok {
		t.Error("a move is reported before the first")
	}
	other, _ := timeline.Under(Options{Rule: None})
	for i, line := range lines {
		other.SeekTo(i + 1)
		if info, _ := other.LastMove(); info.Text != syntax.Shorten(line, maxLineRunes) || info.Line != int64(5+2*i) {
			t.Errorf("move %d is %+v", i+1, info)
		}
	}
	if kept := string(timeline.moves.pages[0].irregularLines); strings.Contains(kept, "-2") {
		t.Errorf("a line that can be rebuilt was kept: %q", kept)
	}

	_ = other.Append(Move{0, Point{2, 3}})
	_ = timeline.Append(Move{0, Point{9, 9}}) // must not show in the other
	want := MoveInfo{Text: "Al 2 3", Explanation: "Al moves to (3,9): -1, health 94", From: Point{1, 6}, To: Point{3, 9}}
	if info, _ := other.LastMove(); info != want {
		t.Errorf("an added move is %+v", info)
	}
}

func TestLastMoveWhenIgnored(t *testing.T) {
	info, _ := load(t, read(t, "testdata/rules/revived.txt"), Options{At: 2}).LastMove()
	if !info.Ignored || info.From != (Point{1, 0}) || info.To != info.From || info.Explanation != "Ana has fallen (health 0), so the move is ignored" {
		t.Errorf("got %+v", info)
	}
}

func TestLastMoveInACrowdIsShort(t *testing.T) {
	info, _ := load(t, crowdFile(2000, 20), Options{Rule: Mutual, At: End}).LastMove()
	for _, want := range []string{"health 119; meets P0, who", "meets P7, who feels no new letter; meets 1,991 more", "P1999 feels the charms of 12 more, health 139"} {
		if !strings.Contains(info.Explanation, want) || utf8.RuneCountInString(info.Explanation) > 1001 {
			t.Errorf("no %q in %q", want, info.Explanation)
		}
	}
}

func TestMeetingsThatChangeNothingAreSkipped(t *testing.T) {
	const players = 2000
	for rule := range None {
		timeline := load(t, crowdFile(players, 0), Options{Rule: rule})
		if work := timeline.snapshots.work; work > 2*moveWork*players {
			t.Errorf("under %s the crowd took %d units of work", rule, work)
		}
	}
}

func TestSnapshotsThinOutEvenly(t *testing.T) {
	const most, moves = 10, 5000
	timeline := NewTimeline(&Setup{Starts: []Start{{Name: "Al"}}}, Effects)
	timeline.snapshots.limit = most
	timeline.snapshots.spacing = moveWork
	for range moves {
		_ = timeline.Append(Move{})
	}
	if kept := len(timeline.snapshots.list); kept != most {
		t.Errorf("%d snapshots are kept", kept)
	}
	for move := range moves {
		if replayed := move - int(timeline.snapshots.before(move).Moves); replayed > 3*moves/most {
			t.Fatalf("a seek to %d replays %d moves", move, replayed)
		}
	}
}

func TestUnderSharesOnlyTheMoves(t *testing.T) {
	old := load(t, crowdFile(600, 3), Options{})
	other, _ := old.Under(Options{Rule: Steal})
	if other.moves.at(0) != old.moves.at(0) {
		t.Error("the moves were copied")
	}
	timeline, world := weak.Make(old), weak.Make(old.World)
	snapshot, log := weak.Make(old.snapshots.before(0)), weak.Make(old.log.pages[0])
	runtime.GC()
	if timeline.Value() != nil || world.Value() != nil || snapshot.Value() != nil || log.Value() != nil {
		t.Error("some of the old timeline is still alive")
	}
	runtime.KeepAlive(other)
}
