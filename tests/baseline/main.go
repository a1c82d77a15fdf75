// Baseline is a one-line bubbletea program with default settings, for the
// benchmarks to measure the arcade against.
package main

import (
	"fmt"
	"log"

	tea "github.com/charmbracelet/bubbletea"
)

type keys int

func (k keys) Init() tea.Cmd { return nil }
func (k keys) View() string  { return fmt.Sprintf("%d keys so far\n", k) }

func (k keys) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, ok := msg.(tea.KeyMsg); ok {
		k++
	}
	return k, nil
}

func main() {
	if _, err := tea.NewProgram(keys(0)).Run(); err != nil {
		log.Fatal(err)
	}
}
