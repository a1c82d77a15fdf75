package diagnosis

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"arcade/tracker"
)

// report formats the final state. It avoids fmt, which would dominate the time of a
// diagnosis.
func (s *simulator) report() []byte {
	if s.Makes[playersSorted] {
		slices.SortFunc(s.players, func(a, b player) int { return cmp.Compare(a.name, b.name) })
	}
	if s.Makes[playersSortedByHealth] {
		slices.SortStableFunc(s.players, func(a, b player) int { return cmp.Compare(b.health, a.health) })
	}
	if s.Makes[playersInHashOrder] {
		slices.SortStableFunc(s.players, func(a, b player) int {
			return javaBucket(a.name, len(s.players)) - javaBucket(b.name, len(s.players))
		})
	}
	out := slices.Grow(s.out[:0], 128)
	for _, p := range s.players {
		if s.Makes[lowHealthNotListed] && p.health < 1 {
			continue
		}
		out = append(out, p.name...)
		out = appendCell(out, p.at)
		out = strconv.AppendInt(out, p.health, 10)
		out = append(out, '\n')
		for _, index := range s.listed(p.held) {
			out = s.appendCharm(out, s.charms[index], p.at)
		}
	}
	s.out = out
	return out
}

func (s *simulator) listed(held []int) []int {
	switch {
	case s.Makes[charmsNotListed]:
		return nil
	case s.Makes[charmsSorted]:
		slices.SortStableFunc(held, func(a, b int) int { return cmp.Compare(s.charms[a].Letter, s.charms[b].Letter) })
	case s.Makes[charmsInHashOrder]:
		bucket := func(index int) int { return javaBucket(string(s.charms[index].Letter), len(held)) }
		slices.SortStableFunc(held, func(a, b int) int { return bucket(a) - bucket(b) })
	case s.Makes[charmsInFileOrder]:
		slices.Sort(held)
	case s.Makes[charmsNewestFirst]:
		slices.Reverse(held)
	}
	return held
}

// javaBucket returns a key's bucket in a Java HashMap, which determines the iteration
// order. The table starts with 16 buckets, and doubles when it is over three quarters
// full.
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

func (s *simulator) appendCharm(out []byte, charm tracker.Charm, holderAt tracker.Point) []byte {
	if s.Makes[charmAtHolder] {
		charm.At = holderAt
	}
	if s.Makes[textCutToOneWord] {
		charm.Text, _, _ = strings.Cut(charm.Text, " ")
	}
	out = append(out, '+', ' ', charm.Letter)
	out = appendCell(out, charm.At)
	out = strconv.AppendInt(out, charm.Effect, 10)
	if charm.Text != "" && !s.Makes[textLeftOut] {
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
