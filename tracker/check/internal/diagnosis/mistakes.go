package diagnosis

// Mistake is a common bug in students' programs.
type Mistake int

// To add a mistake, name it here, describe it below, and implement it in the simulator. A
// test checks that it can be told apart from all the others.
const (
	// If two mistakes explain the outputs equally well, the earlier one is reported.
	nobodyMoves Mistake = iota
	firstMoveLost
	lastMoveLost
	startIgnored
	moveIsPosition
	axesSwapped
	yGrowsDown
	moveIsFree
	costIsSteps
	costIsLongerSide
	zeroMoveSkipped
	zeroMoveIsFree
	collectsOnTheWay
	meetsOnTheWay

	fallenStillMoves
	zeroHealthMoves
	oneHealthHasFallen
	ignoredMoveCosts
	ignoredMoveCollects
	ignoredMoveMeets
	fallEndsTheGame
	neverRevived
	healthStopsAt0
	healthStopsAt100

	nothingCollected
	effectNotAdded
	collectsHeldLetter
	heldLetterActs
	heldLetterVanishes
	collectsTwins
	collectsOnlyOne
	skipsAfterCollecting
	looksAtOneCharm
	lastCharmPerCell
	firstCharmPerCell
	oneCharmPerLetter
	collectsBackwards
	leavesCurses
	charmStaysOnMap
	letterGoneForAll
	collectsAtStart
	lastPointCollectsNothing
	fallStopsCollecting

	noMeetings
	meetsOnlyFirst
	meetsOnlyLast
	meetsWithSameX
	fallenAreNotMet
	fallenMoverMeetsNobody
	pairMeetsOnce
	meetingCosts
	feelsHeldLetters
	feelsOnlyFirstCharm
	feelsOnlyLastCharm
	onlyMoverFeels
	othersGetCopies
	moverGetsCopies
	feelingStopsAtFall
	theftChangesHealth
	theftTakesHeldLetter
	theftGoesBackwards
	theftBeforeAllHaveFelt

	playersSorted
	playersInHashOrder
	fallenNotListed
	charmsNotListed
	charmsSorted
	charmsInHashOrder
	charmsInFileOrder
	charmsNewestFirst
	charmAtHolder
	textCutToOneWord
	textLeftOut

	// Count is how many mistakes there are.
	Count
)

