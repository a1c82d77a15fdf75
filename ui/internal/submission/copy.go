package submission

import (
	"archive/zip"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// The limits on one submission, after unzipping. They do not count what isIgnored.
const (
	maxBytes = 100 << 20
	maxFiles = 10_000
)

// isIgnored reports whether a file or folder is hidden, or belongs to an IDE or a package
// manager rather than to the student.
func isIgnored(name string) bool {
	return strings.HasPrefix(name, ".") && name != "." ||
		slices.Contains([]string{"__MACOSX", "__pycache__", "venv", "site-packages", "node_modules"}, name)
}

func isZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

// copier writes files into the workspace, and enforces the limits. It never creates a
// link, so nothing in the copy leads outside it.
type copier struct {
	ctx          context.Context
	to           *os.Root
	bytes        int64
	files        int
	zips         []string
	hasSource    bool
	skippedLinks []string
}

// copyFrom copies a folder, a zip or a single file into the workspace.
func (w *workspace) copyFrom(ctx context.Context, path string) error {
	info, err := os.Lstat(path)
	if err != nil {
		return err
	}
	to, err := os.OpenRoot(w.root)
	if err != nil {
		return err
	}
	defer to.Close()
	c := &copier{ctx: ctx, to: to}
	switch {
	case info.IsDir():
		err = c.copyFolder(path)
	case !info.Mode().IsRegular():
		err = noProgram("the submission is a link or a special file, which is never followed")
	case isZip(path):
		err = c.unzip(path)
	default:
		err = c.copyFile(filepath.Base(path), func() (io.ReadCloser, error) { return os.Open(path) })
	}
	// A course website often puts each student's zip in a folder of its own.
	if err == nil && len(c.zips) == 1 && !c.hasSource && (c.files == 1 || len(w.checker.Command) == 0) {
		inner := c.zips[0]
		if err = c.unzip(w.path(inner)); err == nil {
			err = to.Remove(inner)
		}
	}
	if len(c.skippedLinks) > 0 {
		w.note("links are not followed, so the check left out %s", list(c.skippedLinks))
	}
	return err
}

func (c *copier) copyFolder(folder string) error {
	from, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer from.Close()
	return c.copyEntries(from, ".")
}

// copyEntries does not use fs.WalkDir, which refuses names that are not UTF-8.
func (c *copier) copyEntries(from *os.Root, folder string) error {
	dir, err := from.Open(folder)
	if err != nil {
		return err
	}
	entries, err := dir.ReadDir(-1)
	dir.Close()
	if err != nil {
		return err
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		switch {
		case isIgnored(entry.Name()):
		case entry.IsDir():
			err = c.copyEntries(from, name)
		case entry.Type().IsRegular():
			err = c.copyFile(name, func() (io.ReadCloser, error) { return from.Open(name) })
		default:
			c.skippedLinks = append(c.skippedLinks, name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *copier) unzip(file string) error {
	if info, err := os.Stat(file); err == nil && info.Size() > maxBytes {
		return errTooLarge
	}
	archive, err := zip.OpenReader(file)
	if err != nil {
		return zipError(err)
	}
	defer archive.Close()
	for _, entry := range archive.File {
		name := strings.ReplaceAll(entry.Name, `\`, "/") // as some Windows programs write it
		switch {
		case entry.Mode().IsDir() || strings.HasSuffix(name, "/"):
		case !filepath.IsLocal(name):
			return noProgram("the zip is refused, because %s would be outside it", name)
		case slices.ContainsFunc(strings.Split(name, "/"), isIgnored):
		case !entry.Mode().IsRegular():
			c.skippedLinks = append(c.skippedLinks, name)
		default:
			if err := c.copyFile(path.Clean(name), entry.Open); err != nil {
				return zipError(err)
			}
		}
	}
	return nil
}

// zipError blames the zip for an error, unless it comes from the file system or a limit.
func zipError(err error) error {
	_, isFileSystem := errors.AsType[*fs.PathError](err)
	_, isLimit := errors.AsType[*rejection](err)
	if isFileSystem || isLimit || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return noProgram("the zip is damaged, encrypted or not a zip (%v)", err)
}

var errTooLarge = noProgram("the submission is refused, because it is larger than %d MiB", maxBytes>>20)

func (c *copier) copyFile(name string, open func() (io.ReadCloser, error)) error {
	if err := c.ctx.Err(); err != nil {
		return err
	}
	if c.files++; c.files > maxFiles {
		return noProgram("the submission is refused, because it has more than %d files", maxFiles)
	}
	name = strings.ToValidUTF8(name, "_") // Java cannot open any other name
	c.hasSource = c.hasSource || isJava(name) || isPython(name)
	if isZip(name) {
		c.zips = append(c.zips, name)
	}
	in, err := open()
	if err != nil {
		return err
	}
	defer in.Close()
	if err := c.to.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	// Every file is executable, since zips and uploads lose that permission.
	out, err := c.to.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o755)
	if err != nil {
		return err
	}
	written, err := io.Copy(out, io.LimitReader(in, maxBytes-c.bytes+1))
	err = errors.Join(err, out.Close())
	if c.bytes += written; c.bytes > maxBytes {
		return errTooLarge
	}
	return err
}
