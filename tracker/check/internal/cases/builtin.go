// Package cases provides the test inputs: built-in cases, which each test one rule, and
// random ones.
package cases

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"arcade/tracker"
	"arcade/tracker/check/internal/plain"
	"arcade/tracker/check/internal/rule"
)

// Case is a world with a name.
type Case struct {
	Name string
	// Rule is the rule that the case tests.
	Rule  rule.Name
	World plain.World
}

// Each of these files is a list of cases. A case is a line "== NAME RULE" followed by a
// tracker file. The names are the file names that "arcade cases" writes, so they must not change.
//
//go:embed *.txt
var files embed.FS

// BuiltIn returns the built-in cases up to a problem, with the large ones last.
func BuiltIn(problem int) ([]Case, error) {
	var all []Case
	for _, file := range []string{"report.txt", "moving.txt", "collecting.txt", "meeting.txt", "encounters.txt", "values.txt"} {
		text, err := files.ReadFile(file)
		if err != nil {
			return nil, err
		}
		for _, entry := range strings.Split(string(text), "== ")[1:] {
			c, err := parse(entry)
			if err != nil {
				return nil, err
			}
			all = append(all, c)
		}
	}
	all = append(all, large()...)
	return slices.DeleteFunc(all, func(c Case) bool { return c.World.Problem() > problem }), nil
}

func parse(entry string) (Case, error) {
	header, file, _ := strings.Cut(entry, "\n")
	name, tested, _ := strings.Cut(strings.TrimSpace(header), " ")
	world, _, err := plain.Read(strings.NewReader(file), tracker.Options{})
	if err != nil {
		return Case{}, fmt.Errorf("the built-in case %s: %w", name, err)
	}
	return Case{Name: name, Rule: rule.Name(tested), World: world}, nil
}
