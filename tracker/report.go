package tracker

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strconv"

	"arcade/tracker/printable"
)

// WriteReport lists the players, each with their charms.
func (w *World) WriteReport(to io.Writer) error {
	out := bufio.NewWriter(to)
	for i, player := range w.Players {
		writeRow(out, printable.Text(w.Starts[i].Name), player.At, player.Health, "")
		for charm := range w.Held(i) {
			writeRow(out, "+ "+string(charm.Letter), charm.At, charm.Effect, printable.Text(charm.Text))
		}
	}
	return out.Flush()
}

func writeRow(out *bufio.Writer, label string, at Point, amount int64, text string) {
	row := append(out.AvailableBuffer(), label...)
	row = strconv.AppendInt(append(row, " ("...), at.X, 10)
	row = strconv.AppendInt(append(row, ','), at.Y, 10)
	row = strconv.AppendInt(append(row, ") "...), amount, 10)
	if text != "" {
		row = append(append(row, ' '), text...)
	}
	_, _ = out.Write(append(row, '\n')) // Flush returns any error
}

// WriteJSON writes the report as JSON.
func (w *World) WriteJSON(to io.Writer) error {
	type charm struct {
		ID     string `json:"id"`
		X      int64  `json:"x"`
		Y      int64  `json:"y"`
		Effect int64  `json:"effect"`
		Text   string `json:"text"`
	}
	type player struct {
		Name   string  `json:"name"`
		X      int64   `json:"x"`
		Y      int64   `json:"y"`
		Health int64   `json:"health"`
		Charms []charm `json:"charms"`
	}
	players := make([]player, len(w.Players))
	for i, p := range w.Players {
		players[i] = player{w.Starts[i].Name, p.At.X, p.At.Y, p.Health, []charm{}}
		for c := range w.Held(i) {
			players[i].Charms = append(players[i].Charms, charm{string(c.Letter), c.At.X, c.At.Y, c.Effect, c.Text})
		}
	}
	text, err := json.Marshal(map[string][]player{"players": players})
	if err != nil {
		return err
	}
	// JSON lets some control characters through, and this may be read on a terminal.
	_, err = fmt.Fprintln(to, printable.JSON(string(text)))
	return err
}

// WriteFile writes the setup and all the moves as a tracker file.
func (t *Timeline) WriteFile(to io.Writer, comment string) error {
	out, setup := bufio.NewWriter(to), t.World.Setup
	fmt.Fprintf(out, "# %s\n%d\n", comment, len(setup.Charms))
	for _, charm := range setup.Charms {
		fmt.Fprintf(out, "%c %d %d %d %s\n", charm.Letter, charm.At.X, charm.At.Y, charm.Effect, charm.Text)
	}
	fmt.Fprintln(out, len(setup.Starts))
	for _, start := range setup.Starts {
		fmt.Fprintln(out, start.Name, start.At.X, start.At.Y)
	}
	fmt.Fprintln(out, t.Len())
	for i := range t.Len() {
		move := t.moves.at(i)
		fmt.Fprintln(out, setup.Starts[move.player].Name, move.by.X, move.by.Y)
	}
	return out.Flush()
}
