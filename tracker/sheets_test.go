package tracker

import (
	"strings"
	"testing"
	"testing/iotest"
)

// expectFiles reads whole files, in which | ends a line and ⇥ is a tab. A file that
// has a ¦ is tried with commas, semicolons and tabs in its index. A ^ in what is
// wanted stands for the start of the result.
func expectFiles(t *testing.T, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		for _, separator := range []string{",", ";", "\t"} {
			file := strings.NewReplacer("|", "\r\n", "⇥", "\t", "¦", separator).Replace(c[0])
			if got := tracked(iotest.OneByteReader(strings.NewReader(file)), Effects); !strings.Contains("^"+got, c[1]) {
				t.Errorf("%q gives %q, want %q", file, got, c[1])
			}
		}
	}
}

func TestACellTooMany(t *testing.T) {
	t.Parallel()
	expectFiles(t, [][2]string{
		{"0¦¦¦|1¦¦¦|Ida¦0¦0¦4|0¦¦¦", "remove `4` in column D"},
		{"0¦¦¦¦|1¦¦¦¦|Ida¦0¦0¦¦4|0", "`4` in column E"},
		{"0|1|Ida¦0¦7¦a note|0", "`a note` in column D"},
		{"0|2|Ida¦0¦7¦ends at 3 2|Bo¦1¦1|0", "remove `ends at 3 2`"},
		{"0|1|Mary Ann¦0¦0¦4|0", "`4` in column D"},
		{`0|1|"Ida"¦0¦0¦4|0`, "`4` in column D"},
		{"0|1|Ida, 0, 0, 4|0", "`4` in column D"},
		{"0|1|Ida;0;0;4|0", "`4` in column D"},
		{"0|1|Ida,5,100,4|0", "Either `5,100` is one number"},
		{"0|1|Ida,1.5,0,4|0", "a player has 3 cells, and this row has 4"},
		{"0¦¦¦|1¦¦¦|Ida¦red¦0¦4|0", "x must be a whole number, not `red`"},
		{"0¦¦¦|1¦¦¦|Ida¦0¦¦ends at 3 2|0", "f:3: y "},
		{"0|1|Ida¦0¦0|1|Ida¦1¦0¦4", "remove `4` in column D"},
		{"0|1|Ida¦0¦0|1|Ida¦1¦0¦¦¦back", "`back` in column F"},
		{"0|1|Ida¦0¦0|1|Ida¦1¦0" + strings.Repeat("¦", 25) + "far", "`far` in column AB"},
		{"1¦¦¦¦¦|K¦1¦0¦8¦Kite¦note|0|0", "remove `note` in column F"},
		{"1¦¦¦¦¦|K¦1¦0¦8¦¦note|0|0", "`note` in column F"},
		{`1|K¦1¦0¦8¦"Kite, red"¦note|0|0`, "`note` in column F"},
		{"1|K,1,0,8,Kite,,note|0|0", "`note` in column G"},
	})
}

func TestATypedTextKeepsItsSeparators(t *testing.T) {
	t.Parallel()
	const rest = "|1|Al,1,0|1|Al,0,0"
	expectFiles(t, [][2]string{
		{"1|K,1,0,8,Kite, red,torn" + rest, "8 Kite, red,torn\n"},
		{"1,,,,|K,1,0,8,Kite, red" + rest, "8 Kite, red\n"},
		{`1|K,1,0,8,"Hi", she said` + rest, "8 Hi, she said\n"},
		{"1|K⇥1⇥0⇥8⇥Kite⇥string|1|Al 1 0|1|Al 0 0", "8 Kite string\n"},
		{"0,,,|1,,,|Smith, Jr,4,1|1,,,|Smith, Jr,1,0", "^Smith, Jr (5,1)"},
		{"0|1|Smith,Jr,4,1|1|Smith,Jr,1,0", "^Smith,Jr (5,1)"},
		{"0|1|Player⇥1⇥4⇥1|1|Player 1⇥1⇥0", "^Player 1 (5,1)"},
	})
}

func TestATableAwayFromColumnA(t *testing.T) {
	t.Parallel()
	expectFiles(t, [][2]string{
		{"¦¦My world¦¦|¦¦0¦¦|¦¦1¦¦|¦¦# who¦¦|¦¦Ida¦4¦1|¦¦1¦¦|¦¦Ida¦1¦0", "^Ida (5,1)"},
		{`""¦"0"¦""|""¦"1"¦""|""¦"Ida"¦"4"¦"1"|""¦"1"¦""|""¦"Ida"¦"-1"¦"0"`, "^Ida (3,1)"},
		{"¦0¦¦|¦1¦¦|¦7¦4¦1|¦1¦¦|¦7¦1¦0", "^7 (5,1)"},
		{"Charms¦0¦¦|Players¦1¦¦|¦Ida¦4¦1|Moves¦1¦¦|¦Ida¦1¦0", "^Ida (5,1)"},
		{"¦0¦¦|¦1¦¦|¦¦4¦1|¦0¦¦", "f:3: a player needs a name"},
		{"¦0¦¦|¦1¦¦|¦Ida¦¦1|¦0¦¦", "f:3: x is missing"},
		{"¦0¦¦¦|¦1¦¦¦|¦Ida¦4¦1¦9|¦0¦¦¦", "`9` in column E"},
	})
}

