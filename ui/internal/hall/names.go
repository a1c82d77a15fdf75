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

// RemovedNames is the operator's file in the hall's folder, with a name on each line that
// nobody may have. It is read at the start, and again whenever anyone comes in.
const RemovedNames = "removed-names.txt"

// plainName is for someone whose own cannot be used.
const plainName = "Lynx"

// Rename gives the visitor another name, or says in words fit to show why not.
func (v *Visitor) Rename(typed string) error {
	name, err := tidyName(typed)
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

// freeName is as much of a suggestion as can be used, with a number after it if it is taken.
func (h *Hall) freeName(suggested string) string {
	base, err := tidyName(firstCharacters(suggested, LongestName))
	if err != nil || h.removed[skeleton(base)] {
		base = plainName
	}
	name := base
	// Past ten the steps grow, or the thousandth "student" would try a thousand names with the hall locked.
	for number := 2; h.names[skeleton(name)] != nil || h.removed[skeleton(name)]; number += 1 + rand.IntN(1+number/10) {
		suffix := fmt.Sprint(" ", number)
		name = strings.TrimSpace(firstCharacters(base, LongestName-len(suffix))) + suffix
	}
	return name
}

func firstCharacters(text string, count int) string { return fmt.Sprintf("%.*s", count, text) }

// removeNames reads the operator's file, and gives a plain name to whoever has one of those in it.
func (h *Hall) removeNames() error {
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
			name := h.freeName(plainName)
			h.log.Info("name removed", "key", p.Key, "from", p.Name, "to", name)
			h.assignName(p, name)
		}
	}
	return nil
}
