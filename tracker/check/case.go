package check

import (
	"io"

	"arcade/tracker"
	"arcade/tracker/check/internal/cases"
	"arcade/tracker/check/internal/plain"
)

// Reading is one way to read the exercise.
type Reading struct {
	Rule  tracker.Rule
	Order tracker.Order
}

// Case is one input for a program.
type Case struct {
	Name  string
	rule  string // the sentence that a built-in case tests; no other case has one
	world plain.World
}

func (c Case) isBuiltIn() bool { return c.rule != "" }

// Input is the case as a file in the plain form.
func (c Case) Input() string { return c.world.Text() }

// Expected is what a right program prints.
func (c Case) Expected(reading Reading) (string, error) {
	return c.world.Report(plain.Reading(reading))
}

// Problem is the earliest stage of the exercise in which the case may be set, from 1 to 3.
func (c Case) Problem() int { return c.world.Problem() }

// Read makes a case of any file that the tracker accepts. The notes tell which
// names had to change, and what is still not plain.
func Read(name string, in io.Reader, options tracker.Options) (c Case, notes []string, err error) {
	world, notes, err := plain.Read(in, options)
	return Case{Name: name, world: world}, notes, err
}

// Format prints any file that the tracker accepts in the plain form, as Input would,
// in no more memory than a replay of it takes. It prints nothing of a faulty file.
func Format(to io.Writer, in io.Reader, options tracker.Options) (notes []string, err error) {
	file, err := plain.Load(in, options)
	if err != nil {
		return nil, err
	}
	return file.Notes, file.Write(to)
}

// Cases lists a problem's built-in cases, then the given ones, then some random worlds.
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
