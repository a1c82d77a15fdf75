package syntax

import (
	"errors"
	"slices"
	"strings"
)

// Separator is what separates the fields of a line.
type Separator byte

const (
	// Undecided is a file's separator until one of its rows has been read.
	Undecided  Separator = 0
	spaces     Separator = ' '  // any white space
	tabs       Separator = '\t' // never a whole file's: any line of spaces may have them
	commas     Separator = ','
	semicolons Separator = ';'
)

func (s Separator) String() string { return string(rune(s)) }

// Name is what a message calls the separator.
func (s Separator) Name() string {
	return map[Separator]string{spaces: "spaces", commas: "commas", semicolons: "semicolons"}[s]
}

// Read reads a line. If the separator is Undecided, it takes the first of Separators.
func (s *Shape) Read(line string, sep Separator) (Row, error) {
	if s.findPlayer != nil { // of all rows, only a move can end the file
		line = strings.TrimRight(line, string(ctrlZ))
	}
	if sep == Undecided {
		sep = s.Separators(line)[0]
	}
	switch {
	case sep != spaces:
		return s.readCells(line, sep)
	case strings.Contains(line, "\t"):
		return s.readTabbed(line)
	}
	return s.readSpaced(line)
}

// Separators lists those with which a line makes a row, whatever its name. If there
// is none, it gives the one that the line seems to use, whose error is the most apt.
func (s *Shape) Separators(line string) []Separator {
	if sep := s.sheet.separator; sep != tabs && s.isSheetOf(sep) && strings.Count(line, sep.String()) >= 2 {
		return []Separator{sep}
	}
	anyName := s.withAnyName()
	fits := slices.DeleteFunc([]Separator{spaces, commas, semicolons}, func(sep Separator) bool {
		_, err := anyName.Read(line, sep)
		extra, hasExtra := errors.AsType[extraCell](err)
		hasNote := hasExtra && !extra.cell.looksNumeric() // `Ida,0,7,ends at 3 2` is not just a long name
		return err != nil && !hasNote
	})
	switch {
	case len(fits) > 1 && fits[0] == spaces && strings.ContainsAny(line, groupingSpaces):
		return fits[1:] // the spaces are inside the numbers of its cells
	case len(fits) > 0:
		return fits
	case strings.Count(line, "\t") >= 2:
		return []Separator{spaces}
	case strings.Count(line, ";") >= 2:
		return []Separator{semicolons}
	case strings.Count(line, ",") >= 2:
		return []Separator{commas}
	}
	return []Separator{spaces}
}
