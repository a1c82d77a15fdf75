package kit

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/viewport"
)

const pageWidth = 100

// Page is a screen of text that scrolls.
type Page struct {
	StaticScreen
	Name, Help string
	// Text lays the lines out for a width.
	Text func(width int) [][]Span

	// The viewport is given no width: Text has done the wrapping, and the canvas clips.
	viewport viewport.Model
	width    int
}

// Title returns the page's name and, if it scrolls, the position as a percentage.
func (p *Page) Title() (string, []string) {
	if !p.scrolls() {
		return p.Name, nil
	}
	seen := p.viewport.YOffset + p.viewport.Height
	return p.Name, []string{fmt.Sprintf("%d%%", 100*seen/p.viewport.TotalLineCount())}
}

func (p *Page) scrolls() bool { return p.viewport.TotalLineCount() > p.viewport.Height }

// Rules returns the page's help.
func (p *Page) Rules() string { return p.Help }

// Keys returns the scrolling keys, which are disabled if all the text fits.
func (p *Page) Keys() []Key {
	return []Key{
		Bind("up down", "↑↓", "scroll").OnDirection(p.scrollBy(1)).If(p.scrolls()),
		Bind("pgup pgdown left right", "←→", "page").OnDirection(p.scrollBy(p.viewport.Height)).If(p.scrolls()),
		Bind("home end", "home end", "top or bottom").OnDirection(p.scrollBy(p.viewport.TotalLineCount())).If(p.scrolls()).HideFromFooter(),
	}
}

// scrollBy returns an action that scrolls up or down by the given number of lines.
func (p *Page) scrollBy(lines int) func(direction int) {
	return func(direction int) { p.viewport.SetYOffset(p.viewport.YOffset + direction*lines) }
}

// Resize lays the text out again.
func (p *Page) Resize(width, height int) {
	p.viewport.Height = height
	if width = min(width-2, pageWidth); width != p.width {
		p.width = width
		var lines []string
		for _, line := range p.Text(width) {
			lines = append(lines, Render(line...))
		}
		p.viewport.SetContent(strings.Join(lines, "\n"))
	}
	p.viewport.SetYOffset(p.viewport.YOffset) // clamps the offset to the new text
}

// View draws the lines in view.
func (p *Page) View(c Canvas) {
	const linesPerNotch = 3
	c.OnWheel(p.scrollBy(linesPerNotch))
	c.Middle(p.width, c.H).Print(0, 0, p.viewport.View())
}

// Paragraph wraps a span into lines for a Page.
func Paragraph(span Span, width int) (lines [][]Span) {
	for _, line := range span.Wrap(width) {
		lines = append(lines, []Span{line})
	}
	return lines
}
