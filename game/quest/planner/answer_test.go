package planner

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"arcade/game"
	"arcade/game/internal/gametest"
	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/game/quest/internal/questtest"
	"arcade/game/quest/mapmaker"
)

func TestTheReasonsOfAnswers(t *testing.T) {
	t.Parallel()
	for walk, want := range map[string]string{
		"":                              "Against always taking the nearest charm, the answer takes O+5, not O+2: it pays 1 more for steps and gains 3 in charms.",
		"duldddllu":                     "Against always taking the nearest charm, your route takes O+5, not O+2: it pays 1 more for steps and gains 3 in charms.",
		"rrrdrruuur":                    "From step 1 the answer takes W before O: it saves 2 on steps.",
		"dulrlrldddllu":                 "From step 6 the answer takes a cheaper way to the same charms: it saves 2 on steps.",
		"uuddr":                         "Against the best end to your try, the answer escapes Grub's curse: it saves 4 on steps and saves 36 from Grub.",
		"du" + strings.Repeat("lr", 51): "Your try cannot finish the word. From step 6 the answer does, and ends with 100.",
	} {
		try := questtest.PlayYard(t, walk)
		if got := AnswerTo(try.Deal, try.State).Reason; got != want {
			t.Errorf("%s: got %q", walk, got)
		}
	}
}

var (
	gainWords   = regexp.MustCompile(`(?:saves|gains) (\d+)|gets (\d+) more`)
	lossWords   = regexp.MustCompile(`(?:pays|gives up|loses) (\d+)|gets (\d+) less`)
	swapWords   = regexp.MustCompile(`takes (\S+), not (\S+):`)
	orderWords  = regexp.MustCompile(`takes (.) before (.):`)
	sameWords   = regexp.MustCompile(`the same charms:`)
	otherWords  = regexp.MustCompile(`the other (\S+):`)
	escapeWords = regexp.MustCompile(`escapes (\w+)'s`)
)

func sumOf(words *regexp.Regexp, sentence string) (sum int) {
	for _, match := range words.FindAllStringSubmatch(sentence, -1) {
		figure, _ := strconv.Atoi(match[1] + match[2])
		sum += figure
	}
	return sum
}

// labelsHeld is the player's charms in the order found, as in "W+4 O-2 ".
func labelsHeld(s *quest.State) (labels string) {
	for charm := range s.Timeline.World.Held(quest.Hero) {
		labels += quest.Label(charm) + " "
	}
	return labels
}

func labelsOnMap(s *quest.State) (labels string) {
	for i := range s.Timeline.World.Charms {
		labels += quest.Label(&s.Timeline.World.Charms[i]) + " "
	}
	return labels
}

// hurtBy replays a route, and reports whether a rival ever hurt the player.
func hurtBy(end *quest.State, name string) bool {
	state := end.At(0)
	for _, step := range end.Steps() {
		before := state.Hero()
		_ = state.Walk(step)
		hero := state.Hero()
		hurt := hero.Held == before.Held && before.Health-hero.Health > int64(state.Ground(hero.At).Cost())
		for i, rival := range state.Timeline.World.Players {
			if hurt && rival.At == hero.At && state.Timeline.World.Starts[i].Name == name {
				return true
			}
		}
	}
	return false
}

// A try follows some of the solution, and then goes from charm to charm, as a person does.
func TestAnAnswerWinsAndItsReasonIsTrue(t *testing.T) {
	t.Parallel()
	chance := rand.New(rand.NewPCG(3, 4))
	checked := map[*regexp.Regexp]int{}
	for _, puzzle := range slices.Repeat(samples(), 2) {
		try := questtest.PlayOn(t, puzzle.Begin(), grid.ParseWalk(puzzle.Solution[:chance.IntN(len(puzzle.Solution)/2)]))
		for try.Outcome() == game.Playing {
			targets := try.Targets()
			questtest.Travel(try, targets[chance.IntN(min(2, len(targets)))])
		}
		play, _ := gametest.Resume(puzzle, quest.Moves(try.Steps()))
		answer := AnswerTo(play.Deal, play.State)
		end := puzzle.After(answer.Moves)
		fail := func(why string) {
			t.Errorf("level %d, seed %d, %s: %s: %+v", puzzle.Level, puzzle.Seed, grid.FormatWalk(try.Steps()), why, answer)
		}
		if end.Outcome() != game.Won || !slices.Equal(end.Steps()[:answer.Shared], try.Steps()[:answer.Shared]) {
			fail("it does not win from the try's first steps")
		}
		if try.Health() == puzzle.Best || try.Hero().Fallen() {
			continue
		}
		if lostAt, _ := LosingMove(play.Deal, play.State); lostAt > 0 && answer.Shared != lostAt-1 || end.Steps()[answer.Shared] == try.Steps()[answer.Shared] {
			fail("it parts at the wrong step")
		}
		if sumOf(gainWords, answer.Reason)-sumOf(lossWords, answer.Reason) != end.Health()-try.Health() {
			fail("its figures are not its lead")
		}
		answers, tries := labelsHeld(end), labelsHeld(try)
		for words, holds := range map[*regexp.Regexp]func(m []string) bool{
			swapWords: func(m []string) bool { return strings.Contains(answers, m[1]+" ") && strings.Contains(tries, m[2]+" ") },
			orderWords: func(m []string) bool {
				return strings.Index(answers, m[1]) < strings.Index(answers, m[2]) && strings.Index(tries, m[1]) > strings.Index(tries, m[2])
			},
			sameWords:   func([]string) bool { return answers == tries },
			otherWords:  func(m []string) bool { return strings.Count(labelsOnMap(end), m[1]+" ") > 1 },
			escapeWords: func(m []string) bool { return !hurtBy(end, m[1]) && hurtBy(try, m[1]) },
		} {
			if match := words.FindStringSubmatch(answer.Reason); match != nil {
				checked[words]++
				if !holds(match) {
					fail("its choice is untrue")
				}
			}
		}
	}
	if len(checked) < 4 {
		t.Errorf("the kinds of reason were %v", checked)
	}
}

func TestEachStepOfAReviewHasItsOwnRemark(t *testing.T) {
	t.Parallel()
	try := questtest.PlayYard(t, "dulrlrl")
	got := strings.Join(Remarks(try.Deal, try.State), "\n")
	const want = `Step 1, through the gate, kept 102 in reach.
Step 2, taking the Warm mittens, kept 102 in reach.
Step 3, going left, kept 102 in reach.
Step 4, going right, gave up 2, but 100 was still in reach.
Step 5, going left, kept 100 in reach.
Step 6, going right, put the goal out of reach: 98 was the most left to get.
Step 7, going left, brought your health to 97.`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func BenchmarkHelpAfterATry(b *testing.B) {
	puzzle := mapmaker.NewPuzzle(game.Levels, 1)
	try := puzzle.Begin()
	for try.Outcome() == game.Playing {
		questtest.Travel(try, questtest.NearestCharm(try))
	}
	play, _ := gametest.Resume(puzzle, quest.Moves(try.Steps()))
	b.Run("Answer", func(b *testing.B) {
		for b.Loop() {
			AnswerTo(play.Deal, play.State)
		}
	})
	b.Run("Remarks", func(b *testing.B) {
		for b.Loop() {
			Remarks(play.Deal, play.State)
		}
	})
}
