package ui

import (
	"io"
	"os"
)

// diskFiles is the files of this computer.
type diskFiles struct{}

func (diskFiles) CreateNew(path string) (io.WriteCloser, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

func (diskFiles) Remove(path string) error { return os.Remove(path) }
