package tracker

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"arcade/tracker/internal/text"
)

// Encoding is a file's character encoding. The zero value detects it.
type Encoding = text.Encoding

// EncodingNames lists the usual name of each encoding.
var EncodingNames = text.Names

// ParseEncoding finds an encoding by any of its common names, however they are
// spelled: shift-jis, Shift_JIS, sjis and ms932 are one.
func ParseEncoding(name string) (Encoding, error) {
	encoding, ok := text.Named(name)
	if !ok {
		return 0, fmt.Errorf("the encodings are %s", strings.Join(EncodingNames, ", "))
	}
	return encoding, nil
}

// LooksLikeText reports whether the reader would take a file that starts with
// these bytes for text. A few hundred of them are enough.
func LooksLikeText(head []byte) bool {
	r, err := newReader(bytes.NewReader(head), text.Auto, &meter{})
	if err == nil {
		_, err = r.skipTitle()
	}
	return !errors.Is(causeOf(err), text.ErrNotText)
}
