package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/colorprofile"

	"arcade/screens/kit"
	"arcade/ui/internal/option"
	"arcade/ui/internal/router"
	"arcade/ui/internal/terminal"
)

var themes = []string{"auto", "dark", "light"}

// DisplayVariables are the environment variables that affect the display, besides TERM.
var DisplayVariables = []string{
	"LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "COLORFGBG", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "WT_SESSION",
	"ARCADE_THEME", "ARCADE_ASCII", "ARCADE_NO_ANIMATION", "ARCADE_NO_MOUSE",
}

// Display is the settings that every screen obeys.
type Display struct {
	theme                       string
	ascii, noAnimation, noMouse bool
}

// displayFrom returns the settings before any flag is read.
func displayFrom(environ terminal.Environment) Display {
	isSet := func(name string) bool {
		return !slices.Contains([]string{"", "0", "false", "no", "off"}, strings.ToLower(environ.Get(name)))
	}
	ascii := environ.LacksUTF8()
	if environ.Get("ARCADE_ASCII") != "" {
		ascii = isSet("ARCADE_ASCII")
	}
	return Display{ascii: ascii, noAnimation: isSet("ARCADE_NO_ANIMATION"), noMouse: isSet("ARCADE_NO_MOUSE")}
}

// Flags returns the flags that change the settings.
func (l *Display) Flags() []option.Option {
	return []option.Option{
		{Name: "theme", Usage: "colours for the `background`: auto, dark or light (also ARCADE_THEME)", Set: l.setTheme, Choices: themes},
		option.Switch("ascii", "draw with ASCII alone (also ARCADE_ASCII)", &l.ascii),
		option.Switch("no-animation", "show each move at once (also ARCADE_NO_ANIMATION)", &l.noAnimation),
		option.Switch("no-mouse", "leave the mouse to the terminal, for selecting text (also ARCADE_NO_MOUSE)", &l.noMouse),
	}
}

func (l *Display) setTheme(name string) error {
	if !slices.Contains(themes, name) {
		return fmt.Errorf("the themes are %s", strings.Join(themes, ", "))
	}
	l.theme = name
	return nil
}

// routerOptions turns the settings into the router's options.
func (l *Display) routerOptions(environ terminal.Environment) (router.Options, error) {
	if err := l.setTheme(cmp.Or(l.theme, environ.Get("ARCADE_THEME"), "auto")); err != nil {
		return router.Options{}, UsageError(fmt.Errorf("ARCADE_THEME is %q, but %w", environ.Get("ARCADE_THEME"), err))
	}
	colours := environ.Colours()
	theme := kit.NewTheme(colours, l.ascii)
	// Until the terminal answers, COLORFGBG is the only clue to its background.
	saidLight := strings.HasSuffix(environ.Get("COLORFGBG"), ";15") || strings.HasSuffix(environ.Get("COLORFGBG"), ";7")
	theme.SetDark(l.theme == "dark" || l.theme == "auto" && !saidLight)
	return router.Options{
		Theme: theme, FollowBackground: l.theme == "auto" && colours >= colorprofile.ANSI,
		NoAnimation: l.noAnimation, NoMouse: l.noMouse,
	}, nil
}
