package check_test

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"arcade/tracker"
	"arcade/tracker/check"
)

// causeOf maps each of the student's bugs to words that its cause must contain.
var causeOf = map[string]string{
	"name != name":                    "no move has any effect",
	"fallen collects":                 "cannot move still picked up a charm",
	"screen y":                        "change in y was subtracted",
	"pays nothing":                    "a move did not cost 1 health",
	"pays by distance":                "for each step",
	"skips 0 0":                       "0 0 had no effect",
	"no check for fallen":             "less than 1 health still moved",
	"< 0":                             "exactly 0 health still moved",
	"<= 1":                            "exactly 1 health did not move",
	"pays first":                      "cannot move still lost health",
	"break for continue":              "the moves of everyone else were ignored",
	"dead flag":                       "could not move again",
	"no check for held":               "picked up a letter that they already hold",
	"removes held":                    "left the map although",
	"removes while looping":           "changed during a loop",
	"map by letter":                   "with one letter, only the last",
	"never removes":                   "stayed on the map",
	"collects at start":               "that they started on",
	"checks health before collecting": "last point of health",
	"no meetings":                     "did not meet",
	"break after one player":          "only the first of several",
	"skips fallen others":             "did not meet a player who has less than 1",
	"checks health before meeting":    "dropped below 1 during the move",
	"no immunity":                     "should be immune",
	"meeting backwards":               "went the wrong way",
	"loot acts":                       "stolen charm changed the health",
	"tree map of players":             "listed by name",
	"tree map of charms":              "listed by letter",
	"hides fallen":                    "left out of the report",
	"one word of text":                "after its first word",
	"charms travel":                   "at its holder's position",
	"== 0":                            "negative health still moved",
	"owns looks at the first":         "only at their first charm",
	"owns looks at the last":          "only at their last charm",
	"one bag for all":                 "share one list of charms",
	"sum not reset":                   "not reset between one player and the next",
	"index stays 0":                   "made by the first player",
	"Integer ==":                      "did not meet on a cell with large coordinates",
}

func correctStudents() (all []student) {
	for _, encounter := range []string{"effects", "mutual", "steal"} {
		all = append(all, student{encounter: encounter}, student{encounter: encounter, meetFirst: true})
	}
	return all
}

func (s student) with(bugs ...string) student {
	s.bugs = bugs
	return s
}

func (s student) variant(t *testing.T) check.RuleVariant {
	rule, err := tracker.ParseRule(s.encounter)
	if err != nil {
		t.Fatal(err)
	}
	if s.meetFirst {
		return check.RuleVariant{Rule: rule, Order: tracker.MeetFirst}
	}
	return check.RuleVariant{Rule: rule}
}

