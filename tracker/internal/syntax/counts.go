package syntax

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// parseCount reads a line that holds one number.
func parseCount(line string) (int64, error) {
	text := bare(line)
	if strings.Contains(text, " ") {
		return 0, strconv.ErrSyntax // two numbers, as far as anyone can tell
	}
	quoted := strings.Contains(line, `"`)
	return parseNumber(text, quoted && !strings.Contains(line, ";"))
}

// IsCount includes the counts that are too large, ambiguous or rounded.
func IsCount(line string) bool {
	_, err := parseCount(line)
	return !errors.Is(err, strconv.ErrSyntax)
}

// ReadCount reads the count that begins a part, and learns from its padding how the
// part's rows are laid out. A count beyond 64 bits comes out as math.MaxInt64.
func (s *Shape) ReadCount(line string) (count int64, asWritten string, err error) {
	count, err = parseCount(line)
	switch {
	case count < 0:
		return 0, "", fmt.Errorf("the number of %ss cannot be negative", s.Noun)
	case err != nil && count != math.MaxInt64:
		return 0, "", numberError("the number of "+s.Noun+"s", bare(line), err)
	}
	if strings.HasSuffix(line, "\t") {
		s.sheetWidth = strings.Count(line, "\t") + 1
	}
	return count, bare(line), nil
}
