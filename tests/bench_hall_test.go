//go:build linux

package tests

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"arcade/tests/internal/tty"
)

// BenchmarkServeDuel times a move from one side's Enter to the other side's output. Beside
// it are the same Enter to the mover's own output, and a lone visitor's key at the menu.
func BenchmarkServeDuel(b *testing.B) {
	const games, pause = 6, time.Second / 10
	g, s := leroyWins(), samples{}
	timed := func(times *[]float64, p *tty.Probe, act func()) {
		took, err := p.TimeToOutput(act)
		if err != nil {
			b.Fatal(err)
		}
		*times = append(*times, milliseconds(took))
	}
	for b.Loop() {
		server := startServer(b, b.TempDir(), "")
		lone := server.probe("", "quit")
		var menu, keys, moves []float64
		for room := range games {
			command := fmt.Sprint("duel --no-animation --seed 1 --room ", room)
			sides := [2]*tty.Probe{server.probe(command, "Waiting"), server.probe(command, "3:00")}
			for number, chest := range g.Taken() {
				mover, other := sides[g.Mover(number)], sides[g.Mover(number).Other()]
				mover.Type(fmt.Sprint(chest))
				time.Sleep(pause) // for the output of the last key to end
				timed(&menu, lone, func() { lone.Type("\x1b[B") })
				time.Sleep(pause)
				timed(&moves, other, func() { timed(&keys, mover, func() { mover.Type("\r") }) })
			}
		}
		median := func(times []float64) float64 { return percentile(slices.Sorted(slices.Values(times)), 50) }
		s.add("move-ms", median(moves))
		s.add("move/own-key", median(moves)/median(keys))
		s.add("move/menu-key", median(moves)/median(menu))
		server.stop()
	}
	s.report(b)
}
