package manifest

import (
	"errors"
	"fmt"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/exit"
)

const (
	tooLarge   = "the input passes the limit of 128 MiB. Wait for the release in parts"
	tooDeep    = "the nesting passes the limit of 500 levels. Check the file for a runaway generator"
	tooMany    = "the input passes the limit of 50,000 objects. Wait for the release in parts"
	tooDense   = "it has more than one value in 5 bytes, beyond the first 500,000. Leave the object with that data out of the manifests"
	tooAliased = "its aliases expand to far more than the input's size. Write the values out"
	noObject   = "this is no Kubernetes object: it needs apiVersion, kind and metadata.name. Remove it from the manifests"
	unrendered = "this is a template that was not rendered. Render it first, for example with `helm template`"
)

// errOverLimit matches a mistake that ends the reading. Other mistakes are collected, and reported together.
var errOverLimit = errors.New("the input is over a limit")

// mistake is an error at a line of the source being read. Its text never quotes a value, which may be a Secret's.
type mistake struct {
	line      int
	text      string
	overLimit bool
}

func overLimit(line int, text string) *mistake {
	return &mistake{line: line, text: text, overLimit: true}
}

func (m *mistake) Error() string { return m.text }

func (m *mistake) Is(other error) bool { return m.overLimit && other == errOverLimit }

func isOverLimit(err error) bool { return errors.Is(err, errOverLimit) }

// source is one stream of documents.
type source struct {
	name   string
	onDisk bool
	// discovered marks a file that a folder or glob brought in, which need not hold Kubernetes objects.
	discovered bool
	// generated marks text that a program made, so that its lines would mean nothing to the user.
	generated bool
	// part says which of several streams of the same name this is.
	part string
}

// locate gives an error its place in the source.
func (s source) locate(err error) error {
	at := result.Location{File: s.name, OnDisk: s.onDisk}
	if found, hasLine := errors.AsType[*mistake](err); hasLine && !s.generated {
		at.Line = found.line
	}
	if s.part != "" {
		err = fmt.Errorf("%s: %w", s.part, err)
	}
	return &exit.InputError{At: at, Err: err}
}
