//go:build unix

package tests

import (
	"fmt"
	"os/exec"
	"regexp"
	"testing"
	"time"
)

// BenchmarkMarkJavaClass marks 30 Java programs, a third of them with a mistake, and then
// runs check on each in turn. It reports the ratios of the two, and how many cores mark
// kept busy. It takes minutes, so run it with -benchtime 1x -timeout 0.
func BenchmarkMarkJavaClass(b *testing.B) {
	needsPrograms(b, "javac")
	const students = 30
	files := map[string]string{}
	for i := range students {
		var mistake []string
		if i%3 == 0 {
			mistake = []string{"health < 1", "health < 0"}
		}
		files[fmt.Sprintf("class/%d/PlayerTracker.java", i)] = sampleProgram(b, "PlayerTracker.java", mistake...)
	}
	folder := sharedFolder(b, files)
	measure := func(cmd *exec.Cmd) (wall, cpu float64) {
		start := time.Now()
		if out, _ := cmd.CombinedOutput(); !regexp.MustCompile(`Score: [1-9]|Marked 30 of 30`).Match(out) {
			b.Fatalf("%s", out)
		}
		return time.Since(start).Seconds(), (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
	}
	for _, size := range []struct{ name, flags string }{{"problem-1", onlyProblem1}, {"default", ""}} {
		b.Run(size.name, func(b *testing.B) {
			for b.Loop() {
				markWall, markCPU := measure(markIn(folder, "class"+size.flags))
				var checkWall, checkCPU float64
				for i := range students {
					wall, cpu := measure(arcadeIn(fmt.Sprint(folder, "/class/", i), "check"+size.flags))
					checkWall += wall
					checkCPU += cpu
				}
				b.ReportMetric(markWall, "mark-s")
				b.ReportMetric(markCPU/markWall, "mark-cores")
				b.ReportMetric(markWall/checkWall, "time-vs-check")
				b.ReportMetric(markCPU/checkCPU, "cpu-vs-check")
			}
		})
	}
}
