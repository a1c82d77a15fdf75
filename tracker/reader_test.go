package tracker

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"arcade/tracker/printable"

	"golang.org/x/text/encoding/unicode"
)

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func casePaths(t testing.TB, pattern string) []string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join("testdata", pattern))
	if len(paths) == 0 {
		t.Fatalf("no files match %s", pattern)
	}
	return paths
}

func reportOf(w *World) string {
	var out strings.Builder
	_ = w.WriteReport(&out)
	return out.String()
}

// tracked is a file's report, or its error.
func tracked(in io.Reader, rule Rule) string {
	world, err := Track(in, Options{Rule: rule, At: End}, nil)
	if err != nil {
		return Describe("f", err)
	}
	return reportOf(world)
}

func TestRuleCases(t *testing.T) {
	for _, path := range casePaths(t, "rules/*.out") {
		name, ruleName, _ := strings.Cut(strings.TrimSuffix(path, ".out"), ".")
		rule, _ := ParseRule(ruleName)
		if got := tracked(strings.NewReader(read(t, name+".txt")), rule); got != read(t, path) {
			t.Errorf("%s:\n%s", path, got)
		}
	}
}

func TestTypedCases(t *testing.T) {
	want := read(t, "testdata/typed/all.out")
	for _, path := range casePaths(t, "typed/*.txt") {
		if got := tracked(iotest.OneByteReader(strings.NewReader(read(t, path))), Effects); got != want {
			t.Errorf("%s, a byte at a time:\n%s", path, got)
		}
	}
}

func TestSingleCases(t *testing.T) {
	for _, path := range casePaths(t, "single/*.txt") {
		name := strings.TrimSuffix(path, ".txt")
		encoding, _ := ParseEncoding(filepath.Base(name)) // a case that needs one is named for it
		world, err := Track(strings.NewReader(read(t, path)), Options{At: End, Encoding: encoding}, nil)
		if err != nil || reportOf(world) != read(t, name+".out") {
			t.Errorf("%s: %v, %+v", path, err, world)
		}
	}
}

func TestTypedCasesMixed(t *testing.T) {
	want := read(t, "testdata/typed/all.out")
	encoders := map[string]func(string) (string, error){
		"UTF-8":     unicode.UTF8.NewEncoder().String,
		"UTF-8 BOM": unicode.UTF8BOM.NewEncoder().String,
		"UTF-16BE":  unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String,
	}
	for _, path := range casePaths(t, "typed/*.txt") {
		if regexp.MustCompile("bom|utf-16").MatchString(path) {
			continue
		}
		for _, ending := range []string{"\n", "\r", "\r\n", " \n\n,,;\n\"# a, b\",,\n"} {
			text := regexp.MustCompile("\r\n?|\n").ReplaceAllString("A title, too\n"+read(t, path), ending)
			for name, encode := range encoders {
				encoded, err := encode(text)
				if err != nil {
					t.Fatal(err)
				}
				if got := tracked(strings.NewReader(encoded), Effects); got != want {
					t.Errorf("%s in %s with %q:\n%s", path, name, ending, got)
				}
			}
		}
	}
}

func TestBrokenCases(t *testing.T) {
	want := map[string]string{} // each line of broken.out has a case's name and its error
	for line := range strings.Lines(read(t, "testdata/broken.out")) {
		name, message, _ := strings.Cut(strings.TrimSpace(line), " ")
		want[name] = message
	}
	for _, path := range casePaths(t, "broken/*.txt") {
		want := want[strings.TrimSuffix(filepath.Base(path), ".txt")]
		if got := tracked(strings.NewReader(read(t, path)), Effects); got != want {
			t.Errorf("%s: %s", path, got)
		}
		if _, err := Load(strings.NewReader(read(t, path)), Options{}); err == nil || Describe("f", err) != want {
			t.Errorf("%s loads with %v", path, err)
		}
	}
}

