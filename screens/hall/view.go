package hall

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade/game/live"
	"arcade/screens/kit"
)

const (
	listWidth = 64
	// allThreeWidth is the smallest width at which the boards are drawn beside the list.
	allThreeWidth = 150
)

func (s *screen) View(c kit.Canvas) {
	if !s.loaded() {
		return
	}
	sceneRows := min(c.H*9/20, 20)
	if c.H < 16 {
		sceneRows = 3
	}
	drawScene(c.Sub(0, 0, c.W, sceneRows), append([]*live.Person{&s.view.You}, s.view.Others...), s.flicker)
	c = c.Below(sceneRows + c.Margin())

	s.drawStatus(c.Sub(0, 0, c.W, 1)) // not at the bottom, where a notice would hide it
	lists := c.Below(1)
	if c.W >= allThreeWidth {
		s.drawSideBySide(lists)
	} else {
		s.drawTabs(lists.Middle(listWidth, lists.H), c.H >= 10)
	}
}

func (s *screen) tabTitle(of tab) string {
	return [tabs]string{fmt.Sprint("Here: ", 1+len(s.view.Others)+s.view.Unlisted), "Ratings", "Today's daily"}[of]
}

func (s *screen) drawTabs(c kit.Canvas, boxed bool) {
	body := c.Below(1)
	if boxed {
		body = c.Box(kit.Wood, kit.Span{}).Inset(1, 0)
	}
	x := 2
	for t := range tabs {
		style := kit.Muted
		if t == s.tab {
			style = kit.Warm.Inverse()
		}
		end := c.Put(x, 0, style.Text(" "+s.tabTitle(t)+" "))
		c.Sub(x, 0, end-x, 1).Choose(func() { s.tab = t }, "")
		x = end + 1
	}
	s.drawTab(body, s.tab)
}

func (s *screen) drawSideBySide(c kit.Canvas) {
	c = c.Middle(min(c.W-2, 160), c.H)
	side := c.W * 3 / 10
	panels := [tabs]kit.Canvas{
		dailyTab: c.Sub(0, 0, side, c.H), hereTab: c.Sub(side+1, 0, c.W-2*side-2, c.H), ratingsTab: c.Sub(c.W-side, 0, side, c.H),
	}
	for t := range tabs {
		edge, title := kit.Line, kit.Muted
		if t == s.tab {
			edge, title = kit.Wood, kit.Warm.Inverse()
		}
		panels[t].Choose(func() { s.tab = t }, "")
		s.drawTab(panels[t].Box(edge, title.Text(s.tabTitle(t))).Inset(1, 0), t)
	}
}

func (s *screen) drawTab(c kit.Canvas, of tab) {
	var table kit.Table
	switch of {
	case hereTab:
		table = s.list(c.W, c.H)
	case ratingsTab:
		table = board(s.view.Ratings, s.view.You.ID, []string{"rating", "duels"}, func(p live.BoardLine) []string {
			return []string{strconv.Itoa(p.Rating), strconv.Itoa(p.Duels)}
		})
	case dailyTab:
		table = board(s.view.Daily, s.view.You.ID, []string{"solved", "tries", "time"}, func(p live.BoardLine) []string {
			return []string{strconv.Itoa(p.Solved), strconv.Itoa(p.Tries), clockText(p.Time)}
		})
	}
	if len(table.Rows) == 0 {
		empty := map[tab]string{ratingsTab: "Nobody has a rating yet.", dailyTab: "Nobody is on today's board yet."}
		c.Middle(c.W-4, 2).Prose(kit.Muted.Text(empty[of]))
		return
	}
	table.Cursor = s.cursors[of]
	table.Choose = func(row int) { s.tab, s.cursors[of] = of, row }
	if of != s.tab {
		table.Choose = nil
	}
	if of != hereTab {
		c = c.Middle(table.Width(), c.H)
	}
	c.Table(table)
}

