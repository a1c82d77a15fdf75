package hall

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"unicode/utf8"
)

// removedNamesFile is the operator's list of banned names, one on each line. It is read at the start,
// and at every login.
const removedNamesFile = "removed-names.txt"

// fallbackName replaces a name that cannot be used.
const fallbackName = "Lynx"

// Rename changes the visitor's name, or returns an error to show them.
func (v *Visitor) Rename(typed string) error {
	name, err := cleanName(typed)
	if err != nil {
		return err
	}
	if err := v.rename(name); err != nil {
		return err
	}
	if !v.Guest() && v.hall.saveName(v.person) != nil {
		return errors.New("the name is yours for now, but the server could not save it")
	}
	return nil
}

func (v *Visitor) rename(name string) error {
	h, p := v.hall, v.person
	h.mutex.Lock()
	defer h.mutex.Unlock()
	switch holder := h.otherHolder(name, p); {
	case h.closed || v.left:
		return errClosed
	case h.isRemoved(name):
		return errors.New("that name is not allowed on this server")
	case holder != nil:
		return fmt.Errorf("someone is already called %s", holder.Name)
	}
	h.log.Info("name changed", "key", p.Key, "from", p.Name, "to", name)
	h.setName(p, name)
	return nil
}

func (h *Hall) setName(p *person, name string) {
	h.releaseName(p)
	p.Name = name
	h.claimName(p)
	h.boardsChanged()
}

func (h *Hall) claimName(p *person) {
	for _, key := range nameKeys(p.Name) {
		h.names[key] = p
	}
}

func (h *Hall) releaseName(p *person) {
	for _, key := range nameKeys(p.Name) {
		if h.names[key] == p {
			delete(h.names, key)
		}
	}
}

// otherHolder returns whoever besides p has the name or a look-alike of it, or nil.
func (h *Hall) otherHolder(name string, p *person) *person {
	for _, key := range nameKeys(name) {
		if holder := h.names[key]; holder != nil && holder != p {
			return holder
		}
	}
	return nil
}

func (h *Hall) isRemoved(name string) bool {
	keys := nameKeys(withoutAccents(name))
	return h.removed[keys[0]] || h.removed[keys[1]]
}

// assignName gives a person a name that they did not choose. It stores nothing for a key that has stored nothing.
func (h *Hall) assignName(p *person, name string) {
	h.setName(p, name)
	if p.stored {
		h.background.Go(func() { _ = h.saveName(p) })
	}
}

// saveName writes a person's current name, and logs any failure.
func (h *Hall) saveName(p *person) error {
	h.saving.Lock()
	defer h.saving.Unlock()
	h.mutex.Lock()
	name := p.Name
	h.mutex.Unlock()

	if err := h.db.SaveName(p.Key, name); err != nil {
		h.log.Error("a name could not be saved", "key", p.Key, "error", err)
		return err
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	p.stored = true
	return nil
}

// freeName makes a valid name from a suggestion, and appends a number if it is taken.
func (h *Hall) freeName(suggested string) string {
	base, err := cleanName(firstCharacters(suggested, maxNameLength))
	if err != nil || h.isRemoved(base) {
		base = fallbackName
	}
	name := base
	// Past ten the steps grow, or the thousandth "student" would try a thousand names with the hall locked.
	for number := 2; h.otherHolder(name, nil) != nil || h.isRemoved(name); number += 1 + rand.IntN(1+number/10) {
		suffix := fmt.Sprint(" ", number)
		name = strings.TrimSpace(firstCharacters(base, maxNameLength-len(suffix))) + suffix
	}
	return name
}

func firstCharacters(text string, count int) string { return fmt.Sprintf("%.*s", count, text) }

// applyRemovedNames reads removedNamesFile, and renames anyone whose name is in it.
func (h *Hall) applyRemovedNames() error {
	text, err := os.ReadFile(h.removedPath)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if !utf8.Valid(text) {
		return fmt.Errorf("%s must be saved as UTF-8", h.removedPath)
	}

	h.mutex.Lock()
	defer h.mutex.Unlock()
	if string(text) == h.removedText {
		return nil
	}
	h.removed, h.removedText = map[nameKey]bool{}, string(text)
	for line := range strings.Lines(h.removedText) {
		for _, key := range nameKeys(withoutAccents(line)) {
			h.removed[key] = true
		}
	}
	for _, p := range slices.Collect(maps.Values(h.names)) {
		if h.isRemoved(p.Name) {
			name := h.freeName(fallbackName)
			h.log.Info("name removed", "key", p.Key, "from", p.Name, "to", name)
			h.assignName(p, name)
		}
	}
	return nil
}
