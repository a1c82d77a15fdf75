package tracker

import (
	"bytes"
	"errors"
	"slices"

	"arcade/tracker/internal/text"
)

// Encoding is a file's character encoding. The zero value is UTF-8.
type Encoding = text.Encoding

// EncodingError is the cause of a FileError for a line that is not valid in the file's encoding.
type EncodingError = text.EncodingError

// EncodingNames lists the most common encodings.
var EncodingNames = text.Names

// ParseEncoding finds an encoding by any of its usual names, such as shift-jis, Shift_JIS or ms932.
func ParseEncoding(name string) (Encoding, error) { return text.Lookup(name) }

var errNotText = errors.New("this is not a text file; save it as plain text (UTF-8) or CSV")

// signatures start the files of office programs, old and new, and PDF, RTF, PNG and JPEG files.
var signatures = []string{"PK\x03\x04", "\xd0\xcf\x11\xe0", "%PDF-", `{\rtf`, "\x89PNG", "\xff\xd8\xff"}

// LooksLikeText reports whether a file that starts with these bytes could be text in any
// encoding, as opposed to a workbook, a picture or a program.
func LooksLikeText(head []byte) bool {
	hasSignature := slices.ContainsFunc(signatures, func(s string) bool { return bytes.HasPrefix(head, []byte(s)) })
	return !hasSignature && !bytes.Contains(head, []byte{0, 0, 0})
}
