package text

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryEncodingReadsWhatItWrites(t *testing.T) {
	t.Parallel()
	words := []string{"表", "Zoë", "Юля", "Ζωή", "שרה", "نور", "ก", "Åsa", "José"}
	for _, name := range Names {
		encoding, _ := Lookup(name)
		write := encoding.codec.NewEncoder().String
		word := words[slices.IndexFunc(words, func(word string) bool {
			_, err := write(word)
			return err == nil
		})]
		written, _ := write(word + "\r\n")
		lines := NewLines(strings.NewReader(written), encoding)
		if err := lines.Next(); err != nil || string(lines.Text) != word {
			t.Errorf("%s: %q, %v", name, lines.Text, err)
		}
	}
}

func TestNames(t *testing.T) {
	t.Parallel()
	others := map[string]string{
		"utf-8": "ascii us-ascii", "utf-16le": "utf-16", "windows-1252": "cp-1252 latin-1 iso-8859-1",
		"windows-1250": "cp1250", "windows-1251": "cp1251", "windows-1253": "cp1253", "windows-1254": "cp1254 latin5 iso-8859-9",
		"windows-1255": "cp1255", "windows-1256": "cp1256", "windows-1257": "cp1257", "windows-1258": "cp1258",
		"windows-874": "cp874 tis-620", "iso-8859-2": "latin-2", "iso-8859-15": "latin-9",
		"mac-roman": "macintosh mac", "cp437": "ibm-437", "cp850": "ibm850", "cp852": "ibm852", "cp866": "ibm866",
		"shift-jis": "s-jis cp932 ms932 windows-31j", "euc-kr": "cp949", "gb18030": "gb-18030", "big5": "cp950",
	}
	for _, usual := range Names {
		want, _ := Lookup(usual)
		for _, name := range append(strings.Fields(others[usual]), usual) {
			for _, hyphen := range []string{"-", "_", " ", ""} {
				spelled := strings.ToUpper(strings.ReplaceAll(name, "-", hyphen))
				if got, err := Lookup(spelled); err != nil || got.codec != want.codec {
					t.Errorf("%s is not taken for %s", spelled, usual)
				}
			}
		}
	}
	for _, name := range []string{"", "klingon", "utf-7", "replacement"} {
		if _, err := Lookup(name); err == nil {
			t.Errorf("%q is accepted", name)
		}
	}
}
