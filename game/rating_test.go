package game

import "testing"

func TestRating(t *testing.T) {
	for results, want := range map[string]string{
		"": "3.0", "W": "5.0", "WW": "6.7", "WWL": "4.0", "L": "1.0", "LLLLLLW": "1.3",
		"WWWWW": "9.7", "WWWWWW": "10.0", "WWWWWL": "9.0", "WWWWWWWL": "9.7",
		"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWL": "19.3",
	} {
		var rating Rating
		for _, result := range results {
			rating = rating.After(result == 'W')
		}
		if rating.String() != want {
			t.Errorf("after %q: %v, want %s", results, rating, want)
		}
	}
	if level := (Rating{}).After(true).After(true).Level(); level != 7 {
		t.Errorf("6.7 deals from level %d", level)
	}
}