// list builds the table of people. A narrow one omits the ratings.
func (s *screen) list(width, height int) kit.Table {
	const nameWidth, ratingWidth, gaps = 17, 5, 6
	table := kit.Table{Columns: []kit.Column{{Width: nameWidth}, {Width: width - nameWidth - 4}}, Key: "enter"}
	if width >= 50 {
		table.Columns = []kit.Column{{Width: nameWidth}, {Width: width - nameWidth - ratingWidth - gaps}, {Width: ratingWidth, AlignRight: true}}
	}
	table.Rows = make([][]kit.Span, s.rowCount())
	first, end := kit.Window(s.cursors[hereTab], s.rowCount(), height)
	for index := first; index < end; index++ {
		r := s.rowAt(index)
		table.Rows[index] = []kit.Span{r.name, r.state, r.rating}[:len(table.Columns)]
	}
	return table
}

func board(lines []live.BoardLine, you live.ID, titles []string, values func(live.BoardLine) []string) kit.Table {
	table := kit.Table{Columns: []kit.Column{{AlignRight: true}, {Title: "name"}}}
	for _, title := range titles {
		table.Columns = append(table.Columns, kit.Column{Title: title, Width: len(title), AlignRight: true})
	}
	for _, line := range lines {
		style := kit.Plain
		if line.Place == 1 {
			style = kit.Gold
		}
		if line.ID == you {
			style = kit.Teal.Bold()
		}
		cells := []kit.Span{style.Text(strconv.Itoa(line.Place)), style.Text(line.Name)}
		for _, value := range values(line) {
			// A value is never clipped: the name is clipped instead.
			column := &table.Columns[len(cells)]
			column.Width = max(column.Width, len(value))
			cells = append(cells, style.Text(value))
		}
		table.Rows = append(table.Rows, cells)
	}
	return table
}

func clockText(d time.Duration) string {
	if d >= time.Hour {
		return fmt.Sprintf("%dh%02d", int(d.Hours()), int(d.Minutes())%60)
	}
	return fmt.Sprintf("%d:%02d", int(d.Minutes()), int(d.Seconds())%60)
}

// drawStatus draws the most important message.
func (s *screen) drawStatus(c kit.Canvas) {
	say := func(style kit.Style, text string) { c.Centre(0, style.Text(kit.Clip(text, c.W))) }
	inviter, invited := s.inviter()
	switch request := s.view.Request; {
	case s.errorText != "":
		say(kit.Bad, s.errorText)
	case s.view.DuelReady:
		say(kit.Good.Bold(), "Your duel is ready.")
	case invited:
		say(kit.Good.Inverse(), " "+inviter.Name+" invites you. Press y. ")
		c.Button("y")
	case s.view.ClockRunning:
		say(kit.Bad.Inverse(), " Your move! Your clock is running. ")
	case s.inDuel():
		say(kit.Warm.Bold(), "Your duel is still on.")
	case request != nil:
		say(kit.Teal.Bold(), s.waitingFor(*request))
	case s.view.News != "":
		news := s.view.News
		if first, _, found := strings.Cut(news, ". "); found && kit.Width(kit.Gold.Text(news)) > c.W {
			news = first + "."
		}
		say(kit.Gold, news)
	case s.view.You.Guest:
		say(kit.Muted, "You are a guest, so nothing is kept.")
	case s.tab != hereTab:
		say(kit.Muted, "Guests are not ranked.")
	case len(s.view.Others) == 0:
		say(kit.Muted, "You have the fire to yourself.")
	case slices.ContainsFunc(s.view.Others, func(p *live.Person) bool { return p.Invitable || p.Waiting || p.Duel != 0 }):
		say(kit.Muted, "Choose someone to duel or to watch.")
	default:
		say(kit.Muted, "Nobody here can be invited just now.")
	}
}

func (s *screen) waitingFor(request live.DuelRequest) string {
	if request.Room != "" {
		return fmt.Sprintf("Waiting in room %q…", request.Room)
	}
	if i := slices.IndexFunc(s.view.Others, func(p *live.Person) bool { return p.ID == request.With }); i >= 0 {
		return "Waiting for " + s.view.Others[i].Name + "…"
	}
	return "Waiting for whoever comes next…"
}
