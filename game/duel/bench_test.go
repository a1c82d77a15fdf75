package duel

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"arcade/game"
)

const benchmarkCaves = 1000

// points counts a tie as half a win, in per cent.
func points(g Game, side Side) float64 {
	return map[game.Outcome]float64{game.Won: 100, game.Tied: 50}[g.Outcome(side)]
}

// share is how one rival scores against another, on each cave from both sides.
func share(deals []Deal, rival, other Rival) (total float64) {
	for _, deal := range deals {
		total += points(playOut(deal, rival, other), Leroy) + points(playOut(deal, other, rival), Leora)
	}
	return total / float64(2*len(deals))
}

func openersShare(deals []Deal, rival Rival) (total float64) {
	for _, deal := range deals {
		total += points(playOut(deal, rival, rival), deal.Opener)
	}
	return total / float64(len(deals))
}

func reportTimes(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}

// BenchmarkDuel gives the figures of docs/duel.md. Run it with -benchtime 1x.
func BenchmarkDuel(b *testing.B) {
	for _, quick := range []bool{false, true} {
		deals, times := make([]Deal, benchmarkCaves), make([]time.Duration, benchmarkCaves)
		for seed := range deals {
			start := time.Now()
			deals[seed] = NewDeal(uint64(seed), quick)
			times[seed] = time.Since(start)
		}
		size := fmt.Sprint(deals[0].Cave.Count, "-chests/")
		b.Run(size+"deal", func(b *testing.B) { reportTimes(b, times) })
		for rival := Rival(1); rival <= Strongest; rival++ {
			b.Run(size+rival.Name(), func(b *testing.B) { measureRival(b, deals, rival) })
		}
	}
}

func measureRival(b *testing.B, deals []Deal, rival Rival) {
	var times []time.Duration
	for _, deal := range deals {
		start := time.Now()
		rival.Move(NewGame(deal)) // the first move has the most to think about
		times = append(times, time.Since(start))
		if rival == Strongest && playOut(deal, rival, rival).Outcome(Leroy) != game.Tied {
			b.Fatalf("perfect play does not tie on seed %d", deal.Seed)
		}
	}
	reportTimes(b, times)
	if rival > 1 {
		b.ReportMetric(share(deals, rival, rival-1), "%-vs-below")
	}
	b.ReportMetric(share(deals, rival, Strongest), "%-vs-strongest")
	b.ReportMetric(openersShare(deals, rival), "%-opener")
}
