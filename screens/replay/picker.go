package replay

import (
	"embed"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"arcade/screens/kit"
	"arcade/tracker"
)

//go:embed examples
var exampleFiles embed.FS

var examples = []item{
	{name: "first-steps.txt", description: "two friends, a short walk"},
	{name: "grand-tour.txt", description: "a race across a wide world"},
	{name: "midsummer-fair.txt", description: "meetings, falls and revivals"},
}

// item is an example, a file or a folder. Only an example has a description.
type item struct {
	name, description string
	folder            bool
	notText           bool
}

// picker lists the examples and then a folder. The file picker in bubbles is not used,
// because it writes file names to the terminal without escaping control characters.
type picker struct {
	kit.StaticScreen
	options Options
	folder  string
	items   []item
	cursor  int
	listErr error
	// pasteErr is the error from the last paste, if it failed.
	pasteErr error
}

// Picker lists the built-in examples and options.Files, starting in the working folder.
func Picker(options Options) kit.Screen {
	p := &picker{options: options, items: examples}
	if p.hasFiles() {
		p.folder = options.Files.WorkingFolder()
	}
	return p
}

func (p *picker) hasFiles() bool { return p.options.Files != nil }

func (p *picker) Title() (string, []string) { return title, nil }
func (p *picker) Rules() string             { return rules }

func (p *picker) Update(event kit.Event) kit.Next {
	switch event.(type) {
	case kit.Shown:
		if p.hasFiles() {
			return p.enter(p.folder, "")
		}
	case kit.Interrupt:
		p.pasteErr = nil
	}
	return kit.Next{}
}

func (p *picker) Keys() []kit.Key {
	keys := []kit.Key{
		kit.Bind("up down", "↑↓", "choose").OnDirection(func(by int) { p.cursor = kit.Cycle(p.cursor, by, len(p.items)) }),
		kit.Bind("enter right", "enter", "open").Navigate(p.open),
	}
	if !p.hasFiles() {
		return keys
	}
	return append(keys,
		kit.Bind("left backspace", "←", "up a folder").Navigate(func() kit.Next { return p.enter(filepath.Dir(p.folder), filepath.Base(p.folder)) }),
		// Some terminals send a dropped path as keys. It starts with one of these.
		kit.Bind(`/ ~ . ' " f c`, "/", "type a path").NavigateByKey(func(first string) kit.Next {
			return kit.PromptFor(p, "Open which file or folder?", first, p.openPath)
		}),
		kit.Bind("pgup pgdown", "pgup pgdn", "skip ten").OnDirection(func(by int) { p.move(10 * by) }).HideFromFooter(),
		kit.Bind("home end", "home end", "first or last").OnDirection(func(by int) { p.move(by * len(p.items)) }).HideFromFooter(),
	)
}

func (p *picker) move(by int) { p.cursor = kit.Clamp(p.cursor, by, len(p.items)) }

func (p *picker) open() kit.Next {
	chosen := p.items[p.cursor]
	path := filepath.Join(p.folder, chosen.name)
	if chosen.folder {
		return p.enter(path, "")
	}
	if chosen.description == "" {
		return kit.Next{Open: OpenFile(path, p.options)}
	}
	example := func() (io.ReadCloser, error) { return exampleFiles.Open("examples/" + chosen.name) }
	return kit.Next{Open: Open(chosen.name, example, p.options)}
}

// Paste opens a path that was pasted or dropped.
func (p *picker) Paste(text string) (next kit.Next) {
	if !p.hasFiles() {
		p.pasteErr = errNoFiles
		return kit.Next{}
	}
	next, p.pasteErr = p.openPath(text)
	if p.pasteErr == nil && next.Open == nil {
		return p.enter(p.folder, "")
	}
	return next
}

// openPath opens a file, or makes a folder the current one.
func (p *picker) openPath(text string) (kit.Next, error) {
	path, isFolder, err := findPath(text, p.folder, p.options)
	switch {
	case err != nil:
		return kit.Next{}, err
	case isFolder:
		p.folder, p.items, p.cursor = path, examples, 0
		return kit.Next{}, nil
	}
	return kit.Next{Open: OpenFile(path, p.options)}, nil
}

