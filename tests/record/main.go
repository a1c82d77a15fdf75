//go:build unix

// Record plays the built arcade on a real terminal, and films it for the README.
//
//	go run ./tests/record [-fonts FOLDER] ARCADE OUT.gif
package main

import (
	"flag"
	"log"
	"os"
	"os/exec"
	"strings"
	"time"

	"arcade/tests/internal/tty"
)

const (
	columns, rows = 80, 24
	frameTime     = 80 * time.Millisecond
)

// A script is keys, and pauses such as 1.5s.
var scenes = []struct{ args, script string }{
	{"", "1.2s j 0.6s j 0.6s j 1s"},
	{"puzzle hotcold --level 12 --seed 1", "1s l 1s h h 1.2s enter 3s"},
	{"puzzle caves --level 14 --seed 1", "1.4s l 0.6s l 0.9s enter 3s"},
	{"duel --against 3 --seed 4", "1s l 0.4s l 0.6s enter 4.4s"},
	{"treasure --seed 1", "0.8s l 0.4s l 0.6s enter 2.4s"},
	{"puzzle quest --level 14 --seed 2", "1s tab 0.8s tab 0.8s enter 2s"},
	{"replay --speed 16 --at 70", "j j enter 0.5s space 3s"},
}

func main() {
	fonts := flag.String("fonts", "/usr/share/fonts/truetype/dejavu", "the `folder` that has DejaVu Sans Mono")
	if flag.Parse(); flag.NArg() != 2 {
		log.Fatal("usage: record [-fonts FOLDER] ARCADE OUT.gif")
	}
	if err := record(flag.Arg(0), flag.Arg(1), *fonts); err != nil {
		log.Fatal(err)
	}
}

func record(arcade, out, fonts string) error {
	film, err := newFilm(fonts)
	if err != nil {
		return err
	}
	home, err := os.MkdirTemp("", "arcade")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	for _, scene := range scenes {
		cmd := exec.Command(arcade, strings.Fields(scene.args)...)
		cmd.Env = []string{"TERM=xterm-256color", "COLORTERM=truecolor", "ARCADE_THEME=dark", "ARCADE_HOME=" + home}
		if err := shoot(film, cmd, scene.script); err != nil {
			return err
		}
	}
	return film.save(out)
}

func shoot(film *film, cmd *exec.Cmd, script string) error {
	term, err := tty.Start(cmd, tty.Options{Width: columns, Height: rows})
	if err != nil {
		return err
	}
	defer term.Close()
	if err := term.Await("? help"); err != nil {
		return err
	}
	for word := range strings.FieldsSeq(script) {
		pause, err := time.ParseDuration(word)
		if err != nil || pause == 0 {
			term.Type(strings.NewReplacer("enter", "\r", "space", " ", "tab", "\t").Replace(word))
		}
		for ; pause > 0; pause -= frameTime {
			time.Sleep(frameTime)
			term.Look(film.capture)
		}
	}
	return nil
}
