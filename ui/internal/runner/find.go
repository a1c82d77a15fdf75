package runner

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

// Find looks up a program, once for all its runs. Args is the program and then its arguments.
func Find(args, environ []string, timeout time.Duration) (Command, error) {
	path, err := exec.LookPath(args[0])
	if err != nil {
		return Command{}, &StartError{args[0], whyNotFound(args[0], err)}
	}
	return Command{Path: path, Args: args, Environ: environ, Timeout: timeout, warning: commandWarning(path, args)}, nil
}

// StartError reports that a command could not be started.
type StartError struct{ program, why string }

func (e *StartError) Error() string { return fmt.Sprintf("cannot start `%s`: %s", e.program, e.why) }

func whyNotFound(name string, err error) string {
	_, isFile := fileInfo(name)
	switch {
	case isFile && isBare(name):
		return fmt.Sprintf("a program in the current folder needs its path, so write .%c%s, or put its interpreter in front", filepath.Separator, name)
	case isFile && errors.Is(err, fs.ErrPermission):
		return fmt.Sprintf("permission denied; run chmod +x %s, or put its interpreter in front", name)
	case !isFile && strings.Contains(name, " "):
		return withoutPath(err) + "; if that is a program and its arguments, leave out the quotes"
	}
	return withoutPath(err)
}

// whyNotStarted explains an error from exec. It reads a script's first line, because the
// system reports a missing interpreter as a missing script.
func whyNotStarted(path string, err error) string {
	first := firstLine(path)
	interpreter, isScript := strings.CutPrefix(first, "#!")
	switch {
	case errors.Is(err, fs.ErrNotExist) && isScript && strings.HasSuffix(first, "\r"):
		return crlf(path)
	case errors.Is(err, fs.ErrNotExist) && isScript:
		return fmt.Sprintf("its first line names the interpreter `%s`, which is not there", strings.TrimSpace(interpreter))
	case errors.Is(err, syscall.ENOEXEC):
		return "it is neither a program for this machine nor a script that starts with #!; compile it, or put its interpreter in front"
	}
	return withoutPath(err)
}

// commandWarning describes a likely problem that does not keep the command from starting.
func commandWarning(path string, args []string) string {
	if first := firstLine(path); strings.HasPrefix(first, "#!") && strings.HasSuffix(first, "\r") {
		return crlf(args[0])
	}
	isShell := slices.Contains([]string{"sh", "bash", "dash", "zsh", "ksh"}, filepath.Base(path))
	if isShell && len(args) > 1 && strings.HasSuffix(firstLine(args[1]), "\r") {
		return crlf(args[1])
	}
	here, isHere := fileInfo(args[0])
	if found, _ := fileInfo(path); isHere && isBare(args[0]) && !os.SameFile(here, found) {
		return fmt.Sprintf("`%s` is %s, and not the file in the current folder, so write .%c%[1]s", args[0], path, filepath.Separator)
	}
	return ""
}

func crlf(script string) string {
	return fmt.Sprintf("%s has CR LF line ends, and the CR is taken as part of a command; save it with LF, or run dos2unix %[1]s", script)
}

func isBare(name string) bool { return filepath.Base(name) == name }

func fileInfo(path string) (info fs.FileInfo, isFile bool) {
	info, err := os.Stat(path)
	return info, err == nil && info.Mode().IsRegular()
}

// firstLine is the start of a file up to its first LF, or empty.
func firstLine(path string) string {
	if _, isFile := fileInfo(path); !isFile {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 512)) // a partial read is good enough
	line, _, _ := strings.Cut(string(start), "\n")
	return line
}

// withoutPath returns an error's message without the path, which StartError already
// includes.
func withoutPath(err error) string {
	if lookUp, ok := errors.AsType[*exec.Error](err); ok {
		err = lookUp.Err
	}
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = onPath.Err
	}
	return err.Error()
}
