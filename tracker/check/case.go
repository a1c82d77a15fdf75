package check

import (
	"io"

	"arcade/tracker"
	"arcade/tracker/check/internal/cases"
	"arcade/tracker/check/internal/plain"
)

// RuleVariant is one interpretation of the exercise: a meeting rule, and whether players
// collect or meet first.
type RuleVariant = plain.RuleVariant

// Case is one input for a program.
type Case struct {
	Name  string
	rule  string // the sentence of the rules that it tests; empty unless it is built in
	world plain.World
}

func (c Case) isBuiltIn() bool { return c.rule != "" }

// Input returns the case as a tracker file in the plain form.
func (c Case) Input() string { return c.world.Text() }

// Expected returns the output of a correct program.
func (c Case) Expected(variant RuleVariant) (string, error) {
	return c.world.Report(variant)
}

// Problem returns the first problem of the exercise, from 1 to 3, that allows this input.
func (c Case) Problem() int { return c.world.Problem() }

// Read makes a case from a tracker file. The notes list the players that were renamed, and
// anything in the file that a beginner's program may not handle.
func Read(name string, in io.Reader, options tracker.Options) (c Case, notes []string, err error) {
	world, notes, err := plain.Read(in, options)
	return Case{Name: name, world: world}, notes, err
}

// Format converts a tracker file to the plain form. It writes nothing if the file has an
// error.
func Format(to io.Writer, in io.Reader, options tracker.Options) (notes []string, err error) {
	file, err := plain.Load(in, options)
	if err != nil {
		return nil, err
	}
	return file.Notes, file.Write(to)
}

// Cases returns the built-in cases up to a problem, then the given cases, then random
// ones.
func Cases(problem int, given []Case, random int, seed uint64) ([]Case, error) {
	builtIn, err := cases.BuiltIn(problem)
	if err != nil {
		return nil, err
	}
	var all []Case
	for _, c := range builtIn {
		all = append(all, Case{c.Name, c.Rule, c.World})
	}
	all = append(all, given...)
	for number := 1; number <= random; number++ {
		c := cases.Random(problem, seed, number)
		all = append(all, Case{Name: c.Name, world: c.World})
	}
	return all, nil
}
