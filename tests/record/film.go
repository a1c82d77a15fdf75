//go:build unix

package main

import (
	"cmp"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

const cellWidth, cellHeight, baseline, margin = 10, 20, 15, 12

var (
	ink   = color.RGBA{0xdc, 0xdf, 0xe8, 0xff}
	paper = color.RGBA{0x16, 0x17, 0x1f, 0xff}
)

type screen [rows][columns]uv.Cell

type film struct {
	faces   [2]font.Face // regular and bold
	screens []*screen
}

func newFilm(fonts string) (*film, error) {
	f := new(film)
	for i, name := range []string{"DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf"} {
		data, err := os.ReadFile(filepath.Join(fonts, name))
		if err != nil {
			return nil, err
		}
		parsed, err := opentype.Parse(data)
		if err != nil {
			return nil, err
		}
		if f.faces[i], err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: 16.6, DPI: 72}); err != nil {
			return nil, err
		}
	}
	return f, nil
}

func (f *film) capture(emulator *vt.Emulator) {
	s := new(screen)
	for y := range rows {
		for x := range columns {
			if cell := emulator.CellAt(x, y); cell != nil {
				s[y][x] = *cell
			}
		}
	}
	f.screens = append(f.screens, s)
}

func box(x, y int) image.Rectangle {
	return image.Rect(0, 0, cellWidth, cellHeight).Add(image.Pt(margin+x*cellWidth, margin+y*cellHeight))
}

func (f *film) drawCell(to *image.RGBA, box image.Rectangle, cell uv.Cell) {
	fg, bg := cmp.Or[color.Color](cell.Style.Fg, ink), cmp.Or[color.Color](cell.Style.Bg, paper)
	if cell.Style.Attrs&uv.AttrReverse != 0 {
		fg, bg = bg, fg
	}
	draw.Draw(to, box, image.NewUniform(bg), image.Point{}, draw.Src)
	// Blocks are painted exactly, as terminals do: the font's leave seams.
	switch glyph := []rune(cell.Content + " ")[0]; {
	case glyph == '▀':
		box.Max.Y -= cellHeight / 2
	case glyph >= '▁' && glyph <= '█':
		box.Min.Y += cellHeight * int('█'-glyph) / 8
	default:
		pen := font.Drawer{Dst: to.SubImage(box).(*image.RGBA), Src: image.NewUniform(fg), Face: f.faces[cell.Style.Attrs&uv.AttrBold], Dot: fixed.P(box.Min.X, box.Min.Y+baseline)}
		pen.DrawString(cell.Content)
		return
	}
	draw.Draw(to, box, image.NewUniform(fg), image.Point{}, draw.Src)
}

// save writes each frame as only the cells that changed.
func (f *film) save(path string) error {
	const delay = int(frameTime / (10 * time.Millisecond))
	var out gif.GIF
	for i, s := range f.screens {
		frame, changed := image.NewRGBA(box(0, 0).Union(box(columns-1, rows-1)).Inset(-margin)), image.Rectangle{}
		if i == 0 {
			changed = frame.Rect
			draw.Draw(frame, changed, image.NewUniform(paper), image.Point{}, draw.Src)
		}
		for y := range rows {
			for x := range columns {
				if i == 0 || !s[y][x].Equal(&f.screens[i-1][y][x]) {
					f.drawCell(frame, box(x, y), s[y][x])
					changed = changed.Union(box(x, y))
				}
			}
		}
		if changed.Empty() {
			out.Delay[len(out.Delay)-1] += delay
		} else {
			out.Image, out.Delay = append(out.Image, quantise(frame, changed)), append(out.Delay, delay)
		}
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(gif.EncodeAll(file, &out), file.Close())
}

// quantise keeps a frame's commonest colours.
func quantise(frame *image.RGBA, part image.Rectangle) *image.Paletted {
	uses := map[color.RGBA]int{}
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			uses[frame.RGBAAt(x, y)]++
		}
	}
	var palette color.Palette
	for _, c := range slices.SortedFunc(maps.Keys(uses), func(a, b color.RGBA) int { return uses[b] - uses[a] }) {
		palette = append(palette, c)
	}
	out := image.NewPaletted(part, palette[:min(len(palette), 256)])
	draw.Draw(out, part, frame, part.Min, draw.Src)
	return out
}
