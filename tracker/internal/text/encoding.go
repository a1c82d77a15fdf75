package text

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
)

// Encoding is a character encoding. The zero value is UTF-8.
type Encoding struct {
	name  string
	codec encoding.Encoding
}

// Names lists the most common encodings. Lookup accepts many more.
var Names = strings.Fields(`utf-8 utf-16le utf-16be windows-1252
	windows-1250 windows-1251 windows-1253 windows-1254 windows-1255 windows-1256 windows-1257 windows-1258 windows-874
	iso-8859-2 iso-8859-5 iso-8859-7 iso-8859-15 mac-roman mac-cyrillic cp437 cp850 cp852 cp866 koi8-r koi8-u
	shift-jis euc-jp euc-kr gb18030 big5`)

// aliases has the names that the indexes lack, or define more narrowly than we do.
var aliases = map[string]string{
	"ascii": "utf-8", "usascii": "utf-8", "utf16": "utf-16le", "latin9": "iso-8859-15",
	"cp874": "windows-874", "tis620": "windows-874", "cp932": "shift-jis", "windows31j": "shift-jis",
	"cp949": "euc-kr", "cp950": "big5",
}

var withoutPunctuation = strings.NewReplacer("-", "", "_", "", " ", "")

// Lookup finds an encoding by its WHATWG or IANA name.
func Lookup(name string) (Encoding, error) {
	plain := withoutPunctuation.Replace(strings.ToLower(name))
	spelling := cmp.Or(aliases[plain], name)
	for _, common := range Names {
		if withoutPunctuation.Replace(common) == plain {
			spelling = common
		}
	}
	codec := cmp.Or(lookupCodec(spelling), lookupCodec(plain))
	if codec == nil || codec == encoding.Replacement {
		return Encoding{}, fmt.Errorf("the encodings are %s, and others by their IANA names", strings.Join(Names, ", "))
	}
	return Encoding{name, codec}, nil
}

// lookupCodec returns nil for an unknown name. It tries the WHATWG index first, because
// that follows what programs really write: a file labelled Latin-1 is Windows-1252.
func lookupCodec(name string) encoding.Encoding {
	web, _ := htmlindex.Get(name)
	unregistered, _ := htmlindex.Get("x-" + name) // as in x-mac-roman
	registered, _ := ianaindex.IANA.Encoding(name)
	return cmp.Or(web, unregistered, registered)
}
