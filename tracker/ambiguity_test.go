package tracker

import (
	"strings"
	"testing"
)

func TestAmbiguousPlayers(t *testing.T) {
	t.Parallel()
	// Each ambiguous line is followed by the ways of writing it that its error advises.
	expectRows(t, "0\n1\nROW\n0\n", [][2]string{
		{"Ida⇥0⇥0⇥4", "ambiguous. Either it is the player `Ida 0` at x 0, y 4; if so, use spaces instead of tabs. Or there is a cell too many"},
		{"Ida 0 0 4", "Ida 0 (0,4)"},
		{"Ida,0,0,4", "if so, put the name in quotes"},
		{`"Ida,0",0,4`, "Ida,0 (0,4)"},
		{"Ida 0 0 # was 3 4", "if so, separate the fields with tabs. Or the words from `#` on are a comment"},
		{"Ida 0 0 # was⇥3⇥4", "Ida 0 0 # was (3,4)"},
		{"Ida - 3 4", "Or `-` is a minus sign; if so, remove the space after it"},
		{"Ida -⇥3⇥4", "Ida - (3,4)"},
		{"Ida 1·000 5", "if so, remove the space from `1 000`"},
		{"Ida 1⇥000⇥5", "Ida 1 (0,5)"},

		{"Mary⇥Ann⇥0⇥0⇥4", "ambiguous"},
		{"Ida⇥0⇥7 8", "Or there is a number too many"},
		{"Ida⇥1 5⇥3", "Or there is a number too many"},
		{"Ida 0 0#was 3 4", "are a comment"},
		{"Ida,0,0 # was 3 4", "are a comment"},
		{"Ida 0 0 // was 3 4", "the words from `//` on are a comment"},
		{"Ida 0 0 Bo 3 4", "the words from `Bo` on"},
		{"Ida — 3 4", "`—` is a minus sign"},
		{"Ida 1E+03 4", "may have rounded `1E+03`"},

		{"Player #1 3 4", "Player #1 (3,4)"},
		{"Mary⇥Ann⇥3⇥4", "Mary Ann (3,4)"},
		{"Ida 1·000", "Ida (1,0)"},
		{"Ida,1,200", "Ida (1,200)"},
		{"Ida,1.23E+02,0.00E+00", "Ida (123,0)"},
	})
}

func TestAmbiguousCharms(t *testing.T) {
	t.Parallel()
	expectRows(t, "1\nROW\n1\nAl,1,0\n1\nAl,0,0\n", [][2]string{
		{"K, 1, 0, 1,200, Kite", "Either `1,200` is one number"},
		{`K, 1, 0, 1,"200, Kite"`, "+ K (1,0) 1 200, Kite\n"},
		{"K,1,0,1,200", "Either `1,200` is one number"},
		{`K,1,0,1,"200"`, "+ K (1,0) 1 200\n"},
		{"K,5,100,1,200", "is one number"},
		{"K, 1, 0, 8,5", "Either `8,5` is one number"},
		{"K,1,0,8,5,Kite", "the text `5,Kite`; if so, put the text in quotes"},
		{"K, 1, 0, 8, 5, Kite", "a cell too many"},
		{"K,1,0,8,Kite,check this", "a cell too many"},

		{"K,1,0,8,5", "+ K (1,0) 8 5\n"},
		{"K,1,0,1,200 coins", "+ K (1,0) 1 200 coins\n"},
		{"K,1,0,8,Worth 1,000 coins", "+ K (1,0) 8 Worth 1,000 coins\n"},
		{"K, 1, 0, 8, Kite, red", "+ K (1,0) 8 Kite, red\n"},
	})
	expectRows(t, "1\nROW\n1\nAl 1 0\n1\nAl 0 0\n", [][2]string{
		{"K⇥1⇥⇥8⇥3", "Either y is missing"},
		{"K⇥1⇥0⇥8⇥5⇥Kite", "a cell too many"},
		{"K⇥1⇥0⇥8⇥Kite string⇥note", "a cell too many"},
		{"K⇥1 5⇥0⇥8⇥Kite", "a number too many"},
		{"K 1 0 10·000 Kite", "remove the space from `10 000`"},
		{"K 1 0 10 000 Kite", "+ K (1,0) 10 000 Kite\n"}, // plain spaces always separate fields
		{"K 1 0 8 Kite # 2", "+ K (1,0) 8 Kite # 2\n"},
	})
	expectFiles(t, [][2]string{
		{"1,,,,|K,1,0,1,200|1,,,,|Al,1,0,,|1,,,,|Al,0,0,,", "+ K (1,0) 1 200\n"},
		{"K¦1¦0¦8¦Kite|0|1|Al¦1¦0|0", "f:1: this line is ambiguous. Either it is a charm"},
	})
}

