package visit

import "arcade/ui/internal/catalog"

// hintLevel is the level that the player last chose in a game, if it applies to the match.
func (v *Visit) hintLevel(match catalog.Match) int {
	level, chosen := v.store.Hint(match.Game().Name)
	if !chosen || hidesHint(match) {
		return firstHint(match)
	}
	return int(min(level, int64(match.Game().Hint.Most)))
}

// firstHint is the hint level until the player chooses one.
func firstHint(match catalog.Match) int {
	if hidesHint(match) {
		return 0
	}
	return match.Game().Hint.First
}

func hidesHint(match catalog.Match) bool { return match.Game().HidesHint(match.Record()) }
