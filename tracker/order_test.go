package tracker

import (
	"slices"
	"strings"
	"testing"
)

func TestOrders(t *testing.T) {
	const file = "3\nA 1 0 5\nB 1 0 -7\nB 1 0 2\n2\nAl 0 0\nBo 0 0\n2\nBo 1 0\nAl 1 0\n"
	for _, c := range []struct {
		order, explanation string
		newestFirst        []Kind
	}{
		{"collect-first", "2: Al moves to (1,0): -1, health 99; collects B: +2, health 101; meets Bo, who feels no new letter; Al feels Bo's A: +5, health 106", []Kind{Met, Found}},
		{"meet-first", "2: Al moves to (1,0): -1, health 99; meets Bo, who feels no new letter; Al feels Bo's A B: -2, health 97; collects B: +2, health 99", []Kind{Found, Met}},
	} {
		order, err := ParseOrder(c.order)
		if err != nil || order.String() != c.order {
			t.Fatalf("%s parses as %v, %v", c.order, order, err)
		}
		options := Options{Rule: Mutual, Order: order, At: 2}
		var last string
		world, err := Track(strings.NewReader(file), options, func(line string) { last = line })
		if err != nil || !strings.HasPrefix(last, c.explanation) {
			t.Fatalf("%s: %q, %v", order, last, err)
		}
		loaded, _ := Load(strings.NewReader(file), Options{})
		timeline, _ := loaded.Under(options)
		var kinds []Kind
		for event := range timeline.Events() {
			if event.Move == 2 && event.Kind <= Revived {
				kinds = append(kinds, event.Kind)
			}
		}
		if reportOf(timeline.World) != reportOf(world) || !slices.Equal(kinds, c.newestFirst) {
			t.Errorf("%s: events %v and\n%s", order, kinds, reportOf(timeline.World))
		}
	}
	if _, err := ParseOrder("random"); err == nil {
		t.Error("an unknown order was accepted")
	}
}
