package graph

import (
	"testing"

	"arcade/game"
)

func TestPathsAreShortestAndFollowTunnels(t *testing.T) {
	chance := game.Chance(1, 1)
	for i := range 100 {
		cave := Dig(chance, minChambers+i%14, i)
		if back, err := cave.JSON().Parse(); err != nil || back != cave {
			t.Fatalf("%v came back as %v: %v", cave, back, err)
		}
		from, to := chance.IntN(cave.Count), chance.IntN(cave.Count)
		want := 0
		for reached := Only(from); !reached.Has(to); reached |= cave.Around(reached) {
			want++
		}
		path := cave.Path(from, to)
		if len(path) != want+1 || path[0] != from || path[want] != to || cave.Distances(from)[to] != want {
			t.Fatalf("%v: from %d to %d goes %v, want %d steps", cave.JSON(), from, to, path, want)
		}
		for step := range want {
			if !cave.Tunnels[path[step]].Has(path[step+1]) {
				t.Fatalf("%v: %v goes through a wall", cave.JSON(), path)
			}
		}
	}
}
