// Package mark checks every submission of a class, and writes the marks and the feedback.
package mark

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"arcade/tracker/check"
	"arcade/ui/internal/submission"
)

// Student is one submission, and its result once it has been marked.
type Student struct {
	Name, Path string
	Result     check.Result
}

// List returns the submissions in a folder: one for each file or folder in it, except hidden
// ones, the output folder out, and the results of earlier runs.
func List(folder, out string) ([]Student, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	outInfo, _ := os.Stat(out) // it need not exist yet
	var students []Student
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(folder, entry.Name())
		if strings.HasPrefix(name, ".") || slices.Contains([]string{"__MACOSX", "Thumbs.db", "desktop.ini"}, name) || isOutputFolder(path) {
			continue
		}
		if info, err := entry.Info(); err == nil && os.SameFile(info, outInfo) {
			continue
		}
		if !entry.IsDir() {
			name = strings.TrimSuffix(name, filepath.Ext(name))
		}
		students = append(students, Student{Name: name, Path: path})
	}
	if len(students) == 0 {
		return nil, fmt.Errorf("%s has no submissions", folder)
	}
	makeNamesUnique(students)
	return students, nil
}

// makeNamesUnique gives students with the same name their whole file name, and then a
// number. It ignores case and Unicode form, as some file systems do.
func makeNamesUnique(students []Student) {
	key := func(name string) string { return strings.ToLower(norm.NFC.String(name)) }
	uses := map[string]int{}
	for _, s := range students {
		uses[key(s.Name)]++
	}
	taken := map[string]bool{}
	for i, s := range students {
		if uses[key(s.Name)] > 1 {
			s.Name = filepath.Base(s.Path)
		}
		name := s.Name
		for number := 2; taken[key(name)]; number++ {
			name = fmt.Sprintf("%s (%d)", s.Name, number)
		}
		taken[key(name)] = true
		students[i].Name = name
	}
}

// Class says how to mark a class.
type Class struct {
	Checker *submission.Checker
	// Options.Workers limits the runs in parallel, over all submissions.
	Options check.Options
	// Out is the folder for the results, from CreateOutputFolder.
	Out string
	// Progress, if not nil, is told how many submissions are done, and how much of the whole
	// work, from 0 to 1. Calls do not overlap.
	Progress func(done int, fraction float64)
}

// Mark sets every student's result. It writes their feedback as soon as it is known, and
// marks.csv at the end. If the context ends, the remaining students are Unfinished.
//
// No error stops the other submissions. Mark returns a failure to write or a
// submission.SetupError if there was one, or else an error if any student has no score.
func (c Class) Mark(ctx context.Context, students []Student) error {
	// Submissions in parallel use the cores better than runs in parallel: building and
	// shrinking take one core, and a program's runs cannot interfere with each other.
	workers := max(1, min(c.Options.Workers, len(students)))
	progress := &progress{report: c.Progress, fractions: make([]float64, len(students))}
	errs := make([]error, len(students))
	queue := make(chan int)
	var running sync.WaitGroup
	for range workers {
		running.Go(func() {
			for i := range queue {
				options := c.Options
				options.Workers = max(1, c.Options.Workers/workers)
				options.Progress = func(_ string, done, total int) { progress.advance(i, float64(done)/float64(total)) }
				errs[i] = c.markOne(ctx, &students[i], options)
				progress.finish(i)
			}
		})
	}
	for i := range students {
		queue <- i
	}
	close(queue)
	running.Wait()
	return cmp.Or(writeMarks(c.Out, students), cmp.Or(errs...), countUnfinished(students))
}

func countUnfinished(students []Student) error {
	unfinished := 0
	for _, student := range students {
		if !student.Result.HasScore() {
			unfinished++
		}
	}
	if unfinished == 0 {
		return nil
	}
	return fmt.Errorf("no score for %d of %d submissions", unfinished, len(students))
}

func (c Class) markOne(ctx context.Context, student *Student, options check.Options) error {
	if ctx.Err() != nil {
		student.Result = check.NotRun(c.Checker.Cases, check.Unfinished, check.WhyStopped(ctx))
		return nil
	}
	result, err := c.Checker.Check(ctx, student.Path, options)
	if _, ok := errors.AsType[submission.SetupError](err); !ok {
		err = nil // it concerns only this submission, and is in its result
	}
	writeErr := writeFeedback(c.Out, student.Name, result)
	// The outputs are not needed again, and could take 16 MiB for each student.
	result.Cases = nil
	student.Result = result
	return cmp.Or(err, writeErr)
}

// progress adds up the progress of the submissions.
type progress struct {
	report func(done int, fraction float64)

	mutex     sync.Mutex
	fractions []float64
	done      int
}

func (p *progress) advance(student int, fraction float64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	// The stages after the first count from 0 again.
	p.fractions[student] = max(p.fractions[student], fraction)
	if p.report == nil {
		return
	}
	total := 0.0
	for _, f := range p.fractions {
		total += f
	}
	p.report(p.done, total/float64(len(p.fractions)))
}

func (p *progress) finish(student int) {
	p.mutex.Lock()
	p.done++
	p.mutex.Unlock()
	p.advance(student, 1)
}
