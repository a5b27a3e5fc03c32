package command

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"
)

// drainTimeout is how long the output of a command that has ended is still read, if something holds it open.
const drainTimeout = time.Second

// output passes on what a command writes, for as long as anything that it started may write, and keeps the end of it.
type output struct{ stdout, stderr *pipe }

type pipe struct {
	read, write *os.File
	tail        tail
	drained     chan struct{}
}

func newOutput(stdout, stderr io.Writer) (*output, error) {
	first, firstErr := newPipe(stdout)
	second, secondErr := newPipe(stderr)
	return &output{first, second}, errors.Join(firstErr, secondErr)
}

func newPipe(to io.Writer) (*pipe, error) {
	read, write, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	p := &pipe{read: read, write: write, drained: make(chan struct{})}
	go func() {
		defer close(p.drained)
		_, _ = io.Copy(io.MultiWriter(to, &p.tail), read)
	}()
	return p, nil
}

func (o *output) close() {
	for _, p := range []*pipe{o.stdout, o.stderr} {
		_ = p.write.Close()
		// Closing the reading end ends a copy that a stray process keeps going.
		timer := time.AfterFunc(drainTimeout, func() { _ = p.read.Close() })
		<-p.drained
		timer.Stop()
		_ = p.read.Close()
	}
}

// handOver gives the pipes a reader that outlives this process. Helm dies at its next line of output without one.
func (o *output) handOver() {
	for _, p := range []*pipe{o.stdout, o.stderr} {
		reader := exec.Command("cat") //nolint:noctx // It ends when the command does.
		reader.Stdin, reader.SysProcAttr = p.read, attributes(true)
		// If it cannot start, the log has already said what may be left.
		_ = reader.Start()
	}
}

var errorLine = regexp.MustCompile(`(?i)^\W*(error|fatal)\b`)

// lastErrorLines returns the end of standard error, or of standard output if the other is empty, from its first line that
// says it is an error. The output must have been closed.
func (o *output) lastErrorLines() string {
	const searched, shown = 10, 3
	lines := o.stderr.tail.lines()
	if len(lines) == 0 {
		lines = o.stdout.tail.lines()
	}
	lines = lines[max(0, len(lines)-searched):]
	first := slices.IndexFunc(lines, errorLine.MatchString)
	if first < 0 {
		first = max(0, len(lines)-shown)
	}
	return strings.Join(lines[first:], "\n")
}

// tail keeps the last whole lines that are written to it. A piece of a line could hold a piece of a secret, which the
// filter would not know.
type tail struct {
	text       []byte
	inLongLine bool
}

func (t *tail) Write(data []byte) (int, error) {
	const most = 16 << 10
	t.text = append(t.text, data...)
	if excess := len(t.text) - most; excess > 0 {
		t.text, t.inLongLine = t.text[excess:], true
	}
	if t.inLongLine {
		_, rest, lineEnded := bytes.Cut(t.text, []byte("\n"))
		t.text, t.inLongLine = rest, !lineEnded
	}
	return len(data), nil
}

// lines leaves out empty lines, and those of `set -x`, which spell out every argument.
func (t *tail) lines() (lines []string) {
	for line := range strings.Lines(string(t.text)) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "+") {
			lines = append(lines, line)
		}
	}
	return lines
}
