package hall

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arcade/game"
	"arcade/game/duel"
	"arcade/game/live"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s is %v, want %v", what, got, wanted)
	}
}

func refused(t *testing.T, err error, reason string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), reason) {
		t.Fatalf("the error is %v, want one with %q", err, reason)
	}
}

func openDatabase(t *testing.T, folder string, maxBytes int64) *store.Database {
	db := must(store.OpenServer(t.Context(), store.Options{Folder: folder, Restore: catalog.Restore, Now: time.Now, MaxBytes: maxBytes}, false))
	t.Cleanup(func() { db.Close() })
	return db
}

func openIn(t *testing.T, folder string) *Hall {
	h := must(Open(folder, openDatabase(t, folder, 0), Options{}))
	t.Cleanup(func() { h.Close() })
	return h
}

func (v *Visitor) store() *store.Store {
	return v.hall.db.Store(context.Background(), store.Player{Key: v.person.Key, Guest: v.Guest(), Name: v.Name, Warn: func(string) {}})
}

// duels returns what is stored of a visitor's duels.
func duels(v *Visitor) (stored []duel.Setup) {
	synctest.Wait()
	for finished := range v.store().History(store.Duels) {
		stored = append(stored, v.store().Load(finished.ID).Deal.(duel.Setup))
	}
	return stored
}

// runSQL runs SQL on a hall's database, as an operator could.
func runSQL(t *testing.T, h *Hall, statement string) {
	db := must(sql.Open("sqlite3", filepath.Join(filepath.Dir(h.removedPath), store.FileName)))
	defer db.Close()
	must(db.Exec(statement))
}

// inHall runs a test on a clock that moves only while everything sleeps.
func inHall(t *testing.T, test func(t *testing.T, h *Hall)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(t, openIn(t, t.TempDir())) })
}

// pass lets time go by on that clock.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// duelCount takes the mutex, because a duel's timer may end it.
func duelCount(h *Hall) int {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return len(h.duels)
}

func enter(h *Hall, name string) *Visitor { return must(h.Enter("SHA256:"+name, name)) }

func woken(wake <-chan struct{}) bool {
	select {
	case <-wake:
		return true
	default:
		return false
	}
}

func TestASuggestedNameIsMadeUsable(t *testing.T) {
	t.Parallel()
	h := openIn(t, t.TempDir())
	for _, c := range [][2]string{
		{"ada", "ada"}, {"ADA", "ADA 2"}, {"ａｄａ", "ada 3"}, {"  Zoë   Q ", "Zoë Q"}, {"सीता", "सीता"}, {"山田", "山田"},
		{"", "Lynx"}, {"\x1b[2J", "Lynx 2"}, {"a\u202eb", "Lynx 3"}, {"\xff", "Lynx 4"}, {"\u3164", "Lynx 5"},
		{strings.Repeat("x", 1<<16), strings.Repeat("x", 16)}, {strings.Repeat("x", 17), strings.Repeat("x", 14) + " 2"},
	} {
		want(t, fmt.Sprintf("the name for %.20q", c[0]), must(h.Enter("", c[0])).Name(), c[1])
	}
}

func TestNamesAreUnique(t *testing.T) {
	t.Parallel()
	h := openIn(t, t.TempDir())
	coco, other := enter(h, "Coco"), enter(h, "other")
	enter(h, "Emil")
	for _, name := range []string{"coco", "C0C0", "co co", "c.o-c_o", "Сосо", "𝐂𝐨𝐜𝐨", "EMIL", "EmiI", "Emi1", "Emi\u0307l"} {
		refused(t, other.Rename(name), "already called")
	}
	for name, reason := range map[string]string{
		"Cоco": "cannot mix", "co\u200bco": `\u200b`, "a\x07": `\a`, "": "begins with", "-a": "begins with", "<b>": "'<'",
		strings.Repeat("é", 17): "at most 16",
	} {
		refused(t, other.Rename(name), reason)
	}
	want(t, "a name after refusals", other.Name(), "other")
	check(t, coco.Rename("COCO"))
	coco.Leave()
	refused(t, other.Rename("Coco"), "already called COCO")
	check(t, enter(h, "Coco").Rename("Chanel"))
	check(t, other.Rename("Coco"))

	guest := must(h.Enter("", "Passer"))
	refused(t, other.Rename("Passer"), "already called")
	guest.Leave()
	check(t, other.Rename("Passer"))
}

func TestOrdinaryNamesThatDifferAreDifferent(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	names := strings.Fields("Neil Nell Amie Arnie Ian Lan Ali All Ella Eila Marnie Mamie Lili Lill Rene René Åsa Asa Hà Hạ Таиса Тайса")
	h := openIn(t, folder)
	for _, name := range names {
		check(t, must(h.Enter("SHA256:"+name, "")).Rename(name))
	}
	restarted := openIn(t, folder)
	for _, name := range names {
		want(t, "the stored name", must(restarted.Enter("SHA256:"+name, "")).Name(), name)
	}
	for _, name := range []string{"NEIL", "NeII", "Ne11", "lan", "AIi", "Аmie"} {
		if enter(restarted, "other").Rename(name) == nil {
			t.Errorf("the look-alike %q was accepted", name)
		}
	}
}

