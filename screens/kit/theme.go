package kit

import (
	"cmp"
	"io"
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/lipgloss"
	"github.com/lucasb-eyer/go-colorful"
	"github.com/muesli/termenv"
)

// shade is one role on one background. The 256- and 16-colour values are chosen,
// not converted, to keep the contrast; an empty one is the terminal's own colour.
type shade struct{ hex, of256, of16 string }

var palette = [heat]struct{ dark, light shade }{
	Muted:  {shade{"#9ba1b5", "248", "7"}, shade{"#5b6072", "240", ""}},
	Accent: {shade{"#b79cff", "147", "14"}, shade{"#6535d6", "56", "4"}},
	Gold:   {shade{"#ffc94d", "221", "11"}, shade{"#855a00", "94", ""}},
	Good:   {shade{"#6fdc8c", "114", "10"}, shade{"#136c33", "22", "4"}},
	Bad:    {shade{"#ff7d7d", "210", "9"}, shade{"#b81f2d", "124", "1"}},
	Cold:   {shade{"#6cb8ff", "75", "12"}, shade{"#1259b8", "25", "4"}},
	Warm:   {shade{"#ff9d57", "215", "9"}, shade{"#a64200", "124", "1"}},
	Teal:   {shade{"#55d9d0", "80", "14"}, shade{"#056a6a", "23", "4"}},
	Pink:   {shade{"#ff8fc7", "212", "13"}, shade{"#ad1d6d", "125", "5"}},

	Line:   {shade{"#4a4f66", "239", "8"}, shade{"#b9bdcc", "250", "8"}},
	Panel:  {shade{"#20222e", "235", ""}, shade{"#f1f1f8", "255", ""}},
	Meadow: {shade{"#1a2820", "235", ""}, shade{"#f0f7e6", "231", ""}},
	Forest: {shade{"#131f19", "234", ""}, shade{"#e0eed6", "255", ""}},
	Leaf:   {shade{"#31523c", "22", "8"}, shade{"#aecba2", "151", "7"}},

	Paper:     {shade{"#f6f1e4", "255", ""}, shade{"#faf5e6", "230", ""}},
	PaperEdge: {shade{"#aaa393", "247", "8"}, shade{"#aaa393", "247", "8"}},
	Ink:       {shade{"#1d1d28", "234", ""}, shade{"#1d1d28", "234", ""}},
	RedInk:    {shade{"#c2182b", "124", "9"}, shade{"#c2182b", "124", "1"}},
	CardBack:  {shade{"#4b34a8", "55", "12"}, shade{"#4b34a8", "55", "4"}},
	Wood:      {shade{"#a0602c", "130", "3"}, shade{"#a8652d", "130", "3"}},
	DarkWood:  {shade{"#5f3518", "52", "3"}, shade{"#6b3c1b", "52", "3"}},
	Brass:     {shade{"#f2b93b", "220", "11"}, shade{"#e3a622", "178", "3"}},
	Cream:     {shade{"#fff3d6", "230", ""}, shade{"#f7e9c8", "230", ""}},
	Fur:       {shade{"#dd9f4f", "179", "3"}, shade{"#cf8f3c", "179", "3"}},
	GreyFur:   {shade{"#c9a3bd", "182", "13"}, shade{"#b98aab", "139", "5"}},
}

// Theme turns styles into escape codes for one terminal.
type Theme struct {
	renderer *lipgloss.Renderer
	profile  colorprofile.Profile
	ascii    bool
	pens     map[Style]string
}

// NewTheme makes a theme for a dark background.
func NewTheme(profile colorprofile.Profile, ascii bool) *Theme {
	t := &Theme{renderer: lipgloss.NewRenderer(io.Discard), profile: profile, ascii: ascii}
	// With no colour the renderer still gets ANSI, or it would drop bold and reverse too.
	t.renderer.SetColorProfile(termenv.ANSI)
	switch profile {
	case colorprofile.TrueColor:
		t.renderer.SetColorProfile(termenv.TrueColor)
	case colorprofile.ANSI256:
		t.renderer.SetColorProfile(termenv.ANSI256)
	}
	t.SetDark(true)
	return t
}

// SetDark says what kind of background the terminal has.
func (t *Theme) SetDark(dark bool) {
	t.renderer.SetHasDarkBackground(dark)
	t.pens = map[Style]string{}
}

// rich reports whether surfaces and pixel art can be shown.
func (t *Theme) rich() bool { return t.profile >= colorprofile.ANSI256 && !t.ascii }

func (t *Theme) colour(role Style) lipgloss.TerminalColor {
	if role == Plain || t.profile < colorprofile.ANSI {
		return lipgloss.NoColor{}
	}
	if !t.rich() && t.profile > colorprofile.ANSI { // ink needs paper
		role = cmp.Or(map[Style]Style{Ink: Muted, RedInk: Bad, CardBack: Accent}[role], role)
	}
	s := t.shade(role)
	return lipgloss.CompleteColor{TrueColor: s.hex, ANSI256: s.of256, ANSI: s.of16}
}

func (t *Theme) shade(role Style) shade {
	switch {
	case role >= heat:
		level := float64(role-heat) / (heatSteps - 1)
		hex := colorful.Hcl(265+125*level, 0.72, 0.56).Clamped().Hex()
		return shade{hex, hex, []string{"12", "5", "9"}[int(level*2.99)]}
	case t.renderer.HasDarkBackground():
		return palette[role].dark
	}
	return palette[role].light
}

func (t *Theme) lipgloss(s Style) lipgloss.Style {
	style := t.renderer.NewStyle().Foreground(t.colour(s.role())).Bold(s&bold != 0).Reverse(s&reverse != 0)
	if t.rich() {
		style = style.Background(t.colour(s.background()))
	}
	return style
}

// pen is the escape code that starts a style. Rendering each cell through
// lipgloss would be a hundred times slower than writing these in runs.
func (t *Theme) pen(s Style) string {
	pen, ok := t.pens[s]
	if !ok {
		pen, _, _ = strings.Cut(t.lipgloss(s).Render("x"), "x")
		t.pens[s] = pen
	}
	return pen
}

// Help is the bubble that draws the footer.
func (t *Theme) Help() help.Model {
	return help.Model{ShortSeparator: " · ", Styles: help.Styles{
		ShortKey: t.lipgloss(Accent.Bold()), ShortDesc: t.lipgloss(Muted), ShortSeparator: t.lipgloss(Line),
	}}
}
