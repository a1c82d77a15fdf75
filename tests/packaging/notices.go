package main

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// targets has every system that is packaged, since each links some modules of its own.
var targets = []string{"linux", "darwin", "windows"}

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-.](\w+))*$`)

// writeNotices gathers the licence files of Go itself and of every module in the binary.
func writeNotices(path string) error {
	folders, err := linkedFolders()
	if err != nil {
		return err
	}
	var text strings.Builder
	text.WriteString("The arcade is built with the software below, whose licences require these notices.\n")
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		files, err := noticeFiles(folders[module])
		if err != nil {
			return fmt.Errorf("%s: %w", module, err)
		}
		fmt.Fprintf(&text, "\n%s\n%s\n%[1]s\n", strings.Repeat("=", 80), module)
		for _, file := range files {
			notice, err := os.ReadFile(file)
			if err != nil {
				return err
			}
			fmt.Fprintf(&text, "\n%s\n", bytes.TrimSpace(notice))
		}
	}
	return os.WriteFile(path, []byte(text.String()), 0o644)
}

// linkedFolders returns the folders in which each module's notices may be: its root, and its linked packages.
func linkedFolders() (map[string][]string, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	folders := map[string][]string{"Go": {strings.TrimSpace(string(root))}}
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}{{"\t"}}{{.Dir}}{{"\t"}}{{$.Dir}}{{end}}{{end}}`
	for _, target := range targets {
		list := exec.Command("go", "list", "-deps", "-f", format, "arcade")
		list.Env, list.Stderr = append(os.Environ(), "GOOS="+target, "CGO_ENABLED=0"), os.Stderr
		packages, err := list.Output()
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(packages)) {
			fields := strings.Split(strings.TrimSpace(line), "\t")
			folders[fields[0]] = append(folders[fields[0]], fields[1:]...)
		}
	}
	return folders, nil
}

func noticeFiles(folders []string) (files []string, err error) {
	slices.Sort(folders)
	for _, folder := range slices.Compact(folders) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !entry.IsDir() && noticeName.MatchString(entry.Name()) && filepath.Ext(entry.Name()) != ".go" {
				files = append(files, filepath.Join(folder, entry.Name()))
			}
		}
	}
	if len(files) == 0 {
		return nil, errors.New("it has no licence file")
	}
	return files, nil
}
