package duel

import (
	"errors"
	"fmt"

	"arcade/game/caves"
)

// Deal is a cave and the side that opens. The seed also breaks ties between a rival's moves.
type Deal struct {
	Seed   uint64     `json:"seed"`
	Cave   caves.Cave `json:"cave"`
	Opener Side       `json:"opener"`
}

// Quick reports whether the cave is the smaller size.
func (d Deal) Quick() bool { return d.Cave.Count == quickCriteria.chests }

func (d Deal) check() error {
	if err := d.Cave.Check(); err != nil {
		return err
	}
	if d.Opener != Leroy && d.Opener != Leora {
		return fmt.Errorf("the opener is 0 or 1, not %d", d.Opener)
	}
	for chest := range d.Cave.Count {
		if d.Cave.Values[chest] < 0 {
			return errors.New("a duel has no cursed chests")
		}
	}
	return nil
}
