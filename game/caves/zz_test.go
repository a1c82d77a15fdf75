package caves

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func cpu() time.Duration {
	var r syscall.Rusage
	syscall.Getrusage(0, &r)
	return time.Duration(r.Utime.Nano())
}
func env(n string) int { v, _ := strconv.Atoi(os.Getenv(n)); return v }
func TestZZ(t *testing.T) {
	for _, l := range strings.Fields(os.Getenv("L")) {
		level, _ := strconv.Atoi(l)
		d := dealer{level: level}
		if env("LEAD") > 0 {
			recipes[level-1].lead = env("LEAD")
		}
		fmt.Printf("%2d:", level)
		for r := 0; r <= env("R"); r++ {
			t0 := cpu()
			var ps []Puzzle
			for i := range uint64(300) {
				p, ok := d.find(uint64(1e6*(r+1))+i, 30000)
				if ok {
					ps = append(ps, p)
				}
				if cpu()-t0 > 3*time.Second {
					break
				}
			}
			ms := (cpu() - t0).Seconds() * 1000 / float64(len(ps))
			if len(ps) < 250 {
				fmt.Printf(" | slow %.1f", ms)
				break
			}
			fmt.Print(" |")
			for _, n := range []int{plainFeatures, shapeFeatures, allFeatures} {
				h := fitHabit(ps[:180], n)
				a, _ := h.try(ps[180:])
				fmt.Printf(" %2.0f", a)
				if n <= env("F") && a > 12 {
					d.habits = append(d.habits, h)
				}
			}
			fmt.Printf(" %.1fms", ms)
		}
		fmt.Println()
	}
}
