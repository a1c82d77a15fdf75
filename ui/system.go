package ui

import (
	"cmp"
	"context"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/adrg/xdg"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/spf13/cobra"

	"arcade/ui/internal/hush"
	"arcade/ui/internal/terminal"
	"arcade/ui/internal/watch"
)

// System is all that the arcade takes from config, apart from files.
type System struct {
	In       io.Reader
	Out, Err io.Writer
	// These say which of the three streams are terminals.
	InIsTerminal, OutIsTerminal, ErrIsTerminal bool

	Environ []string
	// DataHome is the platform's folder for programs' data, or empty if there is none.
	DataHome string
	Now      func() time.Time
	// Seed picks the seed of a game that was given none.
	Seed func() uint64
	Tick func(time.Duration, func(time.Time) tea.Msg) tea.Cmd
	// Alarm, if not nil, is like Tick, and times long waits, such as the one for
	// midnight, in place of the real clock.
	Alarm func(time.Duration, func(time.Time) tea.Msg) tea.Cmd
	// OnSignal, if not nil, catches the signals that would end the program, and calls
	// caught for them, until release is called.
	OnSignal func(caught func()) (release func())
	// Watch, if not nil, signals each time a file has been saved, until stop is closed.
	Watch func(path string, stop <-chan struct{}) (saved <-chan struct{}, err error)
	// Show runs the screens until they quit. Each wake asks for an update.
	Show func(model tea.Model, wake <-chan struct{}) error
}

// By now every library has been initialised.
func init() { hush.Restore() }

// RealSystem returns the system that the program is running on.
func RealSystem() System {
	cobra.MousetrapHelpText = "" // a double click on Windows opens the menu
	system := System{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr,
		InIsTerminal: terminal.IsTerminal(os.Stdin), OutIsTerminal: terminal.IsTerminal(os.Stdout), ErrIsTerminal: terminal.IsTerminal(os.Stderr),
		Environ:  os.Environ(),
		Now:      time.Now,
		Seed:     func() uint64 { return rand.Uint64N(1_000_000) },
		Tick:     tea.Tick,
		Watch:    watch.File,
		OnSignal: onSignal,
		Show:     terminal.RunLocal,
	}
	if runtime.GOOS == "windows" {
		system.Environ = terminal.Environment(system.Environ).WithUpperCaseNames()
	}
	// With no home, xdg would fall back on the root of the file system.
	if home, _ := os.UserHomeDir(); filepath.IsAbs(home) || filepath.IsAbs(os.Getenv("XDG_DATA_HOME")) {
		system.DataHome = xdg.DataHome
	}
	return system
}

func onSignal(caught func()) (release func()) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) { // catching it would undo nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stopCatching := signal.NotifyContext(context.Background(), signals...)
	forget := context.AfterFunc(ctx, caught)
	return func() {
		forget()
		stopCatching()
	}
}

func (s System) getenv(name string) string { return terminal.Environment(s.Environ).Get(name) }

func (s System) dataFolder() string {
	if folder := s.getenv("ARCADE_HOME"); folder != "" || s.DataHome == "" {
		return folder
	}
	return filepath.Join(s.DataHome, "arcade")
}

// home is the player's home folder, or empty.
func (s System) home() string { return cmp.Or(s.getenv("HOME"), s.getenv("USERPROFILE")) }

// expandTilde does what a shell leaves undone after the = of a flag.
func (s System) expandTilde(path string) string {
	rest, hasTilde := strings.CutPrefix(path, "~")
	if !hasTilde || s.home() == "" || rest != "" && !os.IsPathSeparator(rest[0]) {
		return path
	}
	return s.home() + rest
}
