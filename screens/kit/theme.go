package kit

import (
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/lucasb-eyer/go-colorful"
	"github.com/muesli/termenv"
)

// Theme turns styles into escape codes for one terminal.
type Theme struct{ *inks }

// inks is a theme on one background. A frame keeps the inks that it was drawn
// with, so that it can be painted while the theme changes.
type inks struct {
	renderer *lipgloss.Renderer
	profile  colorprofile.Profile
	ascii    bool

	mutex   sync.Mutex
	pens    map[Style]*Pen
	colours map[Style]string
}

// Pen is how a style looks on the terminal.
type Pen struct {
	// Colour and Background are the parameters of their escape codes, or empty for the terminal's own.
	Colour, Background string
	Bold, Reverse      bool
}

// NewTheme makes a theme for a dark background.
func NewTheme(profile colorprofile.Profile, ascii bool) *Theme {
	return &Theme{newInks(profile, ascii, true)}
}

// SetDark says what kind of background the terminal has.
func (t *Theme) SetDark(dark bool) {
	if dark != t.renderer.HasDarkBackground() {
		t.inks = newInks(t.profile, t.ascii, dark)
	}
}

func newInks(profile colorprofile.Profile, ascii, dark bool) *inks {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetHasDarkBackground(dark)
	switch profile {
	case colorprofile.TrueColor:
		renderer.SetColorProfile(termenv.TrueColor)
	case colorprofile.ANSI256:
		renderer.SetColorProfile(termenv.ANSI256)
	default: // with no colour too, or lipgloss would drop bold and reverse as well
		renderer.SetColorProfile(termenv.ANSI)
	}
	return &inks{renderer: renderer, profile: profile, ascii: ascii, pens: map[Style]*Pen{}, colours: map[Style]string{}}
}

// rich reports whether surfaces and pixel art can be shown.
func (t *inks) rich() bool { return t.profile >= colorprofile.ANSI256 && !t.ascii }

// withoutPaper stands in for the colours that can be read only on a card.
var withoutPaper = map[Style]Style{Ink: Muted, RedInk: Bad, CardBack: Accent}

func (t *inks) colour(role Style) lipgloss.TerminalColor {
	if role == Plain || t.profile < colorprofile.ANSI {
		return lipgloss.NoColor{}
	}
	if other, needsPaper := withoutPaper[role]; needsPaper && !t.rich() && t.profile > colorprofile.ANSI {
		role = other
	}
	s := t.shade(role)
	return lipgloss.CompleteColor{TrueColor: s.hex, ANSI256: s.of256, ANSI: s.of16}
}

func (t *inks) shade(role Style) shade {
	switch {
	case role >= heat:
		level := float64(role-heat) / (heatSteps - 1)
		colour := colorful.Hcl(265+125*level, 0.72, 0.56).Clamped()
		of256 := strconv.Itoa(int(ansi.Convert256(colour)))
		return shade{colour.Hex(), of256, []string{"12", "5", "9"}[int(level*2.99)]}
	case t.renderer.HasDarkBackground():
		return palette[role].dark
	}
	return palette[role].light
}

func (t *inks) lipgloss(s Style) lipgloss.Style {
	style := t.renderer.NewStyle().Foreground(t.colour(s.role())).Bold(s&bold != 0).Reverse(s&reverse != 0)
	if t.rich() {
		style = style.Background(t.colour(s.background()))
	}
	return style
}

// pen has lipgloss work out each style once. Rendering every cell through it would
// be a hundred times slower.
func (t *inks) pen(s Style) *Pen {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if pen, known := t.pens[s]; known {
		return pen
	}
	pen := &Pen{
		Colour: t.parameters(s.role()), Background: t.parameters(Plain.On(s.background())),
		Bold: s&bold != 0, Reverse: s&reverse != 0,
	}
	t.pens[s] = pen
	return pen
}

// parameters is those of a style that has one colour and nothing else. It needs the mutex.
func (t *inks) parameters(s Style) string {
	parameters, known := t.colours[s]
	if !known && s != Plain {
		code, _, _ := strings.Cut(t.lipgloss(s).Render("x"), "x")
		parameters = strings.Trim(code, "\x1b[m")
		t.colours[s] = parameters
	}
	return parameters
}

// code is the escape code that takes up the pen, when the plain one is held.
func (p Pen) code() string {
	var parameters []string
	if p.Bold {
		parameters = append(parameters, "1")
	}
	if p.Reverse {
		parameters = append(parameters, "7")
	}
	parameters = append(parameters, p.Colour, p.Background)
	return "\x1b[" + strings.Join(slices.DeleteFunc(parameters, func(s string) bool { return s == "" }), ";") + "m"
}
