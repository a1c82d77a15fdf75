package tracker

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
)

// Encoding is how a file's bytes stand for text. With the zero value, the
// reader works it out.
type Encoding int

// The encodings that the reader treats specially. They head the list of charsets.
const (
	autoEncoding Encoding = iota
	utf8Encoding
	utf16LE
	utf16BE
	windows1252
)

type charset struct {
	name    string
	aliases string // parted by spaces, in the form that plainName gives
	codec   encoding.Encoding
}

// charsets is indexed by Encoding. The library has indexes of its own, but they
// fill maps as the program starts, and the first frame cannot wait for that.
func charsets() []charset {
	return []charset{
		autoEncoding: {"auto", "", nil},
		utf8Encoding: {"utf-8", "ascii", unicode.UTF8},
		utf16LE:      {"utf-16le", "utf16", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
		utf16BE:      {"utf-16be", "", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
		windows1252:  {"windows-1252", "cp1252 latin1 iso88591", charmap.Windows1252},
		{"windows-1250", "cp1250", charmap.Windows1250},
		{"windows-1251", "cp1251", charmap.Windows1251},
		{"windows-1253", "cp1253", charmap.Windows1253},
		{"windows-1254", "cp1254 latin5 iso88599", charmap.Windows1254},
		{"windows-1255", "cp1255", charmap.Windows1255},
		{"windows-1256", "cp1256", charmap.Windows1256},
		{"windows-1257", "cp1257", charmap.Windows1257},
		{"windows-1258", "cp1258", charmap.Windows1258},
		{"windows-874", "cp874 tis620", charmap.Windows874},
		{"iso-8859-2", "latin2", charmap.ISO8859_2},
		{"iso-8859-5", "", charmap.ISO8859_5},
		{"iso-8859-7", "", charmap.ISO8859_7},
		{"iso-8859-15", "latin9", charmap.ISO8859_15},
		{"mac-roman", "macintosh mac", charmap.Macintosh},
		{"mac-cyrillic", "", charmap.MacintoshCyrillic},
		{"cp437", "ibm437", charmap.CodePage437},
		{"cp850", "ibm850", charmap.CodePage850},
		{"cp852", "ibm852", charmap.CodePage852},
		{"cp866", "ibm866", charmap.CodePage866},
		{"koi8-r", "", charmap.KOI8R},
		{"koi8-u", "", charmap.KOI8U},
		{"shift-jis", "sjis cp932 windows31j", japanese.ShiftJIS},
		{"euc-jp", "", japanese.EUCJP},
		{"euc-kr", "cp949", korean.EUCKR},
		{"gb18030", "gbk gb2312 cp936", simplifiedchinese.GB18030},
		{"big5", "cp950", traditionalchinese.Big5},
	}
}

// EncodingNames lists the encodings, each by its usual name. The first, "auto",
// is the zero value.
func EncodingNames() []string {
	var names []string
	for _, set := range charsets() {
		names = append(names, set.name)
	}
	return names
}

func (e Encoding) String() string { return charsets()[e].name }

func (e Encoding) codec() encoding.Encoding { return charsets()[e].codec }
func (e Encoding) isUTF16() bool            { return e == utf16LE || e == utf16BE }

// ParseEncoding finds an encoding by any of its common names, however they are
// spelled: shift-jis, Shift_JIS and sjis are one.
func ParseEncoding(name string) (Encoding, error) {
	wanted := plainName(name)
	for i, set := range charsets() {
		if wanted == plainName(set.name) || slices.Contains(strings.Fields(set.aliases), wanted) {
			return Encoding(i), nil
		}
	}
	return 0, fmt.Errorf("the encodings are %s", strings.Join(EncodingNames(), ", "))
}

func plainName(name string) string {
	return strings.NewReplacer("-", "", "_", "", " ", "").Replace(strings.ToLower(name))
}
