package report

import (
	"io"

	"github.com/kubeawait/kube-await/await/result"
)

// Format is a report that is written to a file.
type Format struct {
	// Option names the option that gives the file's path.
	Option string
	Render func(io.Writer, *result.Result) error
}

// LinkedTo returns the format with links to a repository's files, if it is one that can show links.
func (f Format) LinkedTo(repository Repository) Format {
	if f.Option == "summary" {
		f.Render = markdownIn(repository)
	}
	return f
}

// Formats lists the reports, in the order in which they are written.
var Formats = []Format{
	{"report", JSON},
	{"junit", JUnit},
	{"summary", Markdown},
	{"dotenv", Dotenv},
	{"dump", Dump},
}
