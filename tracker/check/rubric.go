package check

import (
	"math"
	"slices"

	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/rule"
)

// Rule is one line of the rubric.
type Rule struct {
	Name rule.Name
	// Problem is the problem that the rule belongs to, or 0 for a deduction.
	Problem int
	// Text states the rule.
	Text string
	// Topic completes the sentence "14 students miss ...".
	Topic string
	// Points is what a failure costs, out of 100. The problems share the 100 points
	// equally, and so do the rules of each problem.
	Points float64
}

// IsDeduction reports whether the line can only take points away.
func (r Rule) IsDeduction() bool { return r.Problem == 0 }

var rubric = []Rule{
	{Name: rule.Report, Problem: 1, Topic: "part of the report", Text: "The report lists the player's position, health and charms"},
	{Name: rule.Move, Problem: 1, Topic: "how a move works", Text: "A move changes x and y, and costs 1 health"},
	{Name: rule.CannotMove, Problem: 1, Topic: "when a player cannot move", Text: "A player with less than 1 health cannot move"},
	{Name: rule.Collect, Problem: 1, Topic: "how charms are picked up", Text: "Moving onto a charm picks it up and adds its effect"},

	{Name: rule.Players, Problem: 2, Topic: "how several players are tracked", Text: "Each player is tracked separately, and listed in input order"},
	{Name: rule.CharmRemoved, Problem: 2, Topic: "that a charm leaves the map", Text: "A charm that is picked up leaves the map"},
	{Name: rule.OnePerLetter, Problem: 2, Topic: "that a held letter is not picked up", Text: "A player leaves a charm whose letter they already hold"},

	{Name: rule.Meet, Problem: 3, Topic: "who meets whom", Text: "The mover meets every other player on the cell"},
	{Name: rule.Effects, Problem: 3, Topic: "the effects of a meeting", Text: "In a meeting, the effects of the charms add up"},
	{Name: rule.Immunity, Problem: 3, Topic: "immunity", Text: "A player is immune to the letters that they hold"},
	{Name: rule.Revival, Problem: 3, Topic: "that a player can recover", Text: "A player raised above 0 health can move again"},

	{Name: rule.Layout, Points: 3, Topic: "the layout", Text: "The output is the report and nothing else, in the right layout"},
	{Name: rule.OtherCases, Points: 5, Topic: "the other cases", Text: "Large, random and given inputs show no other mistake"},
}

func ruleNamed(name rule.Name) Rule {
	return rubric[slices.IndexFunc(rubric, func(r Rule) bool { return r.Name == name })]
}

// rubricUpTo returns the lines that apply up to a problem, with their points.
func rubricUpTo(lastProblem int) []Rule {
	lines := slices.DeleteFunc(slices.Clone(rubric), func(r Rule) bool { return r.Problem > lastProblem })
	rulesIn := map[int]int{}
	for _, line := range lines {
		rulesIn[line.Problem]++
	}
	for i, line := range lines {
		if !line.IsDeduction() {
			lines[i].Points = 100 / float64(lastProblem*rulesIn[line.Problem])
		}
	}
	return lines
}

// RuleResult says whether a program meets one line of the rubric. Every line of an
// Unfinished check is Skipped. So is a deduction that the check could not decide, which
// then costs nothing.
type RuleResult struct {
	Rule
	Status Status
}

// grade decides each line of the rubric.
func (c *checker) grade(candidates []candidate) (results []RuleResult) {
	lines := rubricUpTo(c.lastProblem())
	broken := map[rule.Name]bool{} // by a layout error or a known mistake
	for _, found := range candidates {
		broken[found.breaks] = true
	}
	// Follow-through credit is safe only if each mistake costs a line of this rubric.
	followThrough := c.confirmed && !slices.ContainsFunc(c.deviations(), func(d deviation) bool {
		return !broken[d.rule] || ruleNamed(d.rule).Problem > c.lastProblem()
	})
	for _, line := range lines {
		var status Status
		switch {
		case c.cancelled:
			status = Skipped
		case broken[line.Name]:
			status = Failed
		case line.Name == rule.Layout:
			status = c.gradeLayout()
		case line.Name == rule.OtherCases:
			status = c.gradeOtherCases(results, followThrough)
		default:
			status = c.gradeRule(line.Name, followThrough)
		}
		results = append(results, RuleResult{line, status})
	}
	return results
}

