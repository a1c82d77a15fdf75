package kit

import "fmt"

const pageWidth = 100

// Page is a screen of text that scrolls.
type Page struct {
	Still
	Name, Help string
	// Text lays the lines out for a width.
	Text func(width int) [][]Span

	lines              [][]Span
	top, width, height int
}

// Title is the page's name, and how far down it is.
func (p *Page) Title() (string, []string) {
	if len(p.lines) <= p.height {
		return p.Name, nil
	}
	return p.Name, []string{fmt.Sprintf("%d%%", 100*(p.top+p.height)/len(p.lines))}
}

// Rules is the page's help.
func (p *Page) Rules() string { return p.Help }

// Keys scroll, if there is more than fits.
func (p *Page) Keys() []Key {
	long := len(p.lines) > p.height
	return []Key{
		Bind("up down", "↑↓", "scroll").OnDirection(p.scroll).If(long),
		Bind("pgup pgdown left right", "←→", "page").OnDirection(func(by int) { p.scroll(by * p.height) }).If(long),
		Bind("home end", "home end", "top or bottom").OnDirection(func(by int) { p.scroll(by * len(p.lines)) }).If(long).Quiet(),
	}
}

func (p *Page) scroll(by int) { p.top = max(0, min(p.top+by, len(p.lines)-p.height)) }

// Resize lays the text out again.
func (p *Page) Resize(width, height int) {
	if width = min(width-2, pageWidth); width != p.width {
		p.width, p.lines = width, p.Text(width)
	}
	p.height = height
	p.scroll(0)
}

// View draws the lines in view.
func (p *Page) View(c Canvas) {
	const linesPerNotch = 3
	c.OnWheel(func(by int) { p.scroll(by * linesPerNotch) })
	c = c.Middle(p.width, c.H)
	for y, line := range p.lines[p.top:min(len(p.lines), p.top+c.H)] {
		c.Put(0, y, line...)
	}
}

// Paragraph wraps a span into lines for a Page.
func Paragraph(span Span, width int) (lines [][]Span) {
	for _, line := range span.Wrap(width) {
		lines = append(lines, []Span{line})
	}
	return lines
}
