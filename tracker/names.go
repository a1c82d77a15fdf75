package tracker

import (
	"errors"
	"fmt"
	"hash/maphash"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"arcade/tracker/internal/syntax"
)

// roster finds players by name. Every move looks one up, and a Go map of
// strings would miss the cache more than once each time; this table is small
// enough to stay in it.
type roster struct {
	setup *Setup
	meter *meter
	hasher
	slots  []int32
	keys   []uint64           // by player
	folded map[string][]int32 // made at the first name that is not exact
}

func newRoster(meter *meter) *roster {
	r := &roster{setup: &Setup{}, meter: meter}
	r.grow()
	return r
}

const shortName = 7

// nameKey is a short name itself, with its length, and the hash of a longer one. So
// short names are equal if their keys are, and need no comparing.
func nameKey(name []byte) uint64 {
	if len(name) > shortName {
		const longBit = 1 << 63
		return maphash.Bytes(hashSeed, name) | longBit
	}
	key := uint64(len(name))
	for _, b := range name {
		key = key<<8 | uint64(b)
	}
	return key
}

// slotOf returns the slot that holds the player of exactly this name, or would.
func (r *roster) slotOf(name []byte) *int32 {
	key := nameKey(name)
	for i := r.slot(r.hash(key, 0)); ; i = (i + 1) & (len(r.slots) - 1) {
		player := r.slots[i]
		if player == nobody {
			return &r.slots[i]
		}
		if r.keys[player] == key && (len(name) <= shortName || r.setup.Starts[player].Name == string(name)) {
			return &r.slots[i]
		}
	}
}

// add lists a player, unless the name is taken; then it returns by whom.
func (r *roster) add(start Start) (twin int32) {
	name := []byte(start.Name)
	slot := r.slotOf(name)
	if *slot != nobody {
		return *slot
	}
	*slot = int32(len(r.keys))
	r.folded = nil
	r.keys = append(r.keys, nameKey(name))
	r.setup.Starts = append(r.setup.Starts, start)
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

// unknownPlayer is a name that fits nobody.
type unknownPlayer string

func (name unknownPlayer) Error() string { return "there is no player " + syntax.Quote(string(name)) }

// FoldName makes names equal that the reader would match: those that differ only
// in case, Unicode form, spacing, invisible marks, or the style of their
// apostrophes, quotation marks and hyphens. The result is not for showing.
func FoldName(name string) string { return syntax.FoldName(name) }

// find prefers the exact name, then one that differs only in case or Unicode
// form, and then any that FoldName makes equal.
func (r *roster) find(name string) (int, error) {
	exact := *r.slotOf([]byte(name))
	if exact != nobody {
		return int(exact), nil
	}
	if err := r.foldAll(); err != nil {
		return 0, err
	}
	fits := r.folded[FoldName(name)]
	if len(fits) > 1 {
		fits = r.closest(name, fits)
	}
	switch len(fits) {
	case 0:
		return 0, unknownPlayer(name)
	case 1:
		return int(fits[0]), nil
	}
	return 0, fmt.Errorf("%s could be %s or %s; write the name exactly",
		syntax.Quote(name), syntax.Quote(r.setup.Starts[fits[0]].Name), syntax.Quote(r.setup.Starts[fits[1]].Name))
}

func (r *roster) foldAll() error {
	if r.folded != nil {
		return nil
	}
	folded := map[string][]int32{}
	for i, start := range r.setup.Starts {
		if err := r.meter.spend(textWork + len(start.Name)); err != nil {
			return err
		}
		name := FoldName(start.Name)
		folded[name] = append(folded[name], int32(i))
	}
	r.folded = folded
	return nil
}

// closest keeps the players whose punctuation is as in the name, if there are any.
func (r *roster) closest(name string, players []int32) []int32 {
	var kept []int32
	wanted := syntax.FoldCase(name)
	for _, player := range players {
		if r.meter.spend(textWork) != nil {
			break // the caller is told by the meter
		}
		if syntax.FoldCase(r.setup.Starts[player].Name) == wanted {
			kept = append(kept, player)
		}
	}
	if len(kept) == 0 {
		return players
	}
	return kept
}

// withSuggestion adds the nearest name to the error about an unknown one, if any
// is a slip of the fingers away.
func (r *roster) withSuggestion(err error) error {
	const longest = 64 // the distance takes quadratic time
	unknown, isUnknown := errors.AsType[unknownPlayer](err)
	if !isUnknown || len(unknown) > longest {
		return err
	}
	folded := FoldName(string(unknown))
	within := min(2, (utf8.RuneCountInString(string(unknown))+1)/2)
	nearest := ""
	for _, start := range r.setup.Starts {
		if stopped := r.meter.spend(textWork); stopped != nil {
			return stopped
		}
		if len(start.Name) > longest {
			continue
		}
		distance := levenshtein.ComputeDistance(folded, FoldName(start.Name))
		if distance <= within {
			nearest = start.Name
			within = distance - 1
		}
	}
	if nearest == "" {
		return err
	}
	return fmt.Errorf("%w; did you mean %s?", err, syntax.Quote(nearest))
}
