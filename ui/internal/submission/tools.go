package submission

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"

	"arcade/tracker/check"
	"arcade/ui/internal/runner"
)

// tool is an installed program.
type tool struct {
	path  string
	needs []string // what it must be able to read, besides the system's folders
}

// lazyTool is looked up at most once, when the first submission needs it.
type lazyTool struct {
	once sync.Once
	tool tool
	err  error
}

// toolchain says how to find a language's tools.
//
// The command on PATH is often a shell script from pyenv, asdf or the like, which is slow
// and needs the home folder. So it is asked once where the real installation is.
type toolchain struct {
	names   []string // to look for on PATH
	missing string
	// ask holds the arguments that make the tool print its location, which parse then reads.
	ask   []string
	parse func(output string) (t tool, ok bool)
	// probe holds arguments that do no work, to test the tool inside the sandbox.
	probe []string
}

var (
	javaHome       = regexp.MustCompile(`java\.home = ([^\r\n]*)`)
	pythonLocation = regexp.MustCompile(`python3 = ([^\r\n]*)\s+prefix = ([^\r\n]*)`)
)

var javaToolchain = toolchain{
	names:   []string{"javac"},
	missing: "javac is not installed, or not on PATH; install a JDK",
	ask:     []string{"-J-XshowSettings:properties", "-version"},
	parse: func(output string) (tool, bool) {
		match := javaHome.FindStringSubmatch(output)
		if match == nil {
			return tool{}, false
		}
		home := match[1]
		if filepath.Base(home) == "jre" { // as in JDK 8
			home = filepath.Dir(home)
		}
		javac, err := exec.LookPath(filepath.Join(home, "bin", "javac"))
		return tool{javac, []string{home}}, err == nil
	},
	probe: []string{"-J-XX:-UsePerfData", "-version"},
}

var pythonToolchain = toolchain{
	names:   []string{"python3", "python"},
	missing: "python3 is not installed, or not on PATH",
	ask:     []string{"-I", "-c", `import os, sys; print("python3 =", os.path.realpath(sys.executable)); print("prefix =", sys.base_prefix)`},
	parse: func(output string) (tool, bool) {
		match := pythonLocation.FindStringSubmatch(output)
		if match == nil {
			return tool{}, false
		}
		return tool{match[1], append(librariesIn(match[2]), match[1])}, true
	},
	probe: []string{"-I", "-c", "import encodings.ascii"},
}

// librariesIn returns the library folders of an installation prefix. The whole prefix may be
// something like ~/.local, which also holds the user's data.
func librariesIn(prefix string) []string {
	return []string{filepath.Join(prefix, "lib"), filepath.Join(prefix, "lib64"), filepath.Join(prefix, "libexec")}
}

func (c *Checker) pythonTool() (tool, error) { return c.lookUp(&c.python, pythonToolchain) }

// javaTool returns java or javac, both from the same JDK.
func (c *Checker) javaTool(name string) (tool, error) {
	t, err := c.lookUp(&c.java, javaToolchain)
	t.path = filepath.Join(filepath.Dir(t.path), name+filepath.Ext(t.path))
	return t, err
}

// installedTool finds the program that the teacher's command starts with.
func (c *Checker) installedTool(name string) (tool, error) {
	switch name {
	case "python3", "python":
		return c.pythonTool()
	case "java", "javac":
		return c.javaTool(name)
	}
	command, err := runner.Find([]string{name}, nil, 0)
	if err != nil {
		return tool{}, err
	}
	target, err := filepath.EvalSymlinks(command.Path)
	t := tool{command.Path, []string{target}}
	if folder := filepath.Dir(target); filepath.Base(folder) == "bin" {
		t.needs = append(t.needs, librariesIn(filepath.Dir(folder))...)
	}
	return t, err
}

func (c *Checker) lookUp(lazy *lazyTool, chain toolchain) (tool, error) {
	lazy.once.Do(func() {
		lazy.tool, lazy.err = c.firstWorking(chain)
		if lazy.err != nil {
			lazy.err = SetupError{lazy.err}
		}
	})
	return lazy.tool, lazy.err
}

// firstWorking returns the first installation on PATH that works in the sandbox. One in
// root's home folder does not, for example, because the programs run as nobody.
func (c *Checker) firstWorking(chain toolchain) (tool, error) {
	var firstErr error
	for _, name := range chain.names {
		for _, folder := range filepath.SplitList(os.Getenv("PATH")) {
			path, err := exec.LookPath(filepath.Join(folder, name))
			if err != nil || !filepath.IsAbs(path) {
				continue
			}
			t, err := c.try(path, chain)
			if err == nil {
				return t, nil
			}
			firstErr = cmp.Or(firstErr, err)
		}
	}
	return tool{}, cmp.Or(firstErr, errors.New(chain.missing))
}

func (c *Checker) try(path string, chain toolchain) (tool, error) {
	w, err := newWorkspace(c)
	if err != nil {
		return tool{}, err
	}
	defer w.remove()
	// The answer serves every submission, so no submission's deadline may cut it short.
	ctx := context.Background()

	ask := runner.Command{Path: path, Args: append([]string{path}, chain.ask...), Environ: c.Environ, Dir: w.dir, Timeout: buildTimeout}
	run, err := ask.Run(ctx, "")
	if err != nil {
		return tool{}, err
	}
	t, ok := chain.parse(run.Stdout + run.Stderr)
	if !ok {
		return tool{}, fmt.Errorf("%s does not work: %s", path, cmp.Or(firstLine(run.Stderr), run.Detail, "it printed nothing"))
	}
	if c.Sandbox == nil {
		return t, nil
	}
	if err := w.handOver(); err != nil {
		return tool{}, err
	}
	run, err = w.command(t, buildTimeout, chain.probe...).Run(ctx, "")
	if err == nil && run.Exit != check.Finished {
		err = fmt.Errorf("%s does not work in the sandbox (%s); install it under /usr", t.path, cmp.Or(firstLine(run.Stderr+run.Stdout), run.Detail))
	}
	return t, err
}
