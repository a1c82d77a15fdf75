package syntax

import (
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// FoldName is FoldCase, and also evens out spacing, invisible marks and punctuation.
func FoldName(name string) string { return FoldCase(singleSpaced(strings.Map(plainPunctuation, name))) }

// FoldCase makes names equal that differ only in case or Unicode form.
func FoldCase(name string) string {
	if isASCII(name) {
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
