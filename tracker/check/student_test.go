package check_test

import (
	"context"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"arcade/tracker/check"
)

// student is a tracker as a beginner might write it, with bugs that can be
// switched on by name. It shares no code with the engine or with the tracker that
// the diagnosis uses, and reads only the plain form, into 32-bit numbers.
type student struct {
	encounter string
	meetFirst bool
	bugs      []string
}

func (s student) has(bug string) bool { return slices.Contains(s.bugs, bug) }

func (s student) program(_ context.Context, input string) (check.Run, error) {
	return check.Run{Stdout: s.solve(input)}, nil
}

type item struct {
	id, text     string
	x, y, effect int32
	taken        bool // and so at (-1,-1)
}

type person struct {
	name         string
	x, y, health int32
	bag          []item
	dead         bool
	student      student
}

func (p *person) owns(id string) bool {
	if len(p.bag) > 0 && p.student.has("owns looks at the first") {
		return p.bag[0].id == id
	}
	if len(p.bag) > 0 && p.student.has("owns looks at the last") {
		return p.bag[len(p.bag)-1].id == id
	}
	return slices.ContainsFunc(p.bag, func(it item) bool { return it.id == id })
}

func (p *person) copyFrom(other *person) {
	for _, it := range other.bag {
		if !p.owns(it.id) {
			p.bag = append(p.bag, it)
		}
	}
}

func number(word string) int32 {
	n, err := strconv.ParseInt(word, 10, 32)
	if err != nil {
		panic(err)
	}
	return int32(n)
}

// section takes a count and its lines off the front of a file.
func section(lines *[]string, fields int) (rows [][]string) {
	count := int(number((*lines)[0]))
	for _, line := range (*lines)[1 : 1+count] {
		rows = append(rows, strings.SplitN(line, " ", fields))
	}
	*lines = (*lines)[1+count:]
	return rows
}

func (s student) solve(input string) string {
	lines := strings.Split(input, "\n")
	var floor []item
	for _, row := range section(&lines, 5) {
		it := item{row[0], row[4], number(row[1]), number(row[2]), number(row[3]), false}
		if s.has("map by cell") {
			floor = slices.DeleteFunc(floor, func(old item) bool { return old.x == it.x && old.y == it.y })
		}
		if s.has("map by letter") {
			floor = slices.DeleteFunc(floor, func(old item) bool { return old.id == it.id })
		}
		floor = append(floor, it)
	}
	if s.has("loops backwards") {
		slices.Reverse(floor)
	}
	var people []*person
	for _, row := range section(&lines, 3) {
		if s.has("room for 100 players") && len(people) == 100 {
			continue
		}
		p := &person{name: row[0], x: number(row[1]), y: number(row[2]), health: 100, student: s}
		if s.has("starts with 50") {
			p.health = 50
		}
		if s.has("collects at start") {
			floor = s.pickUp(p, floor)
		}
		people = append(people, p)
	}
	for _, row := range section(&lines, 3) {
		i := slices.IndexFunc(people, func(p *person) bool { return p.name == row[0] })
		if s.has("index stays 0") {
			i = 0
		}
		if i < 0 {
			continue
		}
		p := people[i]
		if s.has("name != name") || s.stuck(p) && s.has("break for continue") {
			break
		}
		if s.stuck(p) && s.has("fallen collects") {
			floor = s.pickUp(p, floor)
		} else if s.stuck(p) && s.has("pays first") {
			p.health--
		} else if !s.stuck(p) {
			floor = s.turn(p, number(row[1]), number(row[2]), people, floor)
		}
	}
	return s.print(people)
}

func (s student) stuck(p *person) bool {
	switch {
	case s.has("no check for fallen"):
		return false
	case s.has("dead flag") && p.dead:
		return true
	case s.has("< 0"):
		return p.health < 0
	case s.has("== 0"):
		return p.health == 0
	case s.has("<= 1"):
		return p.health <= 1
	}
	return p.health <= 0
}

