package tests

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"arcade/game/quest/grid"
)

func TestTheSolvedRouteGivesItsHealthOnScreen(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	var plan struct {
		Health int
		Route  string
	}
	if err := json.Unmarshal([]byte(m.pipe("solve quest --seed 3 --json", "")), &plan); err != nil {
		t.Fatal(err)
	}
	m.open("quest --seed 3", func(p *player) {
		for _, step := range grid.ParseWalk(plan.Route) {
			p.press(step.String())
		}
		p.sees(fmt.Sprint("Score ", plan.Health), fmt.Sprint("best known ", plan.Health))
	})
}

func TestTravelIsOrdinaryStepsAndNoHelp(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("quest --seed 5", func(p *player) {
		p.press("z").sees("The whole map", "100").press("z tab").sees("U+15", "100 -5 steps +15 charm = 110.")
		p.press("enter").wait(100*time.Millisecond).press("x").settle().sees(" 97 ", "97 -2 steps") // any key stops the walk
		p.press("enter").settle().sees(" 110 ", "1/10").lacks("assisted")
		p.click("◆R").sees("R+26", " 110 ").click("◆R").settle().sees("2/10")
	})
	if saved := m.saved("quest"); !strings.Contains(saved, `"assisted":false`) || !strings.Contains(saved, `"moves":"rrdrd`) {
		t.Error(saved)
	}
}

func TestTravelStopsForARival(t *testing.T) {
	t.Parallel()
	stops := map[string]bool{}
	m := newMachine(t)
	m.holding = true
	m.open("quest --no-animation --seed 18", func(p *player) {
		for !p.shows("v review") {
			for range 40 {
				if p.press("tab").shows("A rival gets it first") {
					break
				}
			}
			p.press("enter")
			for _, why := range []string{"has been taken", "rival is near!"} {
				if p.shows(why) {
					stops[why] = true
				}
			}
		}
	})
	if len(stops) < 2 {
		t.Errorf("the walk only ever stopped for %v", stops)
	}
}

func TestPlanningHoldsUpNoKey(t *testing.T) {
	t.Parallel()
	newMachine(t).open("quest --seed 5", func(p *player) {
		p.holding = true
		p.press("left left left c").sees("Planning…").press("left").sees(" 96 ")
		p.holding = false
		for _, cmd := range p.held {
			p.run(cmd)
		}
		p.sees("Suggestion")
	})
}

// On this deal, always going to the nearest charm meets Grub on the way to the last one.
const grubsCellars = "puzzle quest --level 14 --seed 2"

const nearestFour = "tab enter tab enter tab enter tab enter"

func TestThePreviewOfTheLastCharmGivesNoVerdict(t *testing.T) {
	t.Parallel()
	// The line must end with the trip's sum, whether the trip wins or loses.
	onlyASum := regexp.MustCompile(`(?m)^ *[A-Z][+-]\d+ [\w' ]+: \d+ -\d+ [\w +-]+ = \d+\.$`)
	previewLastCharm := func(p *player) {
		if !onlyASum.MatchString(p.press("tab").text()) {
			t.Errorf("the preview says more than its sum:\n%s", p.text())
		}
	}
	newMachine(t).open(grubsCellars+" --no-animation", func(p *player) {
		p.press("p").lacks("plan").press(nearestFour).sees("4/5")
		previewLastCharm(p)
		p.sees("114 -6 steps +2 charm -8 Grub = 102.", "✗G")
		for !p.shows("Not this time") {
			p.press("enter")
		}
		steps := strings.Fields(solution("quest", 14, 2))
		p.sees("102 goal").press("r " + strings.Join(steps[:len(steps)-1], " "))
		previewLastCharm(p)
		p.press("enter").sees("Solved!")
	})
}

