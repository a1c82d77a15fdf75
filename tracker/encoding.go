package tracker

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"arcade/tracker/internal/text"
)

// Encoding is how a file's bytes stand for text. With the zero value, the
// reader works it out.
type Encoding int

// EncodingNames lists the encodings, each by its usual name. The first, "auto",
// is the zero value.
func EncodingNames() []string { return text.Names() }

func (e Encoding) String() string { return text.Encoding(e).String() }

// ParseEncoding finds an encoding by any of its common names, however they are
// spelled: shift-jis, Shift_JIS, sjis and ms932 are one.
func ParseEncoding(name string) (Encoding, error) {
	encoding, ok := text.Named(name)
	if !ok {
		return 0, fmt.Errorf("the encodings are %s", strings.Join(EncodingNames(), ", "))
	}
	return Encoding(encoding), nil
}

// LooksLikeText reports whether the reader would take a file that starts with
// these bytes for text. A few hundred of them are enough.
func LooksLikeText(head []byte) bool {
	r, err := newReader(bytes.NewReader(head), Encoding(text.Auto), &meter{})
	if err == nil {
		_, err = r.skipTitle()
	}
	return !errors.Is(causeOf(err), text.ErrNotText)
}