func TestLabelsAndHeadings(t *testing.T) {
	t.Parallel()
	expectFiles(t, [][2]string{
		{"0|ID¦X¦Y¦Effect|1|Player name¦Start X¦Start Y|Ida¦4¦1|1|Who¦change in x¦change in y|Ida¦1¦0", "^Ida (5,1)"},
		{"0|Players|Name¦xPos¦yPos|1|Ida¦4¦1|Part 3: the moves|1|Name¦Δx¦Δy|Ida¦1¦0", "^Ida (5,1)"},
		{"0|1|name x y|Ida 4 1|0|name dx dy", "^Ida (4,1)"},
		{"Charms: 0|Number of players = 1|Ida 4 1|Moves 1|Ida 1 0", "^Ida (5,1)"},
		{`"Charms"¦"1"|Letter¦X¦Y¦Effect|K¦5¦1¦8|"Players"¦"1"|Ida¦4¦1|"Moves"¦"1"|Ida¦1¦0`, "^Ida (5,1) 107"},
		{"Amulette¦1|K¦5¦1¦8|Spieler¦1|Ida¦4¦1|Züge¦1|Ida¦1¦0", "^Ida (5,1) 107"},
		{"Here it is:|```|0|1|Ida 4 1|0|```|", "^Ida (4,1)"},
		{"~~~ csv|0|1|Ida¦4¦1|0|~~~", "^Ida (4,1)"},

		// These are titles.
		{"Week¦3|0|1|Ida¦4¦1|0", "^Ida (4,1)"},
		{"Charms 2|0|1|Ida 4 1|0", "^Ida (4,1)"},
		{"Charm hunt 2|by Ann|0|1|Ida 4 1|0", "^Ida (4,1)"},

		// These could be rows with a mistake.
		{"0|1|Ida¦x¦y|Bo¦1¦1|0", "f:3: x must be a whole number, not `x`; if this line is a heading, start it with #"},
		{"0|1|Player One¦x¦y|Bo¦1¦1|0", "f:3: x must be"},
		{"0|1|Name¦two¦three|Bo¦1¦1|0", "f:3: x must be"},
		{"0|1|Name¦x¦4|Bo¦1¦1|0", "f:3: x must be"},
		{"0|1|Name¦Y¦X|Bo¦1¦2|0", "f:3: x must be"},
		{"1|K¦x¦y¦effect|K¦1¦0¦8|0|0", "f:2: x must be"},
		{"0|1|Player¦0¦0|1|Player¦x¦y|Player¦1¦1", "f:5: the change in x must be"},
		{"0|1|Ida¦0¦0|Bo¦¦|0", "f:4: expected the number of moves"},
		{"0|1|Ida¦0¦0|Bo¦4|0", "f:4: expected the number of moves"},
		{"Charms,0|Players,1|Ida,0,0|Bo,4,0|Moves,0", "f:4: expected the number of moves"},
		{"1|K 1 0 8 Kite|string|0|0", "f:3: expected the number of players"},
		{"Charms¦1|K¦x¦0¦8|Players¦0|Moves¦0", "f:2: x must be"},
		{"Charms¦0|Players¦2|Ida¦0¦0|Moves¦0", "f:4: expected player 2 of the 2 that line 2 promises, but found `Moves"},
		{"2|K¦1¦0¦8|Players|0|0", "f:3: expected charm 2 of the 2 that line 1 promises, but found `Players`"},
	})
}

func TestASpreadsheetsMinus(t *testing.T) {
	t.Parallel()
	expectFiles(t, [][2]string{
		{"0|1|Ida¦'-10¦(10)|1|Ida¦'+1¦ (1.00) ", "^Ida (-9,-11)"},
		{"0|1|Ida,\"(1,200)\",'5|0", "^Ida (-1200,5)"},
		{"0|1|Ida¦(1.200)¦5|0", "`(1.200)` could be -1200 or -1.2;"},
		{"0|1|Ida¦(-10)¦5|0", "x must be a whole number, not `(-10)`"},
		{"0|1|Ida¦(10)¦|0", "y is missing"},
		{"0|1|Player (2) 5|0", "x must be a whole number"}, // outside a cell, brackets are no sign
	})
}

func TestLaterRowsShowTheSeparator(t *testing.T) {
	t.Parallel()
	const apollo = "Apollo 11 2,100,200"
	expectFiles(t, [][2]string{
		{"0|2|" + apollo + "|Bo,1,1|0", "^Apollo 11 2 (100,200) 100\nBo (1,1)"},
		{"0|2|" + apollo + "|Bo 1 1|0", "^Apollo (11,2100200) 100\nBo (1,1)"},
		{"0,,|1,,|" + apollo + "|0,,", "^Apollo 11 2 (100,200)"},
		{"0|1|" + apollo + "|1|Name,dx,dy|apollo 11 2,1,0", "^Apollo 11 2 (101,200)"},
		{"0|1|" + apollo + "|1|Apollo 1 0", "^Apollo (12,2100200)"},
		{"0|3|" + apollo + "|" + apollo + "|Bo,1,1|0", "f:4: the player `Apollo 11 2` is already on line 3"},
		{"0|1|" + apollo + "|0", "f:3: this line is ambiguous. Either it is the player `Apollo 11 2`"},
		{"0|1|" + apollo + "|1|" + apollo, "f:3: this line is ambiguous"},
	})
}

func TestARowSkippedAsACommentIsPointedTo(t *testing.T) {
	t.Parallel()
	expectFiles(t, [][2]string{
		{"0|2|# round 1 2|#1 Fan¦3¦4|Bo¦0¦0|0", "but found a lone number; line 4 was skipped as a comment: if it is a player, put the name in quotes"},
		{"0|1|#1 Fan¦3¦4", "the file ends after 0; line 3 was skipped"},
		{"¦0|¦1|¦#1 Fan¦3¦4|Moves¦0", "line 3 was skipped"},
		{`0|1|"#1 Fan"¦3¦4|1|#1 Fan¦1¦0`, "line 5 was skipped as a comment: if it is a move"},
		{"0|1|#Al¦3¦4|Bo¦0¦0|0", "^Bo (0,0) 100\n"},
	})
}