func TestTheOperatorRemovesAName(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	h := openIn(t, folder)
	rude := enter(h, "Rude")
	check(t, rude.Rename("Rude"))
	check(t, os.WriteFile(filepath.Join(folder, removedNamesFile), []byte("\ufeffRUDE\r\n\r\nworse"), 0o600))
	want(t, "a newcomer's name", enter(h, "worse").Name(), "Lynx 2")
	want(t, "the holder's name", rude.Name(), "Lynx")
	refused(t, rude.Rename("r.u.d.e"), "not allowed")
	refused(t, rude.Rename("Rüde"), "not allowed")

	check(t, h.Close())
	check(t, os.WriteFile(filepath.Join(folder, removedNamesFile), []byte("\xff\xfeR\x00"), 0o600))
	_, err := Open(folder, h.db, Options{})
	refused(t, err, "UTF-8")
	check(t, os.Remove(filepath.Join(folder, removedNamesFile)))
	want(t, "the name after a restart", enter(openIn(t, folder), "Rude").Name(), "Lynx")
}

// afterKill opens what a kill would leave of a hall's folder just now.
func afterKill(t *testing.T, h *Hall) *Hall {
	folder := t.TempDir()
	check(t, os.CopyFS(folder, os.DirFS(filepath.Dir(h.removedPath))))
	return openIn(t, folder)
}

func TestAKillKeepsNamesAndRatingsAndVoidsADuel(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ada, bob := enter(h, "ada"), enter(h, "bob")
		check(t, ada.Rename("Countess"))
		bothMove(t, meet(t, ada, bob, live.DuelRequest{}))[1].resign()
		synctest.Wait()
		move(t, meet(t, ada, bob, live.DuelRequest{}))

		again := enter(afterKill(t, h), "ada")
		view := again.Subscribe()
		want(t, "the board", fmt.Sprint(view.Ratings[0].Name, view.Ratings[0].Rating, view.Ratings[1].Rating), "Countess1216 1184")
		want(t, "the duel under way", view.You.Duel, 0)
		want(t, "the results", len(duels(again)), 1)
		want(t, "the stored deal", duels(again)[0].Deal, deal)
	})
}

func TestADuelIsStoredWholeOrNotAtAllAndNoneIsLost(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ada, bob := enter(h, "ada"), enter(h, "bob")
		runSQL(t, h, `CREATE TRIGGER full BEFORE UPDATE OF rating ON players WHEN NEW.name = 'bob' BEGIN SELECT RAISE(FAIL, 'disk full'); END`)
		for range 30 {
			tables := meet(t, ada, bob, live.DuelRequest{})
			playOut(t, tables)
			want(t, "the warning", strings.Contains(tables[0].Snapshot().News, "could not save"), true)
		}
		want(t, "the records", len(duels(ada))+len(duels(bob)), 0)
		want(t, "the stored players", len(must(h.db.Members())), 0)

		runSQL(t, h, "DROP TRIGGER full")
		pass(retrySaveAfter)
		want(t, "the records", len(duels(ada))+len(duels(bob)), 60)
		want(t, "the stored rating", must(h.db.Members())[0].Rating, ada.Subscribe().Ratings[0].Rating)
	})
}

func TestAResultIsCommittedBeforeItShows(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		tables := meet(t, enter(h, "ada"), enter(h, "bob"), live.DuelRequest{})
		playOut(t, tables)
		want(t, "the rating shown", tables[1].Snapshot().News, "Rating 1184 (-16).")
		want(t, "the rating after a kill", enter(afterKill(t, h), "bob").Subscribe().Ratings[1].Rating, 1184)
	})
}

func TestAKeyThatOnlyLooksAroundStoresNothing(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		enter(h, "ada").Leave()
		want(t, "the stored players", len(must(h.db.Members()))+len(h.members), 0)
		other := must(h.Enter("SHA256:other", "ada"))
		want(t, "the name that was left", other.Name(), "ada")
		solveDaily(other, h.today(), "0", 1, time.Second)
		other.Leave()
		want(t, "the stored name", must(h.db.Members())[0].Name, "ada")
		want(t, "the name that is now taken", enter(h, "ada").Name(), "ada 2")
	})
}

func TestOnAFullServerOnlyANewKeyIsAGuest(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	check(t, enter(openIn(t, folder), "ada").Rename("Ada"))
	h := must(Open(folder, openDatabase(t, folder, 1), Options{}))
	want(t, "an old key's being a guest", enter(h, "ada").Guest(), false)
	want(t, "a new key's being a guest", enter(h, "bob").Guest(), true)
}

