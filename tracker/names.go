package tracker

import (
	"encoding/binary"
	"fmt"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// roster finds players by name. Every move looks one up, and a Go map of
// strings would miss the cache more than once each time; this table is small
// enough to stay in it.
type roster struct {
	setup *Setup
	hasher
	slots  []int32
	keys   []uint64           // by player
	folded map[string][]int32 // made at the first name that is not exact
}

const shortName = 7

// key is a short name itself, with its length, and the hash of a longer one.
func key(name []byte) uint64 {
	k := uint64(len(name))
	if len(name) <= shortName {
		for _, b := range name {
			k = k<<8 | uint64(b)
		}
		return k
	}
	for i := 0; i < len(name); i += 8 {
		k = mix(k ^ binary.LittleEndian.Uint64(name[min(i, len(name)-8):]))
	}
	return k | 1<<63
}

// slotOf returns the slot that holds the player of exactly this name, or would.
func (r *roster) slotOf(name []byte) *int32 {
	k := key(name)
	for i := r.slot(k); ; i = (i + 1) & (len(r.slots) - 1) {
		player := r.slots[i]
		if player == nobody || r.keys[player] == k && (len(name) <= shortName || r.setup.Starts[player].Name == string(name)) {
			return &r.slots[i]
		}
	}
}

// add lists a player, unless the name is taken; then it returns by whom.
func (r *roster) add(start Start) (twin int32) {
	slot := r.slotOf([]byte(start.Name))
	if *slot != nobody {
		return *slot
	}
	*slot = int32(len(r.keys))
	r.keys, r.setup.Starts = append(r.keys, key([]byte(start.Name))), append(r.setup.Starts, start)
	if 2*len(r.keys) > len(r.slots) {
		r.grow()
	}
	return nobody
}

func (r *roster) grow() {
	r.hasher, r.slots = newTable(len(r.keys))
	for i, start := range r.setup.Starts {
		*r.slotOf([]byte(start.Name)) = int32(i)
	}
}

func newRoster() roster {
	r := roster{setup: &Setup{}}
	r.grow()
	return r
}

// fold makes names equal that differ only in case or Unicode form.
func fold(name string) string { return norm.NFC.String(cases.Fold().String(norm.NFD.String(name))) }

func (r *roster) find(name string) (int, error) {
	if player := *r.slotOf([]byte(name)); player != nobody {
		return int(player), nil
	}
	if r.folded == nil {
		r.folded = map[string][]int32{}
		for i, start := range r.setup.Starts {
			folded := fold(start.Name)
			r.folded[folded] = append(r.folded[folded], int32(i))
		}
	}
	switch fits := r.folded[fold(name)]; len(fits) {
	case 0:
		return 0, fmt.Errorf("there is no player %s%s", quote(name), r.suggest(name))
	case 1:
		return int(fits[0]), nil
	default:
		return 0, fmt.Errorf("%s could be %s or %s; write the name exactly",
			quote(name), quote(r.setup.Starts[fits[0]].Name), quote(r.setup.Starts[fits[1]].Name))
	}
}

// suggest offers the nearest name, if one is a slip of the fingers away.
func (r *roster) suggest(name string) string {
	const longest = 64 // the distance takes quadratic time
	suggestion, folded := "", fold(name)
	within := min(2, (utf8.RuneCountInString(name)+1)/2)
	for _, start := range r.setup.Starts {
		if len(name) > longest || len(start.Name) > longest {
			continue
		}
		if distance := levenshtein.ComputeDistance(folded, fold(start.Name)); distance <= within {
			suggestion, within = fmt.Sprintf("; did you mean %s?", quote(start.Name)), distance-1
		}
	}
	return suggestion
}
