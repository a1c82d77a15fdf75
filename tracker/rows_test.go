package tracker

import (
	"strings"
	"testing"
)

// In these tables ⇥ stands for a tab, and · for a no-break space.
func expectRows(t *testing.T, file string, cases [][2]string) {
	t.Helper()
	unseen := strings.NewReplacer("⇥", "\t", "·", "\u00a0")
	for _, c := range cases {
		text := unseen.Replace(strings.Replace(file, "ROW", c[0], 1))
		if got := tracked(strings.NewReader(text), Effects); !strings.Contains(got, unseen.Replace(c[1])) {
			t.Errorf("%q gives %q, want %q", c[0], got, c[1])
		}
	}
}

func TestPlayerRows(t *testing.T) {
	expectRows(t, "0\n1\nROW\n0\n", [][2]string{
		{"Player 1⇥⇥5", "x is missing: its cell is empty"},
		{"Player 1⇥ ⇥5⇥⇥", "x is missing"},
		{"⇥Player 1⇥5⇥", "y is missing"},
		{`"Player 1"⇥""⇥5`, "x is missing"},
		{"⇥4⇥1⇥⇥", "needs a name"},
		{"Bo,,4,1", "x is missing"},
		{"Bo;4;", "y is missing"},
		{"Player 1⇥⇥4⇥1", "Player 1 (4,1)"},
		{"⇥Bo⇥⇥⇥4⇥⇥1⇥", "Bo (4,1)"},
		{"Bo⇥⇥4 1", "Bo (4,1)"},
		{"Bo 4⇥1", "Bo (4,1)"},
		{"Bo 4 1⇥⇥", "Bo (4,1)"},
		{`"Bo, ""B"""⇥4⇥"1"`, `Bo, "B" (4,1)`},
		{`"Big" Bo⇥4⇥1`, `"Big" Bo (4,1)`},
		{"Smith, Jr,4,1", "Smith, Jr (4,1)"},

		{"Bo⇥1·200⇥-2\u202f000\u202f000", "Bo (1200,-2000000)"},
		{"Bo;1;1·200·300", "Bo (1,1200300)"},
		{`Bo⇥"1,200"⇥"1,200.00"`, "Bo (1200,1200)"},
		{"Bo;1.200.000;1'200", "Bo (1200000,1200)"},
		{"Bo;3,0;1.200,00", "Bo (3,1200)"},
		{"Bo 3.0 -3.00", "Bo (3,-3)"},
		{"Bo 0.000 1200.000", "Bo (0,1200)"},
		{"Bo 3E+00 -1.200e+03", "Bo (3,-1200)"},
		{"Bo 1.234567890123000000e+12 0", "Bo (1234567890123,0)"},
		{"Bo 1.23457E+12 0", "may have rounded `1.23457E+12`; write x with all its digits"},
		{"Bo 1.25E+01 0", "x must be a whole number"},
		{"Bo·1·200", "Bo (1,200)"},
		{"Player·1·200·5", "Player 1 (200,5)"},
		{"Bo 1·200 5", "Either it is the player `Bo 1` at x 200, y 5; if so, separate the fields with tabs. Or it is the player `Bo` at x 1 200, y 5; if so, remove the space"},
		{"Bo,1,200,5", "Either `1,200` is one number"},
		{"Bo 1.200 5", "x is ambiguous: `1.200` could be 1200 or 1.2;"},
		{"Bo,5,-10.000", "y is ambiguous: `-10.000` could be -10000 or -10;"},
		{"Bo;1,200;5", "x is ambiguous"},
		{`"Bo";"1,000";5`, "x is ambiguous"},
		{`Bo,"1,20",5`, "x must be a whole number"},
		{"Bo 3.01 5", "x must be a whole number"},
		{"Bo 3.0.0 5", "x must be a whole number"},
		{"Bo +-3 5", "x must be a whole number"},
		{"Bo⇥1·200⇥two", "y must be a whole number"},
		{"Bo 9223372036854775808.0 5", "outside the 64-bit range"},

		{"Bo \u200e-\u200e4\u200f \u2066+1\u2069", "Bo (-4,1)"},
		{"Bo \u200f 4 1 \u200e", "Bo (4,1)"},
	})
}

