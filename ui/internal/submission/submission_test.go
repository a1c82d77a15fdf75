package submission

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type files = map[string]string

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func folderOf(t *testing.T, content files) string {
	folder := t.TempDir()
	for name, text := range content {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o755))
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	}
	return folder
}

// zipOf makes a zip. An entry whose name ends in "link" is a symbolic link.
func zipOf(t *testing.T, content files) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range content {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		if strings.HasSuffix(name, "link") {
			header.SetMode(fs.ModeSymlink | 0o777)
		}
		entry, err := archive.CreateHeader(header)
		must(t, err)
		_, err = io.WriteString(entry, text)
		must(t, err)
	}
	must(t, archive.Close())
	return filepath.Join(folderOf(t, files{"work.zip": data.String()}), "work.zip")
}

// copied returns the names in the copy of a submission.
func copied(t *testing.T, path string) (string, error) {
	w := &workspace{checker: &Checker{}, root: t.TempDir()}
	w.dir = w.root
	if err := w.copyFrom(t.Context(), path); err != nil {
		return "", err
	}
	w.enterProjectFolder()
	var names []string
	err := fs.WalkDir(os.DirFS(w.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	return strings.Join(names, " "), err
}

func TestFoldersZipsAndFilesAreCopied(t *testing.T) {
	project := files{"hw/a.py": "", "hw/lib/b.py": "", "hw/.git/HEAD": "", "hw/venv/c.py": "", "__MACOSX/hw/a.py": ""}
	for _, test := range []struct{ kind, path, want string }{
		{"folder", folderOf(t, project), "a.py lib/b.py"},
		{"zip", zipOf(t, project), "a.py lib/b.py"},
		{"zip in a folder", filepath.Dir(zipOf(t, project)), "a.py lib/b.py"},
		{"zip from Windows", zipOf(t, files{"Zo\x89\\a.py": "", "Zo\x89\\b\x89.py": ""}), "a.py b_.py"},
		{"zip with a link", zipOf(t, files{"link": "..", "a.py": ""}), "a.py"},
		{"file", filepath.Join(folderOf(t, project), "hw", "a.py"), "a.py"},
	} {
		if got, err := copied(t, test.path); got != test.want || err != nil {
			t.Errorf("%s: %q, %v", test.kind, got, err)
		}
	}
}

func TestLinksAreNotFollowed(t *testing.T) {
	other, folder := folderOf(t, files{"b.py": ""}), folderOf(t, files{"a.py": ""})
	if err := errors.Join(os.Symlink(other, folder+"/lib"), os.Symlink(other+"/b.py", folder+"/b.py")); err != nil {
		t.Skip("links cannot be made here:", err)
	}
	if got, err := copied(t, folder); got != "a.py" || err != nil {
		t.Errorf("the copy has %q, %v", got, err)
	}
	if _, err := copied(t, folder+"/lib"); err == nil || !strings.Contains(err.Error(), "link") {
		t.Errorf("the error is %v", err)
	}
}

func TestBadSubmissionsAreRefused(t *testing.T) {
	t.Parallel()
	many := files{}
	for i := range maxFiles + 1 {
		many[fmt.Sprint(i)] = ""
	}
	for want, path := range map[string]string{
		"../a.py would be outside": zipOf(t, files{"../a.py": ""}),
		"/b.py would be outside":   zipOf(t, files{"/b.py": ""}),
		"larger than 100 MiB":      zipOf(t, files{"a.py": strings.Repeat("#", maxBytes+1)}),
		"more than 10000 files":    zipOf(t, many),
		"not a zip":                filepath.Join(folderOf(t, files{"a.zip": "Rar!"}), "a.zip"),
	} {
		_, err := copied(t, path)
		if rejected, ok := errors.AsType[*rejection](err); !ok || !strings.Contains(rejected.reason, want) {
			t.Errorf("want %q, but the error is %v", want, err)
		}
	}
}

func TestScanJava(t *testing.T) {
	const main = "public static void main(String[] a) { char c = '{'; }"
	for text, want := range map[string]string{
		"package a.b;\npublic final class T<X> {" + main + "}":                   "a.b T [T]",
		"class A { Object o = A.class; }\nclass Zoë {" + main + "}":              "  [Zoë]",
		"public class T { static class In {" + main + "} }":                      " T [T$In]",
		"// public class No {\nclass T { /* " + main + " */ String s = \"}\"; }": "  []",
		"record P(int x) {}\nvoid main() {}":                                     "  [File]",
	} {
		s := scanJava("File.java", text)
		if got := fmt.Sprintf("%s %s %v", s.packageName, s.publicType, s.mainClasses); got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
	for file, want := range map[string]string{"src/a/b/T.java": "src", "a/b/T.java": ".", "T.java": "."} {
		if got := (javaSource{file: file, packageName: "a.b"}).sourceRoot(); got != want {
			t.Errorf("the root of %s is %s", file, got)
		}
	}
}

func TestTheMainProgramIsChosenOrTheCandidatesAreNamed(t *testing.T) {
	java := func(name string) string {
		return "public class " + name + " { public static void main(String[] a) {} }"
	}
	for _, test := range []struct {
		files files
		want  string
	}{
		{files{"Game.java": java("Game"), "Player.java": "class Player {}", "plot.py": "print(1)"}, "Game.java"},
		{files{"A.java": java("A"), "PlayerTracker.java": java("PlayerTracker")}, "PlayerTracker.java"},
		{files{"ida_123_upload.java": java("Tracker")}, "Tracker.java"},
		{files{"T (old).java": java("T"), "T.java": java("T")}, "T.java"},
		{files{"A.java": java("A"), "B.java": "import org.junit.Test;" + java("B")}, "A.java"},
		{files{"A.java": java("A"), "B.java": java("B")}, "any of A.java, B.java;"},
		{files{"run.py": "from game import play", "game.py": "input()", "test_game.py": "import run"}, "run.py"},
		{files{"a.py": "input()", "player_tracker.py": "import sys; sys.stdin"}, "player_tracker.py"},
		{files{"a.py": "input()", "b.py": "input()", "c.py": ""}, "any of a.py, b.py;"},
	} {
		w := &workspace{checker: &Checker{}, dir: folderOf(t, test.files)}
		names := slices.Sorted(maps.Keys(test.files))
		javaFiles, err := w.readJava(names)
		must(t, err)
		pythonFiles, err := w.readPython(names)
		must(t, err)
		main, err := choose(append(javaFiles.mainPrograms(), pythonFiles.mainPrograms(true)...))
		if main.file != test.want && (err == nil || !strings.Contains(err.Error(), test.want)) {
			t.Errorf("%q gives %q, %v", names, main.file, err)
		}
	}
}
