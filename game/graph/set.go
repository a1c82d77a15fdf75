package graph

import (
	"iter"
	"math/bits"
)

// Set is a set of a graph's nodes, with one bit for each.
type Set uint16

// Only returns the set of one node.
func Only(node int) Set { return 1 << node }

// Has reports whether a node is in the set. It accepts any number.
func (s Set) Has(node int) bool { return 0 <= node && node < MaxNodes && s&Only(node) != 0 }

// Without returns the set with one node removed.
func (s Set) Without(node int) Set { return s &^ Only(node) }

// Size counts the nodes.
func (s Set) Size() int { return bits.OnesCount16(uint16(s)) }

// First returns the lowest node of a set that is not empty.
func (s Set) First() int { return bits.TrailingZeros16(uint16(s)) }

// All yields the nodes, lowest first.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// List returns the nodes, lowest first. It is never nil.
func (s Set) List() []int {
	nodes := make([]int, 0, s.Size())
	for node := range s.All() {
		nodes = append(nodes, node)
	}
	return nodes
}
