package hall

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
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
	switch holder := h.names[skeleton(name)]; {
	case h.closed || v.left:
		return errClosed
	case h.removed[skeleton(name)]:
		return errors.New("that name is not allowed on this server")
	case holder != nil && holder != p:
		return fmt.Errorf("someone is already called %s", holder.Name)
	}
	h.log.Info("name changed", "key", p.Key, "from", p.Name, "to", name)
	h.setName(p, name)
	return nil
}

func (h *Hall) setName(p *person, name string) {
	delete(h.names, skeleton(p.Name))
	p.Name = name
	h.names[skeleton(name)] = p
	h.boardsChanged()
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
	if err != nil || h.removed[skeleton(base)] {
		base = fallbackName
	}
	name := base
	// Past ten the steps grow, or the thousandth "student" would try a thousand names with the hall locked.
	for number := 2; h.names[skeleton(name)] != nil || h.removed[skeleton(name)]; number += 1 + rand.IntN(1+number/10) {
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
	removed := map[string]bool{}
	for line := range strings.Lines(string(text)) {
		removed[skeleton(line)] = true
	}

	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.removed = removed
	for unwanted := range removed {
		if p := h.names[unwanted]; p != nil {
			name := h.freeName(fallbackName)
			h.log.Info("name removed", "key", p.Key, "from", p.Name, "to", name)
			h.assignName(p, name)
		}
	}
	return nil
}
