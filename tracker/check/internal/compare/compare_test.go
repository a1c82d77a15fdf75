package compare

import "testing"

func TestFirstDifference(t *testing.T) {
	for _, test := range []struct{ a, b, restA, restB string }{
		{"Al (1,0) 99\nBo 9\n", " Al \t(1,0) 99 \r\n  Bo 8\r\n", "9\n", "8\r\n"},
		{"Al (1,0) 99\n", "Al  (1, 0) 99\n", "0) 99\n", " 0) 99\n"},
		{"Al 9\n", "Al 9\r\n", "\n", "\r\n"},
		{"Al 9\nBo 8\n", "Al 9\n", "Bo 8\n", ""},
		{"Zoë", "Zoé", "ë", "é"},
	} {
		inA, inB := FirstDifference(test.a, test.b)
		if test.a[inA:] != test.restA || test.b[inB:] != test.restB {
			t.Errorf("%q and %q part at %d and %d", test.a, test.b, inA, inB)
		}
	}
}

func TestWhatIsIgnored(t *testing.T) {
	const report = "Al (1,0) 91\n+ K (1,0) -8 Kite\n"
	for output, want := range map[string]bool{
		"  Al \t(1,0)   91 \r\n+ K (1,0) -8 Kite": true,
		"Al (1,0) 91\r+ K (1,0) -8 Kite\r\n\n":    true,
		"Al (1,0) 91+ K (1,0) -8 Kite\n":          false,
		"Al (1,0) 91 + K (1,0) -8 Kite\n":         false,
		"Al(1,0)91\n+K(1,0)-8Kite\n":              false,
		"Al (1, 0) 91\n+ K (1,0) -8 Kite\n":       false,
		"Al (1,0) 91\n\n+ K (1,0) -8 Kite\n":      false,
		"Al\u00a0(1,0) 91\n+ K (1,0) -8 Kite\n":   false,
	} {
		if Same(report, output) != want {
			t.Errorf("%q is the same: %t", output, !want)
		}
	}
}

func TestDescribe(t *testing.T) {
	const al, kite, bo = "Al (1,0) 91\n", "+ K (1,0) -8 Kite\n", "Bo (2,2) 100\n"
	for output, want := range map[string]string{
		"":                              "the program printed nothing",
		bo + al + kite:                  "the right lines come in the wrong order",
		"How many?\n" + al:              "the program printed a line that is not laid out like a line of the report",
		al + bo:                         "a player lacks a charm",
		al + kite + kite + bo:           "a player has an extra charm",
		al + kite:                       "the wrong players are listed",
		"Al (0,1) 91\n":                 "a line has the right values in the wrong order",
		"Al (1,1) 91\n":                 "a player is in the wrong position",
		"Al (1,0) 99\n" + bo:            "a player's health is wrong and they lack a charm",
		"Al (1,0) -91\n" + kite:         "a player's health is wrong",
		"Al (1,0) 91 left\n":            "a player's line has extra text after their health",
		al + "+ B (1,0) -8 Kite\n" + bo: "a player has the wrong charms",
		al + "+ K (1,1) -8 Kite\n" + bo: "a charm is listed with the wrong position",
		al + "+ K (1,0) 8 Kite\n" + bo:  "a charm is listed with the wrong effect",
		al + "+ K (1,0) -8 null\n" + bo: "a charm is listed with the wrong text",
	} {
		if got, _ := Describe(al+kite+bo, output); got != want {
			t.Errorf("%q: %s", output, got)
		}
	}
}
