package tracker

import (
	"errors"
	"fmt"
	"hash/maphash"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"arcade/tracker/internal/syntax"
)

// nameIndex finds players by name. Every move needs a lookup, and a Go map with string
// keys would miss the CPU cache more than once for each. This open-addressing table is
// small enough to stay in the cache.
type nameIndex struct {
	setup *Setup
	meter *meter
	hasher
	slots  []int32
	keys   []uint64           // each player's nameKey
	folded map[string][]int32 // players by FoldName; built on the first inexact lookup
}

func newNameIndex(meter *meter) *nameIndex {
	r := &nameIndex{setup: &Setup{}, meter: meter}
	r.grow()
	return r
}

const shortName = 7

// nameKey packs a short name and its length into a word, and hashes a longer name.
// Short names with equal keys are therefore equal, and need no comparison.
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

// slotOf returns the slot of the player with exactly this name, or the empty slot
// where that player belongs.
func (r *nameIndex) slotOf(name []byte) *int32 {
	key := nameKey(name)
	for i := r.slot(r.hash(key, 0)); ; i = (i + 1) & (len(r.slots) - 1) {
		player := r.slots[i]
		if player == noIndex {
			return &r.slots[i]
		}
		if r.keys[player] == key && (len(name) <= shortName || r.setup.Starts[player].Name == string(name)) {
			return &r.slots[i]
		}
	}
}

// add adds a player and returns noIndex. If the name is taken, it returns the player
// who has it instead.
func (r *nameIndex) add(start Start) (duplicate int32) {
	name := []byte(start.Name)
	slot := r.slotOf(name)
	if *slot != noIndex {
		return *slot
	}
	*slot = int32(len(r.keys))
	r.folded = nil
	r.keys = append(r.keys, nameKey(name))
	r.setup.Starts = append(r.setup.Starts, start)
	if 2*len(r.keys) > len(r.slots) {
		r.grow()
	}
	return noIndex
}

func (r *nameIndex) grow() {
	r.hasher, r.slots = newTable(len(r.keys))
	for i, start := range r.setup.Starts {
		*r.slotOf([]byte(start.Name)) = int32(i)
	}
}

// unknownPlayer is the error for a name that matches no player.
type unknownPlayer string

func (name unknownPlayer) Error() string { return "there is no player " + syntax.Quote(string(name)) }

// FoldName returns a key that is equal for names that differ only in case, Unicode
// form, spacing, invisible marks, or the style of their apostrophes, quotation marks
// and hyphens. The key is not meant for display.
func FoldName(name string) string { return syntax.FoldName(name) }

// find prefers the exact name, then one that differs only in case or Unicode
// form, and then any that FoldName makes equal.
func (r *nameIndex) find(name string) (int, error) {
	exact := *r.slotOf([]byte(name))
	if exact != noIndex {
		return int(exact), nil
	}
	if err := r.foldAll(); err != nil {
		return 0, err
	}
	matches := r.folded[FoldName(name)]
	if len(matches) > 1 {
		matches = r.closest(name, matches)
	}
	switch len(matches) {
	case 0:
		return 0, unknownPlayer(name)
	case 1:
		return int(matches[0]), nil
	}
	return 0, fmt.Errorf("%s could be %s or %s; write the name exactly",
		syntax.Quote(name), syntax.Quote(r.setup.Starts[matches[0]].Name), syntax.Quote(r.setup.Starts[matches[1]].Name))
}

func (r *nameIndex) foldAll() error {
	if r.folded != nil {
		return nil
	}
	folded := map[string][]int32{}
	for i, start := range r.setup.Starts {
		if err := r.meter.addWork(textWork + len(start.Name)); err != nil {
			return err
		}
		name := FoldName(start.Name)
		folded[name] = append(folded[name], int32(i))
	}
	r.folded = folded
	return nil
}

// closest returns the players whose punctuation matches the name's, or all of them if
// none does.
func (r *nameIndex) closest(name string, players []int32) []int32 {
	var kept []int32
	wanted := syntax.FoldCase(name)
	for _, player := range players {
		if r.meter.addWork(textWork) != nil {
			break // the meter keeps the error for the caller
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

// withSuggestion adds "did you mean" to an unknownPlayer error if a player's name is
// within a small edit distance.
func (r *nameIndex) withSuggestion(err error) error {
	const longest = 64 // the distance takes quadratic time
	unknown, isUnknown := errors.AsType[unknownPlayer](err)
	if !isUnknown || len(unknown) > longest {
		return err
	}
	folded := FoldName(string(unknown))
	within := min(2, (utf8.RuneCountInString(string(unknown))+1)/2)
	nearest := ""
	for _, start := range r.setup.Starts {
		if stopped := r.meter.addWork(textWork); stopped != nil {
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
