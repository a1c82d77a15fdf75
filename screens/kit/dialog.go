package kit

// dialog is a box over another screen, which stays in view behind it.
type dialog struct {
	Still
	under Screen
}

func (d dialog) Title() (string, []string) { return d.under.Title() }
func (d dialog) Rules() string             { return d.under.Rules() }
func (d dialog) Resize(width, height int)  { d.under.Resize(width, height) }

func (d dialog) draw(c Canvas, lines ...Span) {
	d.under.View(c)
	c.Popup(Accent, lines...)
}

// Popup draws paragraphs in a box in the middle of the canvas.
func (c Canvas) Popup(border Style, paragraphs ...Span) {
	width, height := 0, 0
	for _, paragraph := range paragraphs {
		for _, line := range paragraph.Wrap(min(c.W, 72) - 4) {
			width, height = max(width, Width(line)), height+1
		}
	}
	padding := 0
	if c.H > height+8 && c.W > width+8 {
		padding = 1
	}
	box := c.Middle(width+4+4*padding, height+2+2*padding)
	box.Clear()
	box.Box(border, Span{}).Inset(1+2*padding, padding).Prose(paragraphs...)
}

type question struct {
	dialog
	text string
	yes  func()
}

// Ask puts a question over a screen.
func Ask(under Screen, text string, yes func()) Next {
	return Next{Open: &question{dialog{under: under}, text, yes}}
}

func (q *question) Keys() []Key {
	return []Key{
		Bind("enter y", "y", "yes").Go(func() Next {
			q.yes()
			return Next{Back: true}
		}),
		Bind("esc n", "n", "no").Go(func() Next { return Next{Back: true} }),
	}
}

func (q *question) View(c Canvas) {
	q.draw(c, Plain.Bold().Text(q.text), Muted.Text("y or Enter: yes    n or Esc: no"))
}

type prompt struct {
	dialog
	label, refusal string
	typed          []rune
	accept         func(string) error
}

// Prompt asks for a line of text over a screen, until accept takes it.
func Prompt(under Screen, label string, accept func(string) error) Next {
	return Next{Open: &prompt{dialog: dialog{under: under}, label: label, accept: accept}}
}

func (p *prompt) Type(text string) {
	const most = 60
	p.typed, p.refusal = append(p.typed, []rune(text)...), ""
	p.typed = p.typed[:min(most, len(p.typed))]
}

func (p *prompt) Keys() []Key {
	return []Key{
		Bind("enter", "enter", "go").Go(func() Next {
			if err := p.accept(string(p.typed)); err != nil {
				p.refusal = Sentence(err.Error())
			}
			return Next{Back: p.refusal == ""}
		}),
		Bind("backspace", "backspace", "erase").Do(func() { p.typed, p.refusal = p.typed[:max(0, len(p.typed)-1)], "" }).Quiet(),
	}
}

func (p *prompt) View(c Canvas) {
	p.draw(c, Plain.Bold().Text(p.label), Accent.Text(string(p.typed)+"█"), Bad.Text(p.refusal))
}
