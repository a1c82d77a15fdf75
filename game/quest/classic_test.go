package quest

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"arcade/game"
	"arcade/tracker"
)

// nearest walks to the nearest missing letter, whatever its effect.
func nearest(s *State) Direction {
	return toward(s.Hero().At, s.world().Charms[s.Wanted()[0]].At)[0]
}

// careful walks to the charm whose effect best repays the walk, as a person might.
func careful(s *State) Direction {
	pay := func(charm int) int {
		return int(s.world().Charms[charm].Effect - Distance(s.Hero().At, s.world().Charms[charm].At))
	}
	goal := slices.MaxFunc(s.Wanted(), func(a, b int) int { return pay(a) - pay(b) })
	return toward(s.Hero().At, s.world().Charms[goal].At)[0]
}

// classicSamples has the bot's game and a careless one for each of the first seeds,
// played once for all the tests.
var classicSamples = sync.OnceValue(func() (samples []classicSample) {
	for seed := range uint64(200) {
		deal := NewDeal(seed)
		samples = append(samples, classicSample{deal, deal.follow((*State).Suggest), deal.follow(nearest)})
	}
	return samples
})

type classicSample struct {
	deal          Deal
	bot, careless *State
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
	for _, charm := range NewDeal(1).Begin().world().Charms {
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
	for _, letter := range []byte(Word) {
		if helpful[letter] == 0 || cursed[letter] == 0 || helpful[letter]+cursed[letter] <= len(rivalNames) {
			t.Errorf("%c: %d helpful, %d cursed", letter, helpful[letter], cursed[letter])
		}
	}
}

// staged is a quest in which the player's first step right collects every letter.
func staged(lastEffect int64) *State {
	setup := &tracker.Setup{Starts: []tracker.Start{{Name: "Wanderer"}, {Name: "Grub", At: tracker.Point{X: -4}}}}
	for _, letter := range []byte(Word) {
		setup.Charms = append(setup.Charms, tracker.Charm{Letter: letter, At: tracker.Point{X: 1}})
	}
	setup.Charms[len(Word)-1].Effect = lastEffect
	setup.Charms = append(setup.Charms, tracker.Charm{Letter: 'W', At: tracker.Point{X: -3}, Effect: -98})
	return beginClassic(setup)
}

func TestTheEndIsJudgedAfterEachSingleMove(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name       string
		lastEffect int64
		walk       []Direction
		want       game.Outcome
		moves      int
	}{
		{"a full set", -98, []Direction{Right}, game.Won, 1},
		{"falling on the last charm", -99, []Direction{Right}, game.Lost, 1},
		{"a cursed rival", 0, []Direction{Left, Left}, game.Lost, 4},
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
		state := anyClassic(t)
		for _, way := range rapid.SliceOfN(rapid.SampledFrom([]Direction{Up, Down, Left, Right, 0, 0, 0, 0}), 0, 40).Draw(t, "legs") {
			for i := 0; i < 12 && state.Outcome() == game.Playing; i++ {
				if way == noDirection {
					_ = state.Walk(state.Suggest())
				} else {
					_ = state.Walk(way)
				}
			}
		}
		var file, want, got strings.Builder
		_ = state.Timeline.WriteFile(&file, "a quest")
		world, err := tracker.Track(strings.NewReader(file.String()), tracker.Options{At: tracker.End}, nil)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = state.world().WriteReport(&want), world.WriteReport(&got)
		if got.String() != want.String() || !strings.HasPrefix(got.String(), "Wanderer ") {
			t.Fatalf("got\n%s\nwant\n%s", &got, &want)
		}
	})
}

func BenchmarkNewDeal(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		NewDeal(seed)
	}
}

func BenchmarkWinRate(b *testing.B) {
	for name, choose := range map[string]func(*State) Direction{"bot": (*State).Suggest, "careful": careful, "nearest": nearest} {
		b.Run(name, func(b *testing.B) {
			var wins, score, steps, taken float64
			for b.Loop() {
				wins, score, steps, taken = 0, 0, 0, 0
				for seed := range uint64(1000) {
					end := NewDeal(seed).follow(choose)
					if end.Outcome() != game.Won {
						continue
					}
					wins, score, steps = wins+1, score+float64(end.Health()), steps+float64(end.Timeline.Len()/len(end.world().Players)+1)
					for event := range end.Timeline.Events() {
						if event.Kind == tracker.Found && event.Player != Hero && event.Change > 0 {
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
