package tests

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"arcade/tracker/quest"
)

func TestTheSolvedRouteGivesItsHealthOnScreen(t *testing.T) {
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
			p.press(string(step))
		}
		p.sees(fmt.Sprint("Score ", plan.Health), fmt.Sprint("best known ", plan.Health))
	})
}

func TestTravelIsOrdinaryStepsAndNoHelp(t *testing.T) {
	m := newMachine(t)
	m.open("quest --seed 5", func(p *player) {
		p.press("z").sees("The whole map", "100").press("z tab").sees("U+15", "costs 5, leaves you 110")
		p.press("enter").wait(100*time.Millisecond).press("x").settle().sees(" 97 ", "costs 2") // any key stops the walk
		p.press("enter").settle().sees(" 110 ", "1/10").lacks("assisted")
		p.click("◆R").sees("R+26", " 110 ").click("◆R").settle().sees("2/10")
	})
	if saved := m.read("saved/quest.json"); !strings.Contains(saved, `"assisted": false`) || !strings.Contains(saved, `"moves": "rrdrd`) {
		t.Error(saved)
	}
}

func TestTravelStopsForARival(t *testing.T) {
	stops := map[string]bool{}
	for seed := 0; len(stops) < 2 && seed < 20; seed++ {
		newMachine(t).open(fmt.Sprint("quest --no-animation --seed ", seed), func(p *player) {
			p.holding = true // no plan is needed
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
	}
	if len(stops) < 2 {
		t.Errorf("the walk only ever stopped for %v", stops)
	}
}

func TestPlanningHoldsUpNoKey(t *testing.T) {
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
