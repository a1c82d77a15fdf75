package hotcold

import (
	"arcade/game"
	"arcade/game/coach"
)

// FirstCaveLevel is where the ladder leaves the number line.
const FirstCaveLevel = 5

// firstTrapLevel is the level from which every evenest cut loses as an opening.
const firstTrapLevel = 8

// level has one of the two recipes. They decide what a seed deals, and must not change after a release.
type level struct {
	name, idea string
	line       *lineRecipe
	cave       *caveRecipe
}

type lineRecipe struct {
	marks int
	// step is the longest usual distance between two marks, and leap the longest of the few others.
	step, leap int
	// openings is the most first guesses that may win.
	openings int
	// minLuck and maxLuck bound how many in 1,000 random players win.
	minLuck, maxLuck int
}

type caveRecipe struct {
	// loops is the chance in 100 that a wall between two chambers is broken through.
	chambers, loops int
	marks, guesses  int
	Ranges
	// choices is the fewest first walks that may be legal. Exactly one of them wins.
	choices int
	idea    idea
}

var (
	shortWalks = Ranges{Stride: 2, Hot: 1, Warm: 2}
	longWalks  = Ranges{Stride: 3, Hot: 1, Warm: 2}
	wideWarm   = Ranges{Stride: 3, Hot: 1, Warm: 3}
	wideHot    = Ranges{Stride: 3, Hot: 2, Warm: 3}
)

// LevelName returns a level's name.
func LevelName(level int) string { return game.AtLevel(&levels, level).name }

// Idea says in one line what is new in a level.
func Idea(level int) string { return game.AtLevel(&levels, level).idea }

// NewPuzzle deals a level from a seed. For a level that is not on the ladder it
// returns a puzzle whose Check says so.
func NewPuzzle(level int, seed uint64) Puzzle {
	switch recipes := game.AtLevel(&levels, level); {
	case recipes.cave != nil:
		puzzle := coach.FindDeal(seed, func(seed uint64) (CavePuzzle, bool) { return recipes.cave.find(level, seed) })
		puzzle.Seed = seed
		return puzzle
	case recipes.line != nil:
		puzzle := coach.FindDeal(seed, func(seed uint64) (LinePuzzle, bool) { return recipes.line.find(level, seed) })
		puzzle.Seed = seed
		return puzzle
	}
	return LinePuzzle{Level: level, Seed: seed}
}

