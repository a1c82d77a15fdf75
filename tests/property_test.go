package tests

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"arcade/game/chestgame"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"pgregory.net/rapid"

	"arcade/game"
	"arcade/game/cards"
	"arcade/game/caves"
	"arcade/game/hotcold"
	"arcade/game/quest"
	"arcade/game/treasure"
)

// playAtRandom makes moves, legal or not, and takes some back. After each, the
// record must replay to the same state, and holds must be true of that state.
func playAtRandom[S game.State](t *rapid.T, deal game.Deal, least, most int, holds func(S) bool) {
	match := game.NewMatch(game.Header{}, deal)
	for range 20 {
		if rapid.IntRange(0, 7).Draw(t, "undo") == 7 {
			_ = match.UndoTo(rapid.IntRange(0, len(match.Moves)).Draw(t, "to"))
		} else {
			_ = match.Move(rapid.IntRange(least, most).Draw(t, "move"))
		}
		replayed, err := game.Restore(match.Record(), deal)
		if err != nil || !reflect.DeepEqual(replayed.State, match.State) || !holds(match.State.(S)) {
			t.Fatalf("after %v: %v, %+v", match.Moves, err, match.State)
		}
	}
}

func TestEveryGameAtRandom(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		seed, harder := rapid.Uint64().Draw(t, "seed"), rapid.Bool().Draw(t, "harder")

		chests := treasure.NewDeal(seed, harder)
		playAtRandom(t, chests, -2, 10, func(s *treasure.State) bool {
			return s.Leroy+s.Leora+s.Left() == chests.Begin().Left()
		})
		playAtRandom(t, hotcold.NewDeal(seed, harder), -1, 100, func(s *hotcold.State) bool {
			secret, over := s.Secret()
			return s.Left+len(s.Clues) == hotcold.Guesses && s.Possible.Size() > 0 && (!over || s.Possible.Has(secret))
		})
		playAtRandom(t, cards.NewDeal(seed), 0, 4, func(s *cards.State) bool {
			return cards.Deal{Pile: s.Pile}.Check() == nil && (s.Outcome() != game.Won || slices.Equal(s.Candidates, s.Pile[cards.Middle:][:1]))
		})
		level := rapid.IntRange(1, game.Levels).Draw(t, "level")
		ring := treasure.NewPuzzle(level, seed)
		playAtRandom(t, ring, -2, 10, func(s *chestgame.State) bool {
			return s.Leroy+s.Leora+s.Left() == ring.Leroy+ring.Leora+ring.Begin().Left()
		})
		if level < hotcold.FirstCaveLevel {
			playAtRandom(t, hotcold.NewPuzzle(level, seed), -1, 100, func(s *hotcold.LineState) bool {
				secret, over := s.Secret()
				return s.Marks().Len() > 0 && (!over || s.Marks().Has(secret))
			})
		} else {
			playAtRandom(t, hotcold.NewPuzzle(level, seed), -1, 15, func(s *hotcold.CaveState) bool {
				secret, over := s.Secret()
				return s.Marks() != 0 && (!over || s.Marks().Has(secret))
			})
		}
		cave := caves.NewPuzzle(level, seed)
		playAtRandom(t, cave, -2, 10, func(s *chestgame.State) bool {
			return s.Leroy+s.Leora+s.Left() == cave.Leroy+cave.Leora+cave.Cave.Sum(cave.Cave.Chests())
		})
		playAtRandom(t, quest.NewDeal(seed), 0, 5, func(s *quest.State) bool {
			world, accounted := s.Timeline.World, 0
			for _, player := range world.Players {
				accounted += player.Held.Len()
			}
			for charm := range world.Charms {
				if world.Lying(charm) {
					accounted++
				}
			}
			return accounted == len(world.Charms)
		})
	})
}

// hostile has names and texts that try to reach the terminal or break the layout.
var hostile = "2\nA 1 0 9223372036854775000 \x1b]0;title\a\x1b[2J" + strings.Repeat("語", 200) + "\nB 2 0 -500 \u202eevil\u009b\n4\n" +
	"\x1b[31mRed 0 0\n漢字の名前 1 0\ne" + strings.Repeat("\u0301", 99) + "👩‍🔬🇳🇱 2 0\n" + strings.Repeat("long", 9000) + " 1000000000000000000 0\n" +
	"4\n\x1b[31mRed 1 0\n漢字の名前 1 0\n\x1b[31mRed 1 0\n漢字の名前 1 1\n"

