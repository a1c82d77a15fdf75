package quest_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"arcade/game"
	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/game/quest/internal/names"
	"arcade/game/quest/internal/questtest"
	"arcade/tracker"
)

// nearest walks to the nearest missing letter, whatever its effect.
func nearest(s *quest.State) grid.Direction {
	return grid.Toward(s.Hero().At, s.Timeline.World.Charms[s.Wanted()[0]].At)[0]
}

// careful walks to the charm with the highest effect minus distance.
func careful(s *quest.State) grid.Direction {
	pay := func(charm int) int {
		return int(s.Timeline.World.Charms[charm].Effect - grid.Distance(s.Hero().At, s.Timeline.World.Charms[charm].At))
	}
	goal := slices.MaxFunc(s.Wanted(), func(a, b int) int { return pay(a) - pay(b) })
	return grid.Toward(s.Hero().At, s.Timeline.World.Charms[goal].At)[0]
}

// follow plays a classic quest to its end.
func follow(deal quest.Deal, choose func(*quest.State) grid.Direction) *quest.State {
	state := deal.Begin()
	for state.Outcome() == game.Playing {
		_ = state.Walk(choose(state))
	}
	return state
}

// classicSamples has the bot's game and a careless one for each of the first seeds,
// played once for all the tests.
var classicSamples = sync.OnceValue(func() (samples []classicSample) {
	for seed := range uint64(200) {
		deal := quest.NewDeal(seed)
		samples = append(samples, classicSample{deal, follow(deal, (*quest.State).BotStep), follow(deal, nearest)})
	}
	return samples
})

type classicSample struct {
	deal          quest.Deal
	bot, careless *quest.State
}

func TestTheBotMakesParAndChoicesMatter(t *testing.T) {
	t.Parallel()
	seeds := len(classicSamples())
	carelessWins := 0
	for seed, s := range classicSamples() {
		if s.bot.Outcome() != game.Won || s.bot.Health() != s.deal.Par {
			t.Errorf("seed %d: the bot %s with %d, and par is %d", seed, s.bot.Outcome(), s.bot.Health(), s.deal.Par)
		}
		if s.careless.Outcome() == game.Won {
			carelessWins++
		}
	}
	if carelessWins > seeds/2 {
		t.Errorf("ignoring effects wins %d of %d", carelessWins, seeds)
	}
}

func TestEveryLetterOutlastsTheRivals(t *testing.T) {
	t.Parallel()
	helpful, cursed, cells := map[byte]int{}, map[byte]int{}, map[tracker.Point]bool{{}: true}
	for _, charm := range quest.NewDeal(1).Begin().Timeline.World.Charms {
		if cells[charm.At] || charm.Text[0] != charm.Letter {
			t.Errorf("%+v shares a cell or is misnamed", charm)
		}
		cells[charm.At] = true
		if charm.Effect > 0 {
			helpful[charm.Letter]++
		} else {
			cursed[charm.Letter]++
		}
	}
	for _, letter := range []byte(names.Word) {
		if helpful[letter] == 0 || cursed[letter] == 0 || helpful[letter]+cursed[letter] <= len(names.Rivals) {
			t.Errorf("%c: %d helpful, %d cursed", letter, helpful[letter], cursed[letter])
		}
	}
}

// staged returns a quest in which the player's first step right collects every letter.
func staged(lastEffect int64) *quest.State {
	setup := &tracker.Setup{Starts: []tracker.Start{{Name: "Wanderer"}, {Name: "Grub", At: tracker.Point{X: -4}}}}
	for _, letter := range []byte(names.Word) {
		setup.Charms = append(setup.Charms, tracker.Charm{Letter: letter, At: tracker.Point{X: 1}})
	}
	setup.Charms[len(names.Word)-1].Effect = lastEffect
	setup.Charms = append(setup.Charms, tracker.Charm{Letter: 'W', At: tracker.Point{X: -3}, Effect: -98})
	return quest.BeginClassic(setup)
}

func TestTheEndIsJudgedAfterEachSingleMove(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name       string
		lastEffect int64
		walk       []grid.Direction
		want       game.Outcome
		moves      int
	}{
		{"a full set", -98, []grid.Direction{grid.Right}, game.Won, 1},
		{"falling on the last charm", -99, []grid.Direction{grid.Right}, game.Lost, 1},
		{"a cursed rival", 0, []grid.Direction{grid.Left, grid.Left}, game.Lost, 4},
	} {
		state := staged(c.lastEffect)
		for _, direction := range c.walk {
			_ = state.Walk(direction)
		}
		if state.Outcome() != c.want || state.Timeline.Len() != c.moves {
			t.Errorf("%s: %s after %d moves", c.name, state.Outcome(), state.Timeline.Len())
		}
	}
}

func TestAnExportTracksToTheSameWorld(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		state := questtest.AnyClassic(t)
		for _, dir := range rapid.SliceOfN(rapid.SampledFrom([]grid.Direction{grid.Up, grid.Down, grid.Left, grid.Right, 0, 0, 0, 0}), 0, 40).Draw(t, "legs") {
			for i := 0; i < 12 && state.Outcome() == game.Playing; i++ {
				if dir == grid.NoDirection {
					_ = state.Walk(state.BotStep())
				} else {
					_ = state.Walk(dir)
				}
			}
		}
		var file, want, got strings.Builder
		_ = state.Timeline.WriteFile(&file, "a quest")
		world, err := tracker.Track(strings.NewReader(file.String()), tracker.Options{At: tracker.End}, nil)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = state.Timeline.World.WriteReport(&want), world.WriteReport(&got)
		if got.String() != want.String() || !strings.HasPrefix(got.String(), "Wanderer ") {
			t.Fatalf("got\n%s\nwant\n%s", &got, &want)
		}
	})
}

func BenchmarkNewDeal(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		quest.NewDeal(seed)
	}
}

func BenchmarkWinRate(b *testing.B) {
	for name, choose := range map[string]func(*quest.State) grid.Direction{"bot": (*quest.State).BotStep, "careful": careful, "nearest": nearest} {
		b.Run(name, func(b *testing.B) {
			var wins, score, steps, taken float64
			for b.Loop() {
				wins, score, steps, taken = 0, 0, 0, 0
				for seed := range uint64(1000) {
					end := follow(quest.NewDeal(seed), choose)
					if end.Outcome() != game.Won {
						continue
					}
					wins, score, steps = wins+1, score+float64(end.Health()), steps+float64(end.Timeline.Len()/len(end.Timeline.World.Players)+1)
					for event := range end.Timeline.Events() {
						if event.Kind == tracker.Found && event.Player != quest.Hero && event.Change > 0 {
							taken++
						}
					}
				}
			}
			b.ReportMetric(wins, "won")
			b.ReportMetric(score/wins, "score/win")
			b.ReportMetric(steps/wins, "steps/win")
			b.ReportMetric(taken/wins, "helpful-to-rivals/win")
		})
	}
}
