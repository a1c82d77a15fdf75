package plain

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"arcade/tracker"
)

// Read takes in any file that the tracker accepts, and makes each name one word.
// It changes nothing else that the report shows. The notes tell what was renamed,
// and what had to stay although it is not plain.
func Read(in io.Reader, options tracker.Options) (world World, notes []string, err error) {
	options.At = tracker.End
	timeline, err := tracker.Load(in, options)
	if err != nil {
		return World{}, nil, err
	}
	world.Moves = timeline.Moves()
	// The report spells out control characters, so the file may as well.
	for _, charm := range timeline.World.Charms {
		charm.Text = tracker.Printable(charm.Text)
		world.Charms = append(world.Charms, charm)
	}
	world.Starts = oneWordNames(timeline.World.Starts)
	return world, append(renamings(timeline.World.Starts, world.Starts), world.Oddities()...), nil
}

// oneWordNames never makes two names one. A name that is fine already stays, and
// a new one that is taken gets a number. Names that differ only in case count as
// taken, since a program may ignore case.
func oneWordNames(starts []tracker.Start) []tracker.Start {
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
	word := strings.ReplaceAll(tracker.Printable(name), " ", "_")
	// A spreadsheet can quote such a name. Bare, it would start a comment.
	if strings.HasPrefix(strings.TrimPrefix(word, `"`), "#") {
		return "_" + word
	}
	return word
}

func renamings(before, after []tracker.Start) []string {
	var changes []string
	for i := range before {
		if before[i].Name != after[i].Name {
			changes = append(changes, fmt.Sprintf("`%s` is now `%s`", tracker.Printable(before[i].Name), after[i].Name))
		}
	}
	if len(changes) == 0 {
		return nil
	}
	return []string{"a name must be one word, so " + firstFew(changes)}
}

// firstFew lists the start of a list, and counts the rest.
func firstFew(items []string) string {
	const most = 3
	if len(items) <= most {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s, and %s more", strings.Join(items[:most], ", "), tracker.Grouped(int64(len(items)-most)))
}