// gradeRule passes a rule if the program got all of its cases right.
//
// One mistake can spoil the cases of many rules: a program that cuts a charm's text short
// fails every case with a charm in it. So, as a teacher would, it gives follow-through
// credit when the wrong outputs are fully explained by known mistakes in other rules,
// provided that the outputs still demonstrate this rule.
func (c *checker) gradeRule(name rule.Name, followThrough bool) Status {
	outcomes := c.outcomesOf(name)
	if len(outcomes) < c.casesOf(name) || slices.ContainsFunc(outcomes, func(o outcome) bool { return o.got.Exit != Finished }) {
		return Failed
	}
	if !slices.ContainsFunc(outcomes, outcome.isWrong) {
		return Passed
	}
	demonstrates := func(o outcome) bool { return c.hypothesis.Demonstrates(name, o.world) }
	if followThrough && slices.ContainsFunc(outcomes, demonstrates) {
		return Passed
	}
	return Failed
}

// gradeLayout is called if no layout error was found. That is a pass only if the program
// printed something that could be recognized as a report.
func (c *checker) gradeLayout() Status {
	if slices.ContainsFunc(c.outcomes, func(o outcome) bool { return o.got.Exit == Finished && compare.StartsWithRow(o.report.Text) }) {
		return Passed
	}
	return Skipped
}

// gradeOtherCases makes sure that a failure in a case outside the rules costs something,
// without charging twice for one mistake. Such a case counts only if the program passed
// every rule up to that case's problem, and no known mistake explains it.
func (c *checker) gradeOtherCases(rules []RuleResult, followThrough bool) Status {
	outcomes := c.outcomesOf(rule.OtherCases)
	status := Passed
	if len(outcomes) < c.casesOf(rule.OtherCases) {
		status = Skipped
	}
	for _, o := range outcomes {
		if o.isRight() {
			continue
		}
		mayExplain := func(r RuleResult) bool { return r.Status == Failed && !r.IsDeduction() && r.Problem <= o.problem }
		isExplained := followThrough && o.got.Exit == Finished
		if !isExplained && !slices.ContainsFunc(rules, mayExplain) {
			return Failed
		}
		status = Skipped
	}
	return status
}

func (c *checker) casesOf(name rule.Name) (total int) {
	for _, one := range c.cases {
		if one.rule == name {
			total++
		}
	}
	return total
}

func (c *checker) outcomesOf(name rule.Name) []outcome {
	return slices.DeleteFunc(slices.Clone(c.outcomes), func(o outcome) bool { return o.rule != name })
}

// score sets the rubric of a result, and the scores that follow from it.
func (r *Result) score(rubric []RuleResult) {
	r.Rubric = rubric
	problems := float64(len(r.Problems))
	for _, line := range rubric {
		switch {
		case line.IsDeduction() && line.Status == Failed:
			r.Score -= line.Points
		case !line.IsDeduction() && line.Status == Passed:
			r.Score += line.Points
			r.Problems[line.Problem-1].Score += line.Points * problems
		}
	}
	r.Score = roundDown(max(r.Score, 0))
	for i := range r.Problems {
		r.Problems[i].Score = roundDown(r.Problems[i].Score)
	}
}

// roundDown rounds down to a tenth.
func roundDown(score float64) float64 {
	const slack = 1e-9 // the sum for 100 may come out as 99.999…
	return math.Floor(score*10+slack) / 10
}
