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
type Theme struct{ *resolvedTheme }

// resolvedTheme is a theme for one background, dark or light. A frame keeps the one that it
// was drawn with, so that it can be painted while the Theme changes.
type resolvedTheme struct {
	renderer *lipgloss.Renderer
	profile  colorprofile.Profile
	ascii    bool

	mutex   sync.RWMutex
	pens    map[Style]*Pen
	colours map[Style]string
}

// Pen is how a style looks on the terminal.
type Pen struct {
	// Colour and Background are SGR parameters, or empty for the terminal's defaults.
	Colour, Background string
	Bold, Reverse      bool
}

// NewTheme returns a theme for a dark background.
func NewTheme(profile colorprofile.Profile, ascii bool) *Theme {
	return &Theme{resolveTheme(profile, ascii, true)}
}

// SetDark selects the colours for a dark or a light background.
func (t *Theme) SetDark(dark bool) { t.resolvedTheme = resolveTheme(t.profile, t.ascii, dark) }

type themeKey struct {
	profile     colorprofile.Profile
	ascii, dark bool
}

// resolvedThemes lets a server's visitors share one cache of pens for each kind of terminal.
var (
	resolvedThemes      = map[themeKey]*resolvedTheme{}
	resolvedThemesMutex sync.Mutex
)

func resolveTheme(profile colorprofile.Profile, ascii, dark bool) *resolvedTheme {
	resolvedThemesMutex.Lock()
	defer resolvedThemesMutex.Unlock()
	key := themeKey{profile, ascii, dark}
	if resolvedThemes[key] == nil {
		resolvedThemes[key] = newResolvedTheme(profile, ascii, dark)
	}
	return resolvedThemes[key]
}

func newResolvedTheme(profile colorprofile.Profile, ascii, dark bool) *resolvedTheme {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetHasDarkBackground(dark)
	switch profile {
	case colorprofile.TrueColor:
		renderer.SetColorProfile(termenv.TrueColor)
	case colorprofile.ANSI256:
		renderer.SetColorProfile(termenv.ANSI256)
	default: // also without colour, or lipgloss would drop bold and reverse as well
		renderer.SetColorProfile(termenv.ANSI)
	}
	return &resolvedTheme{renderer: renderer, profile: profile, ascii: ascii, pens: map[Style]*Pen{}, colours: map[Style]string{}}
}

// rich reports whether background colours and pixel art can be shown.
func (t *resolvedTheme) rich() bool { return t.profile >= colorprofile.ANSI256 && !t.ascii }

// cardColourFallbacks replaces the colours that are readable only on a card, when backgrounds
// are not drawn.
var cardColourFallbacks = map[Style]Style{Ink: Muted, RedInk: Bad, CardBack: Accent}

func (t *resolvedTheme) colour(role Style) lipgloss.TerminalColor {
	if role == Plain || t.profile < colorprofile.ANSI {
		return lipgloss.NoColor{}
	}
	if other, isCardColour := cardColourFallbacks[role]; isCardColour && !t.rich() && t.profile > colorprofile.ANSI {
		role = other
	}
	s := t.shade(role)
	return lipgloss.CompleteColor{TrueColor: s.hex, ANSI256: s.ansi256, ANSI: s.ansi16}
}

func (t *resolvedTheme) shade(role Style) shade {
	switch {
	case role >= heat:
		level := float64(role-heat) / (heatSteps - 1)
		colour := colorful.Hcl(265+125*level, 0.72, 0.56).Clamped()
		ansi256 := strconv.Itoa(int(ansi.Convert256(colour)))
		return shade{colour.Hex(), ansi256, []string{"12", "5", "9"}[int(level*2.99)]}
	case t.renderer.HasDarkBackground():
		return palette[role].dark
	}
	return palette[role].light
}

func (t *resolvedTheme) lipgloss(s Style) lipgloss.Style {
	style := t.renderer.NewStyle().Foreground(t.colour(s.role())).Bold(s&bold != 0).Reverse(s&reverse != 0)
	if t.rich() {
		style = style.Background(t.colour(s.background()))
	}
	return style
}

// pen returns a style's attributes, from a cache. Rendering every cell through lipgloss would
// be a hundred times slower.
func (t *resolvedTheme) pen(s Style) *Pen {
	t.mutex.RLock()
	pen, known := t.pens[s]
	t.mutex.RUnlock()
	if known {
		return pen
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	pen = &Pen{
		Colour: t.parameters(s.role()), Background: t.parameters(Plain.On(s.background())),
		Bold: s&bold != 0, Reverse: s&reverse != 0,
	}
	t.pens[s] = pen
	return pen
}

// parameters returns the SGR parameters of a style that has a single colour. The caller must
// hold the mutex.
func (t *resolvedTheme) parameters(s Style) string {
	parameters, known := t.colours[s]
	if !known && s != Plain {
		code, _, _ := strings.Cut(t.lipgloss(s).Render("x"), "x")
		parameters = strings.Trim(code, "\x1b[m")
		t.colours[s] = parameters
	}
	return parameters
}

// code returns the SGR sequence that switches from the default attributes to the pen's.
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
