package cases

import (
	"crypto/sha256"
	"encoding/hex"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"arcade/tracker"
	"arcade/tracker/check/internal/plain"
)

func builtIn(t *testing.T, problem int) []Case {
	t.Helper()
	all, err := BuiltIn(problem)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

var plainFile = regexp.MustCompile(`^\d+\n([A-Z]( -?\d+){3}( [!-~]+)+\n)*(\d+\n([A-Za-z]\w*( -?\d+){2}\n)*){2}$`)

// explanation returns the tracker's explanation of every move.
func explanation(t *testing.T, world plain.World, variant plain.RuleVariant) string {
	t.Helper()
	var lines strings.Builder
	if _, err := world.Track(variant, func(line string) { lines.WriteString(line + "\n") }); err != nil {
		t.Fatal(err)
	}
	return lines.String()
}

func TestCasesArePlainAndKeepToTheirProblem(t *testing.T) {
	t.Parallel()
	numbers := regexp.MustCompile(`-?\d{9,}`)
	for problem := 1; problem <= 3; problem++ {
		all := builtIn(t, problem)
		if len(all) <= 15 {
			t.Errorf("problem %d has only %d built-in cases", problem, len(all))
		}
		all = slices.DeleteFunc(all, func(c Case) bool { return c.World.Problem() < problem }) // seen already
		for number := range 25 {
			all = append(all, Random(problem, 0, number))
		}
		for _, c := range all {
			text := c.World.Text()
			for rule := range tracker.None {
				text += explanation(t, c.World, plain.RuleVariant{Rule: rule, Order: tracker.MeetFirst})
			}
			text += explanation(t, c.World, plain.RuleVariant{})
			for _, digits := range numbers.FindAllString(text, -1) {
				if n, _ := strconv.ParseInt(digits, 10, 64); n > math.MaxInt32 || n < math.MinInt32 {
					t.Errorf("%s reaches %d", c.Name, n)
				}
			}
			meets := strings.Contains(text, "meets")
			if !plainFile.MatchString(c.World.Text()) || c.World.Problem() > problem || meets && problem < 3 {
				t.Errorf("%s is not a plain case of problem %d:\n%s", c.Name, problem, text)
			}
		}
	}
}

func TestRandomWorldsAreEventful(t *testing.T) {
	minimums := map[string]int{`collects.*collects`: 40, `meets.*meets`: 40, `falls`: 40, `ignored`: 40, `revived`: 15, `no new letter`: 40}
	for event, want := range minimums {
		pattern := regexp.MustCompile(event)
		worlds := 0
		for number := 1; number <= 100; number++ {
			if pattern.MatchString(explanation(t, Random(3, 0, number).World, plain.RuleVariant{})) {
				worlds++
			}
		}
		t.Log(event, worlds)
		if worlds < want {
			t.Errorf("only %d of 100 worlds have %q", worlds, event)
		}
	}
}

func TestWhatASeedDeals(t *testing.T) {
	const want = "35e70deef590d9ae"
	hash := sha256.New()
	for problem := 1; problem <= 3; problem++ {
		for number := 1; number <= 100; number++ {
			hash.Write([]byte(Random(problem, 0, number).World.Text()))
		}
	}
	if got := hex.EncodeToString(hash.Sum(nil)[:8]); got != want {
		t.Errorf("seed 0 deals other worlds than it did: %s", got)
	}
	if Random(3, 0, 1).World.Text() == Random(3, 1, 1).World.Text() {
		t.Error("seeds 0 and 1 deal the same")
	}
}
