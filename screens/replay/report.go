package replay

import (
	"strings"

	"arcade/screens/kit"
	"arcade/tracker"
)

func (s *screen) report() kit.Next {
	var report strings.Builder
	_ = s.timeline.World.WriteReport(&report) // a Builder cannot fail
	heading := "Final report"
	if !s.atEnd() {
		heading = "Report after move " + tracker.Grouped(s.timeline.World.Moves)
	}
	return kit.Next{Open: &kit.Page{
		Name: heading + " · " + s.source.name,
		Help: "Each player is listed with their cell and health. Below come their charms: the letter, where it first lay, its effect and its text.",
		Text: func(width int) (lines [][]kit.Span) {
			for line := range strings.Lines(report.String()) {
				style := kit.Plain.Bold()
				if strings.HasPrefix(line, "+ ") {
					style = kit.Muted
				}
				lines = append(lines, kit.Paragraph(style.Text(strings.TrimSuffix(line, "\n")), width)...)
			}
			return lines
		},
	}}
}