func TestCharmRows(t *testing.T) {
	expectRows(t, "1\nROW\n1\nAl 1 2\n1\nAl 0 0\n", [][2]string{
		{"K⇥⇥2⇥8⇥3 wishes", "x is missing"},
		{"K⇥1⇥⇥8⇥3 wishes, or 2, or 1", "y is missing"},
		{"K⇥1⇥2⇥⇥3 wishes", "the effect is missing"},
		{"K⇥1⇥2⇥⇥Kite", "the effect is missing"},
		{"K⇥⇥1⇥⇥2⇥⇥8 Kite", "+ K (1,2) 8 Kite\n"},
		{"K⇥1⇥⇥2⇥8⇥Kite", "+ K (1,2) 8 Kite\n"},
		{"K 1 2 8⇥⇥Kite⇥string", "+ K (1,2) 8 Kite string\n"},
		{"K⇥1⇥2⇥8⇥\"Tis a kite", "+ K (1,2) 8 \"Tis a kite\n"},
		{"K⇥1⇥2⇥8⇥\"Kite\"⇥⇥", "+ K (1,2) 8 Kite\n"},
		{"K 1 2 8 \"Kite\"", "+ K (1,2) 8 \"Kite\"\n"},
		{"K 1 2 8 worth 1·000", "+ K (1,2) 8 worth 1 000\n"},
		{"\u200eK 1 2 \u200e 8 Kite", "+ K (1,2) 8 Kite\n"},
	})
	// The padded count shows that these are a spreadsheet's rows, and were not typed.
	expectRows(t, "1⇥⇥⇥⇥\nROW\n0\n0\n", [][2]string{
		{"K⇥1⇥⇥8⇥3", "y is missing"},
		{"K⇥1⇥2⇥8⇥\"two\nlines\"", "a quoted cell is not closed"},
	})
}

func TestMoveRows(t *testing.T) {
	expectRows(t, "0\n4\nAl 0 0\nAl 1 0 0\nAnne-Marie O'Dell 0 0\n#x\n\"#1\"⇥0⇥0\n1\nROW", [][2]string{
		{"Al 1⇥⇥5", "the change in x is missing"},
		{"Al 1⇥5⇥", "the change in y is missing"},
		{"Al 2⇥⇥5", "Al (2,5)"},
		{"Al 2·000 5", "Al (2000,5)"},
		{"anne–marie o’dell 1 0", "O'Dell (1,0)"},
		{"\"# name\"⇥\"x\"⇥\"y\"\n\"# Al\"⇥1⇥0\n\"#1\"⇥2⇥0\n\"# the end\"⇥\"of it\"", "#1 (2,0)"},
		{"Al 1 0\x1a", "Al (1,0)"},
		{"Al 1 0\r\n\x1a\x1a", "Al (1,0)"},
	})
}

func TestErrorsAmongManyMovesComeInOrder(t *testing.T) {
	// These mix the fast path with the general one.
	before := strings.Repeat("Al 0 0\n# a comment\nal 0 0\n", 100)
	expectRows(t, "0\n2\nAl 0 0\nBo 9223372036854775807 0\n203\n"+before+"ROW", [][2]string{
		{"Bo 1 0\nAl x 0\n\xff\xfe", "f:306: the x of `Bo` would leave"},
		{"Bo 0 0\nAl x 0\n\xff\xfe", "f:307: the change in x must be"},
		{"bo 0 0\nAl 0 0\n\xff\xfe", "f:308: this is not UTF-8"},
		{"bo 0 0\nAl 0 0\nAl 0 0\nAl 0 0\n", "f:309: this would be move 204"},
		{"bo 0 0\nAl 0 0\n", "ends after 202"},
	})
}

func TestCountRows(t *testing.T) {
	expectRows(t, "0\n0\nROW", [][2]string{
		{"2.0,,", "promises 2 moves"},
		{`"1,200",,`, "promises 1200 moves"},
		{"1·200⇥⇥", "promises 1200 moves"},
		{"\u200e2\x1a", "promises 2 moves"},
		{"1.200", "the number of moves is ambiguous"},
		{"1 200", "expected the number of moves"},
	})
}

func TestFoldName(t *testing.T) {
	for _, pair := range [][2]string{{"O'Dell", "o’DELL"}, {"Zoë", "ZOE\u0308"}, {"Straße", "STRASSE"}, {"Mr Fox", "\u200fMr \u00a0Fox"}} {
		if FoldName(pair[0]) != FoldName(pair[1]) {
			t.Errorf("%q and %q differ", pair[0], pair[1])
		}
	}
	if FoldName("Zoë") == FoldName("Zoe") || FoldName("किरण") == FoldName("करण") {
		t.Error("an accent or a vowel sign was dropped")
	}
	expectRows(t, "0\n2\nO'Dell 0 0\nO’Dell 0 0\n1\nROW", [][2]string{
		{"o’dell 1 0", "O’Dell (1,0)"},
		{"O`Dell 1 0", "could be `O'Dell` or `O’Dell`"},
	})
}
