package feedback

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"arcade/tracker/check"
	"arcade/tracker/printable"
)

// writeJUnit prints one suite, with a class for each problem, and the whole text as its output.
func writeJUnit(to io.Writer, result check.Result) error {
	out := new(strings.Builder)
	counts := fmt.Sprintf(`tests="%d" failures="%d" errors="0" skipped="%d"`, len(result.Cases), result.Failed, result.Skipped)
	fmt.Fprintf(out, "%s<testsuites %s>\n<testsuite name=\"arcade check\" %[2]s>\n", xml.Header, counts)
	fmt.Fprintf(out, "<properties><property name=\"score\" value=\"%g\"/></properties>\n", rounded(result.Score))
	for _, mark := range result.Cases {
		fmt.Fprintf(out, `<testcase classname="Problem %d" name="%s">`, mark.Problem, escapeXML(printable.Text(mark.Name)))
		switch mark.Status {
		case check.Skipped:
			out.WriteString("<skipped/>")
		case check.Failed, check.WrongLayout:
			fmt.Fprintf(out, `<failure type="%s" message="%s"/>`, mark.Status, escapeXML(mark.Symptom))
		}
		out.WriteString("</testcase>\n")
	}
	fmt.Fprintf(out, "<system-out>%s</system-out>\n</testsuite>\n</testsuites>\n", escapeXML(text(result, nil)))
	_, err := io.WriteString(to, out.String())
	return err
}

// escapeXML keeps the line ends readable.
func escapeXML(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder never fails
	return strings.ReplaceAll(out.String(), "&#xA;", "\n")
}
