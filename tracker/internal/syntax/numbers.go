package syntax

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// number is a numeric field, parsed under both conventions: with a decimal point, as
// in 1,200.0, and with a decimal comma, as in 1.200,0. Most numbers are valid under
// only one or have the same value under both, but 1.200 and 1,200 are neither.
type number struct {
	text         string
	point, comma value
	// commaIsThousands is set for a quoted cell, where a spreadsheet writes 1200 as
	// "1,200". It is not set between semicolons, which go with a decimal comma.
	commaIsThousands bool
}

// value is the result of parseNumber.
type value struct {
	n   int64
	err error
}

var (
	errFraction = errors.New("not a whole number")
	errRounded  = errors.New("digits are missing")
)

func (f field) number() number {
	if n, ok := plainNumber([]byte(f.value)); ok { // fast path
		return number{text: f.value, point: value{n: n}, comma: value{n: n}}
	}
	n := number{text: Trim(f.value), commaIsThousands: f.quoted && f.separator != semicolons}
	text := toASCIINumber(n.text)
	if f.column > 0 {
		text = withPlainSign(text)
	}
	n.point = parseNumber(text, ".")
	n.comma = n.point
	if strings.ContainsAny(text, ".,") {
		n.comma = parseNumber(text, ",")
	}
	return n
}

// isNumber is true of fractions too, and of numbers that are rounded or out of range.
func (n number) isNumber() bool {
	return n.point.err != strconv.ErrSyntax || n.comma.err != strconv.ErrSyntax
}

// parseNumber parses a number that may have thousands separators, decimals and an
// exponent. The error is errFraction, errRounded, strconv.ErrSyntax or strconv.ErrRange.
func parseNumber(text, decimalMark string) value {
	sign, text := cutSign(text)
	mantissa, exponent, hasExponent := strings.Cut(strings.Replace(text, "e+", "E+", 1), "E+")
	whole, decimals, hasDecimals := strings.Cut(mantissa, decimalMark)
	if !hasExponent {
		whole = ungroup(whole)
	}
	if !isDigits(whole) || hasDecimals && !isDigits(decimals) || hasExponent && !isDigits(exponent) {
		return value{err: strconv.ErrSyntax}
	}
	if hasExponent {
		shift, err := strconv.Atoi(exponent)
		if err != nil || shift > len(decimals) { // 1.23E+03 is also how a spreadsheet saves 1234
			return value{err: errRounded}
		}
		whole, decimals = whole+decimals[:shift], decimals[shift:]
	}
	if strings.Trim(decimals, "0") != "" {
		return value{err: errFraction}
	}
	n, err := strconv.ParseInt(sign+whole, 10, 64)
	return value{n, errors.Unwrap(err)}
}

// ungroup removes the marks from digits in groups of three, as in 12,345,678. It
// returns any other text unchanged.
func ungroup(text string) string {
	first := strings.IndexAny(text, ",. '")
	if first < 1 || first > 3 || text[0] == '0' {
		return text
	}
	groups := strings.Split(text, text[first:first+1])
	for _, group := range groups[1:] {
		if len(group) != 3 {
			return text
		}
	}
	return strings.Join(groups, "")
}

// decimalEvidence is what a file's numbers have shown about its decimal mark.
type decimalEvidence struct {
	// point and comma are the first numbers that are valid only with that mark.
	point, comma string
	// dependent is the first number whose value was decided by the mark.
	dependent string
}

func (d *decimalEvidence) learn(n number) {
	if n.comma.err == strconv.ErrSyntax && d.point == "" {
		d.point = n.text
	}
	if n.point.err == strconv.ErrSyntax && d.comma == "" {
		d.comma = n.text
	}
}

// resolve returns the value of a number. name is what messages call it.
func (d *decimalEvidence) resolve(name string, n number) (int64, error) {
	v := n.point
	switch {
	case d.dependent != "" && d.point != "" && d.comma != "":
		return 0, fmt.Errorf("the file has both a decimal point (%s) and a decimal comma (%s), so %s is ambiguous; write whole numbers in digits alone",
			Quote(d.point), Quote(d.comma), Quote(d.dependent))
	case n.point == n.comma, n.comma.err == strconv.ErrSyntax:
	case n.point.err == strconv.ErrSyntax:
		v = n.comma
	default:
		if n.commaIsThousands && strings.Contains(n.text, ",") && d.point == "" && d.comma == "" {
			d.point = n.text
		}
		if (d.point == "") == (d.comma == "") {
			return 0, ambiguousNumber(name, n)
		}
		if d.comma != "" {
			v = n.comma
		}
		d.dependent = n.text
	}
	switch v.err {
	case nil:
		return v.n, nil
	case strconv.ErrRange:
		return v.n, fmt.Errorf("%s is outside the 64-bit range: %s", name, Quote(n.text))
	case errRounded:
		return 0, fmt.Errorf("a spreadsheet may have rounded %s; write %s with all its digits", Quote(n.text), name)
	}
	return 0, notWholeError(name, n.text)
}

func ambiguousNumber(name string, n number) error {
	plain := withPlainSign(toASCIINumber(n.text))
	asThousands := strings.NewReplacer(".", "", ",", "").Replace(plain)
	asDecimal := strings.TrimRight(strings.TrimRight(plain, "0"), ".,")
	return fmt.Errorf("%s is %w: %s could be %s or %s; write a whole number in digits alone", name, errAmbiguous, Quote(n.text), asThousands, asDecimal)
}

// groupingSpaces separate thousands in many countries: the no-break space, and the
// narrow, thin and figure spaces.
const groupingSpaces = "\u00a0\u202f\u2009\u2007"

// toASCIINumber converts the digits, signs and marks of other scripts and keyboards to
// ASCII, and removes invisible marks.
func toASCIINumber(text string) string {
	if isASCII(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsDigit(r): // Unicode lists each script's digits in order, from 0
			zero := r
			for unicode.IsDigit(zero - 1) {
				zero--
			}
			return '0' + (r-zero)%10
		case strings.ContainsRune(groupingSpaces, r):
			return ' '
		case strings.ContainsRune("－﹣ーｰ", r):
			return '-'
		case r == '＋':
			return '+'
		}
		return plainPunctuation(r)
	}, text)
}

// withPlainSign rewrites two forms that occur only in a spreadsheet's cell: (10), which
// is accounting's -10, and '-10, whose apostrophe keeps it from being run as a formula.
func withPlainSign(cell string) string {
	if strings.HasPrefix(cell, "(") && strings.HasSuffix(cell, ")") {
		return "-" + Trim(cell[1:len(cell)-1])
	}
	return strings.TrimPrefix(cell, "'")
}

func cutSign(text string) (sign, rest string) {
	if rest, found := strings.CutPrefix(text, "-"); found {
		return "-", rest
	}
	return "", strings.TrimPrefix(text, "+")
}

const decimalDigits = "0123456789"

func isDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

// HasDigit is true of every row and count, and of no heading.
func HasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

func endsWithDigit(text string) bool { return strings.TrimRight(text, decimalDigits) != text }

// startsWithDigitGroup reports whether text starts with exactly three digits.
func startsWithDigitGroup(text string) bool {
	return len(text)-len(strings.TrimLeft(text, decimalDigits)) == 3
}
