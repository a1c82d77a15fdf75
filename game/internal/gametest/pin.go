// Package gametest has helpers for the tests of the games' rules.
package gametest

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"hash"
)

// Pin hashes what seeds deal and how the deals play out. It hashes JSON, so that
// renaming or reshaping a Go type cannot change the hash. Give it only deals, whose
// JSON is a stored format, and plain numbers and strings.
type Pin struct{ hash hash.Hash }

// NewPin returns an empty pin.
func NewPin() Pin { return Pin{sha256.New()} }

// Add hashes some values.
func (p Pin) Add(values ...any) {
	if err := json.NewEncoder(p.hash).Encode(values); err != nil {
		panic(err)
	}
}

// String returns the first eight digits of the hash.
func (p Pin) String() string { return hex.EncodeToString(p.hash.Sum(nil)[:4]) }
