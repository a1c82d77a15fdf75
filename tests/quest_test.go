package tests

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"arcade/game/quest"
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
		for _, step := range quest.ReadWalk(plan.Route) {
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
				if p.press("tab").shows("A rival is nearer") {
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

const nearestFive = "tab space tab space tab space tab space tab"

func TestAPlanShowsItsSumsAndThenComesTrue(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open(grubsCellars, func(p *player) {
		p.press("p").sees("Place waypoint 1").press(nearestFive)
		p.sees("1 M+11 5 106", "4 E+9 21 114", "5 I+2: 114 -6 steps +2 -8 Grub = 102. 6 short of the goal.", "✗G", "100 goal")
		p.press("[ [ [ [").sees("1 M+11 Moonlit marble: 100 -5 steps +11 charm = 106.")
		grubX, grubY := p.find("gr")
		p.press("esc").lacks("Plan").press("p enter").wait(200 * time.Millisecond).press("x").sees("106 goal")
		if x, y := p.find("Gr "); x != grubX || y != grubY {
			t.Errorf("Grub was to be at %d, %d:\n%s", grubX, grubY, p.text())
		}
		p.sees("1 L+5 8 103").press("enter").settle().sees("102 goal", "Not this time")
	})
	if saved := m.saved("quest-puzzle"); !strings.Contains(saved, `"assisted":false`) {
		t.Error(saved)
	}
}

func TestAPlanIsChangedFreely(t *testing.T) {
	t.Parallel()
	newMachine(t).open(grubsCellars, func(p *player) {
		x, y := p.find("@")
		p.press("p down down space tab").sees("1 There 2 98", "2 M+11 5 106")
		p.press("[ up up up").sees("1 There 1 99", "2 M+11 7 104") // the later totals follow
		p.press("backspace").sees("1 M+11 5 106").press("backspace").sees("Place waypoint 1")
		p.clickAt(x, y+1).click("◆M").sees("1 There 1 99", "2 M+11 5 106")
		p.drag(x, y+1, x, y-1).sees("1 There 1 99", "2 M+11 7 104")
		p.clickAt(x-2, y-1).sees("2 There 2 98", "3 M+11 7 104") // a click adds after the current one
		p.clickAt(x+2, y).lacks("4 There")                       // a wall
		p.press("enter").settle().sees("104 goal").lacks("Plan")
	})
}

func TestAClassicPlanComesTrue(t *testing.T) {
	t.Parallel()
	newMachine(t).open("quest --seed 3", func(p *player) {
		p.holding = true // the best known route is not needed
		p.press("tab p space tab").sees("1 R+22 22 100", "2 T+26 41 107").press("enter").settle().sees(" 107 ", "2/10").lacks("assisted")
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
			p.sees("goal 96", "Thickets cost 2.", "∩ leads to its twin.", "Rivals step after you.", "letter.", "Fennec: L+2 at step 8")
		}
		p.resize(40, 12)
		p.lacks("@").press("left").sees("@", "100 goal") // the first key only shows the map
	})
}

func TestAQuestsAnswerAndReview(t *testing.T) {
	t.Parallel()
	newMachine(t).story(t, grubsCellars, func(p *player) {
		p.press("p "+nearestFive).snap("a plan").resize(40, 12)
		p.snap("a small plan").resize(80, 24)
		p.press("enter").settle().press("v").sees("put the goal out of reach").press("right").sees("brought your health to")
		p.press("esc g y a").snap("the answer").press("end").sees("your try", "health 108")
	})
}

// The router turns a panic into a quit.
func TestRandomPlanningBreaksNothing(t *testing.T) {
	t.Parallel()
	keys := strings.Fields("p p space space tab tab tab left right up down [ ] backspace enter u c b z r")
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
