package report

import (
	"cmp"
	"encoding/xml"
	"io"
	"slices"
	"strings"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/spelling"
)

type junitSuite struct {
	Name     string           `xml:"name,attr"`
	Tests    int              `xml:"tests,attr"`
	Failures int              `xml:"failures,attr"`
	Errors   int              `xml:"errors,attr"`
	Skipped  int              `xml:"skipped,attr"`
	Time     float64          `xml:"time,attr"`
	Release  *junitProperties `xml:"properties"`
	Cases    []junitCase      `xml:"testcase"`
}

type junitProperties struct {
	Properties []junitProperty `xml:"property"`
}

type junitProperty struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
}

type junitCase struct {
	Class   string       `xml:"classname,attr"`
	Name    string       `xml:"name,attr"`
	File    string       `xml:"file,attr,omitempty"`
	Time    float64      `xml:"time,attr"`
	Failure *junitDetail `xml:"failure"`
	Error   *junitDetail `xml:"error"`
	Skipped *junitDetail `xml:"skipped"`
	Output  string       `xml:"system-out,omitempty"`
}

type junitDetail struct {
	Type    string `xml:"type,attr,omitempty"`
	Message string `xml:"message,attr"`
	Body    string `xml:",chardata"`
}

// JUnit writes a test case for each resource. The explanation is the body, which is all that GitLab shows.
func JUnit(out io.Writer, res *result.Result) error {
	suite := junitSuite{Name: "kube-await", Time: spelling.Seconds(res.Elapsed), Release: releaseProperties(res)}
	names := map[string]bool{}
	for _, r := range res.Resources {
		c := junitCase{Class: "kube-await." + r.Kind, Name: r.String(), Time: r.Seconds, Output: warningLines(warningsOf(r))}
		// GitLab keeps only the first of a repeated name, and two groups may have a kind of the same name.
		if names[c.Name] {
			c.Name += " (" + r.APIVersion + ")"
		}
		names[c.Name] = true
		if r.OnDisk {
			c.File = r.File
		}
		switch r.State {
		case result.Failed:
			lines := slices.Concat([]string{cause{r}.title(), placeAndField(r)}, explanation(r), closingLines(res))
			if failure := rollbackFailure(res); failure != "" {
				lines = slices.Insert(lines, 0, failure)
			}
			c.Failure = &junitDetail{Type: string(r.Reason), Message: r.Message, Body: strings.Join(lines, "\n")}
			suite.Failures++
		case result.Pending, result.Skipped:
			c.Skipped = &junitDetail{Message: string(r.State) + ": " + r.Message}
			suite.Skipped++
		case result.Ready:
		}
		suite.Cases = append(suite.Cases, c)
	}
	// GitLab shows the output of a test case, but not that of a suite.
	if len(res.Warnings) > 0 {
		suite.Cases = append(suite.Cases, junitCase{Class: "kube-await", Name: "warnings", Output: warningLines(runWarnings(res))})
	}
	// Without this, a run that judged nothing would show as green.
	if res.Error != "" || res.ExitCode == result.Cancelled {
		problem := &junitDetail{Type: res.ExitCode.Outcome(), Message: headline(res), Body: cmp.Or(res.Error, headline(res))}
		problem.Body = strings.Join(append([]string{problem.Body}, rollbackLines(res.Rollback)...), "\n")
		suite.Cases = append(suite.Cases, junitCase{Class: "kube-await", Name: "the wait", Time: suite.Time, Error: problem})
		suite.Errors++
	}
	suite.Tests = len(suite.Cases)
	text, err := xml.MarshalIndent(struct {
		XMLName xml.Name   `xml:"testsuites"`
		Suite   junitSuite `xml:"testsuite"`
	}{Suite: suite}, "", "  ")
	if err == nil {
		_, err = io.WriteString(out, xml.Header+string(text)+"\n")
	}
	return err
}

// releaseProperties returns nil if nothing is known of the release.
func releaseProperties(res *result.Result) *junitProperties {
	known := slices.DeleteFunc([]junitProperty{
		{"cluster", res.Cluster}, {"namespace", res.Namespace}, {"revision", res.Revision}, {"images", strings.Join(res.Images, " ")},
	}, func(p junitProperty) bool { return p.Value == "" })
	if len(known) == 0 {
		return nil
	}
	return &junitProperties{known}
}

func warningLines(all []warning) string {
	lines := make([]string, len(all))
	for i, w := range all {
		lines[i] = strings.TrimSpace(w.title() + ": " + w.Message + "  " + w.Position())
	}
	return strings.Join(lines, "\n")
}
