package submission

import (
	"cmp"
	"context"
	"os"
	"path"
	"regexp"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"arcade/tracker/check"
	"arcade/ui/internal/runner"
)

// classFolder receives the compiled classes. Hidden names are never copied, so no stale
// class of the student's can be in it.
const classFolder = ".classes"

// jvmFlags make a short run start sooner, bound its memory, and keep the JVM out of /tmp.
var jvmFlags = []string{"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xmx512m", "-Dfile.encoding=UTF-8"}

func isJava(name string) bool { return path.Ext(name) == ".java" }

// javaProject is the Java source files of a submission.
type javaProject struct {
	*workspace
	sources []javaSource
}

// readJava scans the Java files, except for tests and module declarations. It also undoes,
// in the copy, what an editor or an upload does to a file that compiled on its author's computer.
func (w *workspace) readJava(files []string) (javaProject, error) {
	project := javaProject{workspace: w}
	for _, file := range files {
		if !isJava(file) {
			continue
		}
		// A module declaration on the source path would change how everything is compiled.
		if stem(file) == "module-info" {
			if err := os.Remove(w.path(file)); err != nil {
				return project, err
			}
			continue
		}
		text, err := convertToUTF8(w.path(file))
		if err != nil {
			return project, err
		}
		source := scanJava(file, text)
		if source.isTest {
			continue
		}
		if source.publicType != "" && source.publicType != stem(file) {
			source.file = path.Join(path.Dir(file), source.publicType+".java")
			if w.isAnotherFile(source.file, file) {
				w.note("the check left out %s, because the class %s belongs in %s", file, source.publicType, source.file)
				continue
			}
			if err := os.Rename(w.path(file), w.path(source.file)); err != nil {
				return project, err
			}
			w.note("%s was compiled as %s, the name that its public class requires", file, source.file)
		}
		project.sources = append(project.sources, source)
	}
	if len(project.sources) == 0 {
		return project, nil
	}
	return project, os.Mkdir(w.path(classFolder), 0o755)
}

// isAnotherFile reports whether name exists, and is not just file in another case.
func (w *workspace) isAnotherFile(name, file string) bool {
	other, err := os.Stat(w.path(name))
	this, _ := os.Stat(w.path(file)) // it has just been read
	return err == nil && !os.SameFile(other, this)
}

// convertToUTF8 rewrites a file without a byte-order mark or invalid bytes, which javac
// rejects even in a comment.
func convertToUTF8(file string) (string, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return "", err
	}
	return string(data), os.WriteFile(file, data, 0o644)
}

func (p javaProject) mainPrograms() (mains []mainProgram) {
	for _, source := range p.sources {
		for _, class := range source.mainClasses {
			build := func(ctx context.Context) (runner.Command, error) { return p.buildMain(ctx, source, class) }
			mains = append(mains, mainProgram{file: source.file, name: class, build: build})
		}
	}
	return mains
}

// whyNoMain prefers the compiler's message, since a syntax error can hide a main method.
func (p javaProject) whyNoMain(ctx context.Context) error {
	message, err := p.javac(ctx, ".", p.sources)
	if err != nil {
		return err
	}
	if message != "" {
		return javacRejection(message)
	}
	return noProgram("no class has a main method")
}

// buildMain compiles all the files. If that fails, it tries only what the main class uses,
// so that an abandoned draft does not fail a working program.
func (p javaProject) buildMain(ctx context.Context, main javaSource, class string) (runner.Command, error) {
	message, err := p.javac(ctx, main.sourceRoot(), p.sources)
	if err != nil {
		return runner.Command{}, err
	}
	if message != "" && len(p.sources) == 1 {
		return runner.Command{}, javacRejection(message)
	}
	if message != "" {
		again, err := p.javac(ctx, main.sourceRoot(), []javaSource{main})
		if err != nil {
			return runner.Command{}, err
		}
		if again != "" {
			return runner.Command{}, javacRejection(message)
		}
		p.note("a file that %s does not use fails to compile: %s", main.file, javacRejection(message))
	}
	if main.packageName != "" {
		class = main.packageName + "." + class
	}
	java, err := p.checker.javaTool("java")
	args := slices.Concat(jvmFlags, []string{"-Dstdout.encoding=UTF-8", "-Djava.io.tmpdir=" + p.root, "-cp", classFolder, class})
	return p.command(java, p.checker.Timeout, args...), err
}

func (p javaProject) javac(ctx context.Context, sourceRoot string, sources []javaSource) (message string, err error) {
	javac, err := p.checker.javaTool("javac")
	if err != nil {
		return "", err
	}
	var args []string
	for _, flag := range jvmFlags {
		args = append(args, "-J"+flag)
	}
	args = append(args, "-encoding", "UTF-8", "-proc:none", "-nowarn", "-d", classFolder, "-cp", classFolder, "-sourcepath", asOperand(sourceRoot))
	for _, source := range sources {
		args = append(args, asOperand(source.file))
	}
	return p.compile(ctx, javac, args...)
}

var (
	javacLocation = regexp.MustCompile(`(?m)^.*\.java:\d+: .*$`)
	leadingDots   = regexp.MustCompile(`(?m)^(\.[/\\])+`)
)

func javacRejection(message string) error {
	message = leadingDots.ReplaceAllString(message, "")
	return &rejection{state: check.DoesNotBuild, reason: firstLine(cmp.Or(javacLocation.FindString(message), message)), output: message}
}