func casesOf(t testing.TB, problem, random int, given ...check.Case) []check.Case {
	t.Helper()
	cases, err := check.Cases(problem, given, random, 0)
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

// smallCases leaves out the large built-in cases, which take most of the time.
func smallCases(t testing.TB, problem, random int, given ...check.Case) []check.Case {
	t.Helper()
	isLarge := func(c check.Case) bool {
		return strings.Contains(c.Name, "-be-many") || strings.Contains(c.Name, "crowd-may-be")
	}
	return slices.DeleteFunc(casesOf(t, problem, random, given...), isLarge)
}

func runCheck(t testing.TB, cases []check.Case, program check.Program, options check.Options) check.Result {
	t.Helper()
	result, err := check.Check(t.Context(), cases, program, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func causes(result check.Result) (all []string) {
	for _, failure := range result.Failures {
		all = append(all, failure.Cause)
	}
	return all
}

// wantDiagnosis checks that each bug is named once, that nothing else is, and that the
// examples are real and short.
func wantDiagnosis(t *testing.T, s student, result check.Result) {
	t.Helper()
	for _, bug := range s.bugs {
		names := func(cause string) bool { return strings.Contains(cause, causeOf[bug]) }
		if !slices.ContainsFunc(causes(result), names) || len(result.Failures) != len(s.bugs) {
			t.Errorf("%+v: the causes are %q", s, causes(result))
			return
		}
	}
	wantProof(t, s, result)
}

var foreignWords = regexp.MustCompile(`jump|\bfall|\bfell`)

func wantProof(t *testing.T, s student, result check.Result) {
	t.Helper()
	lines := 0
	for _, failure := range result.Failures {
		right := student{encounter: result.Variant.Rule.String(), meetFirst: result.Variant.Order == tracker.MeetFirst}
		if failure.Got.Stdout != s.solve(failure.Input) || failure.Expected != right.solve(failure.Input) || failure.Expected == failure.Got.Stdout {
			t.Errorf("%+v: this is no proof: %+v", s, failure)
		}
		if text := failure.Cause + failure.Explanation; foreignWords.MatchString(text) {
			t.Errorf("%+v: the exercise has other words than %q", s, text)
		}
		previous := lines
		lines = strings.Count(failure.Input, "\n")
		if lines > 14 || lines < previous || failure.Runs > check.ShrinkRuns {
			t.Errorf("%+v: %d lines after %d, in %d runs", s, lines, previous, failure.Runs)
		}
	}
}

func TestEveryValidVariantPassesAndIsReported(t *testing.T) {
	t.Parallel()
	cases := casesOf(t, 3, 30)
	for _, s := range correctStudents() {
		result := runCheck(t, cases, s.program, check.Options{Problem: 3})
		if result.Passed != len(cases) || len(result.Failures) > 0 || result.Variant != s.variant(t) {
			t.Errorf("%+v: %+v", s, result)
		}
	}
}

func TestBuiltInCasesAloneNameEveryBug(t *testing.T) {
	t.Parallel()
	cases := smallCases(t, 3, 0)
	for i, bug := range slices.Sorted(maps.Keys(causeOf)) {
		t.Run(bug, func(t *testing.T) {
			t.Parallel()
			// Each bug is tried under the default variant, and under one of the others.
			for _, variant := range []int{0, 1 + i%5} {
				s := correctStudents()[variant].with(bug)
				if bug == "loot acts" {
					s.encounter = "steal"
				}
				result := runCheck(t, cases, s.program, check.Options{Problem: 3})
				wantDiagnosis(t, s, result)
				// With these bugs, two readings can print the same for every file.
				hidesVariant := bug == "name != name" || bug == "no meetings" || bug == "one bag for all" || bug == "index stays 0" || bug == "meeting backwards" || bug == "collects at start" && s.encounter == "effects"
				if result.Variant != s.variant(t) && !hidesVariant {
					t.Errorf("%+v is said to have the reading %v", s, result.Variant)
				}
			}
		})
	}
}

// Bugs of one group hide each other, so a program gets at most one from each.
var bugGroups = [][]string{
	{"no check for fallen", "< 0", "pays first", "break for continue", "dead flag", "skips 0 0"},
	{"no check for held", "removes held", "removes while looping", "never removes"},
	{"collects at start", "checks health before collecting"},
	{"break after one player", "skips fallen others", "checks health before meeting", "no immunity"},
	{"tree map of players", "tree map of charms", "one word of text", "charms travel"},
}

func TestSeveralBugsAtOnceAreEachNamed(t *testing.T) {
	t.Parallel()
	cases := smallCases(t, 3, 20)
	rng := rand.New(rand.NewPCG(1, 2))
	for round := range 12 {
		s := correctStudents()[round%6]
		for _, group := range rng.Perm(len(bugGroups))[:2+round%4] {
			s.bugs = append(s.bugs, bugGroups[group][rng.IntN(len(bugGroups[group]))])
		}
		wantDiagnosis(t, s, runCheck(t, cases, s.program, check.Options{Problem: 3}))
	}
}

func TestUnknownBugsAreDescribedAndNotGuessedAt(t *testing.T) {
	t.Parallel()
	cases := smallCases(t, 3, 20)
	for bug, want := range map[string]string{
		"starts with 50":       "a player's health is wrong on a file with no moves",
		"curses count twice":   "a player's health is wrong after a move onto a charm",
		"big crowds hurt":      "a player's health is wrong after a move onto another player",
		"y += dx":              "a player is in the wrong position after a move to an empty cell",
		"copies to each other": "a player's health is wrong and they have an extra charm after a move onto both a charm and another player",
	} {
		s := student{encounter: "effects"}.with(bug)
		result := runCheck(t, cases, s.program, check.Options{Problem: 3})
		if !slices.Equal(causes(result), []string{want}) || !result.Failures[0].Unexplained {
			t.Errorf("%s: the causes are %q", bug, causes(result))
		}
		wantProof(t, s, result)
	}
}

func TestAnUnknownBugKeepsAKnownOneFromBeingNamed(t *testing.T) {
	t.Parallel()
	s := student{encounter: "mutual"}.with("big crowds hurt", "no check for held")
	result := runCheck(t, smallCases(t, 3, 20), s.program, check.Options{Problem: 3})
	want := []string{"a player's health is wrong and they have an extra charm after a move onto a charm"}
	if !slices.Equal(causes(result), want) || result.Variant.Rule != tracker.Mutual {
		t.Errorf("the causes are %q, under %v", causes(result), result.Variant)
	}
	wantProof(t, s, result)
}

func TestAnotherWayWithPilesPassesUnlessExact(t *testing.T) {
	t.Parallel()
	cases := smallCases(t, 3, 20)
	for _, bugs := range [][]string{{"break after one charm"}, {"map by cell"}, {"loops backwards"}, {"loops backwards", "break after one charm"}} {
		s := correct.with(bugs...)
		result := runCheck(t, cases, s.program, check.Options{Problem: 3})
		if result.Passed != len(cases) || result.Score != 100 || len(result.Notes) != 1 || !strings.Contains(result.Notes[0], "several charms on a cell") {
			t.Errorf("%q: %q, with the notes %q", bugs, causes(result), result.Notes)
		}
		exact := runCheck(t, cases, s.program, check.Options{Problem: 3, Exact: true})
		if len(exact.Failures) != len(bugs) || exact.Failures[0].Unexplained {
			t.Errorf("%q with Exact: %q", bugs, causes(exact))
		}
	}
	result := runCheck(t, cases, correct.with("map by cell", "< 0").program, check.Options{Problem: 3})
	if len(result.Failures) != 1 || !strings.Contains(result.Failures[0].Cause, causeOf["< 0"]) {
		t.Errorf("beside a mistake: %q", causes(result))
	}
}

func TestALimitOnSizeIsFoundAndShrunkToIt(t *testing.T) {
	t.Parallel()
	result := runCheck(t, casesOf(t, 2, 0), correct.with("room for 100 players").program, check.Options{Problem: 2})
	if !slices.Equal(causes(result), []string{"the wrong players are listed on a file with 101 players"}) || result.Failures[0].Runs > 100 {
		t.Errorf("the causes are %q", causes(result))
	}
}

func TestEarlierProblemsAskNoMoreThanTheySay(t *testing.T) {
	t.Parallel()
	for problem, excused := range map[int][]string{1: {"no check for held", "no meetings"}, 2: {"no meetings"}} {
		s := student{encounter: "effects"}.with(excused...)
		result := runCheck(t, smallCases(t, problem, 50), s.program, check.Options{Problem: problem})
		if result.Failed > 0 {
			t.Errorf("problem %d: %q", problem, causes(result))
		}
	}
}

func TestRequiredVariant(t *testing.T) {
	t.Parallel()
	cases := smallCases(t, 3, 10)
	effects, none, collectFirst := tracker.Effects, tracker.None, tracker.CollectFirst
	tests := []struct {
		student student
		options check.Options
		want    []string
	}{
		{student{encounter: "none"}, check.Options{}, []string{"players on the same cell had no effect on each other, as if they did not meet"}},
		{student{encounter: "none"}, check.Options{Rule: &none}, nil},
		{student{encounter: "effects", meetFirst: true}, check.Options{Rule: &effects}, nil},
		{student{encounter: "effects"}, check.Options{Rule: &none}, []string{"meetings follow the rule `effects`, but `none` was asked for"}},
		{student{encounter: "steal"}, check.Options{Rule: &effects}, []string{"meetings follow the rule `steal`, but `effects` was asked for"}},
		{
			student{encounter: "mutual", meetFirst: true}, check.Options{Order: &collectFirst},
			[]string{"the mover met the others before collecting, but `collect-first` was asked for"},
		},
	}
	for _, test := range tests {
		result := runCheck(t, cases, test.student.program, test.options)
		if !slices.Equal(causes(result), test.want) {
			t.Errorf("%+v: the causes are %q", test.student, causes(result))
		}
		wantProof(t, test.student, result)
	}
}
