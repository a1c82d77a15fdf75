package solve

import (
	"encoding/json"
	"fmt"
	"io"
	"math"

	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/game/quest/planner"
	"arcade/ui/internal/option"
)

// Quest plans the best known route of a seed.
func Quest() Solver {
	var seed uint64
	seedOption := option.Number("seed", "the `number` that the quest is dealt from", &seed, 0, math.MaxUint64)
	seedOption.Required = true
	return Solver{
		Short: "Plan the best known route", Example: "--seed 7",
		Options: []option.Option{seedOption},
		Print:   func(out io.Writer, asJSON bool) error { return printQuest(out, quest.NewDeal(seed), asJSON) },
	}
}

func printQuest(out io.Writer, deal quest.Deal, asJSON bool) error {
	route := planner.Plan(deal.Begin(), nil)
	if asJSON {
		return json.NewEncoder(out).Encode(struct {
			Health int    `json:"health"`
			Route  string `json:"route"`
		}{route.Health, grid.FormatWalk(route.Steps)})
	}
	fmt.Fprintf(out, "Best known: %d health in %d steps (par %d)\nRoute: %s\n", route.Health, len(route.Steps), deal.Par, grid.FormatWalk(route.Steps))
	return nil
}
