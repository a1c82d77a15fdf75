package terminal

import (
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/colorprofile"
)

// Environment is a list of variables in the form NAME=value.
type Environment []string

// Get returns a variable's value. If it is set twice, the last value wins.
func (e Environment) Get(name string) string {
	for _, setting := range slices.Backward(e) {
		if value, ok := strings.CutPrefix(setting, name+"="); ok {
			return value
		}
	}
	return ""
}

// WithUpperCaseNames returns a copy with the names in upper case, for Windows, where their
// case is ignored.
func (e Environment) WithUpperCaseNames() Environment {
	upper := make(Environment, len(e))
	for i, setting := range e {
		name, value, _ := strings.Cut(setting, "=")
		upper[i] = strings.ToUpper(name) + "=" + value
	}
	return upper
}

// LacksUTF8 reports whether the locale names another character set. With no locale,
// as in most containers, the terminal is most likely a modern one.
func (e Environment) LacksUTF8() bool {
	locale := strings.ToLower(cmp.Or(e.Get("LC_ALL"), e.Get("LC_CTYPE"), e.Get("LANG")))
	return locale != "" && !strings.Contains(locale, "utf-8") && !strings.Contains(locale, "utf8")
}

// Colours returns the terminal's colour profile. colorprofile.Env overestimates it, for
// example for vt100 and for any TERM that contains "st", so its result is checked against the
// environment.
func (e Environment) Colours() colorprofile.Profile {
	name := e.Get("TERM")
	forced := e.Get("CLICOLOR_FORCE") != "" && e.Get("CLICOLOR_FORCE") != "0"
	if e.Get("NO_COLOR") != "" || !forced && (e.Get("CLICOLOR") == "0" || isMonochrome(name)) {
		return colorprofile.ASCII
	}
	guess := colorprofile.Env(e)
	switch {
	case e.inTmux() && e.declaresTrueColour(): // colorprofile ignores COLORTERM there
		return colorprofile.TrueColor
	case guess < colorprofile.TrueColor || name == "" || e.declaresTrueColour(): // Windows has no TERM
		return guess
	case strings.Contains(name, "256color"):
		return colorprofile.ANSI256
	}
	return colorprofile.ANSI
}

// inTmux reports whether the terminal is tmux, which may call itself "screen". GNU screen
// itself has no true colour, though it inherits COLORTERM.
func (e Environment) inTmux() bool {
	name := e.Get("TERM")
	return strings.HasPrefix(name, "tmux") || strings.HasPrefix(name, "screen") && e.Get("TMUX") != ""
}

func isMonochrome(name string) bool {
	parts := strings.Split(name, "-")
	isDEC := strings.HasPrefix(name, "vt") && strings.Trim(parts[0], "0123456789") == "vt"
	saysColour := strings.Contains(name, "color")
	return isDEC && !saysColour || slices.Contains(parts, "mono") || slices.Contains(parts, "m")
}

// trueColourTerminals are the parts of a TERM value that imply true colour.
var trueColourTerminals = []string{"direct", "alacritty", "contour", "foot", "ghostty", "kitty", "rio", "st", "wezterm"}

func (e Environment) declaresTrueColour() bool {
	isKnown := func(part string) bool { return slices.Contains(trueColourTerminals, part) }
	return slices.Contains([]string{"truecolor", "24bit"}, strings.ToLower(e.Get("COLORTERM"))) ||
		e.Get("WT_SESSION") != "" || slices.ContainsFunc(strings.Split(e.Get("TERM"), "-"), isKnown)
}