func TestOddFiles(t *testing.T) {
	long := strings.Repeat("x", 64<<10-len(" 0 0"))
	for _, c := range []struct{ name, file, want string }{
		{"a name with a number", "0\n1\nPlayer 2 4 1\n1\nPlayer  2 1 1", "Player 2 (5,2) 99\n"},
		{"no text, and a later #", "2\nA 1 0 1\nB 1 0 1 no  #1\n1\nAl 0 0\n1\nAl 1 0", "+ A (1,0) 1\n+ B (1,0) 1 no  #1\n"},
		{"CSV first seen on a player", "0\n1\n\"#1, Jr\",0,0\n1\n\"#1, Jr\", 1, 0", "#1, Jr (1,0) 99\n"},
		{"quotes in CSV", "2\nA,1,0,1,\"a \"\"b\"\"\"\nB,1,0,1,\"c\" d, e\n1\nAl,0,0\n1\nAl,1,0", "1 a \"b\"\n+ B (1,0) 1 \"c\" d, e\n"},
		{"quotes among tabs", "2\nA\t1\t0\t1\t\"a, b\"\nB\t1\t0\t1\t\"typed\"\n1\n\"Al\"\t\"0\"\t0\n1\nAl\t1\t0", "1 a, b\n+ B (1,0) 1 typed\n"},
		{"an empty cell", "1\nA,,0,1\n0\n0", "f:2: x is missing"},
		{"exact beats folded", "0\n2\nal 0 0\nAl 5 5\n1\nAl 1 0", "al (0,0) 100\nAl (6,5) 99\n"},
		{"two fit", "0\n2\nal 0 0\nAl 5 5\n1\nAL 1 0", "f:6: `AL` could be `al` or `Al`"},
		{"a botched count", "2 charms\nA 1 0 1\nB 1 0 1\n1\nAl 0 0\n0", "f:2: this line is ambiguous. Either it is a charm"},
		{"no count", "hello", "f:1: there is no count"},
		{"too many charms", "1\nA 1 0 1\nB 1 0 1\n0\n0", "f:3: expected the number of players, not `B 1 0 1`"},
		{"no moves part", "0\n1\nAl 0 0\n\n", "f:3: the file ends here, before the number of moves"},
		{"a bad cell", "1\nA;1;x;1;b c d e\n0\n0", "f:2: y must be a whole number, not `x`"},
		{"an open quote", "1\nA,1,0,1,\"two\nlines\"\n0\n0", "f:2: a quoted cell is not closed"},
		{"no name", "0\n1\n4 1\n0", "f:3: a player needs a name"},
		{"the ends of the range", "0\n1\nAl 9223372036854775807 0\n1\nAl -9223372036854775808 0", "Al (-1,0) 99\n"},
		{"past the range", "0\n1\nAl 0 0\n1\nAl 9223372036854775808 0", "f:5: the change in x is outside the 64-bit range"},
		{"too many players", "0\n1000001", "f:2: 1000001 players is over the limit of 1,000,000"},
		{"the longest line", "0\n1\n" + long + " 0 0\n0", "x (0,0) 100\n"},
		{"a longer one", "0\n1\nx" + long + " 0 0\n0", "f:3: the line is longer than the limit of 64 KiB"},
		{"escape codes", "0\n1\n\x1b[2J\u009b\u202e 0 0\n0", `\x1b[2J\u009b\u202e (0,0)`},
	} {
		if got := tracked(strings.NewReader(c.file), Effects); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %.200q, want %q", c.name, got, c.want)
		}
	}
}

func TestOnlyTheReplayLimitsMoves(t *testing.T) {
	const file = "0\n0\n10000001\n"
	if _, err := Load(strings.NewReader(file), Options{}); err == nil || !strings.Contains(err.Error(), "limit of 10,000,000") {
		t.Errorf("Load: %v", err)
	}
	if got := tracked(strings.NewReader(file), Effects); !strings.Contains(got, "ends after 0") {
		t.Errorf("Track: %s", got)
	}
}

func TestAFailedReadIsNotAnEnd(t *testing.T) {
	broken := errors.New("disk on fire")
	in := io.MultiReader(strings.NewReader("0\n1\nAl 0 0\n1\nAl 1 1"), iotest.ErrReader(broken))
	if _, err := Track(in, Options{At: End}, nil); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func FuzzReader(f *testing.F) {
	for _, path := range casePaths(f, "*/*.txt") {
		f.Add([]byte(read(f, path)), uint8(0))
	}
	f.Fuzz(func(t *testing.T, file []byte, ruleNumber uint8) {
		rule := Rule(ruleNumber % 4)
		got := tracked(bytes.NewReader(file), rule)
		if strings.ContainsFunc(strings.ReplaceAll(got, "\n", ""), printable.Harmful) {
			t.Fatalf("harmful output %q", got)
		}
		timeline, err := Load(bytes.NewReader(file), Options{Rule: rule, At: End})
		if err != nil {
			if _, ok := errors.AsType[*FileError](err); !ok || !strings.HasPrefix(got, "f:") {
				t.Fatalf("Load fails with %v, and Track gives %q", err, got)
			}
			return
		}
		if loaded := reportOf(timeline.World); loaded != got {
			t.Fatalf("Load gives %q, and Track %q", loaded, got)
		}
	})
}
