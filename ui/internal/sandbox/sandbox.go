// Package sandbox confines a student's program to its own folder.
//
// A process can restrict only itself, and os/exec cannot run code between fork and exec.
// So a confined command starts as a second copy of the arcade, the launcher, which gives
// up root, applies Landlock and then execs the real program (launcher_linux.go). Landlock
// is a Linux feature. Elsewhere, New reports that it is unavailable.
package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"arcade/ui/internal/runner"
)

// Sandbox prepares commands to run with limited rights.
type Sandbox struct {
	landlock bool
	launcher string   // the arcade's executable, or empty if no launcher is needed
	private  []string // paths that stay unreadable even inside a readable folder
	// Notes lists what this kernel cannot confine, although a newer one could.
	Notes []string
}

// ErrUnavailable is in the error of New if this system cannot confine programs.
var ErrUnavailable = errors.New("this system cannot confine the students' programs")

// launcherArg is the first argument of the launcher. It is followed by the mode, the
// writable folder, the readable paths, "--", and the program with its arguments.
const launcherArg = "__sandbox"

// The modes of the launcher.
const (
	modeLandlock = "landlock"
	modeUserOnly = "user-only"
)

// nobody is the user and group that root runs programs as.
const nobody = 65534

// systemPaths are patterns for what compilers and interpreters need to read. Most of /etc
// and /proc is left out.
var systemPaths = []string{
	"/usr", "/bin", "/lib", "/lib32", "/lib64",
	"/etc/ld.so.*", "/etc/localtime", "/etc/timezone", "/etc/passwd", "/etc/group", "/etc/nsswitch.conf",
	"/etc/java*", "/etc/python*", "/etc/perl", "/etc/crypto-policies", "/etc/ssl/openssl.cnf",
	"/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu",
	"/dev/zero", "/dev/random", "/dev/urandom",
}

// New returns a sandbox. If confine is false, its commands only get a clean environment and
// never run as root. Otherwise they also cannot read the private paths, the arcade's
// executable, or the home, working and temporary folders, even where those lie inside a
// toolchain's folder.
func New(confine bool, private []string) (*Sandbox, error) {
	s := &Sandbox{landlock: confine}
	if !confine && !isRoot() {
		return s, nil
	}
	var err error
	if s.Notes, err = checkSupport(confine); err != nil {
		return nil, err
	}
	if s.launcher, err = os.Executable(); err != nil {
		return nil, err
	}
	home, _ := os.UserHomeDir() // there is nothing to hide if it is unknown
	private = append(slices.Clone(private), s.launcher, home, ".", os.TempDir())
	for _, folder := range append(filepath.SplitList(os.Getenv("PATH")), "/usr/bin", "/usr/local/bin") {
		private = append(private, filepath.Join(folder, "arcade")) // another installed copy
	}
	s.private = resolve(private)
	return s, checkTempFolder()
}

// Hide adds a private path. Call it before Wrap.
func (s *Sandbox) Hide(path string) { s.private = append(s.private, resolve([]string{path})...) }

func isRoot() bool { return os.Geteuid() == 0 }

// checkTempFolder makes sure that the user nobody can reach the working folders. Otherwise
// every program would fail, through no fault of its own.
func checkTempFolder() error {
	if !isRoot() {
		return nil
	}
	for _, folder := range resolve([]string{os.TempDir()}) {
		for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
			if info, err := os.Stat(folder); err == nil && info.Mode()&0o001 == 0 {
				return fmt.Errorf("the programs run as the user nobody, who cannot enter %s; set TMPDIR to a folder outside it", folder)
			}
		}
	}
	return nil
}

// HandOver makes a folder and its contents writable for the programs. Call it before any
// of them has run there.
func (s *Sandbox) HandOver(folder string) error {
	if !isRoot() {
		return nil
	}
	return filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		return os.Lchown(path, nobody, nobody)
	})
}

// Wrap returns a command that runs cmd in the sandbox. It can write only to folder, and
// read only that, the toolchain and the system's programs. Its environment is cmd.Environ
// plus a few standard variables.
func (s *Sandbox) Wrap(cmd runner.Command, folder string, toolchain []string) runner.Command {
	roots := slices.Clone(toolchain)
	for _, pattern := range systemPaths {
		matches, _ := filepath.Glob(pattern) // the patterns are valid
		roots = append(roots, matches...)
	}
	roots = resolve(roots)
	cmd.Environ = append([]string{"PATH=" + s.searchPath(roots), "HOME=" + folder, "TMPDIR=" + folder, "LANG=C.UTF-8"}, cmd.Environ...)
	if s.launcher == "" {
		return cmd
	}
	args := []string{s.launcher, launcherArg, modeUserOnly, folder}
	if s.landlock {
		args = []string{s.launcher, launcherArg, modeLandlock, folder}
		for _, root := range roots {
			args = append(args, s.readable(root)...)
		}
	}
	cmd.Args = slices.Concat(args, []string{"--", cmd.Path}, cmd.Args[1:])
	cmd.Path = s.launcher
	return cmd
}

// searchPath returns PATH without the folders that a confined program could not use.
func (s *Sandbox) searchPath(roots []string) string {
	if !s.landlock {
		return os.Getenv("PATH")
	}
	folders := slices.DeleteFunc(resolve(filepath.SplitList(os.Getenv("PATH"))), func(folder string) bool {
		return !slices.ContainsFunc(roots, func(root string) bool { return contains(root, folder) })
	})
	return strings.Join(folders, string(filepath.ListSeparator))
}

// readable returns paths that cover root except for the private paths inside it. Landlock
// has no rule that denies access, so hiding a file means allowing each of its siblings.
func (s *Sandbox) readable(root string) (paths []string) {
	if slices.Contains(s.private, root) {
		return nil
	}
	if !slices.ContainsFunc(s.private, func(private string) bool { return contains(root, private) }) {
		return []string{root}
	}
	entries, _ := os.ReadDir(root) // what cannot be listed stays unreadable
	for _, entry := range entries {
		// A rule for a link would allow its target, which could be private.
		if entry.Type()&fs.ModeSymlink == 0 {
			paths = append(paths, s.readable(filepath.Join(root, entry.Name()))...)
		}
	}
	return paths
}

// contains reports whether path is folder or lies inside it. Both must be resolved.
func contains(folder, path string) bool {
	return path == folder || strings.HasPrefix(path, strings.TrimSuffix(folder, "/")+"/")
}

// resolve makes paths absolute and follows their links. It drops duplicates, and paths
// that do not exist.
func resolve(paths []string) (resolved []string) {
	for _, path := range paths {
		absolute, err := filepath.Abs(path)
		if err != nil || path == "" {
			continue
		}
		if target, err := filepath.EvalSymlinks(absolute); err == nil && !slices.Contains(resolved, target) {
			resolved = append(resolved, target)
		}
	}
	return resolved
}
