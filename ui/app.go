// Package ui is the arcade's outside: commands and flags, the list of games, and
// the ties from the screens to the terminal and the saved data.
package ui

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"arcade/tracker"
	"arcade/ui/internal/router"
	"arcade/ui/internal/store"
)

// app is one run of the program.
type app struct {
	System
	looks   looks
	notices *router.Notices
	store   *store.Store
	export  exporter
	// parting is printed once the screens have closed.
	parting string
}

// Main runs the arcade, and returns its exit code: 0, or 1 for bad input or a
// failure, or 2 for a wrong call.
func Main(args []string, system System) int {
	out := &watchedWriter{Writer: system.Out}
	system.Out = out
	a := &app{System: system, notices: router.NewNotices()}
	a.store = store.Open(system.dataFolder(), judge, a.notices.Post)
	err := a.execute(args)
	err = cmp.Or(err, failed(out.err))
	a.store.Flush()
	for _, notice := range a.notices.Unseen() {
		fmt.Fprintln(a.Err, "arcade:", tracker.Printable(notice))
	}
	if err == nil {
		return 0
	}
	fail, failed := errors.AsType[failure](err)
	if !failed {
		fmt.Fprintln(a.Err, "arcade:", tracker.Printable(oneLine(err)))
		return 2
	}
	if fail.file != "" {
		fmt.Fprintln(a.Err, tracker.Describe(fail.file, fail.error))
	} else {
		fmt.Fprintln(a.Err, "arcade:", tracker.Printable(err.Error()))
	}
	return 1
}

// watchedWriter remembers its first error, so that no lost output ends in success.
type watchedWriter struct {
	io.Writer
	err error
}

func (w *watchedWriter) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	w.err = cmp.Or(w.err, err)
	return n, err
}

// oneLine folds cobra's suggestion for a mistyped command into its error.
func oneLine(err error) string {
	cause, suggestions, suggests := strings.Cut(err.Error(), "\n\nDid you mean this?")
	if suggests {
		cause += "; did you mean " + strings.Join(strings.Fields(suggestions), " or ") + "?"
	}
	return cause
}

// failure marks an error as the input's or the system's. Any other is a wrong call.
type failure struct {
	error
	file string // that was being read, if any
}

func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{error: err}
}

func (a *app) execute(args []string) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = failed(fmt.Errorf("internal error: %v", cause))
		}
	}()
	cobra.MousetrapHelpText = "" // a double click on Windows opens the menu
	root := &cobra.Command{
		Use:     "arcade",
		Short:   "A terminal arcade, with a coach that is provably right",
		Long:    "A terminal arcade: three small games with an exact coach, an adventure, and a\nplayer tracker. With no command it opens the menu.",
		Example: "  arcade\n  arcade treasure --hard\n  arcade replay moves.txt",
		Version: version(), SilenceErrors: true, SilenceUsage: true,
		RunE: func(*cobra.Command, []string) error {
			if !a.interactive() {
				return needsTerminal("the menu", "arcade treasure, hotcold, cards, track or stats")
			}
			return a.show()
		},
	}
	root.SetVersionTemplate("arcade {{.Version}}\n")
	root.SetArgs(append([]string{}, args...)) // nil would mean the process's own
	root.SetOut(a.Out)
	root.SetErr(a.Err)
	a.looks.addFlags(root, a.System)
	for _, entry := range games() {
		root.AddCommand(entry.command(a))
	}
	root.AddCommand(a.replayCommand(), a.trackCommand(), a.solveCommand(), a.dailyCommand(), a.statsCommand())
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = func(_ *cobra.Command, topic []string) error { // or an unknown topic would exit 0
		_, _, err := root.Find(topic)
		return err
	}
	return root.Execute()
}

func needsTerminal(what, instead string) error {
	return fmt.Errorf("%s needs a terminal and has no line mode; use %s instead", what, instead)
}

func version() string {
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version + " " + build.GoVersion
	}
	return "(unknown)"
}
