package tracker

import (
	"math"
	"math/bits"
)

// add adds n to *to, and reports whether the result fits. It has overflowed if its
// sign differs from that of both operands.
func add(to *int64, n int64) bool {
	old := *to
	*to += n
	return (old^*to)&(n^*to) >= 0
}

// int128 accumulates a sum whose intermediate values may not fit in 64 bits.
type int128 struct {
	high int64
	low  uint64
}

func (s int128) plus(n int64) int128 {
	low, carry := bits.Add64(s.low, uint64(n), 0)
	return int128{s.high + n>>63 + int64(carry), low}
}

// clampedDifference returns a - b, clamped to the range of int64.
func clampedDifference(a, b int64) int64 {
	difference := int128{}.plus(a).plus(^b).plus(1) // -b itself may not fit
	switch {
	case difference.fits():
		return difference.value()
	case a > b:
		return math.MaxInt64
	}
	return math.MinInt64
}

func (s int128) value() int64 { return int64(s.low) }
func (s int128) fits() bool   { return s.high == s.value()>>63 }
