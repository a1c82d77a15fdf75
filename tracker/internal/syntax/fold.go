package syntax

import (
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// FoldName is like FoldCase, but also normalizes spacing, invisible marks and punctuation.
func FoldName(name string) string { return FoldCase(singleSpaced(strings.Map(plainPunctuation, name))) }

// FoldCase returns a key that is equal for names that differ only in case or Unicode form.
func FoldCase(name string) string {
	if isASCII(name) {
		return strings.ToLower(name)
	}
	return norm.NFC.String(cases.Fold().String(norm.NFD.String(name)))
}

// plainPunctuation maps the typographic punctuation of word processors and phones to ASCII.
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
