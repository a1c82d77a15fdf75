package text

import (
	"bytes"
	"io"
	"slices"
	"strings"
)

// headSize is the most of a file that is looked at to tell what it is.
const headSize = 4096

// openText looks at the head of a stream, and returns the whole of it without its
// byte-order mark. UTF-16 comes out as UTF-8. The other encodings all end their
// lines as ASCII does, and are left to be decoded line by line.
func openText(in io.Reader, given Encoding, beforeRead func() error) (io.Reader, Encoding, error) {
	head, ended, err := readHead(in, beforeRead)
	if err != nil {
		return nil, 0, err
	}
	if isDocument(head) {
		return nil, 0, ErrNotText
	}
	encoding, markLength := sniff(head)
	if encoding == Auto {
		encoding = given
	}
	var text io.Reader = bytes.NewReader(head[markLength:])
	if !ended {
		text = io.MultiReader(text, in)
	}
	if encoding.isUTF16() {
		text = encoding.codec().NewDecoder().Reader(text)
	}
	return text, encoding, nil
}

// readHead reads only a few lines, so that a slow pipe is not kept waiting.
func readHead(in io.Reader, beforeRead func() error) (head []byte, ended bool, err error) {
	const enoughLines = 4
	head = make([]byte, 0, headSize)
	for len(head) < headSize && max(bytes.Count(head, []byte("\n")), bytes.Count(head, []byte("\r"))) < enoughLines {
		if err := beforeRead(); err != nil {
			return nil, false, err
		}
		n, err := in.Read(head[len(head):headSize])
		head = head[:len(head)+n]
		if err == io.EOF {
			return head, true, nil
		}
		if err != nil {
			return nil, false, err
		}
	}
	return head, false, nil
}

// isDocument knows the files of office programs, old and new, PDF and RTF.
func isDocument(head []byte) bool {
	signatures := []string{"PK\x03\x04", "\xd0\xcf\x11\xe0", "%PDF-", `{\rtf`}
	return slices.ContainsFunc(signatures, func(s string) bool { return bytes.HasPrefix(head, []byte(s)) })
}

// sniff finds the encodings that show in a file's head.
func sniff(head []byte) (encoding Encoding, markLength int) {
	switch {
	case bytes.HasPrefix(head, []byte("\xef\xbb\xbf")):
		return utf8Encoding, 3
	case bytes.HasPrefix(head, []byte(markLE)):
		return utf16LE, 2
	case bytes.HasPrefix(head, []byte(markBE)):
		return utf16BE, 2
	}
	return unmarkedUTF16(head), 0
}

// The byte-order marks of UTF-16.
const markLE, markBE = "\xff\xfe", "\xfe\xff"

// unmarkedUTF16 knows UTF-16 by its first line ending, which is a CR or an LF
// paired with a zero byte, whatever language the line is in.
func unmarkedUTF16(head []byte) Encoding {
	for i := 0; i+1 < len(head); i += 2 {
		var encoding Encoding
		switch string(head[i : i+2]) {
		case "\n\x00", "\r\x00":
			encoding = utf16LE
		case "\x00\n", "\x00\r":
			encoding = utf16BE
		default:
			continue
		}
		if hasNumberLine(head[:i]) || !decodesToText(head[:i], encoding) {
			break // it began in another encoding, or is no text at all
		}
		decoded, _ := encoding.codec().NewDecoder().Bytes(head) // what is invalid is only replaced
		if hasNumberLine(head) && !hasNumberLine(decoded) {
			break // the zero was a stray byte, such as fixed-width exports leave
		}
		return encoding
	}
	return Auto
}

// hasNumberLine reports whether any finished line is just a number when read as
// ASCII. The bytes of UTF-16 hardly ever make such a line.
func hasNumberLine(head []byte) bool {
	const digits = "0123456789"
	finished := head[:bytes.LastIndexAny(head, "\r\n")+1]
	for line := range strings.FieldsFuncSeq(string(finished), func(r rune) bool { return r == '\r' || r == '\n' }) {
		if strings.ContainsAny(line, digits) && strings.Trim(line, digits+"+.,;\" \t") == "" {
			return true
		}
	}
	return false
}

func decodesToText(data []byte, encoding Encoding) bool {
	text, err := encoding.codec().NewDecoder().Bytes(data)
	return err == nil && !bytes.ContainsFunc(text, func(r rune) bool { return r < '\t' || r == '\ufffd' })
}
