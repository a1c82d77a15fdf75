package hotcold

import "arcade/game"

// recipe is what every deal of a level has in common. Every field but name and idea
// decides what a seed deals, and must not change after a release.
type recipe struct {
	name, idea     string
	marks, guesses int
	// step is the longest usual distance between two marks, and stride the
	// longest of the few others.
	step, stride int
	// openings is the most first guesses that may win.
	openings int
	// A trap is a guess on which the middle mark loses. Every winning line meets
	// at least this many, so with two the puzzle goes on after its opening.
	traps int
	// minLuck and maxLuck bound how many in 1,000 random players win.
	minLuck, maxLuck int
}

// LevelName returns a level's name.
func LevelName(level int) string { return recipeOf(level).name }

// Idea says in one line what is new in a level.
func Idea(level int) string { return recipeOf(level).idea }

func recipeOf(level int) recipe { return game.AtLevel(&recipes, level) }

var recipes = [game.Levels]recipe{
	{ // 1
		name: "Front Porch", idea: "The secret is a marked number. Make your first guess tell you which.",
		marks: 3, guesses: 2, step: 8, stride: 14, openings: 100, traps: 0, minLuck: 350, maxLuck: 800,
	},
	{ // 2
		name: "Garden Pond", idea: "A guess cuts the marks into four groups. Leave each mark alone in its own.",
		marks: 4, guesses: 2, step: 12, stride: 18, openings: 100, traps: 0, minLuck: 150, maxLuck: 300,
	},
	{ // 3
		name: "Open Meadow", idea: "The best guess need not be a mark. Try the numbers in between.",
		marks: 4, guesses: 2, step: 18, stride: 28, openings: 5, traps: 1, minLuck: 45, maxLuck: 140,
	},
	{ // 4
		name: "Narrow Stile", idea: "9 away is warm, and 10 is cold. Only one number has both edges right.",
		marks: 4, guesses: 2, step: 16, stride: 26, openings: 1, traps: 1, minLuck: 20, maxLuck: 45,
	},
	{ // 5
		name: "Twin Hills", idea: "Three guesses now. A group of three marks is always safe for the last two.",
		marks: 8, guesses: 3, step: 4, stride: 20, openings: 4, traps: 1, minLuck: 20, maxLuck: 150,
	},
	{ // 6
		name: "Birch Grove", idea: "Find the tight clumps first, and let the edges of warm cut through them.",
		marks: 9, guesses: 3, step: 5, stride: 18, openings: 2, traps: 1, minLuck: 14, maxLuck: 24,
	},
	{ // 7
		name: "Steaming Ford", idea: "Four marks in one group are too many when they huddle close together.",
		marks: 10, guesses: 3, step: 5, stride: 14, openings: 2, traps: 1, minLuck: 10, maxLuck: 15,
	},
	{ // 8
		name: "Frost Hollow", idea: "A guess on a mark takes that mark out, and so makes a cut of its own.",
		marks: 9, guesses: 3, step: 4, stride: 16, openings: 1, traps: 1, minLuck: 8, maxLuck: 13,
	},
	{ // 9
		name: "Ember Field", idea: "Count off the marks in threes, and see where the cuts have to fall.",
		marks: 10, guesses: 3, step: 5, stride: 14, openings: 1, traps: 1, minLuck: 6, maxLuck: 10,
	},
	{ // 10
		name: "Needle's Eye", idea: "Just one opening works. Slide along until every group is small enough.",
		marks: 11, guesses: 3, step: 5, stride: 14, openings: 1, traps: 1, minLuck: 3, maxLuck: 7,
	},
	{ // 11
		name: "Leaning Pines", idea: "The evenest cut can lose. Four spread marks are easier than four close ones.",
		marks: 10, guesses: 3, step: 6, stride: 16, openings: 6, traps: 1, minLuck: 4, maxLuck: 40,
	},
	{ // 12
		name: "Geyser Basin", idea: "Two guesses can handle four marks, if one guess leaves each of them alone.",
		marks: 11, guesses: 3, step: 6, stride: 14, openings: 3, traps: 1, minLuck: 5, maxLuck: 8,
	},
	{ // 13
		name: "Second Thaw", idea: "The opening is half the work: your second guess needs as much care.",
		marks: 11, guesses: 3, step: 7, stride: 14, openings: 3, traps: 2, minLuck: 3, maxLuck: 6,
	},
	{ // 14
		name: "Glacier Tongue", idea: "Warm groups hold three at most. Any more must go out in the cold.",
		marks: 12, guesses: 3, step: 6, stride: 12, openings: 3, traps: 1, minLuck: 3, maxLuck: 4,
	},
	{ // 15
		name: "Lava Steps", idea: "Two fine cuts in a row. Plan the second before you make the first.",
		marks: 11, guesses: 3, step: 7, stride: 14, openings: 2, traps: 2, minLuck: 2, maxLuck: 4,
	},
	{ // 16
		name: "Crowded Springs", idea: "Even five marks are safe for two guesses, if the middle one parts the rest.",
		marks: 13, guesses: 3, step: 7, stride: 10, openings: 2, traps: 1, minLuck: 1, maxLuck: 3,
	},
	{ // 17
		name: "Razor Pass", idea: "One opening, and no easy guess after it.",
		marks: 11, guesses: 3, step: 7, stride: 14, openings: 1, traps: 2, minLuck: 0, maxLuck: 2,
	},
	{ // 18
		name: "Ash Plateau", idea: "Four guesses now. A group of seven marks is always safe for the last three.",
		marks: 19, guesses: 4, step: 2, stride: 20, openings: 20, traps: 1, minLuck: 0, maxLuck: 40,
	},
	{ // 19
		name: "Fire and Ice", idea: "Eight marks in a tight clump are too many. Find such clumps, and cut them.",
		marks: 21, guesses: 4, step: 2, stride: 15, openings: 2, traps: 1, minLuck: 0, maxLuck: 2,
	},
	{ // 20
		name: "The Caldera", idea: "Four guesses, a narrow way in, and everything that you have learnt.",
		marks: 23, guesses: 4, step: 2, stride: 12, openings: 1, traps: 2, minLuck: 0, maxLuck: 1,
	},
}
