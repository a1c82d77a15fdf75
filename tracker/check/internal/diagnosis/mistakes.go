package diagnosis

import (
	"arcade/tracker/check/internal/plain"
	"arcade/tracker/check/internal/rule"
)

// Mistake is a common bug in students' programs.
type Mistake int

// To add a mistake, name it here, describe it below, and implement it in the simulator. A
// test checks that it can be told apart from all the others.
const (
	// If two mistakes explain the outputs equally well, the earlier one is reported.
	nobodyMoves Mistake = iota
	firstPlayerMakesAllMoves
	lastPlayerMakesAllMoves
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
	zeroMoveOnlyCosts
	collectsOnTheWay
	meetsOnTheWay
	meetsThemselves // here because it shows in every move, not only in meetings

	healthNotChecked
	zeroHealthMoves
	negativeHealthMoves
	oneHealthCannotMove
	ignoredMoveCosts
	paysBeforeHealthCheck
	ignoredMoveCollects
	ignoredMoveMeets
	ignoredMoveEndsTheGame
	neverRevived
	healthStopsAt0
	healthStopsAt100

	nothingCollected
	effectNotAdded
	effectSubtracted
	effectAlwaysPositive
	effectOnEveryMove
	collectsInRowOrColumn
	collectsOnlyNearOrigin
	collectsHeldLetter
	checksOnlyFirstHeld
	checksOnlyLastHeld
	heldLetterReplaced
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
	hiddenAtMinusOne
	hiddenAtMinusOneCopied
	hiddenAtMinusOneShared
	hiddenAtOrigin
	hiddenAtOriginCopied
	hiddenAtOriginShared
	sharedCharmList
	letterGoneForAll
	collectsAtStart
	lastPointCollectsNothing
	lowHealthStopsCollecting

	noMeetings
	meetsOnlyFirst
	meetsOnlyLast
	meetsWithSameX
	meetsInRowOrColumn
	meetsOnlyNearOrigin
	lowHealthNotMet
	lowHealthMoverMeetsNobody
	pairMeetsOnce
	meetingCosts
	feelsHeldLetters
	oneLetterBlocksAll
	feelsOnlyFirstCharm
	feelsOnlyLastCharm
	sumNotReset
	onlyMoverFeels
	othersGetCopies
	moverGetsCopies
	effectsStopAtLowHealth
	theftChangesHealth
	theftTakesHeldLetter
	theftGoesBackwards
	theftBeforeAllHaveFelt

	playersSorted
	playersSortedByHealth
	playersInHashOrder
	lowHealthNotListed
	charmsNotListed
	charmsSorted
	charmsInHashOrder
	charmsInFileOrder
	charmsNewestFirst
	charmAtHolder
	textCutToOneWord
	textLeftOut

	// Count is the number of known mistakes.
	Count
)

// Text that several mistakes share.
const (
	movedToMinusOne = "a charm that was picked up was moved to (-1,-1), not removed from the map"
	movedToOrigin   = "a charm that was picked up was moved to (0,0), not removed from the map"
	removeCharm     = "Players can reach any cell. Remove the charm from the list, or mark it as taken."
	compareNames    = "One way to get this is to compare names with == in Java (use equals), or with `is` in Python."
	compareIntegers = "One way to get this is == on Java's Integer objects, or `is` in Python: both work only for small numbers."
)

