package hall

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// bbolt trusts its file, and so does its own check. A wrong length has it read outside the
// file or spoil the next save, and an index that leads in a circle has it use up all memory.
// So the lengths and the index are checked first, in the file's bytes.
//
// The file is pages, and a long one overflows into those that follow. A page has a header,
// its entries, their keys and values with no gap between, and then zeros. A leaf's entries
// hold the data, and a branch's lead to other pages. A bucket is a value that names its
// first page or, if it is small, holds a leaf itself.

const headerSize, entrySize = 16, 16

// An entry's Offset counts from the entry itself.
type (
	leafEntry   struct{ Flags, Offset, KeySize, ValueSize uint32 }
	branchEntry struct {
		Offset, KeySize uint32
		Child           uint64
	}
)

// tree has the children of every leaf and branch that is in use.
type tree map[int][]int

func checkPages(tx *bolt.Tx) error {
	file, err := os.ReadFile(tx.DB().Path())
	if err != nil {
		return err
	}
	pageSize := tx.DB().Info().PageSize
	index := tree{}
	for id := 2; id < int(tx.Size())/pageSize; id++ {
		page, err := tx.Page(id)
		if err != nil {
			return err
		}
		if page.Type == "free" {
			continue
		}
		for range uint32(page.OverflowCount) {
			id++
			if next, _ := tx.Page(id); next == nil || next.Type == "free" {
				return fmt.Errorf("page %d runs past its end", page.ID)
			}
		}
		body := file[page.ID*pageSize+headerSize : (id+1)*pageSize]
		whole := true
		switch page.Type {
		case "leaf":
			index[page.ID], whole = readLeaf(body, page.Count)
		case "branch":
			index[page.ID], whole = readBranch(body, page.Count)
		}
		if !whole {
			return fmt.Errorf("the entries of page %d do not add up", page.ID)
		}
	}
	return index.check()
}

// readLeaf gives the first pages of the buckets that a leaf holds.
func readLeaf(body []byte, count int) (children []int, whole bool) {
	const isBucket = 1
	entries := make([]leafEntry, count)
	if _, err := binary.Decode(body, binary.NativeEndian, entries); err != nil || !addUp(body, entries) {
		return nil, false
	}
	for i, entry := range entries {
		if entry.Flags&isBucket != 0 {
			value := body[i*entrySize+int(entry.Offset+entry.KeySize):][:entry.ValueSize]
			pages, whole := readBucket(value)
			if !whole {
				return nil, false
			}
			children = append(children, pages...)
		}
	}
	return children, true
}

func readBucket(value []byte) (children []int, whole bool) {
	const isLeaf = 2
	var bucket struct{ FirstPage, _ uint64 }
	var leaf struct {
		_            uint64
		Flags, Count uint16
		_            uint32
	}
	size, err := binary.Decode(value, binary.NativeEndian, &bucket)
	if err != nil || bucket.FirstPage != 0 {
		return []int{int(bucket.FirstPage)}, err == nil
	}
	if _, err := binary.Decode(value[size:], binary.NativeEndian, &leaf); err != nil || leaf.Flags != isLeaf {
		return nil, false
	}
	return readLeaf(value[size+headerSize:], int(leaf.Count))
}

func readBranch(body []byte, count int) (children []int, whole bool) {
	entries := make([]branchEntry, count)
	_, err := binary.Decode(body, binary.NativeEndian, entries)
	var keys []leafEntry
	for _, entry := range entries {
		keys = append(keys, leafEntry{Offset: entry.Offset, KeySize: entry.KeySize})
		children = append(children, int(entry.Child))
	}
	return children, err == nil && count > 0 && addUp(body, keys)
}

// addUp reports whether the keys and values follow the entries with no gap, and only zeros follow them.
func addUp(body []byte, entries []leafEntry) bool {
	end := int64(len(entries) * entrySize)
	for i, entry := range entries {
		if int64(i*entrySize)+int64(entry.Offset) != end {
			return false
		}
		end += int64(entry.KeySize) + int64(entry.ValueSize)
	}
	return end <= int64(len(body)) && len(bytes.Trim(body[end:], "\x00")) == 0
}

func (t tree) check() error {
	for page, children := range t {
		for _, child := range children {
			if _, inUse := t[child]; !inUse {
				return fmt.Errorf("page %d leads to one that is not in use", page)
			}
		}
		if t.leads(page, page, map[int]bool{}) {
			return fmt.Errorf("page %d leads back to itself", page)
		}
	}
	return nil
}

// leads reports whether going down from one page can reach another.
func (t tree) leads(from, to int, tried map[int]bool) bool {
	tried[from] = true
	return slices.ContainsFunc(t[from], func(child int) bool { return child == to || !tried[child] && t.leads(child, to, tried) })
}