func TestPlayersNamesAreEvidence(t *testing.T) {
	t.Parallel()
	expectRows(t, "0\n2\nAl 0 0\nBo 1 0 0\n1\nROW\n", [][2]string{
		{"Al 1·000 5", "Al (1000,5)"},
		{"Bo 1·000 5", "Bo 1 (0,5)"},
		{"Bo⇥1⇥2⇥3", "Bo 1 (2,3)"},
		{"Al⇥1⇥2⇥3", "f:6: there is a cell too many"},
		{"Al 1 0 # was 3 4", "f:6: the words from `#` on are a comment"},
		{"Al - 3 4", "f:6: `-` is a minus sign"},
	})
	expectRows(t, "0\n2\nAl 0 0\nAl 1 0 0\n1\nROW\n", [][2]string{
		{"Al⇥1⇥2⇥3", "f:6: this line is ambiguous. Either it moves `Al 1` by x 2, y 3"},
		{"Al 1·000 5", "ambiguous"},
		{"Al 1 2 3", "Al 1 (2,3)"},
	})
	expectRows(t, "0\n1\nBo 1·200 5\n1\nROW\n", [][2]string{
		{"Bo 1 0", "Bo (1201,5)"},
		{"Bo 1 1 0", "Bo 1 (201,5)"},
	})
	expectFiles(t, [][2]string{
		{`0|2|"Al,1",0,0|Al,0,0|1|Al,1,2,3`, "f:6: this line is ambiguous"},
		{"0|1|Ida¦0¦0¦4|1|Ida¦0¦1¦4", "f:3: this line is ambiguous"}, // an extra column throughout
	})
}

func TestTheDecimalMarkIsEvidence(t *testing.T) {
	t.Parallel()
	expectFiles(t, [][2]string{
		{"0|1|Bo;1.200;3,0|0", "^Bo (1200,3)"},
		{"0|1|Bo;1.200;3|1|Bo;0,0;1,0", "^Bo (1200,4)"},
		{"0|1|Bo;0,0;0|1|Bo;1.200;1,000", "^Bo (1200,1)"},
		{"0|1|Bo;1,200;3.0|0", "^Bo (1200,3)"},
		{"0|1|Bo;1.200;3.0|0", "x must be a whole number, not `1.200`"},
		{"0.000|1.000|Bo¦1.000¦2.000|1.000|Bo¦0.000¦5.000", "^Bo (1,7)"},
		{`0|1|Bo,"1,000","0,000"|0`, "^Bo (1,0)"},
		{`0|1|Bo,"1,000",5|1|Bo,"0,000",1`, "f:5: the file has both a decimal point (`1,000`) and a decimal comma (`0,000`)"},
		{"0|2|Al;3.0;3,0|Bo;1.200;5|0", "f:4: x is ambiguous"},
	})
}

func TestLookingAheadKeepsTheLines(t *testing.T) {
	t.Parallel()
	const moves = 100_000 // more than the reader looks at
	file := "0\n1\nBo;0;0\n100002\nBo;1.200;0\nBo;0,0;1\n" + strings.Repeat("Bo;0;0\n", moves)
	timeline := load(t, file, Options{At: 1})
	if move, _ := timeline.LastMove(); move.Line != 5 || move.Text != "Bo;1.200;0" || move.To != (Point{1200, 0}) || timeline.Len() != moves+2 {
		t.Errorf("move 1 of %d is %+v", timeline.Len(), move)
	}
}

func TestAnErrorNamesTheRealCause(t *testing.T) {
	t.Parallel()
	expectFiles(t, [][2]string{
		{`1|"K¦1¦0¦8¦Kite"|0|0`, "f:2: the whole row is in one quoted cell"},
		{`0|1|"Ida 0 0"¦¦|0`, "f:3: the whole row is in one quoted cell"},
		{`0|1|Ida¦0¦0|1|"Ida¦1¦0"`, "f:5: the whole row is in one quoted cell"},
		{"0|1|Ida¦0¦0 # start|0", "f:3: a comment needs a line of its own"},
		{"0 # charms|0|0", "f:1: a comment needs a line of its own"},
		{"0|0 # players|0", "f:2: a comment needs a line of its own"},
		{"1|K，1，0，8，Kite|0|0", "f:2: `，` (U+FF0C) is not accepted here; use `,` instead"},
		{"0|1|Ida؛0؛0|0", "`؛` (U+061B) is not accepted here; use `;` instead"},
		{"0|1|＃ who|Ida 0 0|0", "f:3: `＃` (U+FF03) does not start a comment"},
		{"1|К 1 0 8|0|0", "not `К` (U+041A)"},
		{"Charms¦0|Moves¦1|Ida¦1¦0|Players¦1|Ida¦5¦5", "f:2: expected the number of players, not `Moves"},
		{"0|1|Ida 0 0|1|Ida,1,0", "f:5: this line is separated by commas, but the file by spaces or tabs"},
	})
}

func TestNumbersFromOtherKeyboards(t *testing.T) {
	t.Parallel()
	expectFiles(t, [][2]string{
		{"０|１|Ida¦－１２¦＋３|0", "^Ida (-12,3)"},
		{"0|1|Ida¦٤٢¦—७|0", "^Ida (42,-7)"},
		{"0|1|Ida\u3000ー1\u3000‑2|0", "^Ida (-1,-2)"},
	})
}