var descriptions = [Count]struct {
	rule        rule.Name
	cause, hint string
}{
	nobodyMoves:              {rule.Move, "no move has any effect", compareNames},
	firstPlayerMakesAllMoves: {rule.Players, "every move was made by the first player, whoever it named", compareNames},
	lastPlayerMakesAllMoves:  {rule.Players, "every move was made by the last player, whoever it named", compareNames},
	firstMoveLost:            {rule.Move, "the first move of the file has no effect", ""},
	lastMoveLost:             {rule.Move, "the last move of the file has no effect", ""},
	startIgnored:             {rule.Move, "a player started at (0,0), not where the file puts them", ""},
	moveIsPosition:           {rule.Move, "a move was taken as the place to go to, not as a change in x and y", ""},
	axesSwapped:              {rule.Move, "the changes in x and y were swapped", ""},
	yGrowsDown:               {rule.Move, "the change in y was subtracted, not added", ""},
	moveIsFree:               {rule.Move, "a move did not cost 1 health", ""},
	costIsSteps:              {rule.Move, "a move cost 1 health for each step along x and y, not 1 in all", ""},
	costIsLongerSide:         {rule.Move, "a move cost 1 health for each cell of its length, not 1 in all", ""},
	zeroMoveSkipped:          {rule.Move, "a move of 0 0 had no effect, but it costs 1 health like any other", ""},
	zeroMoveIsFree:           {rule.Move, "a move of 0 0 did not cost 1 health", ""},
	zeroMoveOnlyCosts:        {rule.Collect, "a move of 0 0 neither picks up a charm nor meets anyone", ""},
	collectsOnTheWay:         {rule.Collect, "a player picked up a charm on a cell that they only passed", ""},
	meetsOnTheWay:            {rule.Meet, "a player met someone on a cell that they only passed", ""},
	meetsThemselves:          {rule.Meet, "the mover's own charms affected them after every move, as if they met themselves", "The loop over the players on the cell must skip the mover."},

	healthNotChecked:       {rule.CannotMove, "a player with less than 1 health still moved", ""},
	zeroHealthMoves:        {rule.CannotMove, "a player with exactly 0 health still moved, but a player with less than 1 cannot move", ""},
	negativeHealthMoves:    {rule.CannotMove, "a player with negative health still moved, and only exactly 0 stopped them", "Test for health < 1, not health == 0."},
	oneHealthCannotMove:    {rule.CannotMove, "a player with exactly 1 health did not move, but only a player with less than 1 cannot move", ""},
	ignoredMoveCosts:       {rule.CannotMove, "a player who cannot move still lost health for the move", ""},
	paysBeforeHealthCheck:  {rule.CannotMove, "a move cost 1 health before the test of whether the player can move", "Test the health first, and subtract 1 only if the player moves."},
	ignoredMoveCollects:    {rule.CannotMove, "a player who cannot move still picked up a charm", ""},
	ignoredMoveMeets:       {rule.Meet, "a player who cannot move still met the others on their cell", ""},
	ignoredMoveEndsTheGame: {rule.Players, "once one player could not move, the moves of everyone else were ignored too", "Look for a break or return where a continue belongs."},
	neverRevived:           {rule.Revival, "a player who was raised above 0 health could not move again", ""},
	healthStopsAt0:         {rule.Collect, "health was kept from going below 0", ""},
	healthStopsAt100:       {rule.Collect, "health was kept from going above 100", ""},

	nothingCollected:         {rule.Collect, "no charm is ever picked up", ""},
	effectNotAdded:           {rule.Collect, "a charm's effect was not added to the health of the player who picked it up", ""},
	effectSubtracted:         {rule.Collect, "a charm's effect was subtracted from the health of the player who picked it up, not added", ""},
	effectAlwaysPositive:     {rule.Collect, "picking up a charm with a negative effect raised the player's health", ""},
	effectOnEveryMove:        {rule.Collect, "a charm changed its holder's health on every move, not just once", ""},
	collectsInRowOrColumn:    {rule.Collect, "a player picked up a charm that shares only their x or only their y", "Both x and y must match."},
	collectsOnlyNearOrigin:   {rule.Collect, "a charm with large coordinates was not picked up", compareIntegers},
	collectsHeldLetter:       {rule.OnePerLetter, "a player picked up a letter that they already hold", ""},
	checksOnlyFirstHeld:      {rule.OnePerLetter, "the test for a letter that a player holds looked only at their first charm", "Look for a loop that returns false before it has seen every charm."},
	checksOnlyLastHeld:       {rule.OnePerLetter, "the test for a letter that a player holds looked only at their last charm", "Look for a loop that overwrites its result for each charm."},
	heldLetterReplaced:       {rule.OnePerLetter, "a player picked up a letter that they already hold, and it replaced the earlier charm", ""},
	heldLetterActs:           {rule.OnePerLetter, "a charm changed the health of a player who already holds its letter", ""},
	heldLetterVanishes:       {rule.OnePerLetter, "a charm left the map although the player on it already held its letter", ""},
	collectsTwins:            {rule.OnePerLetter, "a player picked up two charms of one letter from the same cell", ""},
	collectsOnlyOne:          {rule.Collect, "a player picked up only one of several charms on a cell", ""},
	skipsAfterCollecting:     {rule.Collect, "the charm after one that was picked up was skipped, as when a list is changed during a loop over it", ""},
	looksAtOneCharm:          {rule.Collect, "a player looked at only one of several charms on a cell", ""},
	lastCharmPerCell:         {rule.Collect, "of several charms on one cell, only the last in the file was kept", ""},
	firstCharmPerCell:        {rule.Collect, "of several charms on one cell, only the first in the file was kept", ""},
	oneCharmPerLetter:        {rule.OnePerLetter, "of several charms with one letter, only the last in the file was kept", ""},
	collectsBackwards:        {rule.Collect, "the charms on a cell were picked up in reverse, not in file order", ""},
	leavesCurses:             {rule.Collect, "a charm with a negative effect was not picked up", ""},
	charmStaysOnMap:          {rule.CharmRemoved, "a charm stayed on the map after it was picked up", ""},
	hiddenAtMinusOne:         {rule.CharmRemoved, movedToMinusOne, removeCharm},
	hiddenAtMinusOneCopied:   {rule.CharmRemoved, movedToMinusOne, removeCharm},
	hiddenAtMinusOneShared:   {rule.CharmRemoved, movedToMinusOne, removeCharm},
	hiddenAtOrigin:           {rule.CharmRemoved, movedToOrigin, removeCharm},
	hiddenAtOriginCopied:     {rule.CharmRemoved, movedToOrigin, removeCharm},
	hiddenAtOriginShared:     {rule.CharmRemoved, movedToOrigin, removeCharm},
	sharedCharmList:          {rule.Players, "all players share one list of charms", "Look for a static field in Java, or a class attribute or default argument in Python."},
	letterGoneForAll:         {rule.OnePerLetter, "a player did not pick up a charm whose letter only someone else holds", ""},
	collectsAtStart:          {rule.Collect, "a player picked up the charm that they started on", ""},
	lastPointCollectsNothing: {rule.Collect, "a move that took a player's last point of health did not pick up the charm there", ""},
	lowHealthStopsCollecting: {rule.Collect, "after one charm took a player below 1 health, they did not pick up the next on the cell", ""},

	noMeetings:                {rule.Meet, "players on the same cell had no effect on each other, as if they did not meet", ""},
	meetsOnlyFirst:            {rule.Meet, "the mover met only the first of several players on a cell", ""},
	meetsOnlyLast:             {rule.Meet, "the mover met only the last of several players on a cell", ""},
	meetsWithSameX:            {rule.Meet, "players met who share their x but not their y", ""},
	meetsInRowOrColumn:        {rule.Meet, "players met who share only their x or only their y", "Both x and y must match."},
	meetsOnlyNearOrigin:       {rule.Meet, "players did not meet on a cell with large coordinates", compareIntegers},
	lowHealthNotMet:           {rule.Meet, "the mover did not meet a player who has less than 1 health", ""},
	lowHealthMoverMeetsNobody: {rule.Meet, "a mover whose health dropped below 1 during the move did not meet the others", ""},
	pairMeetsOnce:             {rule.Meet, "two players who had met before did not meet again", ""},
	meetingCosts:              {rule.Effects, "a meeting cost the mover health by itself", ""},
	feelsHeldLetters:          {rule.Immunity, "in a meeting, a player was affected by a letter that they hold themselves, but should be immune to it", ""},
	oneLetterBlocksAll:        {rule.Immunity, "in a meeting, sharing one letter made a player immune to all of the other's charms", ""},
	feelsOnlyFirstCharm:       {rule.Effects, "in a meeting, only the first of a player's charms had an effect, not their sum", ""},
	feelsOnlyLastCharm:        {rule.Effects, "in a meeting, only the last of a player's charms had an effect, not their sum", ""},
	sumNotReset:               {rule.Effects, "in a meeting, the sum of effects was not reset between one player and the next", "Set the sum to 0 inside the loop over the players."},
	onlyMoverFeels:            {rule.Effects, "a meeting went the wrong way: the others' charms affected the mover, and not the reverse", ""},
	othersGetCopies:           {rule.Effects, "a player who was met got copies of the mover's charms", ""},
	moverGetsCopies:           {rule.Effects, "the mover got copies of the charms of a player whom they met", ""},
	effectsStopAtLowHealth:    {rule.Effects, "the others' charms stopped affecting the mover below 1 health, but they all act at once", ""},
	theftChangesHealth:        {rule.Effects, "a stolen charm changed the health of the thief", ""},
	theftTakesHeldLetter:      {rule.Effects, "the mover stole a letter that they already hold", ""},
	theftGoesBackwards:        {rule.Effects, "the mover stole from the others in reverse, not in input order", ""},
	theftBeforeAllHaveFelt:    {rule.Effects, "the mover stole from one player before the mover's charms had affected the next", ""},

	playersSorted:         {rule.Players, "the players were listed by name, not in input order", ""},
	playersSortedByHealth: {rule.Players, "the players were listed by health, not in input order", ""},
	playersInHashOrder:    {rule.Players, "the players were listed in the order of a Java HashMap, not in input order", ""},
	lowHealthNotListed:    {rule.Report, "a player with less than 1 health was left out of the report", ""},
	charmsNotListed:       {rule.Report, "a player's charms were left out of the report", ""},
	charmsSorted:          {rule.Report, "a player's charms were listed by letter, not in the order they got them", ""},
	charmsInHashOrder:     {rule.Report, "a player's charms were listed in the order of a Java HashMap, not in the order they got them", ""},
	charmsInFileOrder:     {rule.Report, "a player's charms were listed in file order, not in the order they got them", ""},
	charmsNewestFirst:     {rule.Report, "a player's charms were listed newest first, not in the order they got them", ""},
	charmAtHolder:         {rule.Report, "a charm was listed at its holder's position, not where it was picked up", ""},
	textCutToOneWord:      {rule.Report, "a charm's text was cut after its first word", ""},
	textLeftOut:           {rule.Report, "a charm's text was left out of the report", ""},
}

