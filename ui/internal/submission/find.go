package submission

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"arcade/ui/internal/runner"
)

// mainProgram is a class or a script that could be the submission's entry point.
type mainProgram struct {
	file string // relative to the workspace's dir, with slashes
	name string // of the class or the module
	// build compiles it, and returns the command that runs it.
	build func(context.Context) (runner.Command, error)
}

// build finds the main program in the copy, and builds it.
func (w *workspace) build(ctx context.Context) (runner.Command, error) {
	var files []string
	err := fs.WalkDir(os.DirFS(w.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, name)
		}
		return err
	})
	if err != nil {
		return runner.Command{}, err
	}
	java, err := w.readJava(files)
	if err != nil {
		return runner.Command{}, err
	}
	python, err := w.readPython(files)
	if err != nil {
		return runner.Command{}, err
	}
	if err := w.handOver(); err != nil {
		return runner.Command{}, err
	}

	// A script that never reads its input is a last resort. It is more likely a helper.
	candidates := slices.Concat(java.mainPrograms(), python.mainPrograms(true))
	if len(candidates) == 0 && len(java.sources) > 0 {
		return runner.Command{}, java.whyNoMain(ctx)
	}
	if len(candidates) == 0 {
		candidates = python.mainPrograms(false)
	}
	if len(files) == 0 {
		return runner.Command{}, noProgram("there is no Java or Python program, nor any other file")
	}
	if len(candidates) == 0 {
		return runner.Command{}, noProgram("there is no Java or Python program, only %s", list(files))
	}
	main, err := choose(candidates)
	if err != nil {
		return runner.Command{}, err
	}
	if len(candidates) > 1 {
		w.note("several files have a main program, and the check used %s", main.file)
	}
	return main.build(ctx)
}

// choose returns the only candidate, or else the only one with the name that the exercise asks for.
func choose(candidates []mainProgram) (mainProgram, error) {
	preferred := slices.DeleteFunc(slices.Clone(candidates), func(m mainProgram) bool {
		return !strings.EqualFold(strings.NewReplacer("_", "", "-", "").Replace(m.name), "PlayerTracker")
	})
	if len(preferred) > 0 {
		candidates = preferred
	}
	if len(candidates) == 1 {
		return candidates[0], nil
	}
	var names []string
	for _, m := range candidates {
		if m.name == stem(m.file) {
			names = append(names, m.file)
		} else {
			names = append(names, m.name+" in "+m.file)
		}
	}
	return mainProgram{}, noProgram("the main program could be any of %s; exactly one should be named PlayerTracker", list(names))
}

// stem returns a file's name without its folder and extension.
func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// asOperand keeps a file name from being taken for an option, or for javac's @FILE.
func asOperand(file string) string { return "./" + file }

// list joins the first few names, and counts the rest.
func list(names []string) string {
	const shown = 5
	if len(names) <= shown {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
}