func TestNoViewExceedsItsSize(t *testing.T) {
	t.Parallel()
	file := writeFile(t, "\x1b[5m漢.txt", hostile)
	commands := []string{"", "treasure", "hotcold", "hotcold --guesses 10", "cards", "quest", "daily", "daily --date 2026-12-27", "puzzle",
		"puzzle caves --level 20", "puzzle caves --rated", "duel", "duel --against friend --quick", "puzzle treasure --level 17", "puzzle treasure --level 20", "puzzle hotcold --level 20", "puzzle quest --level 10", "replay", "replay " + file}
	keys := strings.Fields("enter enter enter enter esc space tab up down left right end backspace ? c u r n v s e z f g y i o w a p / . , + 1 2 3 7 ü Ж")
	rapid.Check(t, func(rt *rapid.T) {
		m, ascii := machineAt(rt, t.TempDir()), rapid.Bool().Draw(rt, "ascii")
		command := rapid.SampledFrom(commands).Draw(rt, "command")
		if ascii {
			m.environ = append(m.environ, "ARCADE_ASCII=1")
		}
		m.open(command, func(p *player) {
			width, height := 80, 24
			for range 40 {
				switch rapid.IntRange(0, 7).Draw(rt, "step") {
				case 6, 7:
					x, y := rapid.IntRange(0, width).Draw(rt, "x"), rapid.IntRange(0, height).Draw(rt, "y")
					p.clickAt(x, y).drag(x, y, y, x).wheelDown(x, y).mouse(tea.MouseActionMotion, tea.MouseButtonNone, x, y)
				case 4:
					width, height = rapid.IntRange(0, 180).Draw(rt, "width"), rapid.IntRange(0, 50).Draw(rt, "height")
					if rapid.Bool().Draw(rt, "playable") {
						width, height = width+40, height+12
					}
					p.resize(width, height)
				case 5:
					p.wait(time.Duration(rapid.IntRange(1, 8).Draw(rt, "frames")) * 50 * time.Millisecond)
				default:
					p.press(rapid.SampledFrom(keys).Draw(rt, "key"))
				}
				if p.quit { // by a click on the footer
					return
				}
				view, rows := p.router.View(), strings.Split(p.text(), "\n")
				if lipgloss.Width(view) > width || len(rows) > max(1, height) {
					rt.Fatalf("the view exceeds %d×%d:\n%s", width, height, p.text())
				}
				if width >= 40 && height >= 12 && (len(rows) != height || !strings.Contains(rows[height-1], "? help")) {
					rt.Fatalf("the footer is not the bottom row:\n%s", p.text())
				}
				if rest := styles.ReplaceAllString(view, ""); strings.ContainsFunc(rest, func(r rune) bool {
					return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) || ascii && unicode.In(r, unicode.S, unicode.P) && r > '~' && r < 0x3000
				}) {
					rt.Fatalf("a character got through: %q", rest)
				}
			}
		})
	})
}

var styles = regexp.MustCompile("\x1b\\[[0-9;]*m")

func TestInformationSurvivesEverySize(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		args, keys string
		texts      []string
	}{
		{sampleGame, "9 enter 5 c", []string{"Leroy 89", "Leora", "69", "40", "79", "100", "50%", "★ Take 7", "on average.", "19 or 72."}},
		{sampleGame, "9 enter 5 enter 3 enter 1 enter", []string{"Leora wins!", "295", "300", "coin flip.", "gets the rest."}},
		{"hotcold --secret 11 --coach", "50 enter 25 enter 12 enter", []string{"too high", "warm!", "50", "25", "3 left", "3 to 11", "in time."}},
		{"cards --seed 1", "", []string{"5♥", "7♦", "J♣", "J♥", "9♥", "4♠", "▲ 2", "is it in?"}},
		{"quest --seed 1", "c right", []string{"99", "0/10", "@", "+24 → 4", "Suggestion", "par"}},
		{"replay --at 3 " + cases + "rules/meeting.txt", "", []string{"meeting.txt", "Ana", "93", "line 14", "/s"}},
		{"puzzle", "", []string{"Level 1", "20", "joins to it."}},
		{"puzzle treasure --level 19 --seed 1", "", []string{"Leroy 0", "90", "You need 240", "wrong one."}},
		{"puzzle treasure --level 20 --seed 1", "c c", []string{"★ Take 2", "+ 70.", "You need"}},
		{"puzzle hotcold --level 12 --seed 1", "", []string{"walk", "11", "together."}},
		{"puzzle quest --level 20 --seed 1", "c c c", []string{"@", "goal 96", "0/7", "your time."}},
		{"daily --date 2026-12-27", "", []string{"level 20", "Quest", "midnight."}},
		{"daily", "c", []string{"March 2026", "Mon", "31"}},
		{"daily", "", []string{"7 March", "Caves", "Quest", "level 1."}},
	} {
		newMachine(t).open(c.args, func(p *player) {
			p.press(c.keys).settle()
			for _, width := range []int{40, 41, 47, 59, 60, 63, 64, 70, 72, 76, 80, 104, 140} {
				for height := 12; height <= 40; height++ {
					p.resize(width, height)
					p.sees(c.texts...)
				}
			}
		})
	}
}
