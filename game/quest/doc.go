// Package quest has the rules of Charm Quest: the tracker's world, played against rivals.
//
// There are two games. A Deal starts the classic quest, on a wide open map where rivals
// choose their own routes. A Puzzle starts a small walled map with a goal, where rivals
// follow fixed routes. Both give a State, which records every move on a tracker timeline.
// Start reading at state.go.
//
// A timeline is too slow to search, so each game also has a compact model:
// internal/sim for the classic quest, and internal/board for puzzles. Each model's search
// is in the same package. Package mapmaker deals puzzles, and package planner finds
// routes and writes hints, reviews and answers. Both import this package.
package quest
