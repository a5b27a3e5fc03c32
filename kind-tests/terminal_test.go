//go:build e2e

package e2e

import (
	"cmp"
	"flag"
	"fmt"
	"html"
	"image/color"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"

	"github.com/kubeawait/kube-await/await/result"
)

var picture = flag.String("picture", "", "write a frame of the live view to this SVG file")

// terminal shows what a program draws in a pseudo-terminal.
type terminal struct {
	screen *vt.Emulator
	raw    strings.Builder
}

// watch runs kube-await, and calls back after each piece of its output.
func (s *stage) watch(width, height int, env []string, each func(*terminal), args ...string) *terminal {
	s.Helper()
	command := s.command(append([]string{"TERM=xterm", "CI="}, env...), binary, args...)
	command.SysProcAttr = nil
	output, err := pty.StartWithSize(command, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)})
	must(s.T, err)
	defer output.Close()
	shown := &terminal{screen: vt.NewEmulator(width, height)}
	for buffer := make([]byte, 64<<10); ; {
		n, err := output.Read(buffer)
		if err != nil {
			break
		}
		shown.raw.Write(buffer[:n])
		_, err = shown.screen.Write(buffer[:n])
		must(s.T, err)
		each(shown)
	}
	if _ = command.Wait(); command.ProcessState.ExitCode() != int(result.Failure) {
		s.Fatalf("want a failure, got %s:\n%s", command.ProcessState, shown.screen)
	}
	return shown
}

func TestTheLiveView(t *testing.T) {
	s := parallelStage(t)
	slow := strings.Replace(deployment("worker", 2), "httpd -f", "sleep 600; httpd -f", 1)
	s.write("shop.yaml", strings.Join([]string{deployment("web", 2), slow, strings.Replace(deployment("api", 1), ":1.37", ":1.73", 1), job("migrate", "true")}, "---\n"))
	frame := regexp.MustCompile(`(?s)job.batch/migrate created.*2 of 4 ready, after \d+s *\n! Deployment \S+/api +\d+s  ImageNotFound, .*\n… Deployment \S+/worker +\d+s  0 of 2 pods ready.*✓ Job`)
	seen := false
	end := s.watch(110, 60, nil, func(shown *terminal) {
		if !seen && frame.MatchString(shown.screen.String()) {
			seen = true
			if *picture != "" {
				must(t, os.WriteFile(*picture, []byte(shown.svg()), 0o644))
			}
		}
	}, "-n", s.ns, "--grace", "45s", "--", "kubectl", "apply", "-f", "shop.yaml").screen.String()
	if !seen || strings.Contains(end, "ready, after") || !strings.Contains(end, "deployment.apps/web created") || !strings.Contains(end, "1 of 4 resources failed") {
		t.Errorf("the view was seen: %t. At the end it must be gone, and leave the command's output and the report:\n%s", seen, end)
	}
}

func TestTheLiveViewFollowsTheWidthAndNoColor(t *testing.T) {
	s := parallelStage(t)
	file := s.apply("api.yaml", strings.Replace(deployment("api", 1), ":1.37", ":1.73", 1))
	isCut := false
	end := s.watch(50, 60, []string{"NO_COLOR=1"}, func(shown *terminal) {
		isCut = isCut || regexp.MustCompile(`(?m)^! Deployment .*…`).MatchString(shown.screen.String())
	}, "-f", file, "--grace", "3s")
	if !isCut || regexp.MustCompile(`\x1b\[\d+m`).MatchString(end.raw.String()) {
		t.Errorf("a row was cut: %t. There must be no colour:\n%q", isCut, end.raw.String())
	}
}

// svg draws the screen's lines, in their colours.
func (t *terminal) svg() string {
	const cellWidth, lineHeight, margin = 8.4, 19, 14
	var text strings.Builder
	rows := len(strings.Split(strings.TrimSpace(t.screen.String()), "\n"))
	for y := range rows {
		for x := 0; x < t.screen.Width(); {
			first, run, from := t.screen.CellAt(x, y), "", x
			for ; x < t.screen.Width() && t.screen.CellAt(x, y).Style.Equal(&first.Style); x++ {
				run += t.screen.CellAt(x, y).Content
			}
			fill := cmp.Or(map[color.Color]string{ansi.Red: "#ff7b72", ansi.Green: "#3fb950", ansi.Yellow: "#d29922"}[first.Style.Fg], "#e6edf3")
			if run = strings.TrimRight(run, " "); run != "" {
				fmt.Fprintf(&text, "<text x=\"%.1f\" y=\"%d\" fill=%q>%s</text>\n", margin+float64(from)*cellWidth, margin+(y+1)*lineHeight, fill, html.EscapeString(run))
			}
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%d" font-family="monospace" font-size="14" xml:space="preserve">
<rect width="100%%" height="100%%" rx="6" fill="#0d1117"/>
%s</svg>
`, 2*margin+float64(t.screen.Width())*cellWidth, 3*margin+rows*lineHeight, &text)
}
