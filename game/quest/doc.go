// Package quest is Charm Quest: the tracker's world, played live against rivals.
//
// There are two games. A Deal begins the classic quest, on a wide open map with
// rivals who think. A Puzzle begins a small walled one, with a goal and rivals on
// fixed routes. Both give a State, whose moves go onto a tracker timeline, and
// whose variant holds all that differs between the two.
//
// A timeline is too slow for a search, so each game also has a light model of
// itself: a simulation for the classic quest, and a board for the puzzle.
//
// A file's name says which part it belongs to:
//
//	state.go        State and its variant: start here
//	no prefix       what either game can be asked: trips, previews, plans, hints and reviews
//
//	classic.go      the classic variant
//	classic_*.go    its deal, rivals and simulation, the bot that sets par, and the planner
//
//	puzzle.go       the puzzle variant
//	puzzle_*.go     its deal, how that is written and checked, the board, the exact
//	                solver, and the answer to a try
//
//	mapmaker.go     NewPuzzle, which draws maps until one makes a good puzzle
//	mapmaker_*.go   the levels, the land and its landmarks, the rivals' routes, and the
//	                habits and features by which a map is judged
package quest
