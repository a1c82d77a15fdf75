package mapmaker

import (
	"arcade/game"
)

// feature is a part of a map that can be removed, to test whether it matters.
type feature uint8

const (
	curses feature = iota
	walls
	water
	thickets
	gates
	thief  // Magpie, who walks to a good charm and keeps it
	bully  // Grub, who picks up a curse and carries it down the player's way
	friend // Fennec, who picks up a blessing and walks on with it
)

// levelSpec describes a level. It decides what the level's seeds deal, so only the name
// and the idea may change after a release.
type levelSpec struct {
	name, idea    string
	width, height int
	landmarks     []landmark
	letters       int
	// Each letter has one helpful charm. These count the extra ones, apart from any that is
	// added for a rival.
	moreHelpful, cursed int
	gatePairs           int
	rivals              []feature
	// slack is how far the goal is below the best health.
	slack int
	// keyFeatures lists the features without which the best route would differ.
	keyFeatures []feature
}

var levels = [game.Levels]levelSpec{{
	name: "Home Meadow", idea: "Take one charm of each letter. Every step costs 1, so keep the walk short.",
	width: 16, height: 11, landmarks: []landmark{pond, pond},
	letters: 3, moreHelpful: 1, slack: 12,
}, {
	name: "Crooked Field", idea: "A cursed charm gives its letter too, and may cost less than a long walk.",
	width: 18, height: 12, landmarks: []landmark{pond, pond, pond},
	letters: 3, cursed: 2, slack: 8, keyFeatures: []feature{curses},
}, {
	name: "Little Hamlet", idea: "Walls bar the way. What looks near may be far: find the doors.",
	width: 20, height: 13, landmarks: []landmark{house, cottage},
	letters: 3, moreHelpful: 2, cursed: 1, slack: 6, keyFeatures: []feature{walls},
}, {
	name: "Market Town", idea: "From now on, always taking the nearest charm loses. Plan where to end.",
	width: 22, height: 14, landmarks: []landmark{house, cottage, cottage},
	letters: 4, moreHelpful: 1, cursed: 1, slack: 5, keyFeatures: []feature{walls},
}, {
	name: "Two Bridges", idea: "Water is crossed only by a bridge. Plan which bank to finish on.",
	width: 20, height: 13, landmarks: []landmark{river, cottage, pond},
	letters: 4, moreHelpful: 1, cursed: 1, slack: 4, keyFeatures: []feature{water},
}, {
	name: "Miller's Reach", idea: "The richest charm of a letter is not always worth its walk.",
	width: 24, height: 15, landmarks: []landmark{river, house, cottage},
	letters: 4, moreHelpful: 3, cursed: 1, slack: 4, keyFeatures: []feature{water},
}, {
	name: "Bramble Wood", idea: "A step into a thicket costs 2. Push through, or go round?",
	width: 20, height: 13, landmarks: []landmark{wood, grove, grove},
	letters: 4, moreHelpful: 2, cursed: 1, slack: 3, keyFeatures: []feature{thickets},
}, {
	name: "Heron Lake", idea: "The way round a lake is long. Count the steps on both sides.",
	width: 24, height: 15, landmarks: []landmark{lake, wood, grove, pond},
	letters: 5, moreHelpful: 2, cursed: 1, slack: 3, keyFeatures: []feature{water},
}, {
	name: "Twin Gates", idea: "Step into a gate, and you stand on its twin. That is one step.",
	width: 23, height: 13, landmarks: []landmark{manor},
	letters: 4, moreHelpful: 2, cursed: 2, gatePairs: 1, slack: 2, keyFeatures: []feature{gates},
}, {
	name: "Old Abbey", idea: "Two pairs of gates. A gate works both ways, and as often as you like.",
	width: 26, height: 15, landmarks: []landmark{courtyard, garden, pond},
	letters: 5, moreHelpful: 2, cursed: 2, gatePairs: 2, slack: 2, keyFeatures: []feature{gates},
}, {
	name: "Narrow Pass", idea: "From here on, only a best route reaches the goal.",
	width: 24, height: 15, landmarks: []landmark{longRiver, cottage, grove, grove},
	letters: 5, moreHelpful: 2, cursed: 2, keyFeatures: []feature{water},
}, {
	name: "Magpie's Copse", idea: "Magpie steps when you do, along the route shown, and takes a charm.",
	width: 22, height: 14, landmarks: []landmark{wood, cottage, grove, pond},
	letters: 5, moreHelpful: 3, cursed: 1, rivals: []feature{thief}, keyFeatures: []feature{thief},
}, {
	name: "Moated Keep", idea: "Race Magpie for the charm, or let it go. On a tie you are first.",
	width: 26, height: 15, landmarks: []landmark{castle, cottage, grove, grove},
	letters: 5, moreHelpful: 4, cursed: 2, rivals: []feature{thief}, keyFeatures: []feature{thief},
}, {
	name: "Grub's Cellars", idea: "If Grub walks into you, you feel his curse, unless you hold its letter.",
	width: 21, height: 13, landmarks: []landmark{manor},
	letters: 5, moreHelpful: 3, cursed: 1, rivals: []feature{bully}, keyFeatures: []feature{bully},
}, {
	name: "Troll Bridge", idea: "There is no standing still, but a step back and forth lets a rival by.",
	width: 26, height: 16, landmarks: []landmark{river, house, cottage, grove, grove},
	letters: 6, moreHelpful: 3, cursed: 1, rivals: []feature{bully}, keyFeatures: []feature{bully},
}, {
	name: "Fennec's Garden", idea: "Fennec shares a blessing each time he walks into you. Keep a step ahead.",
	width: 24, height: 15, landmarks: []landmark{garden, house, pond, grove},
	letters: 5, moreHelpful: 3, cursed: 2, rivals: []feature{friend}, keyFeatures: []feature{friend},
}, {
	name: "Hall of Doors", idea: "Two rivals and a gate. Count the steps to where you cross a route.",
	width: 25, height: 15, landmarks: []landmark{manor},
	letters: 6, moreHelpful: 4, cursed: 1, gatePairs: 1, rivals: []feature{thief, bully}, keyFeatures: []feature{bully},
}, {
	name: "Misty Isles", idea: "Fennec's blessing works only while you lack its letter, so mind the order.",
	width: 26, height: 17, landmarks: []landmark{lake, lake, grove, grove},
	letters: 6, moreHelpful: 4, cursed: 2, gatePairs: 1, rivals: []feature{thief, friend}, keyFeatures: []feature{friend},
}, {
	name: "King's Road", idea: "Seven letters. Find the groups of charms first, and then their order.",
	width: 26, height: 17, landmarks: []landmark{river, courtyard, cottage, grove},
	letters: 7, moreHelpful: 4, cursed: 2, gatePairs: 1, rivals: []feature{thief, bully}, keyFeatures: []feature{bully},
}, {
	name: "World's End", idea: "All three rivals, and all that you have learnt. Take your time.",
	width: 26, height: 17, landmarks: []landmark{castle, wood, pond, grove},
	letters: 7, moreHelpful: 4, cursed: 2, gatePairs: 2, rivals: []feature{thief, bully, friend}, keyFeatures: []feature{friend},
}}

// Idea returns a line that explains what is new in a level, or "" for an invalid level.
func Idea(level int) string { return game.AtLevel(&levels, level).idea }

// LevelName returns a level's name, or "" for an invalid level.
func LevelName(level int) string { return game.AtLevel(&levels, level).name }
