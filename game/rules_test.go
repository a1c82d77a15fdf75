package game

import "testing"

func TestWhatEachKindOfMatchAllowsAndCounts(t *testing.T) {
	for name, c := range map[string]struct {
		rules                  Rules
		undoAllowed, undoLoses bool
	}{
		"classic": {ClassicRules, true, false},
		"ladder":  {LadderRules, true, false},
		"daily":   {DailyRules, false, false},
		"rated":   {RatedRules, true, true},
	} {
		play := Begin(raceTo(3))
		play.Rules = c.rules
		_ = play.Move(1, false)
		if allowed, lost := play.Allows(c.rules.Undo), play.Pay(c.rules.Undo); allowed != c.undoAllowed || lost != c.undoLoses || play.Finished() != lost {
			t.Errorf("%s: an undo is allowed %v, and loses %v", name, allowed, lost)
		}
		_ = play.Move(2, false)
		if !play.Allows(c.rules.Undo) || play.Pay(c.rules.Undo) || play.Practice != c.undoLoses {
			t.Errorf("%s: after the finish an undo is not free, or practice is %v", name, play.Practice)
		}
	}
}

func TestTheCountOfRetriesStops(t *testing.T) {
	play := Begin(raceTo(3))
	play.Effort.Retries = MostRetries
	_ = play.Move(1, false)
	play.Retry()
	if play.Effort.Retries != MostRetries || len(play.Moves) != 0 {
		t.Errorf("%d retries, and moves %v", play.Effort.Retries, play.Moves)
	}
}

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
