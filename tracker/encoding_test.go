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

// trackedAs is a file's report or its error, and the notes.
func trackedAs(file string, encoding Encoding) (result string, notes []string) {
	options := Options{At: End, Encoding: encoding, Note: func(note string) { notes = append(notes, note) }}
	world, err := Track(strings.NewReader(file), options, nil)
	if err != nil {
		return Describe("f", err), notes
	}
	return reportOf(world), notes
}

func TestEncodingsByTheirOtherNames(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ encoding, written, name string }{
		{"us-ascii", "Ida", "Ida"},
		{"ms932", "\x95\x5c", "表"},
		{"iso-8859-8", "\xf9\xf8\xe4", "שרה"},
	} {
		encoding, err := ParseEncoding(c.encoding)
		got, notes := trackedAs("0\n1\n"+c.written+" 0 0\n0\n", encoding)
		if err != nil || got != c.name+" (0,0) 100\n" || notes != nil {
			t.Errorf("%s: %v, %q, %q", c.encoding, err, got, notes)
		}
	}
}

func TestEncodings(t *testing.T) {
	const setup = "0\r\n1\r\nIda 0 0\r\n1\r\n"
	const markLE = "\xff\xfe"
	utf8Encoding, _ := ParseEncoding("utf-8")
	shiftJIS, _ := ParseEncoding("sjis")
	for _, c := range []struct {
		name, file string
		given      Encoding
		want, note string
	}{
		{"a guess", "0\n1\nZo\xeb 0 0\n1\nZo\xeb 1 0", 0, "Zoë (1,0)", "line 3 is not UTF-8"},
		{"a guess and an error", "0\n1\nZo\x91 0 0\n1\nZoe 1 0", 0, "no player", "--encoding"},
		{"a UTF-8 comment does no harm", "0\n1\nZo\xeb 0 0\n# café\n0", 0, "Zoë", "line 3"},
		{"UTF-8 that ends a word", "# \xe9\n0\n1\nNicolà 0 0\n0", 0, "f:4: this line is UTF-8, but line 1 is not", ""},
		{"not as given", "0\n1\nZo\xeb 0 0\n0", shiftJIS, "f:3: the line is not valid shift-jis", ""},
		{"not UTF-8 as given", "0\n1\nZo\xeb 0 0\n0", utf8Encoding, "f:3: the line is not valid utf-8", ""},
		{"a mark overrules", "\ufeff0\n1\nZoë 0 0\n0", shiftJIS, "Zoë", ""},
		{"bare UTF-16, with LF bytes in its title", encodeUTF16(unicode.LittleEndian, "中上上上上\n"+setup+"Ida 1 0"), 0, "Ida (1,0)", ""},
		{"a stray zero before a line ending", "# hi\x00\n\n" + setup + "Ida 1 0", 0, "Ida (1,0)", ""},
		{"UTF-16 added with a mark", setup + markLE + encodeUTF16(unicode.LittleEndian, "Ida 1 0\r\n"), 0, "f:5: the file turns into UTF-16", ""},
		{"UTF-16 added to a count", "0\n" + encodeUTF16(unicode.LittleEndian, "0\r\n0\r\n"), 0, "f:2: the file turns into UTF-16", ""},
		{"a UTF-16 comment added", setup + encodeUTF16(unicode.BigEndian, "# hi\n"), 0, "f:5: the file turns into UTF-16", ""},
		{"ASCII added to UTF-16", markLE + encodeUTF16(unicode.LittleEndian, setup) + "Ida 1 0\r\n", 0, "f:5: a move needs a name", ""},
		{"a picture", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", 0, "f: this is not a text file", ""},
	} {
		got, notes := trackedAs(c.file, c.given)
		wantsNote := c.note != ""
		if !strings.Contains(got, c.want) || wantsNote != (len(notes) == 1) || wantsNote && !strings.Contains(notes[0], c.note) {
			t.Errorf("%s: %q, with the notes %q", c.name, got, notes)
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
