package layout

import (
	"regexp"
	"sort"
	"strings"
)

// controlCode matches a terminal escape sequence (CSI, OSC or a short one), or a control
// character such as a form feed or a bell.
var controlCode = regexp.MustCompile(`\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\a\x1b\n]*(\a|\x1b\\)|\x1b[ -/]*[0-~]|[\x00\a\x08\v\f]`)

// stripped is an output without its control codes.
type stripped struct {
	text string
	cuts []cut
}

// cut is a place where a control code was removed.
type cut struct {
	offset  int // in the stripped text
	removed int // bytes removed so far, including this code
}

func stripControlCodes(output string) (s stripped) {
	if !strings.ContainsAny(output, "\x1b\x00\a\b\v\f") {
		return stripped{text: output}
	}
	var text strings.Builder
	end := 0
	for _, code := range controlCode.FindAllStringIndex(output, -1) {
		text.WriteString(output[end:code[0]])
		end = code[1]
		s.cuts = append(s.cuts, cut{offset: text.Len(), removed: end - text.Len()})
	}
	s.text = text.String() + output[end:]
	return s
}

// originalOffset converts an offset in the stripped text to one in the output.
func (s stripped) originalOffset(offset int) int {
	before := sort.Search(len(s.cuts), func(i int) bool { return s.cuts[i].offset > offset })
	if before == 0 {
		return offset
	}
	return offset + s.cuts[before-1].removed
}

// restore converts the offsets of a report found in the stripped text, and records the
// first control code as a flaw.
func (s stripped) restore(report Report) Report {
	if len(s.cuts) == 0 {
		return report
	}
	for flaw, place := range report.Flaws {
		report.Flaws[flaw] = Place{s.originalOffset(place.Offset), place.Row}
	}
	first := s.cuts[0].offset
	report.Flaws[ControlCode] = Place{first, sort.SearchInts(report.Offsets, first)}
	for i, offset := range report.Offsets {
		report.Offsets[i] = s.originalOffset(offset)
	}
	return report
}
