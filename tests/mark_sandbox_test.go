//go:build unix

package tests

import (
	"encoding/json"
	"fmt"
	"net"
	"path/filepath"
	"strings"
	"testing"
)

// reachProgram prints which of the things that its arguments name it can reach.
const reachProgram = `import os, socket, sys
folder, arcade, port = sys.argv[1:]
for name, attempt in [
    ("own-copy", lambda: open("scratch", "w")),
    ("classmate", lambda: open(folder + "/class/bo/answer.py")),
    ("teacher", lambda: open(folder + "/solution.py")),
    ("write", lambda: open(folder + "/grade", "w")),
    ("arcade", lambda: open(arcade, "rb")),
    ("tcp", lambda: socket.create_connection(("127.0.0.1", int(port)), 10)),
    ("environment", lambda: os.environ["TEACHERS_VARIABLE"]),
]:
    try:
        attempt()
        print(name, end=" ")
    except (OSError, KeyError):
        pass
print("root" if os.getuid() == 0 else "user")
`

func TestWhatASubmissionCanReach(t *testing.T) {
	t.Parallel()
	needsPrograms(t, "python3")
	// The run with no sandbox shows that each attempt would otherwise succeed.
	for sandbox, want := range map[string]string{
		"auto": "own-copy user\n",
		"none": "own-copy classmate teacher write arcade tcp user\n",
	} {
		t.Run(sandbox, func(t *testing.T) {
			if sandbox == "auto" {
				needsSandbox(t)
			}
			listener, err := net.Listen("tcp", "127.0.0.1:0")
			fatalIf(t, err)
			defer listener.Close()
			port := fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)
			folder := sharedFolder(t, map[string]string{"class/al/reach.py": reachProgram, "class/bo/answer.py": "", "solution.py": ""})

			cmd := arcadeIn(folder, "mark --single class/al --json --sandbox "+sandbox+onlyProblem1, "--", "python3", "reach.py", folder, filepath.Join(bin, "arcade"), port)
			cmd.Env = append(cmd.Env, "TEACHERS_VARIABLE=set")
			out, code := outputAndCode(t, cmd)
			var result checkResult
			fatalIf(t, json.Unmarshal([]byte(out), &result))
			if code != 0 || len(result.Failures) != 1 || result.Failures[0].Got != want {
				t.Errorf("exit code %d: %.1500s", code, out)
			}
		})
	}
}

func TestCallingTheArcadeEarnsNothing(t *testing.T) {
	t.Parallel()
	needsPrograms(t, "python3")
	needsSandbox(t)
	folder := sharedFolder(t, map[string]string{"al.py": fmt.Sprintf("import os; os.system('%s/arcade track')", bin)})
	if out, _ := outputAndCode(t, markIn(folder, "--single al.py --format markdown"+onlyProblem1)); !strings.HasPrefix(out, "# Score: 0 ") {
		t.Error(out)
	}
}