// The file is from a real server. Ada resigned after Bob's link had dropped, and then solved a puzzle of the daily.
func TestVersion1KeepsOpening(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	check(t, os.CopyFS(folder, os.DirFS("../../../tests/testdata/hall-1")))
	h := must(Open(folder, openDatabase(t, folder, 0), Options{Now: func() time.Time { return time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC) }}))
	defer h.Close()
	bob := must(h.Enter("SHA256:5MtBTbIw70ihllTSdr3+OCR8/MrMOJSBpHM5RodmYxg", "other"))
	want(t, "the name", bob.Name(), "bob")

	var ratings []string
	for _, line := range bob.Subscribe().Ratings {
		ratings = append(ratings, fmt.Sprintln(line.Name, line.Rating, line.Duels))
	}
	want(t, "the ratings", strings.Join(ratings, ""), "bob 1216 1\nada 1184 1\n")
	daily := bob.Subscribe().Daily[0]
	want(t, "the daily's board", fmt.Sprintln(daily.Name, daily.Solved, daily.Tries, daily.Time), "ada 1 1 3s\n")
	match := bob.store().Load(slices.Collect(bob.store().History(store.Duels))[0].ID)
	setup := match.Deal.(duel.Setup)
	want(t, "the duel that Bob had not collected", fmt.Sprintln(setup.Live.Opponent, setup.Live.Side, match.Moves, *setup.Live.Forfeit), "ada Leora [0 1] Leroy\n")
	want(t, "its cave", setup.Deal, duel.NewDeal(360870, false))
}

func solveDaily(v *Visitor, date, id string, tries int, took time.Duration) {
	header := game.Header{ID: id, Mode: game.Puzzle, Daily: date, Started: time.Now().Add(-took), Effort: game.Effort{Retries: tries - 1}}
	s := v.store()
	s.Save(game.Change{After: game.Record{Header: header}, Result: game.Result{Outcome: game.Won}})
	s.Sync()
}

func TestTheDailyBoard(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		report := func(v *Visitor, solved, tries int, took time.Duration) {
			for i := range solved {
				solveDaily(v, h.today(), fmt.Sprint(i), (tries+i)/solved, took/time.Duration(solved))
			}
		}
		ada := enter(h, "ada")
		report(ada, 2, 2, time.Hour)
		report(ada, 1, 1, time.Second) // the same puzzle again
		report(enter(h, "bob"), 3, 9, time.Hour)
		report(enter(h, "cy"), 2, 3, time.Second)
		report(enter(h, "di"), 2, 2, time.Minute)
		report(enter(h, "ed"), 2, 2, time.Minute)
		report(enter(h, "none"), 0, 0, 0)
		report(must(h.Enter("", "guest")), 3, 3, time.Second)
		solveDaily(enter(h, "late"), "1999-12-31", "0", 1, time.Second)
		board := ""
		for _, line := range ada.Subscribe().Daily {
			board += fmt.Sprint(line.Place, line.Name, " ")
		}
		want(t, "the board", board, "1bob 2di 2ed 4ada 5cy ")
		pass(24 * time.Hour)
		want(t, "the next day's board", len(ada.Subscribe().Daily), 0)
	})
}

func TestALongBoardEndsWithOnesOwnLine(t *testing.T) {
	t.Parallel()
	var board []live.BoardLine
	for i := range 300 {
		board = append(board, live.BoardLine{ID: live.ID(i + 1)})
	}
	want(t, "the length for a leader", len(topAndOwn(board, 1)), boardLength)
	want(t, "the last line for another", topAndOwn(board, 250)[boardLength].ID, 250)
}

func TestOnlySubscribersAreWoken(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		subscriber, player := enter(h, "looker"), enter(h, "player")
		subscriber.Subscribe()
		player.Subscribe()
		player.Unsubscribe()
		enter(h, "newcomer").Doing("Daily")
		pass(time.Second)
		want(t, "the looker's waking", woken(subscriber.Changed()), true)
		want(t, "the player's waking", woken(player.Changed()), false)
		want(t, "what the newcomer does", subscriber.Subscribe().Others[1].Activity, "Daily")
		want(t, "a timer in a quiet hall", h.wakeTimer, nil)

		second := enter(h, "player")
		player.Leave()
		player.Leave()
		want(t, "the others with one of two visits gone", len(subscriber.Subscribe().Others), 2)
		second.Leave()
		want(t, "the others with both gone", len(subscriber.Subscribe().Others), 1)
	})
}

func TestACrowdIsWokenInTurnAndMissesNoChange(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		busy := enter(h, "busy")
		var crowd []*Visitor
		for range 100 {
			crowd = append(crowd, must(h.Enter("", "guest")))
		}
		seen := map[*Visitor]string{}
		look := func(v *Visitor) { seen[v] = v.Subscribe().Others[0].Activity }
		for _, v := range crowd {
			look(v)
		}
		for tenth := range 30 {
			if tenth < 5 {
				busy.Doing(fmt.Sprint("level ", tenth))
			}
			pass(time.Second / 10)
			wakings := 0
			for _, v := range crowd {
				if woken(v.Changed()) {
					wakings++
					look(v)
				}
			}
			if wakings > 10 {
				t.Fatalf("%d were woken within a tenth of a second", wakings)
			}
		}
		for _, v := range crowd {
			want(t, "the last change seen", seen[v], "level 4")
		}
		want(t, "a timer in a quiet hall", h.wakeTimer, nil)
	})
}
