package stats

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"arcade/game"
	"arcade/game/duel"
	"arcade/screens/kit"
	"arcade/screens/play"
)

func (s *screen) View(c kit.Canvas) {
	if s.tabs == nil {
		c.Centre(c.H/2, kit.Muted.Text("Counting…"))
		return
	}
	c = c.Middle(110, 40).Inset(1, 0)
	s.drawTabs(c.Sub(0, 0, c.W, 1))
	c.OnWheel(func(by int) { s.cursor = kit.Clamp(s.cursor, by, len(s.recent())) })
	s.tabs[s.tab].draw(c.Below(1))
}

// classic is the statistics of one classic game.
type classic struct {
	title string
	game.Scoring
	game.Tally
	recent []game.Summary
}

func (s *screen) drawClassic(c kit.Canvas, shown classic) {
	if shown.Played == 0 {
		c.Middle(c.W, 2).Prose(kit.Muted.Text("No game of " + shown.title + " has been finished yet."))
		return
	}
	if c.H < 18 || c.W < 70 {
		s.drawSmall(c, shown)
		return
	}
	drawTiles(c.Sub(0, 1, c.W, 4), shown)
	c.Sub(0, 5, c.W, 2).Prose(figures(shown)...)
	charts := c.Sub(0, 7, c.W, max(9, (c.H-7)/2))
	if shown.Histogram {
		drawHistogram(charts.Sub(c.W/2, 0, c.W-c.W/2, charts.H).Box(kit.Line, kit.Muted.Text("Wins by "+shown.Unit)).Inset(1, 0), shown)
		charts = charts.Sub(0, 0, c.W/2, charts.H)
	}
	s.drawChart(charts.Box(kit.Line, kit.Muted.Text("Recent "+cmp.Or(shown.Unit, "results"))).Inset(1, 0), shown)
	s.drawRecent(c.Below(7 + charts.H))
}

func (s *screen) drawSmall(c kit.Canvas, shown classic) {
	var counts []string
	for _, total := range shown.totals() {
		counts = append(counts, total.String())
	}
	totals := strings.Join(counts, ", ")
	y := 0
	for _, paragraph := range append([]kit.Span{kit.Plain.Bold().Text(totals)}, figures(shown)...) {
		for _, line := range paragraph.Wrap(c.W) {
			c.Put(0, y, line)
			y++
		}
	}
	if shown.Histogram && shown.Won > 0 {
		x := c.Put(0, y, kit.Muted.Text("By "+shown.Unit))
		for _, score := range slices.Sorted(maps.Keys(shown.Wins)) {
			x = c.Put(x, y, kit.Plain.Text(fmt.Sprint(" ", score)), kit.Good.Text(fmt.Sprint("×", shown.Wins[score])))
		}
		y++
	}
	s.drawChart(c.Sub(0, y, c.W, 1), shown)
	s.drawRecent(c.Below(y + 1))
}

func (s *screen) drawTabs(c kit.Canvas) {
	var titles []string
	for _, tab := range s.tabs {
		titles = append(titles, tab.title)
	}
	c.Tabs(titles, s.tab, func(tab int) { s.tab, s.cursor = tab, 0 })
}

type total struct {
	label string
	count int
	style kit.Style
}

func (t total) String() string { return fmt.Sprintf("%d %s", t.count, t.label) }

func (g classic) totals() []total {
	totals := []total{{"played", g.Played, kit.Accent}, {"won", g.Won, kit.Good}}
	if g.Ties {
		totals = append(totals, total{"tied", g.Tied, kit.Gold})
	}
	return append(totals, total{"lost", g.Lost, kit.Bad})
}

func drawTiles(c kit.Canvas, shown classic) {
	totals := shown.totals()
	for i, total := range totals {
		box := c.Sub(i*c.W/len(totals), 0, c.W/len(totals), c.H)
		box.Sub(0, 0, box.W, 3).Number(strconv.Itoa(total.count), 1, total.style)
		box.Centre(3, total.style.Text(total.String()))
	}
}

func figures(shown classic) []kit.Span {
	if shown.Luck {
		return nil
	}
	var skill []string
	if best := shown.BestText(shown.Tally); best != "" {
		skill = append(skill, "Best: "+best+".")
	}
	if rate := shown.BestMoveRate(); rate != "" {
		skill = append(skill, "Best move chosen "+rate+" of the time.")
	}
	return []kit.Span{
		kit.Plain.Text(fmt.Sprintf("Unaided wins: %d of %d. Streak: %d (longest %d).", shown.Unaided.Won, shown.Unaided.Played, shown.Streak, shown.LongestStreak)),
		kit.Muted.Text(strings.Join(skill, " ")),
	}
}

// drawHistogram has a bar for each score from 1 up.
func drawHistogram(c kit.Canvas, shown classic) {
	scores, tallest := 6, 1
	for score, wins := range shown.Wins {
		scores, tallest = max(scores, score), max(tallest, wins)
	}
	pitch := c.W / scores
	for i := range scores {
		bar, wins := c.Sub(i*pitch, 0, pitch-1, c.H), shown.Wins[i+1]
		share := float64(wins) / float64(tallest)
		bar.Sub(0, 1, bar.W, bar.H-2).Column(share, kit.Teal)
		if wins > 0 {
			bar.Centre(int((1-share)*float64(bar.H-2)), kit.Teal.Text(strconv.Itoa(wins)))
		}
		bar.Centre(bar.H-1, kit.Muted.Text(strconv.Itoa(i+1)))
	}
}

// drawRecent lists the games that can be reviewed. A narrow list has no time of day.
func (s *screen) drawRecent(c kit.Canvas) {
	layout := "2 Jan"
	if c.W >= 70 {
		layout = "2 Jan 15:04"
	}
	columns := []kit.Column{{AlignRight: true}, {}, {}}
	list := kit.Table{Columns: columns, Cursor: s.cursor, Choose: func(row int) { s.cursor = row }, Key: "enter"}
	for _, finished := range s.recent() {
		result := play.Colour(finished.Result.Outcome).Text(strings.TrimSpace(finished.Result.Text + " " + strings.Repeat("★", finished.Result.Stars)))
		row := []kit.Span{kit.Plain.Text(finished.Started.Format(layout)), result, kit.Muted.Text(s.tags(finished))}
		list.Rows = append(list.Rows, row)
	}
	c.Table(list)
}

func (s *screen) tags(match game.Summary) string {
	var tags []string
	if match.Assisted && !match.Policy().Puzzle { // a puzzle's stars say more
		tags = append(tags, "assisted")
	}
	if match.Daily != "" {
		tags = append(tags, "daily")
	}
	if match.Given {
		tags = append(tags, "given deal")
	}
	if match.Against != "" {
		tags = append(tags, "against "+duel.OpponentName(match.Against))
	}
	if note := match.Mode.Note(); note != "" {
		tags = append(tags, note)
	}
	for _, info := range s.ladders() {
		if info.Name == match.Game {
			tags = append(tags, info.Ladder.Title)
		}
	}
	slices.Sort(tags)
	return strings.Join(tags, ", ")
}
