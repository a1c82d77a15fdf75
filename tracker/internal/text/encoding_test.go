package text

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryEncodingReadsWhatItWrites(t *testing.T) {
	t.Parallel()
	words := []string{"表", "Zoë", "Юля", "Ζωή", "שרה", "نور", "ก", "Åsa", "José"}
	for _, name := range Names[1:] {
		encoding, _ := Named(name)
		write := encoding.codec().NewEncoder().String
		word := words[slices.IndexFunc(words, func(word string) bool {
			_, err := write(word)
			return err == nil
		})]
		written, _ := write(word + "\r\n")
		lines, err := Open(strings.NewReader(written), encoding, func() error { return nil })
		if err != nil {
			t.Fatal(name, err)
		}
		if err := lines.Next(); err != nil || string(lines.Text) != word || lines.Guess() != "" {
			t.Errorf("%s: %q, %v, %q", name, lines.Text, err, lines.Guess())
		}
	}
}

func TestNames(t *testing.T) {
	t.Parallel()
	others := map[string]string{
		"utf-8": "ascii us-ascii", "utf-16le": "utf-16", "windows-1252": "cp-1252 latin-1 iso-8859-1",
		"windows-1250": "cp1250", "windows-1251": "cp1251", "windows-1253": "cp1253", "windows-1254": "cp1254 latin5 iso-8859-9",
		"windows-1255": "cp1255", "windows-1256": "cp1256", "windows-1257": "cp1257", "windows-1258": "cp1258",
		"windows-874": "cp874 tis-620", "iso-8859-2": "latin-2", "iso-8859-15": "latin-9", "iso-8859-8": "hebrew iso-8859-8-i",
		"mac-roman": "macintosh mac", "cp437": "ibm-437", "cp850": "ibm850", "cp852": "ibm852", "cp866": "ibm866",
		"shift-jis": "s-jis cp932 ms932 windows-31j", "euc-kr": "cp949", "gb18030": "gbk gb-2312 cp936", "big5": "cp950",
	}
	for _, usual := range Names {
		for _, name := range append(strings.Fields(others[usual]), usual) {
			for _, hyphen := range []string{"-", "_", " ", ""} {
				spelled := strings.ToUpper(strings.ReplaceAll(name, "-", hyphen))
				if encoding, ok := Named(spelled); !ok || encoding.String() != usual {
					t.Errorf("%s is not taken for %s", spelled, usual)
				}
			}
		}
	}
	for _, name := range []string{"", "klingon", "utf-7", "ibm037", "iso-2022-jp", "replacement"} {
		if encoding, ok := Named(name); ok {
			t.Errorf("%q is taken for %s", name, encoding)
		}
	}
}
