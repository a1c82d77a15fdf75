package plain

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"arcade/tracker"
	"arcade/tracker/printable"
)

// File is a parsed tracker file whose player names have been reduced to one word. The
// moves stay in the timeline's compact form to save memory.
type File struct {
	timeline *tracker.Timeline
	// Notes lists the renamed players, and anything that a beginner's program may not handle.
	Notes []string
	// OriginalStarts has the players as the file names them.
	OriginalStarts []tracker.Start
}

// Load reads a tracker file. The report stays the same, except for the names.
func Load(in io.Reader, options tracker.Options) (File, error) {
	options.At = tracker.End
	timeline, err := tracker.Load(in, options)
	if err != nil {
		return File{}, err
	}
	setup := timeline.World.Setup
	// The report escapes control characters, so escape them in the input too.
	for i, charm := range setup.Charms {
		setup.Charms[i].Text = printable.Text(charm.Text)
	}
	named := setup.Starts
	setup.Starts = oneWordNames(named)
	notes := renamings(named, setup.Starts)
	return File{timeline, append(notes, warnings(setup, exceeds32Bits(timeline))...), named}, nil
}

// Write prints the file in the plain form.
func (f File) Write(to io.Writer) error {
	return write(to, f.timeline.World.Setup, f.timeline.Len(), f.timeline.Move)
}

// Read loads a file and returns it as a World, with its notes.
func Read(in io.Reader, options tracker.Options) (world World, notes []string, err error) {
	file, err := Load(in, options)
	if err != nil {
		return World{}, nil, err
	}
	return file.World(), file.Notes, nil
}

// World returns the content of the file.
func (f File) World() World { return World{*f.timeline.World.Setup, f.timeline.Moves()} }

// oneWordNames makes each name a single word. Valid names are kept, and a new name that is
// already taken gets a number. The comparison ignores case, since a program might.
func oneWordNames(starts []tracker.Start) []tracker.Start {
	if !slices.ContainsFunc(starts, func(start tracker.Start) bool { return oneWord(start.Name) != start.Name }) {
		return starts // avoids copying up to a million names
	}
	taken := map[string]bool{}
	for _, start := range starts {
		if oneWord(start.Name) == start.Name {
			taken[strings.ToLower(start.Name)] = true
		}
	}
	renamed := slices.Clone(starts)
	lastNumber := map[string]int{}
	for i, start := range starts {
		word := oneWord(start.Name)
		if word == start.Name {
			continue
		}
		name, stem := word, strings.ToLower(word)
		for taken[strings.ToLower(name)] {
			lastNumber[stem] = max(lastNumber[stem], 1) + 1
			name = fmt.Sprintf("%s_%d", word, lastNumber[stem])
		}
		taken[strings.ToLower(name)] = true
		renamed[i].Name = name
	}
	return renamed
}

func oneWord(name string) string {
	word := strings.ReplaceAll(printable.Text(name), " ", "_")
	// Such a name is legal in a quoted cell, but unquoted it would start a comment.
	if strings.HasPrefix(strings.TrimPrefix(word, `"`), "#") {
		return "_" + word
	}
	return word
}

func renamings(before, after []tracker.Start) []string {
	var changes []string
	for i := range before {
		if before[i].Name != after[i].Name {
			changes = append(changes, fmt.Sprintf("`%s` is now `%s`", printable.Text(before[i].Name), after[i].Name))
		}
	}
	if len(changes) == 0 {
		return nil
	}
	return []string{"a name must be one word, so " + firstFew(changes)}
}

// firstFew joins the first three items and counts the rest.
func firstFew(items []string) string {
	const most = 3
	if len(items) <= most {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s, and %s more", strings.Join(items[:most], ", "), tracker.Grouped(int64(len(items)-most)))
}
