package duel

import (
	"errors"
	"fmt"

	"arcade/game/caves"
)

// Deal is a cave and who opens in it. The seed also settles the rivals' choices.
type Deal struct {
	Seed   uint64     `json:"seed"`
	Cave   caves.Cave `json:"cave"`
	Opener Side       `json:"opener"`
}

// Quick tells whether the cave is a quick duel's.
func (d Deal) Quick() bool { return d.Cave.Count == quickRecipe.chests }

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
