package syntax

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

var (
	errAmbiguous = errors.New("the number has two meanings")
	errRounded   = errors.New("the number may have been rounded")
)

// groupingSpaces separate the thousands in many countries: the no-break space, and
// the narrow, thin and figure spaces.
const groupingSpaces = "\u00a0\u202f\u2009\u2007"

// parseNumber reads a whole number as a person or a spreadsheet may write it. Its
// errors are errAmbiguous, errRounded, or those of strconv.
//
// A point or a comma may separate the thousands, or come before decimals. Mostly the
// digits show which: 3.00 and 1,200.0 have decimals, and 1.200.000 has none. With
// one mark and three digits after it they do not, unless commaGroups says so.
func parseNumber(text string, commaGroups bool) (int64, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if err == nil {
		return n, nil
	}
	sign, digits := cutSign(withoutMarks(text))
	digits = strings.Map(plainGroupMark, digits)
	if isDigits(digits) {
		return strconv.ParseInt(sign+digits, 10, 64)
	}

	if mantissa, exponent, found := strings.Cut(strings.ToUpper(digits), "E+"); found {
		return parseScientific(sign, mantissa, exponent)
	}

	grouped, isGrouped := ungroup(digits)
	if isGrouped {
		hasOneMark := len(digits) == len(grouped)+1
		couldBeDecimal := strings.Contains(digits, ".") || strings.Contains(digits, ",") && !commaGroups
		if hasOneMark && couldBeDecimal {
			return 0, errAmbiguous
		}
		return strconv.ParseInt(sign+grouped, 10, 64)
	}
	whole, ok := cutZeroDecimals(digits)
	if !ok {
		return 0, strconv.ErrSyntax
	}
	return strconv.ParseInt(sign+whole, 10, 64)
}

// parseScientific reads 1.2E+03. A spreadsheet falls back on this form for numbers
// of twelve digits or more, and rounds them, so those must have all their digits.
func parseScientific(sign, mantissa, exponent string) (int64, error) {
	const mostExactDigits = 11
	whole, decimals, _ := strings.Cut(strings.Replace(mantissa, ",", ".", 1), ".")
	if !isDigits(whole) || !isDigits(whole+decimals) || !isDigits(exponent) || len(exponent) > 3 {
		return 0, strconv.ErrSyntax
	}
	shift, _ := strconv.Atoi(exponent) // it is a few digits
	if len(decimals) < shift && len(whole)+shift > mostExactDigits {
		return 0, errRounded
	}
	decimals += strings.Repeat("0", shift)
	if strings.Trim(decimals[shift:], "0") != "" {
		return 0, strconv.ErrSyntax
	}
	return strconv.ParseInt(sign+whole+decimals[:shift], 10, 64)
}

// mayBeRounded reports whether n was written with fewer digits than it has, as 1230 is
// in 1.23E+03. That is also how a spreadsheet's Scientific format saves 1234.
func mayBeRounded(text string, n int64) bool {
	exponent := max(strings.IndexByte(text, 'E'), strings.IndexByte(text, 'e'))
	return exponent >= 0 && countDigits(text[:exponent]) < countDigits(strconv.FormatInt(n, 10))
}

func countDigits(text string) (count int) {
	for _, r := range text {
		if '0' <= r && r <= '9' {
			count++
		}
	}
	return count
}

// withPlainSign rewrites two forms that only a spreadsheet's cell has: (10), which is
// accounting's -10, and '-10, whose apostrophe keeps it from being run as a formula.
func withPlainSign(cell string) string {
	if strings.HasPrefix(cell, "(") && strings.HasSuffix(cell, ")") {
		return "-" + Trim(cell[1:len(cell)-1])
	}
	return strings.TrimPrefix(cell, "'")
}

func cutSign(text string) (sign, rest string) {
	for _, minus := range []string{"-", "−", "–"} {
		if rest, found := strings.CutPrefix(text, minus); found {
			return "-", rest
		}
	}
	return "", strings.TrimPrefix(text, "+")
}

// plainGroupMark turns the marks that part thousands into their ASCII twins.
func plainGroupMark(r rune) rune {
	switch {
	case r == '’':
		return '\''
	case strings.ContainsRune(groupingSpaces, r):
		return ' '
	}
	return r
}

const decimalDigits = "0123456789"

func isDigits(text string) bool { return text != "" && strings.Trim(text, decimalDigits) == "" }

// HasDigit is true of every row and count, and of no heading.
func HasDigit(text string) bool { return strings.ContainsAny(text, decimalDigits) }

// ungroup removes the marks from digits in groups of three, as in 12,345,678.
func ungroup(text string) (digits string, ok bool) {
	first := strings.IndexAny(text, ",. '")
	if first < 1 || first > 3 || text[0] == '0' {
		return "", false
	}
	groups := strings.Split(text, text[first:first+1])
	for _, group := range groups[1:] {
		if len(group) != 3 {
			return "", false
		}
	}
	digits = strings.Join(groups, "")
	return digits, isDigits(digits)
}

// cutZeroDecimals returns the digits of the whole part, if the decimals are all 0.
func cutZeroDecimals(text string) (digits string, ok bool) {
	point := strings.LastIndexAny(text, ".,")
	if point < 0 {
		return "", false
	}
	whole, decimals := text[:point], text[point+1:]
	if decimals == "" || strings.Trim(decimals, "0") != "" || strings.IndexByte(whole, text[point]) >= 0 {
		return "", false
	}
	if isDigits(whole) {
		return whole, true
	}
	return ungroup(whole)
}

// isNumber includes the numbers that are too large, ambiguous or rounded.
func isNumber(text string) bool {
	_, err := parseNumber(text, false)
	return !errors.Is(err, strconv.ErrSyntax)
}

// numberError says what is wrong with a value that parseNumber refused.
func numberError(name, text string, err error) error {
	switch {
	case text == "":
		return emptyCellError(name)
	case errors.Is(err, strconv.ErrRange):
		return fmt.Errorf("%s is outside the 64-bit range: %s", name, Quote(text))
	case errors.Is(err, errRounded):
		return fmt.Errorf("%s may have been rounded by a spreadsheet: %s; write all its digits", name, Quote(text))
	case errors.Is(err, errAmbiguous):
		text = withoutMarks(text)
		plain := withPlainSign(text)
		mark := strings.IndexAny(plain, ".,")
		asThousands := plain[:mark] + plain[mark+1:]
		asDecimal := strings.TrimRight(strings.TrimRight(plain, "0"), ".,")
		return fmt.Errorf("%s is ambiguous: %s could be %s or %s; write a whole number in digits alone",
			name, Quote(text), asThousands, asDecimal)
	}
	return fmt.Errorf("%s must be a whole number, not %s", name, Quote(text))
}

func emptyCellError(name string) error { return fmt.Errorf("%s is missing: its cell is empty", name) }
