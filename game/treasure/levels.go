package treasure

import "arcade/game"

// recipe is what every deal of a level has in common. Every field but name and idea
// decides what a seed deals, and must not change after a release.
type recipe struct {
	name, idea string
	layout     Layout
	// gap empties one chest.
	gap bool
	// evenStart starts both scores at 0. Otherwise a head start lets only best play win.
	evenStart bool
	// openings is the most first picks that may win.
	openings int
	// A trap is a move on which the biggest chest loses. firstTrap is the move
	// where the first one lies, and traps how many every winning line meets at least.
	firstTrap, traps int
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
		name: "Mossy Gate", idea: "Take a chest, and Leora takes one beside it. Finish with more than her.",
		layout: Layout{Row, 4}, evenStart: true, openings: 2, firstTrap: 0, traps: 0, minLuck: 350, maxLuck: 400,
	},
	{ // 2
		name: "Fern Path", idea: "Leora chooses well. Before you grab a chest, look at what lies beside it.",
		layout: Layout{Row, 4}, evenStart: true, openings: 1, firstTrap: 1, traps: 1, minLuck: 100, maxLuck: 150,
	},
	{ // 3
		name: "Broken Bridge", idea: "A gap makes new ends. A chest with no neighbour left goes to Leora.",
		layout: Layout{Row, 8}, gap: true, openings: 2, firstTrap: 1, traps: 1, minLuck: 20, maxLuck: 60,
	},
	{ // 4
		name: "Fairy Ring", idea: "A ring has no ends, until your first pick cuts it open into a row.",
		layout: Layout{Ring, 7}, openings: 2, firstTrap: 1, traps: 1, minLuck: 20, maxLuck: 45,
	},
	{ // 5
		name: "Magpie Nest", idea: "Taking the biggest chest loses. Decide which chests you want, then how.",
		layout: Layout{Ring, 6}, openings: 1, firstTrap: 1, traps: 1, minLuck: 15, maxLuck: 45,
	},
	{ // 6
		name: "Odd Oak", idea: "In a piece of odd length one chest is left over. Choose which it will be.",
		layout: Layout{Row, 9}, gap: true, openings: 2, firstTrap: 1, traps: 1, minLuck: 10, maxLuck: 30,
	},
	{ // 7
		name: "False Summit", idea: "A good start is not enough: here the trap lies in your second pick.",
		layout: Layout{Row, 8}, openings: 2, firstTrap: 2, traps: 1, minLuck: 7, maxLuck: 20,
	},
	{ // 8
		name: "Mill Pond", idea: "Cut the ring where the row that is left will suit you.",
		layout: Layout{Ring, 7}, openings: 1, firstTrap: 1, traps: 2, minLuck: 5, maxLuck: 15,
	},
	{ // 9
		name: "Twin Terraces", idea: "Two rows: chests above and below each other are neighbours too.",
		layout: Layout{TwoRows, 6}, openings: 2, firstTrap: 1, traps: 1, minLuck: 20, maxLuck: 90,
	},
	{ // 10
		name: "Ruined Wall", idea: "Count each chest's neighbours. The fewer it has, the less Leora can do.",
		layout: Layout{TwoRows, 8}, gap: true, openings: 2, firstTrap: 1, traps: 1, minLuck: 9, maxLuck: 50,
	},
	{ // 11
		name: "Forked Road", idea: "Safe picks at the ends fall short. Give Leora a choice of two bad replies.",
		layout: Layout{Row, 8}, openings: 2, firstTrap: 1, traps: 1, minLuck: 15, maxLuck: 35,
	},
	{ // 12
		name: "Market Square", idea: "Offer Leora two chests, and have an answer ready for each.",
		layout: Layout{TwoRows, 8}, openings: 2, firstTrap: 1, traps: 1, minLuck: 13, maxLuck: 19,
	},
	{ // 13
		name: "Long Causeway", idea: "A pick in the middle breaks the row in two. Judge each piece by itself.",
		layout: Layout{Row, 9}, openings: 2, firstTrap: 1, traps: 1, minLuck: 9, maxLuck: 13,
	},
	{ // 14
		name: "Stone Circle", idea: "Wherever you cut the ring, Leora picks which of two rows you get.",
		layout: Layout{Ring, 8}, openings: 2, firstTrap: 1, traps: 2, minLuck: 7, maxLuck: 9,
	},
	{ // 15
		name: "Split Canyon", idea: "Solve each side of the gap by itself, and mind the chest left over.",
		layout: Layout{Row, 10}, gap: true, openings: 2, firstTrap: 1, traps: 1, minLuck: 5, maxLuck: 9,
	},
	{ // 16
		name: "Smugglers' Cove", idea: "The first pick is a gift. Look hard at the shape that it leaves.",
		layout: Layout{TwoRows, 8}, openings: 1, firstTrap: 2, traps: 1, minLuck: 5, maxLuck: 6,
	},
	{ // 17
		name: "Crater Lake", idea: "Nine in a ring, and one way in. Which chest can you leave behind?",
		layout: Layout{Ring, 9}, openings: 1, firstTrap: 1, traps: 2, minLuck: 3, maxLuck: 5,
	},
	{ // 18
		name: "Knife Ridge", idea: "One opening wins, and the biggest chest will tempt you twice.",
		layout: Layout{Row, 9}, openings: 1, firstTrap: 1, traps: 2, minLuck: 2, maxLuck: 5,
	},
	{ // 19
		name: "Crown of Peaks", idea: "Ten in a ring. Three times the biggest chest is the wrong one.",
		layout: Layout{Ring, 10}, openings: 1, firstTrap: 1, traps: 3, minLuck: 1, maxLuck: 2,
	},
	{ // 20
		name: "Leora's Vault", idea: "Ten chests, two rows, and everything that you have learnt.",
		layout: Layout{TwoRows, 10}, openings: 2, firstTrap: 1, traps: 2, minLuck: 0, maxLuck: 1,
	},
}
