//go:build unix

package tests

import (
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// manualScript returns a command that runs a script of docs/marking.md as it is printed.
func manualScript(t *testing.T, name, folder string, environ ...string) *exec.Cmd {
	start := "#!/bin/sh\n# " + name + "\n"
	_, rest, found := strings.Cut(fileText(t, "../docs/marking.md"), start)
	if !found {
		t.Fatalf("the manual has no %s", name)
	}
	script, _, _ := strings.Cut(rest, "```")
	cmd := exec.Command("/bin/sh", "-c", script)
	cmd.Dir, cmd.Env = folder, append(environ, "ARCADE_HOME="+t.TempDir())
	return cmd
}

func TestGradescopeScripts(t *testing.T) {
	t.Parallel()
	needsPrograms(t, "python3")
	folder := sharedFolder(t, map[string]string{
		// The mock installs the arcade if it is given the package.
		"bin/apt-get":           "#!/bin/sh\ncase $* in *arcade_1.deb) cp \"$BUILT\" \"$AUTOGRADER/bin\"; esac\n",
		"source/arcade_1.deb":   "",
		"results/results.json":  "",
		"submission/tracker.py": sampleProgram(t, "tracker.py", " if not other.has(charm[0]))", ")"),
	})
	run := func(script string) {
		cmd := manualScript(t, script, "/", "AUTOGRADER="+folder, "BUILT="+bin+"/arcade", "PATH="+folder+"/bin:"+os.Getenv("PATH"))
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", script, err, out)
		}
	}
	run("setup.sh")
	run("run_autograder")
	if results := fileText(t, folder+"/results/results.json"); !json.Valid([]byte(results)) || !strings.HasPrefix(results, `{"score":91.6,`) {
		t.Error(results)
	}

	if os.Geteuid() != 0 {
		return // only root, as on Gradescope, runs submissions as another user
	}
	fatalIf(t, os.WriteFile(folder+"/submission/tracker.py", []byte("import os; os.system('"+folder+"/bin/arcade track')"), 0o644))
	run("run_autograder")
	if results := fileText(t, folder+"/results/results.json"); !strings.HasPrefix(results, `{"score":0,`) {
		t.Error(results)
	}
}

func TestCodioScript(t *testing.T) {
	t.Parallel()
	needsPrograms(t, "python3", "curl")
	needsSandbox(t)
	posts := make(chan url.Values, 2)
	codio := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_ = r.ParseForm() // a bad form shows as missing values
		posts <- r.PostForm
	}))
	defer codio.Close()
	grade := func(path, file, text string) error {
		return manualScript(t, "grade.sh", sharedFolder(t, map[string]string{file: text}), "CODIO_AUTOGRADE_V2_URL="+codio.URL, "PATH="+path).Run()
	}

	fatalIf(t, grade(bin+":"+os.Getenv("PATH"), "tracker.py", sampleProgram(t, "tracker.py", "health < 1", "health == 0")))
	if post := <-posts; post.Get("grade") != "91" || post.Get("format") != "md" || !strings.Contains(post.Get("feedback"), "not health == 0") {
		t.Errorf("it posted %q", post)
	}

	// This PATH has what the script needs, but no compiler.
	tools := sharedFolder(t, nil)
	for _, name := range []string{"curl", "sed"} {
		path, err := exec.LookPath(name)
		fatalIf(t, errors.Join(err, os.Symlink(path, filepath.Join(tools, name))))
	}
	if err := grade(bin+":"+tools, "PlayerTracker.java", sampleProgram(t, "PlayerTracker.java")); err == nil || len(posts) > 0 {
		t.Errorf("with no compiler it ended with %v, and made %d posts", err, len(posts))
	}
}
