package tracker

import (
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// FoldName makes names equal that the reader would match: those that differ only
// in case, Unicode form, spacing, invisible marks, or the style of their
// apostrophes, quotation marks and hyphens. The result is not for showing.
func FoldName(name string) string { return foldCase(singleSpaced(strings.Map(plainPunctuation, name))) }

// foldCase makes names equal that differ only in case or Unicode form.
func foldCase(name string) string {
	if isPlain([]byte(name)) {
		return strings.ToLower(name)
	}
	return norm.NFC.String(cases.Fold().String(norm.NFD.String(name)))
}

// plainPunctuation undoes what word processors and phones do to typed text.
func plainPunctuation(r rune) rune {
	const softHyphen = '\u00ad'
	switch r {
	case '’', '‘', '‚', '‛', 'ʼ', 'ʻ', '′', '´', '`', '＇':
		return '\''
	case '“', '”', '„', '‟', '″':
		return '"'
	case '‐', '‑', '‒', '–', '—', '−':
		return '-'
	}
	if r == softHyphen || isMark(r) {
		return -1 // dropped
	}
	return r
}
