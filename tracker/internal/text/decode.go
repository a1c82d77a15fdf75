package text

import (
	"bytes"
	"fmt"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
)

// DecodeError is something wrong with a file's bytes, and not with what they say.
type DecodeError struct {
	cause string
	// Readable is set if the line is good UTF-8, and an error only because earlier
	// lines are not. A caller that has no use for the line may read on.
	Readable bool
}

func (f DecodeError) Error() string { return f.cause }

const saveAsUTF8 = "; save the whole file as UTF-8"

var (
	// ErrNotText is the error for a workbook, a picture or the like.
	ErrNotText     = DecodeError{cause: "this is not a text file; save it as plain text (UTF-8) or CSV"}
	errEntersUTF16 = DecodeError{cause: "the file turns into UTF-16 here, as when PowerShell's >> adds to it" + saveAsUTF8}
)

// decoder turns lines that are not plain ASCII into UTF-8.
//
// If neither the caller nor the head of the file gave the encoding, the first
// such line settles it: UTF-8 if it is valid as that, and else Windows-1252,
// which is only a guess. A file that then proves to be a mixture is refused,
// since either reading would garble some of it.
type decoder struct {
	encoding  Encoding
	settledOn int64             // the line that settled it, if one did
	legacy    *encoding.Decoder // for all but UTF-8 and UTF-16
}

func newDecoder(e Encoding) decoder {
	d := decoder{encoding: e}
	if e != Auto && e != utf8Encoding && !e.isUTF16() {
		d.legacy = e.codec().NewDecoder()
	}
	return d
}

func (d *decoder) decode(line []byte, number int64) ([]byte, error) {
	if d.encoding.isUTF16() {
		return line, nil // the whole stream was decoded
	}
	if looksLikeUTF16(line) {
		return nil, errEntersUTF16
	}
	if d.encoding == Auto {
		d.settle(line, number)
	}
	if d.legacy == nil {
		return line, d.checkUTF8(line)
	}

	text, err := d.legacy.Bytes(line)
	switch {
	case err != nil:
		return nil, err
	case d.isGuess() && looksLikeUTF8(line):
		return nil, DecodeError{cause: fmt.Sprintf("this line is UTF-8, but line %d is not%s", d.settledOn, saveAsUTF8), Readable: true}
	case !d.isGuess() && bytes.ContainsRune(text, utf8.RuneError):
		return nil, d.notAsGiven()
	}
	return text, nil
}

func (d *decoder) settle(line []byte, number int64) {
	switch {
	case utf8.RuneCount(line) == len(line) && utf8.Valid(line):
		return // ASCII with a NUL in it tells nothing
	case utf8.Valid(line):
		*d = newDecoder(utf8Encoding)
	default:
		*d = newDecoder(windows1252)
	}
	d.settledOn = number
}

func (d *decoder) checkUTF8(line []byte) error {
	switch {
	case utf8.Valid(line):
		return nil
	case d.settledOn > 0:
		return DecodeError{cause: fmt.Sprintf("the line is not UTF-8, but line %d is%s", d.settledOn, saveAsUTF8)}
	}
	return d.notAsGiven()
}

func (d *decoder) notAsGiven() error {
	return DecodeError{cause: fmt.Sprintf("the line is not valid %s, which is what --encoding or a byte-order mark says the file is", d.encoding)}
}

func (d *decoder) isGuess() bool { return d.encoding == windows1252 && d.settledOn > 0 }

// guess is a note on the encoding, if it was guessed.
func (d *decoder) guess() string {
	if !d.isGuess() {
		return ""
	}
	return fmt.Sprintf("line %d is not UTF-8, so the file was read as Windows-1252; if that garbles it, name its encoding with --encoding", d.settledOn)
}

// looksLikeUTF8 reports whether a line is UTF-8 by more than chance. Windows-1252
// is valid UTF-8 by chance where a word ends in an accented letter, and a no-break
// space or a closing quotation mark follows: ZOË” or café ».
func looksLikeUTF8(line []byte) bool {
	if !utf8.Valid(line) {
		return false
	}
	for i := 0; i < len(line); {
		_, size := utf8.DecodeRune(line[i:])
		if size > 1 {
			followsLetter := i > 0 && line[i-1] < utf8.RuneSelf && unicode.IsLetter(rune(line[i-1]))
			if !followsLetter || !couldEndWord(line[i:i+size]) {
				return true
			}
		}
		i += size
	}
	return false
}

// couldEndWord reports whether the bytes of one UTF-8 character also read well in
// Windows-1252, as a letter and then punctuation.
func couldEndWord(character []byte) bool {
	const commonInUTF8 = "\xc2\xc3\xc4\xc5\xe2" // these begin accented letters and punctuation
	const closers = "\xa0\x85\x92\x93\x94\xbb"  // a no-break space, and … ’ “ ” »
	if bytes.IndexByte([]byte(commonInUTF8), character[0]) >= 0 {
		return false
	}
	for _, b := range character[1:] {
		if bytes.IndexByte([]byte(closers), b) < 0 {
			return false
		}
	}
	return true
}

// looksLikeUTF16 reports whether a line of some other encoding's file is UTF-16.
// There an ASCII character has a zero byte beside it, and no two zeros touch.
func looksLikeUTF16(line []byte) bool {
	if bytes.HasPrefix(line, []byte(markLE)) || bytes.HasPrefix(line, []byte(markBE)) {
		return true
	}
	if bytes.IndexByte(line, 0) < 0 || bytes.Contains(line, []byte{0, 0}) {
		return false
	}
	if len(line) <= 2 { // one character, or half of a line ending
		return true
	}
	for i := 1; i < len(line)-1; i++ {
		if line[i-1] == 0 && line[i+1] == 0 && ' ' <= line[i] && line[i] <= '~' {
			return true
		}
	}
	return false
}
