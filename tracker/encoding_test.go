package tracker

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func encodeUTF16(order unicode.Endianness, text string) string {
	encoded, _ := unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().String(text) // it can write any text
	return encoded
}

// trackedAs returns a file's report or its error. encoding is a name, or empty.
func trackedAs(file, encoding string) string {
	given, _ := ParseEncoding(encoding)
	world, err := Track(strings.NewReader(file), Options{At: End, Encoding: given}, nil)
	if err != nil {
		return Describe("f", err)
	}
	return reportOf(world)
}

func TestEncodingsByTheirOtherNames(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ encoding, written, name string }{
		{"us-ascii", "Ida", "Ida"},
		{"ms932", "\x95\x5c", "表"},
		{"iso-8859-8", "\xf9\xf8\xe4", "שרה"},
	} {
		if got := trackedAs("0\n1\n"+c.written+" 0 0\n0\n", c.encoding); got != c.name+" (0,0) 100\n" {
			t.Errorf("%s: %q", c.encoding, got)
		}
	}
}

func TestEncodings(t *testing.T) {
	const setup = "0\r\n1\r\nIda 0 0\r\n1\r\n"
	const markLE = "\xff\xfe"
	for _, c := range []struct{ name, file, given, want string }{
		{"Windows-1252 is not guessed", "0\n1\nZo\xeb 0 0\n0", "", "f:3: this is not UTF-8: save it as CSV UTF-8, or give --encoding windows-1252"},
		{"nor in a comment", "# caf\xe9\n0\n0\n0", "", "f:1: this is not UTF-8"},
		{"nor is UTF-16", encodeUTF16(unicode.LittleEndian, setup), "", "f:1: this is not UTF-8 (it has a NUL byte): save it as CSV UTF-8, or give --encoding utf-16le"},
		{"UTF-16 as given", encodeUTF16(unicode.BigEndian, setup+"Ida 1 0"), "utf-16be", "Ida (1,0)"},
		{"not as given", "0\n1\nZo\xeb 0 0\n0", "sjis", "f:3: this is not valid sjis"},
		{"not UTF-8 as given", "0\n1\nZo\xeb 0 0\n0", "utf-8", "f:3: this is not valid utf-8"},
		{"a mark overrides the flag", "\ufeff0\n1\nZoë 0 0\n0", "sjis", "Zoë"},
		{"a bad byte after a mark", "\ufeff0\n1\nZo\xeb 0 0\n0", "", "f:3: this is not UTF-8"},
		{"UTF-16 appended with a mark", setup + markLE + encodeUTF16(unicode.LittleEndian, "Ida 1 0\r\n"), "", "f:5: this is not UTF-8"},
		{"ASCII appended to UTF-16", markLE + encodeUTF16(unicode.LittleEndian, setup) + "Ida 1 0\r\n", "", "f:5: "},
		{"a bad line seen while looking ahead", "0\n3\nAl 1.000 0\nBo 0.0 0\n\xeb 0 0\n0", "", "f:5: this is not UTF-8"},
		{"a picture", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "", "f: this is not a text file"},
	} {
		if got := trackedAs(c.file, c.given); !strings.Contains(got, c.want) {
			t.Errorf("%s: %q", c.name, got)
		}
	}
}

func TestLooksLikeText(t *testing.T) {
	for _, path := range casePaths(t, "*/*.txt") {
		file := read(t, path)
		if LooksLikeText([]byte(file[:min(len(file), 51)])) == strings.Contains(path, "workbook") {
			t.Errorf("%s is misjudged", path)
		}
	}
	for _, head := range []string{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "\x7fELF\x02\x01\x01\x00\x00\x00\n\x00", "\xff\xd8\xff\xe0\x00\x10JFIF\x00", "%PDF-1.7\n"} {
		if LooksLikeText([]byte(head)) {
			t.Errorf("%q looks like text", head)
		}
	}
}