func (s student) turn(p *person, dx, dy int32, people []*person, floor []item) []item {
	if dx == 0 && dy == 0 && s.has("skips 0 0") {
		return floor
	}
	if s.has("screen y") {
		dy = -dy
	}
	if s.has("y += dx") {
		dy = dx
	}
	p.x += dx
	p.y += dy
	if s.has("pays by distance") {
		p.health -= max(dx, -dx) + max(dy, -dy)
	} else if !s.has("pays nothing") {
		p.health--
	}
	if dx == 0 && dy == 0 && s.has("0 0 only pays") {
		p.dead = p.dead || p.health <= 0
		return floor
	}
	if s.meetFirst {
		s.greet(p, people)
	}
	if p.health > 0 || !s.has("checks health before collecting") {
		floor = s.pickUp(p, floor)
	}
	for _, q := range people {
		if s.has("one bag for all") {
			q.bag = slices.Clone(p.bag)
		}
	}
	if !s.meetFirst {
		s.greet(p, people)
	}
	for _, q := range people {
		q.dead = q.dead || q.health <= 0
	}
	return floor
}

func (s student) pickUp(p *person, floor []item) []item {
	for i := 0; i < len(floor); i++ {
		it := floor[i]
		if it.taken && (p.x != -1 || p.y != -1) || !it.taken && (it.x != p.x || it.y != p.y) {
			continue
		}
		if p.owns(it.id) && !s.has("no check for held") {
			if s.has("removes held") {
				floor = slices.Delete(floor, i, i+1)
				i--
			}
			continue
		}
		p.bag = append(p.bag, it)
		p.health += it.effect
		if s.has("curses count twice") && it.effect < 0 {
			p.health += it.effect
		}
		if s.has("sentinel") {
			floor[i].taken = true
			continue
		}
		if s.has("never removes") {
			continue
		}
		floor = slices.Delete(floor, i, i+1)
		if s.has("break after one charm") {
			break
		}
		if !s.has("removes while looping") {
			i--
		}
	}
	return floor
}

func (s student) influence(from, on *person) (total int32) {
	for _, it := range from.bag {
		if !on.owns(it.id) || s.has("no immunity") {
			total += it.effect
		}
	}
	return total
}

func (s student) greet(p *person, people []*person) {
	if s.encounter == "none" || s.has("no meetings") || s.has("checks health before meeting") && p.health <= 0 {
		return
	}
	var crowd []*person
	for _, q := range people {
		if s.has("Integer ==") && (q.x > 127 || q.y > 127) {
			continue
		}
		if q == p || q.x != p.x || q.y != p.y || s.has("skips fallen others") && q.health <= 0 {
			continue
		}
		crowd = append(crowd, q)
		if s.has("break after one player") {
			break
		}
	}
	var carried int32
	for _, q := range crowd {
		if s.has("sum not reset") {
			q.health += carried
			carried += s.influence(p, q)
		}
		if s.has("copies to each other") {
			q.copyFrom(p)
			p.copyFrom(q)
		}
		if !s.has("meeting backwards") {
			q.health += s.influence(p, q)
		}
		if s.encounter == "mutual" || s.has("meeting backwards") {
			p.health += s.influence(q, p)
		}
		if s.has("big crowds hurt") && len(crowd) > 1 && len(q.bag) > 1 {
			q.health -= 3
		}
	}
	if s.encounter != "steal" {
		return
	}
	for _, q := range crowd {
		q.bag = slices.DeleteFunc(q.bag, func(it item) bool {
			if p.owns(it.id) {
				return false
			}
			p.bag = append(p.bag, it)
			if s.has("loot acts") {
				p.health += it.effect
			}
			return true
		})
	}
}

func (s student) print(people []*person) string {
	if s.has("tree map of players") {
		sort.Slice(people, func(a, b int) bool { return people[a].name < people[b].name })
	}
	var out strings.Builder
	for _, p := range people {
		if p.health <= 0 && s.has("hides fallen") {
			continue
		}
		fmt.Fprintf(&out, "%s (%d,%d) %d\n", p.name, p.x, p.y, p.health)
		if s.has("tree map of charms") {
			sort.SliceStable(p.bag, func(a, b int) bool { return p.bag[a].id < p.bag[b].id })
		}
		for _, it := range p.bag {
			if s.has("one word of text") {
				it.text = strings.Fields(it.text)[0]
			}
			if s.has("charms travel") {
				it.x, it.y = p.x, p.y
			}
			fmt.Fprintf(&out, "+ %s (%d,%d) %d %s\n", it.id, it.x, it.y, it.effect, it.text)
		}
	}
	return out.String()
}
