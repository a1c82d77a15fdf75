package tracker

import (
	"math"
	"math/bits"
)

// add adds n to *to, and reports whether the result fits. It does not if its sign
// differs from that of both terms.
func add(to *int64, n int64) bool {
	old := *to
	*to += n
	return (old^*to)&(n^*to) >= 0
}

// sum adds in 128 bits, so that only the total has to fit in 64.
type sum struct {
	high int64
	low  uint64
}

func (s sum) plus(n int64) sum {
	low, carry := bits.Add64(s.low, uint64(n), 0)
	return sum{s.high + n>>63 + int64(carry), low}
}

// clampedDifference is a minus b, or the end of the range if that does not fit.
func clampedDifference(a, b int64) int64 {
	difference := sum{}.plus(a).plus(^b).plus(1) // -b itself may not fit
	switch {
	case difference.fits():
		return difference.value()
	case a > b:
		return math.MaxInt64
	}
	return math.MinInt64
}

func (s sum) value() int64 { return int64(s.low) }
func (s sum) fits() bool   { return s.high == s.value()>>63 }
