package mark

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"arcade/tracker/check"
)

func TestTextStaysTextInASpreadsheet(t *testing.T) {
	for text, want := range map[string]string{
		"Zoe\u0308": "Zoë", "Mark": "Mark", "": "", "李明": "李明", "a\nb": `a\nb`,
		"=1+1": "'=1+1", "-2": "'-2", "@a": "'@a", "007": "'007", "March 5": "'March 5", "TRUE": "'TRUE", "a;=1+1": "a;'=1+1",
	} {
		if got := textCell(text); got != want {
			t.Errorf("%q becomes %q", text, got)
		}
	}
}

func TestListGivesEachStudentTheirOwnName(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"Bo.py", "bo.zip", "cy.v2/a.py", "ida.zip", ".DS_Store", "marks/marks.csv", "marks/Bo.md", "own/marks.csv", "own/a.py"} {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, nil, 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	students, err := List(folder, "")
	var names []string
	for _, s := range students {
		names = append(names, s.Name)
	}
	if !slices.Equal(names, []string{"Bo.py", "bo.zip", "cy.v2", "ida", "own"}) || err != nil {
		t.Errorf("the names are %q, %v", names, err)
	}
}

func TestSummary(t *testing.T) {
	immunity := check.Failure{Rule: check.Rule{Name: "immunity", Topic: "immunity"}}
	crash := check.Failure{Cause: "the program crashed", Got: check.Run{Exit: check.Crashed}}
	students := []Student{
		{Name: "Al", Result: check.Result{State: check.Checked, Score: 100}},
		{Name: "Bo", Result: check.Result{State: check.Checked, Score: 91.6, Failures: []check.Failure{immunity, immunity}}},
		{Name: "Cy", Result: check.Result{State: check.Checked, Score: 8.3, Failures: []check.Failure{crash}}},
		{Name: "Di", Result: check.Result{State: check.Checked, Score: 91.6, Failures: []check.Failure{immunity}}},
		{Name: "\x1b[2J", Result: check.Result{State: check.Unfinished, Reason: "no javac"}},
	}
	want := `Marked 4 of 5 submissions  median 91.6, mean 72.9

    100 |#### 1
  90-99 |######## 2
  80-89 |
  70-79 |
  60-69 |
  50-59 |
  40-49 |
  30-39 |
  20-29 |
  10-19 |
    0-9 |#### 1

Commonest causes
   2 students miss immunity
   1 student has a program that crashes

Look at these yourself
  Cy       score 8.3       crashed
  \x1b[2J  unfinished      no javac

The marks are in marks.csv, and each student's feedback is beside it.
`
	if got := (Style{ASCII: true}).Summary(students, "."); got != want {
		t.Errorf("the summary is\n%s", got)
	}
}
