package text

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
)

// Encoding is a place in Names.
type Encoding int

// The encodings that are treated specially. With Auto, the file shows which it is.
const (
	Auto Encoding = iota
	utf8Encoding
	utf16LE
	utf16BE
	windows1252
)

// Names has each encoding's usual name. Callers may keep an Encoding's number, so
// a new name goes at the end. The indexes know a few more encodings, such as EBCDIC,
// in which ASCII bytes stand for other text; those cannot be read line by line.
var Names = strings.Fields(`auto utf-8 utf-16le utf-16be windows-1252
		windows-1250 windows-1251 windows-1253 windows-1254 windows-1255 windows-1256 windows-1257 windows-1258 windows-874
		iso-8859-2 iso-8859-5 iso-8859-7 iso-8859-15 mac-roman mac-cyrillic cp437 cp850 cp852 cp866 koi8-r koi8-u
		shift-jis euc-jp euc-kr gb18030 big5
		iso-8859-3 iso-8859-4 iso-8859-6 iso-8859-8 iso-8859-10 iso-8859-13 iso-8859-14 iso-8859-16
		cp855 cp860 cp862 cp863 cp865`)

func (e Encoding) String() string           { return Names[e] }
func (e Encoding) codec() encoding.Encoding { return lookUp(e.String()) }
func (e Encoding) isUTF16() bool            { return e == utf16LE || e == utf16BE }

// Named finds an encoding by any name that the web or the IANA has for it.
func Named(name string) (e Encoding, ok bool) {
	// These are missing from the indexes, or mean less there than they do here.
	aliases := map[string]string{
		"ascii": "utf-8", "usascii": "utf-8", "utf16": "utf-16le", "latin9": "iso-8859-15", "iso88598i": "iso-8859-8",
		"cp874": "windows-874", "tis620": "windows-874", "cp932": "shift-jis", "windows31j": "shift-jis",
		"cp949": "euc-kr", "cp950": "big5",
	}
	plain, names := plainName(name), Names
	place := slices.IndexFunc(names, func(usual string) bool { return plainName(usual) == plain || usual == aliases[plain] })
	if place >= 0 {
		return Encoding(place), true
	}
	codec := cmp.Or(lookUp(name), lookUp(plain))
	if codec == lookUp("gbk") {
		codec = lookUp("gb18030") // which includes it
	}
	place = slices.IndexFunc(names, func(usual string) bool { return lookUp(usual) == codec })
	return Encoding(place), codec != nil && place >= 0
}

func plainName(name string) string {
	return strings.NewReplacer("-", "", "_", "", " ", "").Replace(strings.ToLower(name))
}

// lookUp gives nil for an unknown name. The web's index comes first, since it knows
// what programs really write: a file that claims to be Latin-1 is Windows-1252.
func lookUp(name string) encoding.Encoding {
	web, _ := htmlindex.Get(name)
	unregistered, _ := htmlindex.Get("x-" + name) // as in x-mac-roman
	registered, _ := ianaindex.IANA.Encoding(name)
	return cmp.Or(web, unregistered, registered)
}