var levels = [game.Levels]level{
	{ // 1
		name: "Front Porch", idea: "The secret is a marked number. Make your first guess tell you which.",
		line: &lineRecipe{marks: 3, step: 8, leap: 14, openings: 100, minLuck: 350, maxLuck: 800},
	},
	{ // 2
		name: "Garden Pond", idea: "A guess cuts the marks into four groups. Leave each mark alone in its own.",
		line: &lineRecipe{marks: 4, step: 12, leap: 18, openings: 100, minLuck: 150, maxLuck: 300},
	},
	{ // 3
		name: "Open Meadow", idea: "The best guess need not be a mark. Try the numbers in between.",
		line: &lineRecipe{marks: 4, step: 18, leap: 28, openings: 5, minLuck: 45, maxLuck: 140},
	},
	{ // 4
		name: "Narrow Stile", idea: "9 away is warm, and 10 is cold. Only one number has both edges right.",
		line: &lineRecipe{marks: 4, step: 16, leap: 26, openings: 1, minLuck: 20, maxLuck: 45},
	},
	{ // 5
		name: "Cellar Steps", idea: "Now you carry the thermometer. Finish on the coal: do not stray too far.",
		cave: &caveRecipe{chambers: 11, loops: 50, marks: 4, guesses: 3, Ranges: shortWalks, choices: 7},
	},
	{ // 6
		name: "Long Gallery", idea: "An even cut is no use if the next good chamber is out of reach.",
		cave: &caveRecipe{chambers: 11, loops: 50, marks: 5, guesses: 3, Ranges: shortWalks, choices: 7, idea: evenCutTooFar},
	},
	{ // 7
		name: "Draughty Hall", idea: "You can walk 3 now. Two marks that lie far apart must not read alike.",
		cave: &caveRecipe{chambers: 10, loops: 30, marks: 5, guesses: 3, Ranges: longWalks, choices: 6, idea: splitsFarPair},
	},
	{ // 8
		name: "Twin Pillars", idea: "Opposite corners of a loop read alike from most places. Where do they not?",
		cave: &caveRecipe{chambers: 12, loops: 45, marks: 6, guesses: 3, Ranges: longWalks, choices: 8, idea: leavesTwins},
	},
	{ // 9
		name: "Ash Pit", idea: "A reading on a mark rules that mark out. Plan to stand on one.",
		cave: &caveRecipe{chambers: 12, loops: 35, marks: 6, guesses: 3, Ranges: longWalks, choices: 8, idea: stepsOnMark},
	},
	{ // 10
		name: "Geyser Basin", idea: "Three marks can read hot, warm and cold. Find the chamber where they do.",
		cave: &caveRecipe{chambers: 12, loops: 30, marks: 6, guesses: 3, Ranges: longWalks, choices: 8, idea: readsOffTheMarks},
	},
	{ // 11
		name: "Frost Hollow", idea: "Sometimes you get a better reading by walking away from the marks.",
		cave: &caveRecipe{chambers: 12, loops: 40, marks: 6, guesses: 3, Ranges: longWalks, choices: 8, idea: walksAway},
	},
	{ // 12
		name: "Tangled Flues", idea: "Some marks cannot be sorted out from anywhere. Never leave those together.",
		cave: &caveRecipe{chambers: 12, loops: 40, marks: 6, guesses: 3, Ranges: longWalks, choices: 7, idea: evenCutHopeless},
	},
	{ // 13
		name: "Ember Field", idea: "Warm reaches 3 now, so every cold mark is out of reach.",
		cave: &caveRecipe{chambers: 12, loops: 30, marks: 6, guesses: 3, Ranges: wideWarm, choices: 7},
	},
	{ // 14
		name: "Forge Floor", idea: "Hot reaches 2 now, so marks that lie close together read alike.",
		cave: &caveRecipe{chambers: 11, loops: 30, marks: 6, guesses: 3, Ranges: wideHot, choices: 7},
	},
	{ // 15
		name: "Blind Chimney", idea: "Two dead ends off one chamber read alike, unless you walk into one.",
		cave: &caveRecipe{chambers: 12, loops: 0, marks: 6, guesses: 3, Ranges: longWalks, choices: 7, idea: twinDeadEnds},
	},
	{ // 16
		name: "Crowded Springs", idea: "Two readings can handle four marks: one underfoot, one hot, warm and cold.",
		cave: &caveRecipe{chambers: 12, loops: 40, marks: 7, guesses: 3, Ranges: longWalks, choices: 7, idea: leavesFour},
	},
	{ // 17
		name: "Lava Tubes", idea: "Three marks in a row are safe: one reading at an end sorts them out.",
		cave: &caveRecipe{chambers: 12, loops: 30, marks: 6, guesses: 3, Ranges: wideWarm, choices: 8, idea: leavesARow},
	},
	{ // 18
		name: "Smoking Vault", idea: "The coal can be anywhere but the start. Aim to leave at most four marks.",
		cave: &caveRecipe{chambers: 10, loops: 50, marks: 9, guesses: 3, Ranges: longWalks, choices: 7},
	},
	{ // 19
		name: "Echo Well", idea: "Four readings, for a cave that is too wide to cross in one walk.",
		cave: &caveRecipe{chambers: 14, loops: 15, marks: 6, guesses: 4, Ranges: shortWalks, choices: 5},
	},
	{ // 20
		name: "The Caldera", idea: "The whole cave, short walks, and all that you have learnt.",
		cave: &caveRecipe{chambers: 15, loops: 10, marks: 7, guesses: 4, Ranges: shortWalks, choices: 6},
	},
}
