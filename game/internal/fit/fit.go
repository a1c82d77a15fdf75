// Package fit measures how much of a ladder can be won without looking ahead.
//
// A Heuristic scores each legal move as a weighted sum of features, and plays the highest.
// A dealer rejects any deal that one of its level's stored heuristics wins. The ladders'
// tests use the rest of this package to fit those heuristics, and to try fresh ones on
// what is dealt.
package fit

import "math"

// Heuristic is the weights for the first move, and for all later ones. They are whole
// numbers, so that a seed deals the same on every system. Missing weights count as 0.
type Heuristic struct{ Opening, Later []int }

// Score returns the weighted sum of a move's features.
func (h Heuristic) Score(isOpening bool, features []int) (score int) {
	weights := h.Later
	if isOpening {
		weights = h.Opening
	}
	for i, weight := range weights {
		score += weight * features[i]
	}
	return score
}

// OneIf turns a yes or no into a feature.
func OneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// Move is a legal move: its features, and whether it wins.
type Move struct {
	Features []int
	Wins     bool
}

// Choice is the legal moves of one position. At least one of them wins.
type Choice []Move

// Train fits the first count features to some games. Each game is the choices along its winning line.
func Train(games [][]Choice, count int) Heuristic {
	var openings, later []Choice
	for _, choices := range games {
		openings, later = append(openings, choices[0]), append(later, choices[1:]...)
	}
	return Heuristic{fitWeights(openings, count), fitWeights(later, count)}
}

// fitWeights returns the weights of the first count features, in hundredths.
//
// This is logistic regression. A softmax turns the scores of a position's moves into
// probabilities, and gradient ascent moves probability to the winning moves. It uses
// Adagrad's step sizes, so the features need not have the same scale.
func fitWeights(choices []Choice, count int) []int {
	const (
		steps    = 300
		stepSize = 0.3
		decay    = 0.001 // keeps a rare feature from getting a huge weight
	)
	weights, sumOfSquares := make([]float64, count), make([]float64, count)
	for range steps {
		gradient := make([]float64, count)
		for _, choice := range choices {
			choice.addGradient(gradient, weights)
		}
		for i := range weights {
			slope := gradient[i]/float64(len(choices)) - decay*weights[i]
			if sumOfSquares[i] += slope * slope; sumOfSquares[i] > 0 {
				weights[i] += stepSize * slope / math.Sqrt(sumOfSquares[i])
			}
		}
	}
	hundredths := make([]int, count)
	for i, weight := range weights {
		hundredths[i] = int(math.Round(100 * weight))
	}
	return hundredths
}

// addGradient adds the gradient of the log probability of a winning move. For each
// feature, that is its mean over the winning moves minus its mean over all moves.
func (c Choice) addGradient(gradient, weights []float64) {
	odds := make([]float64, len(c))
	all, winning := 0.0, 0.0
	for m, move := range c {
		score := 0.0
		for i, weight := range weights {
			score += weight * float64(move.Features[i])
		}
		odds[m] = math.Exp(score)
		all += odds[m]
		if move.Wins {
			winning += odds[m]
		}
	}
	for m, move := range c {
		share := -odds[m] / all
		if move.Wins {
			share += odds[m] / winning
		}
		for i := range gradient {
			gradient[i] += share * float64(move.Features[i])
		}
	}
}
