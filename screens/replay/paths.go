package replay

import (
	"fmt"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"

	"arcade/screens/kit"
)

// findPath resolves a path that was typed, pasted or dropped on the terminal. It may
// be quoted, escaped or a file URL; the first form that exists is used.
func findPath(text, folder string, options Options) (path string, isFolder bool, err error) {
	text, _, _ = strings.Cut(strings.ReplaceAll(text, "\r", "\n"), "\n")
	text = strings.TrimSpace(text)
	for _, path := range candidatePaths(text) {
		if options.Deps != nil {
			path = options.Deps.ExpandTilde(path)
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

func candidatePaths(text string) []string {
	unquoted := text
	if last := len(text) - 1; last > 0 && text[0] == text[last] && strings.ContainsRune(`'"`, rune(text[0])) {
		unquoted = strings.ReplaceAll(text[1:last], `'\''`, `'`) // a shell's way to quote a quote
	}
	unescaped := backslashEscape.ReplaceAllString(unquoted, "$1")
	paths := []string{text, unquoted, unescaped}
	if address, err := url.Parse(unquoted); err == nil && address.Scheme == "file" {
		withDrive := strings.TrimPrefix(address.Path, "/") // file:///C:/…
		if filepath.VolumeName(withDrive) != "" {
			return append(paths, withDrive)
		}
		paths = append(paths, address.Path)
	}
	return paths
}
