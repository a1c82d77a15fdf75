package ui

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// diskFiles is the files of this computer.
type diskFiles struct{ system System }

func (diskFiles) CreateNew(path string) (io.WriteCloser, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

func (diskFiles) Remove(path string) error { return os.Remove(path) }

func (f diskFiles) ExportFolder() (string, error) {
	if f.system.dataFolder() == "" {
		return "", errors.New("there is no home folder; set ARCADE_HOME")
	}
	folder := filepath.Join(f.system.dataFolder(), "exports")
	return folder, os.MkdirAll(folder, 0o700)
}

func (f diskFiles) ExpandPath(path string) string { return f.system.expandTilde(path) }
