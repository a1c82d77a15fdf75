// Package rule names the lines of the rubric. Each built-in case tests one of them, and
// each known mistake breaks one.
package rule

// Name identifies a rule in JSON and in marks.csv.
type Name string

// The rules of the exercise.
const (
	Report     Name = "report"
	Move       Name = "move"
	CannotMove Name = "cannot-move"
	Collect    Name = "collect"

	Players      Name = "players"
	CharmRemoved Name = "charm-removed"
	OnePerLetter Name = "one-per-letter"

	Meet     Name = "meet"
	Effects  Name = "effects"
	Immunity Name = "immunity"
	Revival  Name = "revival"
)

// The deductions.
const (
	Layout     Name = "layout"
	OtherCases Name = "other-cases"
)
