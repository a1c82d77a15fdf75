package replay

import (
	"fmt"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"

	"arcade/screens/kit"
)

// findPath makes sense of a path as a terminal writes one that is dropped on it, or
// as a person pastes it. The first reading that exists is the one meant.
func findPath(text, folder string, options Options) (path string, isFolder bool, err error) {
	text, _, _ = strings.Cut(strings.ReplaceAll(text, "\r", "\n"), "\n")
	text = strings.TrimSpace(text)
	for _, path := range readings(text) {
		if options.Outside != nil {
			path = options.Outside.ExpandTilde(path)
		}
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder, path)
		}
		if info, err := options.Files.Stat(path); err == nil {
			return filepath.Clean(path), info.IsDir(), nil
		}
	}
	return "", false, fmt.Errorf("there is no file %s", kit.Clip(text, 60))
}

var backslashEscape = regexp.MustCompile(`\\(.)`)

func readings(text string) []string {
	bare := text
	if last := len(text) - 1; last > 0 && text[0] == text[last] && strings.ContainsRune(`'"`, rune(text[0])) {
		bare = strings.ReplaceAll(text[1:last], `'\''`, `'`) // a shell's way to quote a quote
	}
	unescaped := backslashEscape.ReplaceAllString(bare, "$1")
	paths := []string{text, bare, unescaped}
	if address, err := url.Parse(bare); err == nil && address.Scheme == "file" {
		withDrive := strings.TrimPrefix(address.Path, "/") // file:///C:/…
		if filepath.VolumeName(withDrive) != "" {
			return append(paths, withDrive)
		}
		paths = append(paths, address.Path)
	}
	return paths
}
