package submission

import (
	"context"
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"arcade/tracker/check"
	"arcade/ui/internal/runner"
)

func isPython(name string) bool { return strings.EqualFold(path.Ext(name), ".py") }

var (
	pythonImport         = regexp.MustCompile(`(?m)^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+([^#\r\n]*)`)
	pythonRelativeImport = regexp.MustCompile(`(?m)^from[ \t]+\.`)
	pythonMainGuard      = regexp.MustCompile(`(?m)^if .*__main__`)
	pythonInput          = regexp.MustCompile(`\binput\s*\(|stdin|fileinput|open\(0`)
	pythonNotAProgram    = regexp.MustCompile(`^(tests?(_.*)?|.*_tests?|conftest|setup|__init__)$`)
	pythonErrorLocation  = regexp.MustCompile(`File "(.*)", line (\d+)`)
	word                 = regexp.MustCompile(`\w+`)
)

// checkSyntax compiles each argument without running it.
const checkSyntax = `import sys
sys.tracebacklimit = 0
for name in sys.argv[1:]:
    with open(name, "rb") as file:
        compile(file.read(), name[2:], "exec")`

type pythonSource struct {
	file    string
	imports []string // every word in its import statements

	hasMainGuard, readsInput, importsRelatively bool
}

// pythonProject is the Python files of a submission.
type pythonProject struct {
	*workspace
	sources []*pythonSource
	byName  map[string][]*pythonSource
}

func (w *workspace) readPython(files []string) (pythonProject, error) {
	project := pythonProject{workspace: w, byName: map[string][]*pythonSource{}}
	for _, file := range files {
		if !isPython(file) {
			continue
		}
		data, err := os.ReadFile(w.path(file))
		if err != nil {
			return project, err
		}
		text := strings.TrimPrefix(string(data), "\ufeff")
		source := &pythonSource{
			file:              file,
			hasMainGuard:      pythonMainGuard.MatchString(text),
			readsInput:        pythonInput.MatchString(text),
			importsRelatively: pythonRelativeImport.MatchString(text),
		}
		for _, match := range pythonImport.FindAllStringSubmatch(text, -1) {
			source.imports = append(source.imports, word.FindAllString(match[1]+" "+match[2], -1)...)
		}
		project.sources = append(project.sources, source)
		project.byName[stem(file)] = append(project.byName[stem(file)], source)
	}
	return project, nil
}

// mainPrograms returns the scripts: the files that test for __main__, or that no other
// file imports. Tests do not count, unless there is nothing else.
func (p pythonProject) mainPrograms(mustReadInput bool) (mains []mainProgram) {
	programs := slices.DeleteFunc(slices.Clone(p.sources), func(s *pythonSource) bool { return pythonNotAProgram.MatchString(stem(s.file)) })
	if len(programs) == 0 {
		programs = p.sources
	}
	imported := map[string]bool{}
	for _, source := range programs {
		for _, name := range source.imports {
			imported[name] = imported[name] || name != stem(source.file)
		}
	}
	for _, source := range programs {
		if imported[stem(source.file)] && !source.hasMainGuard {
			continue
		}
		if mustReadInput && !slices.ContainsFunc(p.usedBy(source), func(s *pythonSource) bool { return s.readsInput }) {
			continue
		}
		build := func(ctx context.Context) (runner.Command, error) { return p.buildMain(ctx, source) }
		mains = append(mains, mainProgram{file: source.file, name: stem(source.file), build: build})
	}
	return mains
}

// usedBy returns a file and the files that it imports, directly or not.
func (p pythonProject) usedBy(main *pythonSource) []*pythonSource {
	used := []*pythonSource{main}
	seen := map[string]bool{stem(main.file): true}
	for i := 0; i < len(used); i++ {
		for _, name := range used[i].imports {
			if !seen[name] {
				seen[name] = true
				used = append(used, p.byName[name]...)
			}
		}
	}
	return used
}

func (p pythonProject) buildMain(ctx context.Context, main *pythonSource) (runner.Command, error) {
	python, err := p.checker.pythonTool()
	if err != nil {
		return runner.Command{}, err
	}
	args := []string{"-I", "-c", checkSyntax}
	for _, source := range p.usedBy(main) {
		args = append(args, asOperand(source.file))
	}
	message, err := p.compile(ctx, python, args...)
	if err != nil {
		return runner.Command{}, err
	}
	if message != "" {
		return runner.Command{}, pythonRejection(message)
	}

	args = []string{"-X", "utf8", asOperand(main.file)}
	if main.importsRelatively {
		module := strings.ReplaceAll(strings.TrimSuffix(main.file, path.Ext(main.file)), "/", ".")
		args = []string{"-X", "utf8", "-m", module}
	}
	command := p.command(python, p.checker.Timeout, args...)
	command.Environ = append(command.Environ, "PYTHONPATH="+p.dir) // as an IDE sets it
	return command, nil
}

// pythonRejection puts Python's message, which ends with the error, in one line as javac does.
func pythonRejection(message string) error {
	lines := strings.Split(strings.TrimSpace(message), "\n")
	reason := strings.TrimSpace(lines[len(lines)-1])
	if at := pythonErrorLocation.FindStringSubmatch(message); at != nil {
		reason = fmt.Sprintf("%s:%s: %s", at[1], at[2], reason)
	}
	return &rejection{state: check.DoesNotBuild, reason: reason, output: message}
}
