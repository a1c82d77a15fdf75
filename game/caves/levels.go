package caves

import "arcade/game"

// recipe is what every deal of a level has in common. Every field but name and idea
// decides what a seed deals, and must not change after a release.
type recipe struct {
	name, idea     string
	chests, curses int
	// loops is the chance in 100 that a wall between two chambers is broken through.
	loops int
	// evenStart starts both scores at 0. Otherwise a head start lets only the best opening win.
	evenStart bool
	// lead is the least by which that opening gains more than any other.
	lead int
	// spreadsRanks draws the opening's rank first, for ideas that would otherwise favour one rank.
	spreadsRanks bool
	ideas        []idea
}

// LevelName returns a level's name.
func LevelName(level int) string { return game.AtLevel(&recipes, level).name }

// Idea says in one line what is new in a level.
func Idea(level int) string { return game.AtLevel(&recipes, level).idea }

var recipes = [game.Levels]recipe{
	{ // 1
		name: "Cave Mouth", idea: "Take a chest. Leora takes one that a tunnel joins to it.",
		chests: 4, evenStart: true, ideas: []idea{greedWins},
	},
	{ // 2
		name: "Bat Roost", idea: "A chest with no full neighbour is cut off. Grab with care.",
		chests: 5, evenStart: true, ideas: []idea{greedCutsOff},
	},
	{ // 3
		name: "Blind Alley", idea: "At a dead end, Leora has no choice. Start at the right one.",
		chests: 6, lead: 20, ideas: []idea{greedLoses, opensAtDeadEnd},
	},
	{ // 4
		name: "Dripstone Hall", idea: "Your pick can make a dead end of a richer chest.",
		chests: 6, loops: 30, lead: 20, ideas: []idea{makesDeadEnd},
	},
	{ // 5
		name: "Fool's Gold", idea: "Greed no longer wins. Which chests make your target?",
		chests: 7, loops: 30, lead: 10,
	},
	{ // 6
		name: "Echo Round", idea: "A loop must be opened in the right place.",
		chests: 7, loops: 80, lead: 10, spreadsRanks: true, ideas: []idea{opensLoop},
	},
	{ // 7
		name: "Forked Passage", idea: "Give Leora a choice, and have an answer to each reply.",
		chests: 7, loops: 50, lead: 10, spreadsRanks: true, ideas: []idea{forks},
	},
	{ // 8
		name: "Green Glimmer", idea: "A curse counts against its owner. Make Leora take it.",
		chests: 7, curses: 1, loops: 50, lead: 10, ideas: []idea{feedsCurse},
	},
	{ // 9
		name: "Whispering Pit", idea: "You may stop, and leave Leora the curses.",
		chests: 9, curses: 3, loops: 50, lead: 10, spreadsRanks: true, ideas: []idea{stops},
	},
	{ // 10
		name: "Toll Gate", idea: "A small chest can open the way to a big one.",
		chests: 8, loops: 40, lead: 10, ideas: []idea{opensSmall},
	},
	{ // 11
		name: "Rockfall", idea: "Break the cave in two, and judge each piece by itself.",
		chests: 8, loops: 30, lead: 10, ideas: []idea{splits},
	},
	{ // 12
		name: "Spite Hollow", idea: "Leora does not take the richest. She takes what hurts you most.",
		chests: 8, curses: 1, loops: 50, lead: 10, ideas: []idea{leoraSpoils},
	},
	{ // 13
		name: "Still Pool", idea: "The biggest chest can be yours, if you let it wait.",
		chests: 8, loops: 50, lead: 10, ideas: []idea{biggestWaits},
	},
	{ // 14
		name: "Witch's Bargain", idea: "Do not hurry to feed Leora a curse: another chest may need it.",
		chests: 9, curses: 2, loops: 50, lead: 10, ideas: []idea{curseIsBait},
	},
	{ // 15
		name: "Glow-worm Maze", idea: "Open a loop, and see which dead ends it leaves.",
		chests: 9, curses: 2, loops: 70, lead: 10, spreadsRanks: true, ideas: []idea{opensLoop},
	},
	{ // 16
		name: "Dragon's Bait", idea: "Let Leora have the biggest chest. Which do you want?",
		chests: 9, curses: 2, loops: 40, lead: 10, ideas: []idea{leavesBiggest},
	},
	{ // 17
		name: "Haunted Gallery", idea: "Get what you need, and get out before the curses.",
		chests: 10, curses: 4, loops: 50, lead: 10, ideas: []idea{stops},
	},
	{ // 18
		name: "Crystal Crossing", idea: "Fork Leora, and do not grab what she leaves.",
		chests: 9, curses: 1, loops: 50, lead: 10, spreadsRanks: true, ideas: []idea{forks, secondTrap},
	},
	{ // 19
		name: "Black Lake", idea: "Find the chests that make your target, and then their order.",
		chests: 10, curses: 3, loops: 50, lead: 10, ideas: []idea{oneOrder},
	},
	{ // 20
		name: "Mountain's Heart", idea: "Loops, forks and curses: all that you have learnt.",
		chests: 10, curses: 2, loops: 60, lead: 10, spreadsRanks: true, ideas: []idea{forks, secondTrap},
	},
}