// enter lists a folder, and puts the cursor on the folder just left, if any.
func (p *picker) enter(folder, left string) kit.Next {
	return kit.Next{Work: func() func() kit.Next {
		items, err := list(p.options.Files, folder)
		return func() kit.Next {
			if folder != p.folder {
				p.cursor = max(len(examples), slices.Index(items, item{name: left, folder: true}))
			}
			p.folder, p.items, p.listErr, p.cursor = folder, items, err, min(p.cursor, len(items)-1)
			return kit.Next{}
		}
	}}
}

func list(from Files, folder string) ([]item, error) {
	entries, err := from.ReadDir(folder)
	var folders, files []item
	for _, entry := range entries {
		mode := entry.Type()
		if mode&fs.ModeSymlink != 0 {
			if target, err := from.Stat(filepath.Join(folder, entry.Name())); err == nil {
				mode = target.Mode()
			}
		}
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case mode.IsDir():
			folders = append(folders, item{name: entry.Name(), folder: true})
		case mode.IsRegular():
			files = append(files, item{name: entry.Name(), notText: !isText(from, filepath.Join(folder, entry.Name()))})
		}
	}
	return slices.Concat(examples, folders, files), errors.Unwrap(err)
}

// isText checks the start of a file. An unreadable file counts as text, so that opening
// it shows the error.
func isText(from Files, path string) bool {
	file, err := from.OpenRegular(path)
	if err != nil {
		return true
	}
	defer file.Close()
	head := make([]byte, 512)
	n, _ := io.ReadFull(file, head)
	return tracker.LooksLikeText(head[:n])
}

func (p *picker) View(c kit.Canvas) {
	c.OnWheel(p.move)
	c = c.Middle(72, 32).Inset(1, c.Margin())
	if p.hasFiles() {
		p.drawExamples(c.Sub(0, 0, c.W, len(examples)+2))
		p.drawFolder(c.Below(len(examples) + 2))
	} else {
		p.drawExamples(c.Middle(c.W, len(examples)+2))
	}
	if p.pasteErr != nil {
		c.Popup(kit.Bad, kit.Bad.Text(kit.Sentence(p.pasteErr.Error())))
	}
}

func (p *picker) drawExamples(c kit.Canvas) {
	inside := c.Box(kit.Line, kit.Muted.Bold().Text("Examples")).Inset(1, 0)
	var rows [][]kit.Span
	for _, example := range examples {
		if inside.W <= 54 {
			example.description = ""
		}
		rows = append(rows, []kit.Span{kit.Plain.Text(example.name), kit.Muted.Text(example.description)})
	}
	p.drawList(inside, make([]kit.Column, 2), rows, 0)
}

// drawList draws rows of a name and a note, for the items from first on.
func (p *picker) drawList(c kit.Canvas, columns []kit.Column, rows [][]kit.Span, first int) {
	c.Table(kit.Table{
		Columns: columns, Rows: rows,
		Cursor: p.cursor - first, Choose: func(row int) { p.cursor = first + row }, Key: "enter",
	})
	c.OnWheel(p.move) // scroll through both lists as if they were one
}

func (p *picker) drawFolder(c kit.Canvas) {
	inside := c.Box(kit.Line, kit.Muted.Bold().Text("Files in "+filepath.Base(p.folder))).Inset(1, 0)
	files := p.items[len(examples):]
	var rows [][]kit.Span
	for _, file := range files {
		if file.folder {
			file.name += "/"
		}
		style, note := kit.Plain, ""
		if file.notText {
			style, note = kit.Muted, "not text"
		}
		rows = append(rows, []kit.Span{style.Text(file.name), kit.Muted.Text(note)})
	}
	// Fixed widths avoid measuring every name in a large folder.
	p.drawList(inside, []kit.Column{{Width: inside.W - len("    not text")}, {Width: len("not text")}}, rows, len(examples))
	if p.listErr != nil {
		inside.Prose(kit.Bad.Text("This folder cannot be read: " + p.listErr.Error()))
	} else if len(files) == 0 {
		inside.Prose(kit.Muted.Text("Nothing here. ← goes up a folder."))
	}
}
