package ui

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/spf13/cobra"

	"arcade/screens/kit"
	"arcade/ui/internal/router"
	"arcade/ui/internal/terminal"
)

var themes = []string{"auto", "dark", "light"}

// looks is the flags that every screen obeys.
type looks struct {
	theme                       string
	ascii, noAnimation, noMouse bool
}

func (l *looks) setTheme(name string) error {
	if !slices.Contains(themes, name) {
		return fmt.Errorf("the themes are %s", strings.Join(themes, ", "))
	}
	l.theme = name
	return nil
}

func (l *looks) addFlags(root *cobra.Command, system System) {
	isSet := func(name string) bool {
		return !slices.Contains([]string{"", "0", "false", "no", "off"}, strings.ToLower(system.getenv(name)))
	}
	valueFlag(root, "theme", "colours for the `background`: auto, dark or light (also ARCADE_THEME)", l.setTheme, themes...)
	root.PersistentFlags().BoolVar(&l.ascii, "ascii", isSet("ARCADE_ASCII"), "draw with ASCII alone (also ARCADE_ASCII)")
	root.PersistentFlags().BoolVar(&l.noAnimation, "no-animation", isSet("ARCADE_NO_ANIMATION"), "show each move at once (also ARCADE_NO_ANIMATION)")
	root.PersistentFlags().BoolVar(&l.noMouse, "no-mouse", isSet("ARCADE_NO_MOUSE"), "leave the mouse to the terminal, for selecting text (also ARCADE_NO_MOUSE)")
}

// show opens the menu, with any other screens on top of it.
func (a *app) show(screens ...kit.Screen) error {
	if err := a.looks.setTheme(cmp.Or(a.looks.theme, a.getenv("ARCADE_THEME"), "auto")); err != nil {
		return wrongCall{fmt.Errorf("ARCADE_THEME is %q, but %w", a.getenv("ARCADE_THEME"), err)}
	}
	model := router.New(a.routerOptions(), append([]kit.Screen{a.visit.Menu()}, screens...)...)

	// Signals stay caught until every game is stored, so that none can cut a save short.
	release := a.catchSignals()
	defer release()
	stopWaking := context.AfterFunc(a.ctx, a.notices.Wake)
	defer stopWaking()
	err := a.Show(model, a.notices.Posted)
	if model.Interrupted() {
		a.interrupt()
	}
	shared, exportErr := a.visit.Leave()
	a.visit.Flush()
	fmt.Fprint(a.Out, shared)
	return cmp.Or(err, model.Failure(), exportErr)
}

func (a *app) routerOptions() router.Options {
	colours := terminal.Environment(a.Environ).Colours()
	theme := kit.NewTheme(colours, a.looks.ascii)
	// Until the terminal answers, COLORFGBG is the only word on its background.
	saidLight := strings.HasSuffix(a.getenv("COLORFGBG"), ";15") || strings.HasSuffix(a.getenv("COLORFGBG"), ";7")
	theme.SetDark(a.looks.theme == "dark" || a.looks.theme == "auto" && !saidLight)
	return router.Options{
		Theme: theme, FollowBackground: a.looks.theme == "auto" && colours >= colorprofile.ANSI,
		NoAnimation: a.looks.noAnimation, NoMouse: a.looks.noMouse,
		Done: a.visit.Done(), Notices: a.notices, Now: a.Now, Tick: a.Tick, Alarm: a.Alarm,
	}
}
