package hotcold

import (
	"math"

	"arcade/game/hotcold"
)

const numberCount = hotcold.Highest + 1

// zoom says where the numbers lie along the columns of a line.
type zoom struct {
	// first is the number at column 0, and pitch the columns for each number.
	first, pitch float64
}

// zoomTo shows a range in some columns, with what else fits around it. Where it can, it
// gives each number a whole count of columns, so that equal gaps look equal.
func zoomTo(shown hotcold.Range, width int) zoom {
	const margin, fewestNumbers = 4, 30 // the warm band needs room to slide
	width = max(1, width)
	if shown.Size() > width {
		return zoom{first: float64(shown.Lo), pitch: float64(width) / float64(shown.Size())}
	}
	pitch := max(1, width/max(fewestNumbers, shown.Size()+2*margin))
	count := width / pitch
	if count >= numberCount {
		return zoom{first: 0, pitch: float64(width) / numberCount}
	}
	first := shown.Lo - (count-shown.Size())/2
	return zoom{first: float64(max(0, min(first, numberCount-count))), pitch: float64(pitch)}
}

// toward interpolates between two zooms, easing in and out.
func (z zoom) toward(other zoom, phase float64) zoom {
	if phase >= 1 {
		return other
	}
	eased := phase * phase * (3 - 2*phase)
	// The numbers to a column change evenly, not the pitch, or the ends would swing out of view.
	perColumn := (1-eased)/z.pitch + eased/other.pitch
	return zoom{first: (1-eased)*z.first + eased*other.first, pitch: 1 / perColumn}
}

// start is the first column of a number, and end the one after its last. Where the
// line is squeezed, numbers share a column.
func (z zoom) start(number int) int { return int(math.Floor((float64(number) - z.first) * z.pitch)) }
func (z zoom) end(number int) int   { return max(z.start(number)+1, z.start(number+1)) }

// middle is the column for a number's mark.
func (z zoom) middle(number int) int { return (z.start(number) + z.end(number) - 1) / 2 }
