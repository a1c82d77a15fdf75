package tracker

import (
	"slices"
	"strings"
	"testing"
)

func encode(t *testing.T, encoding Encoding, text string) string {
	t.Helper()
	encoded, err := encoding.codec().NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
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

func TestEveryEncodingReadsWhatItWrites(t *testing.T) {
	for _, name := range EncodingNames()[1:] {
		encoding, err := ParseEncoding(strings.ToUpper(strings.ReplaceAll(name, "-", "_")))
		if err != nil || encoding.String() != name {
			t.Fatalf("%s parses as %s, %v", name, encoding, err)
		}
		players := []string{"表", "Zoë", "Юля", "Ζωή", "שרה", "ก", "Åsa"}
		player := players[slices.IndexFunc(players, func(player string) bool {
			_, err := encoding.codec().NewEncoder().String(player)
			return err == nil
		})]
		got, notes := trackedAs(encode(t, encoding, "0\r\n1\r\n"+player+" 0 0\r\n1\r\n"+player+" 1 0"), encoding)
		if got != player+" (1,0) 99\n" || notes != nil {
			t.Errorf("%s: %q, %q", name, got, notes)
		}
	}
	if _, err := ParseEncoding("klingon"); err == nil {
		t.Error("an unknown encoding was accepted")
	}
}

func TestEncodings(t *testing.T) {
	const setup = "0\r\n1\r\nIda 0 0\r\n1\r\n"
	shiftJIS, _ := ParseEncoding("sjis")
	for _, c := range []struct {
		name, file string
		given      Encoding
		want, note string
	}{
		{"a guess", "0\n1\nZo\xeb 0 0\n1\nZo\xeb 1 0", 0, "Zoë (1,0)", "line 3 is not UTF-8"},
		{"a guess and a fault", "0\n1\nZo\x91 0 0\n1\nZoe 1 0", 0, "no player", "--encoding"},
		{"a UTF-8 comment does no harm", "0\n1\nZo\xeb 0 0\n# café\n0", 0, "Zoë", "line 3"},
		{"UTF-8 that ends a word", "# \xe9\n0\n1\nNicolà 0 0\n0", 0, "f:4: this line is UTF-8, but line 1 is not", ""},
		{"not as given", "0\n1\nZo\xeb 0 0\n0", shiftJIS, "f:3: the line is not valid shift-jis", ""},
		{"not UTF-8 as given", "0\n1\nZo\xeb 0 0\n0", utf8Encoding, "f:3: the line is not valid utf-8", ""},
		{"a mark overrules", "\ufeff0\n1\nZoë 0 0\n0", shiftJIS, "Zoë", ""},
		{"bare UTF-16, with LF bytes in its title", encode(t, utf16LE, "中上上上上\n"+setup+"Ida 1 0"), 0, "Ida (1,0)", ""},
		{"a stray zero before a line ending", "# hi\x00\n\n" + setup + "Ida 1 0", 0, "Ida (1,0)", ""},
		{"UTF-16 added with a mark", setup + markLE + encode(t, utf16LE, "Ida 1 0\r\n"), 0, "f:5: the file turns into UTF-16", ""},
		{"UTF-16 added to a count", "0\n" + encode(t, utf16LE, "0\r\n0\r\n"), 0, "f:2: the file turns into UTF-16", ""},
		{"a UTF-16 comment added", setup + encode(t, utf16BE, "# hi\n"), 0, "f:5: the file turns into UTF-16", ""},
		{"ASCII added to UTF-16", markLE + encode(t, utf16LE, setup) + "Ida 1 0\r\n", 0, "f:5: the file stops being UTF-16", ""},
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