func TestALostPuzzleOffersTheStepToGoBackTo(t *testing.T) {
	t.Parallel()
	newMachine(t).open(grubsCellars, func(p *player) {
		goodSteps := strings.Fields(solution("quest", 14, 2))[:3]
		p.press(strings.Join(goodSteps, " ") + " b").sees("97 goal")
		p.press("up down up down c").sees("Step 4 put the goal out of reach. b goes back to step 3.")
		p.press("b").sees("97 goal").lacks("out of reach").solveByHints()
	})
}

func TestAMapsRulesShowBeforeTheFirstMove(t *testing.T) {
	t.Parallel()
	newMachine(t).open("puzzle quest --level 20 --seed 1", func(p *player) {
		for _, size := range [][2]int{{40, 12}, {60, 30}, {80, 20}, {80, 24}, {110, 45}, {160, 45}} {
			p.resize(size[0], size[1])
			p.sees("goal 96", "Thickets cost 2.", "∩ leads to its twin.", "A rival walks its line", "letter.", "Fennec takes L+2 in 8")
		}
		p.resize(40, 12)
		p.lacks("@").press("left").sees("@", "100 goal") // the first key only shows the map
	})
}

func TestAQuestsAnswerAndReview(t *testing.T) {
	t.Parallel()
	newMachine(t).story(t, grubsCellars+" --no-animation", func(p *player) {
		p.press(nearestFour+" tab").snap("a meeting").resize(40, 12)
		p.snap("a small window").resize(80, 24)
		for !p.shows("Not this time") {
			p.press("enter")
		}
		p.press("v").sees("put the goal out of reach").press("right").sees("brought your health to")
		p.press("esc g y a").snap("the answer").press("end").sees("your try", "health 108")
	})
}

func TestOnlyTheChosenTripNumbersARivalsStep(t *testing.T) {
	t.Parallel()
	newMachine(t).open("puzzle quest --level 18 --seed 1", func(p *player) {
		p.sees("Fennec takes F+3 in 8").lacks("↓8").press("tab tab").sees("F+3 F", "↓8", "Fennec in 8, you in 6")
		p.press("tab").lacks("↓8").sees("Fennec in 9, you in 7")
	})
}

func TestAHarmlessMeetingHidesNeitherThePlayerNorTheirFind(t *testing.T) {
	t.Parallel()
	newMachine(t).open("puzzle quest --level 18 --seed 1", func(p *player) {
		p.press("down down right right left right right right").sees("@F", "+3 You found").lacks("×2")
	})
}

func TestTheAnswerLeadsToAFinishedReview(t *testing.T) {
	t.Parallel()
	newMachine(t).open("puzzle quest --level 18 --seed 1", func(p *player) {
		p.press("down g y a").sees("the answer 105", "nearest charm").press("right").sees("Step 1,", "health 99")
		p.press("v").sees("best 105").lacks("Comparing")
	})
}

// The router turns a panic into a quit.
func TestRandomTravelBreaksNothing(t *testing.T) {
	t.Parallel()
	keys := strings.Fields("space tab tab tab left right up down enter enter u c b z r")
	for i, args := range []string{"quest --seed 1", "puzzle quest --level 18 --seed 1"} {
		chance := rand.New(rand.NewPCG(1, uint64(i)))
		newMachine(t).open(args, func(p *player) {
			p.holding = true
			for range 300 {
				x, y := chance.IntN(40), 3+chance.IntN(7)
				switch chance.IntN(12) {
				case 0:
					p.drag(x, y, chance.IntN(80), chance.IntN(24))
				case 1:
					p.resize(40+chance.IntN(50), 12+chance.IntN(14))
				default:
					p.press(keys[chance.IntN(len(keys))]).wait(100 * time.Millisecond)
				}
				p.sees("? help")
			}
		})
	}
}

func TestEachLetterOutOfViewHasAnArrow(t *testing.T) {
	t.Parallel()
	newMachine(t).open("puzzle quest --level 1 --seed 10", func(p *player) {
		p.resize(40, 12)
		p.sees("+E", "+L", "+M")
	})
}
