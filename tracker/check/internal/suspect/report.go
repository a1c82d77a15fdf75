package suspect

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"arcade/tracker"
)

// report ends the game. It is written without fmt, which would take most of the
// time of a diagnosis.
func (g *game) report() []byte {
	if g.Makes[playersSorted] {
		slices.SortFunc(g.players, func(a, b player) int { return cmp.Compare(a.name, b.name) })
	}
	if g.Makes[playersInHashOrder] {
		slices.SortStableFunc(g.players, func(a, b player) int {
			return javaBucket(a.name, len(g.players)) - javaBucket(b.name, len(g.players))
		})
	}
	out := slices.Grow(g.out[:0], 128)
	for _, p := range g.players {
		if g.Makes[fallenNotListed] && p.health < 1 {
			continue
		}
		out = append(out, p.name...)
		out = appendCell(out, p.at)
		out = strconv.AppendInt(out, p.health, 10)
		out = append(out, '\n')
		for _, index := range g.listed(p.held) {
			out = g.appendCharm(out, g.charms[index], p.at)
		}
	}
	g.out = out
	return out
}

func (g *game) listed(held []int) []int {
	switch {
	case g.Makes[charmsNotListed]:
		return nil
	case g.Makes[charmsSorted]:
		slices.SortStableFunc(held, func(a, b int) int { return cmp.Compare(g.charms[a].Letter, g.charms[b].Letter) })
	case g.Makes[charmsInHashOrder]:
		bucket := func(index int) int { return javaBucket(string(g.charms[index].Letter), len(held)) }
		slices.SortStableFunc(held, func(a, b int) int { return bucket(a) - bucket(b) })
	case g.Makes[charmsInFileOrder]:
		slices.Sort(held)
	case g.Makes[charmsNewestFirst]:
		slices.Reverse(held)
	}
	return held
}

// javaBucket is where Java's HashMap keeps a key, and so when a loop comes to it.
// The table has 16 buckets, and doubles whenever it is over three quarters full.
func javaBucket(key string, entries int) int {
	buckets := 16
	for entries > buckets*3/4 {
		buckets *= 2
	}
	var hash uint32
	for _, r := range key {
		hash = 31*hash + uint32(r)
	}
	return int((hash ^ hash>>16) % uint32(buckets))
}

func (g *game) appendCharm(out []byte, charm tracker.Charm, holderAt tracker.Point) []byte {
	if g.Makes[charmAtHolder] {
		charm.At = holderAt
	}
	if g.Makes[textCutToOneWord] {
		charm.Text, _, _ = strings.Cut(charm.Text, " ")
	}
	out = append(out, '+', ' ', charm.Letter)
	out = appendCell(out, charm.At)
	out = strconv.AppendInt(out, charm.Effect, 10)
	if charm.Text != "" && !g.Makes[textLeftOut] {
		out = append(out, ' ')
		out = append(out, charm.Text...)
	}
	return append(out, '\n')
}

func appendCell(out []byte, cell tracker.Point) []byte {
	out = append(out, " ("...)
	out = strconv.AppendInt(out, cell.X, 10)
	out = append(out, ',')
	out = strconv.AppendInt(out, cell.Y, 10)
	return append(out, ") "...)
}