var causes = [Count]string{
	nobodyMoves:      "no move has any effect",
	firstMoveLost:    "the first move of the file has no effect",
	lastMoveLost:     "the last move of the file has no effect",
	startIgnored:     "a player started at (0,0), not where the file puts them",
	moveIsPosition:   "a move was taken as the place to go to, not as a change in x and y",
	axesSwapped:      "the changes in x and y were swapped",
	yGrowsDown:       "the change in y was subtracted, not added",
	moveIsFree:       "a move did not cost 1 health",
	costIsSteps:      "a jump cost 1 health for each step along x and y, not 1 in all",
	costIsLongerSide: "a jump cost 1 health for each cell of its length, not 1 in all",
	zeroMoveSkipped:  "a move of 0 0 had no effect, but it is a move like any other",
	zeroMoveIsFree:   "a move of 0 0 did not cost 1 health",
	collectsOnTheWay: "a player picked up a charm that they only jumped over",
	meetsOnTheWay:    "a player met someone whom they only jumped over",

	fallenStillMoves:    "a player who has fallen still moved",
	zeroHealthMoves:     "a player with exactly 0 health still moved, but less than 1 has fallen",
	oneHealthHasFallen:  "a player with exactly 1 health did not move, but only less than 1 has fallen",
	ignoredMoveCosts:    "the ignored move of a fallen player still cost health",
	ignoredMoveCollects: "a fallen player picked up a charm on a move that is ignored",
	ignoredMoveMeets:    "the ignored move of a fallen player still led to a meeting",
	fallEndsTheGame:     "once a fallen player's move was ignored, so were the moves of everyone else",
	neverRevived:        "a player who was raised above 0 health could not move again",
	healthStopsAt0:      "health was kept from going below 0",
	healthStopsAt100:    "health was kept from going above 100",

	nothingCollected:         "no charm is ever picked up",
	effectNotAdded:           "a charm's effect was not added to the health of the player who picked it up",
	collectsHeldLetter:       "a player picked up a letter that they already hold",
	heldLetterActs:           "a charm changed the health of a player who already holds its letter",
	heldLetterVanishes:       "a charm left the map although the player on it already held its letter",
	collectsTwins:            "a player picked up two charms of one letter from the same cell",
	collectsOnlyOne:          "a player picked up only one of several charms on a cell",
	skipsAfterCollecting:     "the charm after one that was picked up was skipped, as when a list is changed during a loop over it",
	looksAtOneCharm:          "a player looked at only one of several charms on a cell",
	firstCharmPerCell:        "of several charms on one cell, only the first in the file was kept",
	lastCharmPerCell:         "of several charms on one cell, only the last in the file was kept",
	oneCharmPerLetter:        "of several charms with one letter, only the last in the file was kept",
	collectsBackwards:        "the charms on a cell were picked up in reverse, not in file order",
	leavesCurses:             "a charm with a negative effect was left lying",
	charmStaysOnMap:          "a charm stayed on the map after it was picked up",
	letterGoneForAll:         "a player did not pick up a charm whose letter only someone else holds",
	collectsAtStart:          "a player picked up the charm that they started on",
	lastPointCollectsNothing: "a jump that took a player's last point of health did not collect",
	fallStopsCollecting:      "a player whom one charm brought down did not pick up the next on the cell",

	noMeetings:             "players on the same cell did not meet",
	meetsOnlyFirst:         "the mover met only the first of a crowd",
	meetsOnlyLast:          "the mover met only the last of a crowd",
	meetsWithSameX:         "players met who share their x but not their y",
	fallenAreNotMet:        "a fallen player on the cell was not met",
	fallenMoverMeetsNobody: "a player who fell during their move did not go on to meet the others",
	pairMeetsOnce:          "two players who had met before did not meet again",
	meetingCosts:           "a meeting cost the mover health by itself",
	feelsHeldLetters:       "in a meeting, a player felt a letter that they hold themselves",
	feelsOnlyFirstCharm:    "in a meeting, only the first of a player's charms was felt, not their sum",
	feelsOnlyLastCharm:     "in a meeting, only the last of a player's charms was felt, not their sum",
	onlyMoverFeels:         "a meeting went the wrong way: the mover felt the others' charms, and they felt nothing",
	othersGetCopies:        "a player who was met got copies of the mover's charms",
	moverGetsCopies:        "the mover got copies of the charms of a player whom they met",
	feelingStopsAtFall:     "the mover stopped feeling the others' charms on falling, but feels them all at once",
	theftChangesHealth:     "a stolen charm changed the health of the thief",
	theftTakesHeldLetter:   "the mover stole a letter that they already hold",
	theftGoesBackwards:     "the mover robbed the others in reverse, not in input order",
	theftBeforeAllHaveFelt: "the mover stole from one player before the next had felt the mover's charms",

	playersSorted:      "the players were listed by name, not in input order",
	playersInHashOrder: "the players were listed in the order of a Java HashMap, not in input order",
	fallenNotListed:    "a fallen player was left out of the report",
	charmsNotListed:    "a player's charms were left out of the report",
	charmsSorted:       "a player's charms were listed by letter, not in the order they got them",
	charmsInHashOrder:  "a player's charms were listed in the order of a Java HashMap, not in the order they got them",
	charmsInFileOrder:  "a player's charms were listed in file order, not in the order they got them",
	charmsNewestFirst:  "a player's charms were listed newest first, not in the order they got them",
	charmAtHolder:      "a charm was listed at its holder's place, not where it first lay",
	textCutToOneWord:   "a charm's text was cut after its first word",
	textLeftOut:        "a charm's text was left out of the report",
}

// step returns the first mistake of the group that m belongs to. Each group is one step of
// the program: moving, checking health, collecting, meeting or printing.
func (m Mistake) step() Mistake {
	for _, first := range []Mistake{playersSorted, noMeetings, nothingCollected, fallenStillMoves} {
		if m >= first {
			return first
		}
	}
	return nobodyMoves
}

// Known lists all the mistakes.
func Known() (all []Mistake) {
	for mistake := range Count {
		all = append(all, mistake)
	}
	return all
}

// Cause describes the mistake to the student.
func (m Mistake) Cause() string { return causes[m] }