// omissions maps each rule to the mistake of leaving it out.
var omissions = map[rule.Name]Mistake{
	rule.Report:       charmsNotListed,
	rule.Move:         nobodyMoves,
	rule.CannotMove:   healthNotChecked,
	rule.Collect:      nothingCollected,
	rule.Players:      firstPlayerMakesAllMoves,
	rule.CharmRemoved: charmStaysOnMap,
	rule.OnePerLetter: collectsHeldLetter,
	rule.Meet:         noMeetings,
	rule.Effects:      feelsOnlyFirstCharm,
	rule.Immunity:     feelsHeldLetters,
	rule.Revival:      neverRevived,
}

// Demonstrates reports whether the output for an input would change if the program left
// out a rule. A program that picks up no charms, for one, never demonstrates immunity.
func (h Hypothesis) Demonstrates(name rule.Name, world plain.World) bool {
	return h.Output(world) != h.With(omissions[name]).Output(world)
}

// step returns the first mistake of the group that m belongs to. Each group is one step of
// the program: moving, checking health, collecting, meeting or printing.
func (m Mistake) step() Mistake {
	for _, first := range []Mistake{playersSorted, noMeetings, nothingCollected, healthNotChecked} {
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
func (m Mistake) Cause() string { return descriptions[m].cause }

// Hint suggests where to look for the mistake. It may be empty.
func (m Mistake) Hint() string { return descriptions[m].hint }

// Rule returns the rule that the mistake breaks.
func (m Mistake) Rule() rule.Name { return descriptions[m].rule }

// IsInPrinting reports whether the mistake changes only how the final state is printed.
func (m Mistake) IsInPrinting() bool { return m.step() == playersSorted }
