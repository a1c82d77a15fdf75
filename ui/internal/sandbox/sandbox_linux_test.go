package sandbox

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAnOldKernelIsRefusedOrGetsANote(t *testing.T) {
	for abi, want := range map[int]struct {
		err   error
		notes int
	}{0: {ErrUnavailable, 0}, 3: {ErrUnavailable, 0}, 4: {nil, 1}, 6: {nil, 0}} {
		if notes, err := supportOf(abi); !errors.Is(err, want.err) || len(notes) != want.notes {
			t.Errorf("version %d gives %q, %v", abi, notes, err)
		}
	}
}

func TestPrivatePathsAreCutOutOfAReadableFolder(t *testing.T) {
	usr := resolve([]string{t.TempDir()})[0]
	for _, name := range []string{"bin/arcade", "bin/arcade2", "lib/libc.so", "src/class/ida/a.py"} {
		path := filepath.Join(usr, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, nil, 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Symlink(".", usr+"/bin/X11"); err != nil {
		t.Fatal(err)
	}
	s := &Sandbox{}
	s.Hide(usr + "/bin/X11/arcade")
	s.Hide(usr + "/src/class")
	if got := s.readable(usr); !slices.Equal(got, []string{usr + "/bin/arcade2", usr + "/lib"}) {
		t.Errorf("it allows %q", got)
	}
}

func TestRootIsToldOfATemporaryFolderThatNobodyCannotReach(t *testing.T) {
	if !isRoot() {
		t.Skip("only root switches users")
	}
	closed := t.TempDir()
	if err := os.Chmod(closed, 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TMPDIR", closed)
	if _, err := New(false, nil); err == nil || !strings.Contains(err.Error(), "TMPDIR") {
		t.Errorf("the error is %v", err)
	}
}
