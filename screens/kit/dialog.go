package kit

// dialog is a box over another screen, which stays in view behind it.
type dialog struct {
	StaticScreen
	under Screen
}

func (d dialog) Title() (string, []string) { return d.under.Title() }
func (d dialog) Rules() string             { return d.under.Rules() }
func (d dialog) Resize(width, height int)  { d.under.Resize(width, height) }

// draw shows the paragraphs in a box over the screen, and returns the freeRows left below them.
func (d dialog) draw(c Canvas, minWidth, freeRows int, paragraphs ...Span) Canvas {
	d.under.View(c)
	c.ClearMouseHandlers()
	return c.popup(Accent, minWidth, freeRows, paragraphs)
}

// Popup draws paragraphs in a box in the middle of the canvas.
func (c Canvas) Popup(border Style, paragraphs ...Span) { c.popup(border, 0, 0, paragraphs) }

func (c Canvas) popup(border Style, minWidth, freeRows int, paragraphs []Span) (free Canvas) {
	widest := min(c.W, 72) - 4
	width, height := min(minWidth, widest), freeRows
	for _, paragraph := range paragraphs {
		for _, line := range paragraph.Wrap(widest) {
			width = max(width, Width(line))
			height++
		}
	}
	padding := 0
	if c.H > height+8 && c.W > width+8 {
		padding = 1
	}
	box := c.Middle(width+4+4*padding, height+2+2*padding)
	box.Clear()
	inside := box.Box(border, Span{}).Inset(1+2*padding, padding)
	inside.Prose(paragraphs...)
	if inside.H < height {
		c.Centre(c.H-1, Gold.Text(" … a taller window shows more "))
	}
	return inside.Below(inside.H - freeRows)
}

// drawButtons draws a dialog's confirm and cancel buttons.
func drawButtons(c Canvas, yes, no string) {
	yesButton, noButton := Accent.Inverse().Text(" "+yes+" "), Plain.Bold().On(Panel).Text(" "+no+" ")
	const gap = 3
	c = c.Middle(Width(yesButton, noButton)+gap, 1)
	end := c.Put(0, 0, yesButton)
	c.Sub(0, 0, end, 1).Button("enter")
	c.Right(0, noButton)
	c.Sub(end+gap, 0, c.W, 1).Button("esc")
}

const buttonsWidth = 30

type question struct {
	dialog
	text string
	yes  func()
}

// Ask opens a yes-or-no dialog over a screen.
func Ask(under Screen, text string, yes func()) Next {
	return Next{Open: &question{dialog{under: under}, text, yes}}
}

func (q *question) Keys() []Key {
	return []Key{
		Bind("enter y", "y", "yes").Navigate(func() Next {
			q.yes()
			return Next{Back: true}
		}),
		Bind("esc n", "n", "no").Navigate(func() Next { return Next{Back: true} }),
	}
}

func (q *question) View(c Canvas) {
	drawButtons(q.draw(c, buttonsWidth, 2, Plain.Bold().Text(q.text)).Below(1), "Enter: yes", "Esc: no")
}

type prompt struct {
	dialog
	field            field
	label, errorText string
	accept           func(string) (Next, error)
}

// Prompt opens a dialog that asks for a line of text. It stays open until accept returns nil.
func Prompt(under Screen, label string, accept func(string) error) Next {
	return PromptFor(under, label, "", func(text string) (Next, error) { return Next{}, accept(text) })
}

// PromptFor is like Prompt, but starts with some text typed, and lets accept say what happens next.
func PromptFor(under Screen, label, typed string, accept func(string) (Next, error)) Next {
	p := &prompt{dialog: dialog{under: under}, field: newField(), label: label, accept: accept}
	p.Type(typed)
	return Next{Open: p}
}

func (p *prompt) Type(text string) {
	p.field.insert(text)
	p.errorText = ""
}

func (p *prompt) Keys() []Key {
	return append([]Key{Bind("enter", "enter", "go").Navigate(p.submit)}, p.field.keys(func() { p.errorText = "" })...)
}

func (p *prompt) submit() Next {
	next, err := p.accept(p.field.input.Value())
	if err != nil {
		p.errorText = Sentence(err.Error())
		return Next{}
	}
	next.Back = true
	return next
}

func (p *prompt) View(c Canvas) {
	paragraphs := []Span{Plain.Bold().Text(p.label)}
	if p.errorText != "" {
		paragraphs = append(paragraphs, Bad.Text(p.errorText))
	}
	free := p.draw(c, 44, 3, paragraphs...)
	p.field.draw(free.Sub(0, 0, free.W, 1))
	drawButtons(free.Below(2), "Enter: go", "Esc: cancel")
}
