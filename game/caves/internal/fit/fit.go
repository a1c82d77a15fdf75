// Package fit finds the weights with which a sum of features best picks out the
// right moves. Nothing in the program needs it: the tests of package caves use it
// to make the dealer's habits, and to try fresh ones on what is dealt.
package fit

import "math"

// Move is a legal move: what can be seen of it, and whether it wins.
type Move struct {
	Features []int
	Right    bool
}

// Choice is the legal moves of one position. At least one is right.
type Choice []Move

// Weights fits the first count features, and gives their weights in hundredths.
//
// A move's score is its weighted sum, and a softmax turns the scores of a position
// into chances. Each step nudges the weights towards giving the right moves more of
// the chance. The steps are Adagrad's: those of a weight shrink with the slopes that
// it has met, so features need not have the same scale.
func Weights(choices []Choice, count int) []int {
	const (
		steps    = 300
		stepSize = 0.3
		decay    = 0.001 // keeps a feature that is rarely seen from getting a huge weight
	)
	weights, slopesMet := make([]float64, count), make([]float64, count)
	for range steps {
		slopes := make([]float64, count)
		for _, choice := range choices {
			choice.addSlopes(slopes, weights)
		}
		for i := range weights {
			slope := slopes[i]/float64(len(choices)) - decay*weights[i]
			if slopesMet[i] += slope * slope; slopesMet[i] > 0 {
				weights[i] += stepSize * slope / math.Sqrt(slopesMet[i])
			}
		}
	}
	hundredths := make([]int, count)
	for i, weight := range weights {
		hundredths[i] = int(math.Round(100 * weight))
	}
	return hundredths
}

// addSlopes adds how the logarithm of the chance of a right move grows with each
// weight: the feature's mean over the right moves, less its mean over all.
func (c Choice) addSlopes(slopes, weights []float64) {
	odds := make([]float64, len(c))
	all, right := 0.0, 0.0
	for m, move := range c {
		score := 0.0
		for i, weight := range weights {
			score += weight * float64(move.Features[i])
		}
		odds[m] = math.Exp(score)
		all += odds[m]
		if move.Right {
			right += odds[m]
		}
	}
	for m, move := range c {
		share := -odds[m] / all
		if move.Right {
			share += odds[m] / right
		}
		for i := range slopes {
			slopes[i] += share * float64(move.Features[i])
		}
	}
}
