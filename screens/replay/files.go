package replay

import (
	"errors"
	"io"
	"io/fs"
)

// Files is the file system that the picker browses. Paths are in path/filepath's form.
// The methods must be safe for concurrent use.
type Files interface {
	// WorkingFolder is the absolute path of the folder that the picker lists first.
	WorkingFolder() string
	ReadDir(path string) ([]fs.DirEntry, error)
	// Stat follows symbolic links.
	Stat(path string) (fs.FileInfo, error)
	// Open waits for the writer of a named pipe. OpenRegular refuses all but a regular file.
	Open(path string) (io.ReadCloser, error)
	OpenRegular(path string) (io.ReadCloser, error)
}

var errNoFiles = errors.New("only the examples can be played here")
