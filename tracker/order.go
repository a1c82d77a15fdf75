package tracker

import (
	"fmt"
	"slices"
	"strings"
)

// Order says which comes first when a player lands on a cell: collecting its
// charms, or meeting its players.
type Order int

// The two orders.
const (
	CollectFirst Order = iota
	MeetFirst
)

// OrderNames lists the names of the orders, starting with the default.
func OrderNames() []string { return []string{"collect-first", "meet-first"} }

func (o Order) String() string { return OrderNames()[o] }

// ParseOrder finds an order by its name.
func ParseOrder(name string) (Order, error) {
	i := slices.Index(OrderNames(), name)
	if i < 0 {
		return 0, fmt.Errorf("the orders are %s", strings.Join(OrderNames(), ", "))
	}
	return Order(i), nil
}
