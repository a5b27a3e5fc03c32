package report

import (
	"bytes"
	"io"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/charmbracelet/x/ansi"
)

// Screen keeps a few lines drawn at a terminal, below all else that is written there. The cursor stays where that output
// left it, so a prompt of the deploy command is never drawn over. It is safe for concurrent use.
type Screen struct {
	terminal io.Writer
	size     func() (width, height int)
	lines    atomic.Pointer[[]string]
	// isDue says that a redraw has been started, and has not read the lines yet.
	isDue atomic.Bool

	mutex   sync.Mutex
	isDrawn bool
}

// NewScreen returns a screen with nothing on it. size is asked at each redraw.
func NewScreen(terminal io.Writer, size func() (width, height int)) *Screen {
	s := &Screen{terminal: terminal, size: size}
	s.lines.Store(new([]string))
	return s
}

// HasRoom reports whether the terminal is large enough. One that a program has made may have no size at all.
func (s *Screen) HasRoom() bool {
	const fewestColumns, fewestRows = 30, 5
	width, height := s.size()
	return width >= fewestColumns && height >= fewestRows
}

// Show replaces the lines. It does not wait for the terminal.
func (s *Screen) Show(lines []string) {
	s.lines.Store(&lines)
	if s.isDue.Swap(true) {
		return
	}
	go func() {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.isDue.Store(false)
		s.draw()
	}()
}

// Above returns a writer for one of the terminal's streams, whose text goes above the lines.
func (s *Screen) Above(stream io.Writer) io.Writer { return streamAbove{s, stream} }

type streamAbove struct {
	screen *Screen
	stream io.Writer
}

func (a streamAbove) Write(text []byte) (int, error) {
	a.screen.mutex.Lock()
	defer a.screen.mutex.Unlock()
	_, _ = io.WriteString(a.screen.terminal, a.screen.erasure())
	written, err := a.stream.Write(text)
	// Any other text may end inside a character or an escape sequence.
	if bytes.HasSuffix(text, []byte("\n")) {
		a.screen.draw()
	}
	return written, err
}

func (s *Screen) erasure() string {
	if !s.isDrawn {
		return ""
	}
	s.isDrawn = false
	return ansi.EraseScreenBelow
}

// draw drops errors: the log's own writes will meet them too.
func (s *Screen) draw() {
	width, height := s.size()
	lines, frame := *s.lines.Load(), s.erasure()
	if lines = lines[:min(len(lines), max(0, height-1))]; len(lines) > 0 {
		// Scrolling first makes room, so that the saved position stays true.
		frame += strings.Repeat(ansi.Index, len(lines)) + ansi.CursorUp(len(lines)) + ansi.SaveCursor
		for _, line := range lines {
			frame += "\r" + ansi.CursorDown(1) + ansi.Truncate(line, width-1, "…")
		}
		frame, s.isDrawn = frame+ansi.RestoreCursor, true
	}
	_, _ = io.WriteString(s.terminal, frame)
}
