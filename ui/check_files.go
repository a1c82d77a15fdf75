package ui

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"arcade/tracker"
	"arcade/tracker/check"
	"arcade/ui/internal/command"
)

func (a *app) readGivenCases(paths []string, flags checkFlags) (given []check.Case, err error) {
	for _, path := range paths {
		files, err := trackerFilesAt(path)
		if err != nil {
			return nil, inFile(path, err)
		}
		for _, file := range files {
			var c check.Case
			err := a.readWithNotes([]string{file}, flags.input, func(name string, in io.Reader, options tracker.Options) (notes []string, err error) {
				c, notes, err = check.Read(name, in, options)
				return notes, err
			})
			if err != nil {
				return nil, err
			}
			if c.Problem() > flags.problem {
				a.printNotes(file, []string{fmt.Sprintf("it is a case of problem %d, so a right program for problem %d may fail it", c.Problem(), flags.problem)})
			}
			a.compareExpectedOutput(file, c, flags.options)
			given = append(given, c)
		}
	}
	return given, nil
}

// compareExpectedOutput prints a note if the NAME.out beside an input disagrees with the rules.
func (a *app) compareExpectedOutput(input string, c check.Case, options check.Options) {
	path := strings.TrimSuffix(input, filepath.Ext(input)) + ".out"
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || path == input {
		return
	}
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	}
	if err != nil || bytes.ContainsRune(data, utf8.RuneError) {
		a.printNotes(path, []string{"it cannot be read as UTF-8, so it was not compared with the rules"})
	} else if difference := c.Disagreement(string(data), options); difference != "" {
		a.printNotes(path, []string{difference + "; the check follows the rules, not this file"})
	}
}

// trackerFilesAt returns the tracker files in a folder, or path itself if it is not a
// folder.
func trackerFilesAt(path string) (files []string, err error) {
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() {
		return []string{path}, nil // opening it will report any error
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	extensions := []string{".in", ".txt", ".csv", ".tsv"}
	for _, entry := range entries {
		hidden := strings.HasPrefix(entry.Name(), ".")
		extension := strings.ToLower(filepath.Ext(entry.Name()))
		if !entry.IsDir() && !hidden && slices.Contains(extensions, extension) {
			files = append(files, filepath.Join(path, entry.Name()))
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("the folder has no file that ends in %s", command.OneOf(extensions))
	}
	return files, nil
}

// saveFailures writes each failure as a case in a new temporary folder, and
// returns the paths of the inputs. If it cannot, it says so and returns none.
func (a *app) saveFailures(failures []check.Failure) (inputs []string) {
	if len(failures) == 0 {
		return nil
	}
	folder, err := os.MkdirTemp("", "arcade-check-")
	var files []textFile
	for i, failure := range failures {
		stem := filepath.Join(folder, fmt.Sprint("cause-", i+1))
		files = append(files, textFile{stem + ".in", failure.Input}, textFile{stem + ".out", failure.Expected})
		inputs = append(inputs, stem+".in")
	}
	if err == nil {
		err = writeNewFiles(folder, files)
	}
	if err != nil {
		a.session.Notices.Post("the failing files were not saved: " + err.Error())
		return nil
	}
	return inputs
}
