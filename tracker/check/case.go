package check

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"arcade/tracker"
	"arcade/tracker/check/internal/cases"
	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/plain"
	"arcade/tracker/check/internal/rule"
)

// RuleVariant is one interpretation of the exercise: a meeting rule, and whether players
// collect or meet first.
type RuleVariant = plain.RuleVariant

// Case is one input for a program.
type Case struct {
	Name      string
	world     plain.World
	problem   int
	rule      rule.Name // the line of the rubric that it tests
	isBuiltIn bool
	index     int // position among the cases of a check
	// originalStarts has the players of a given file, before their names were made one word.
	originalStarts []tracker.Start
}

// Input returns the case as a tracker file in the plain form.
func (c Case) Input() string { return c.world.Text() }

// Expected returns the output of a correct program.
func (c Case) Expected(variant RuleVariant) (string, error) {
	return c.world.Report(variant)
}

// Problem returns the first problem of the exercise, from 1 to 3, that allows this input.
func (c Case) Problem() int { return c.problem }

// Read makes a case from a tracker file. The notes list the players that were renamed, and
// anything in the file that a beginner's program may not handle.
func Read(name string, in io.Reader, options tracker.Options) (c Case, notes []string, err error) {
	file, err := plain.Load(in, options)
	if err != nil {
		return Case{}, nil, err
	}
	world := file.World()
	return Case{Name: name, world: world, problem: world.Problem(), rule: rule.OtherCases, originalStarts: file.OriginalStarts}, file.Notes, nil
}

// Disagreement compares someone's expected output for a case from Read with the rules.
// It describes the first difference, or returns "" if the output is right under any variant
// that the options allow.
func (c Case) Disagreement(output string, options Options) string {
	original := c.world
	original.Starts = c.originalStarts
	variants := options.allowedVariants()
	for _, variant := range variants {
		for _, world := range []plain.World{c.world, original} {
			if report, err := world.Report(variant); err == nil && compare.Same(report, output) {
				return ""
			}
		}
	}
	report, err := original.Report(variants[0])
	if err != nil {
		return "" // Check reports the overflow
	}
	report, output = compare.Normalize(report), compare.Normalize(output)
	_, line := compare.Describe(report, output)
	return fmt.Sprintf("line %d has %s, but the rules give %s", line+1, quoteLine(output, line), quoteLine(report, line))
}

func quoteLine(text string, index int) string {
	lines := strings.Split(text, "\n")
	if index >= len(lines) || lines[index] == "" {
		return "nothing"
	}
	return fmt.Sprintf("`%.80s`", lines[index])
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

// Cases returns the built-in cases up to a problem, the given cases, and some random ones.
// They are sorted by problem, and in that order within each problem.
func Cases(problem int, given []Case, random int, seed uint64) ([]Case, error) {
	builtIn, err := cases.BuiltIn(problem)
	if err != nil {
		return nil, err
	}
	var all []Case
	for _, c := range builtIn {
		all = append(all, Case{Name: c.Name, world: c.World, problem: c.World.Problem(), rule: c.Rule, isBuiltIn: true})
	}
	all = append(all, given...)
	for number := 1; number <= random; number++ {
		c := cases.Random(problem, seed, number)
		all = append(all, Case{Name: c.Name, world: c.World, problem: c.World.Problem(), rule: c.Rule})
	}
	slices.SortStableFunc(all, func(a, b Case) int { return a.problem - b.problem })
	return all, nil
}
