//go:build e2e

package e2e

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/creack/pty"

	"github.com/kubeawait/kube-await/await/result"
)

// process is a run of the binary, or of something that runs it.
type process struct {
	*stage
	cmd    *exec.Cmd
	report string
	done   chan struct{}

	mu     sync.Mutex
	output strings.Builder
}

func (p *process) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(data)
}

func (p *process) text() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

// start runs the binary with a report. Arguments of the form NAME=value, before the flags, are variables.
func (s *stage) start(args ...string) *process {
	s.Helper()
	flags := slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "-") })
	if flags < 0 {
		flags = len(args)
	}
	return s.spawn(args[:flags], binary, args[flags:]...)
}

func (s *stage) spawn(env []string, name string, args ...string) *process {
	s.Helper()
	p := s.prepare(env, name, args...)
	p.cmd.Stdout, p.cmd.Stderr = p, p
	must(s.T, p.cmd.Start())
	go p.wait()
	return p
}

// spawnAtTerminal runs a program in the foreground of a pseudo-terminal.
func (s *stage) spawnAtTerminal(name string, args ...string) *process {
	s.Helper()
	p := s.prepare([]string{"NO_COLOR=1"}, name, args...)
	p.cmd.SysProcAttr = nil
	terminal, err := pty.Start(p.cmd)
	must(s.T, err)
	go func() {
		defer terminal.Close()
		// The copy ends with an error once the last writer has gone.
		_, _ = io.Copy(p, terminal)
		p.wait()
	}()
	return p
}

func (s *stage) prepare(env []string, name string, args ...string) *process {
	p := &process{stage: s, report: filepath.Join(s.dir, "reports", rand.Text()), done: make(chan struct{})}
	p.cmd = s.command(append([]string{"KUBE_AWAIT_REPORT=" + p.report, "KUBE_AWAIT_TIMEOUT=3m"}, env...), name, args...)
	return p
}

func (p *process) wait() {
	// The exit code is read from the process's state.
	_ = p.cmd.Wait()
	close(p.done)
}

// until returns once the running process has printed text, so that tests go by order and not by time.
func (p *process) until(text string) *process {
	p.Helper()
	for !strings.Contains(p.text(), text) {
		select {
		case <-p.done:
			if !strings.Contains(p.text(), text) {
				p.Fatalf("it ended without printing %q:\n%s", text, p.text())
			}
		case <-time.After(20 * time.Millisecond):
		}
	}
	return p
}

// exits waits for the end, and checks the exit code and that the output has each text.
func (p *process) exits(code result.ExitCode, texts ...string) *process {
	p.Helper()
	<-p.done
	if got := p.cmd.ProcessState.ExitCode(); got != int(code) {
		p.Fatalf("exit %d, want %d:\n%s", got, code, p.text())
	}
	for _, text := range texts {
		if !strings.Contains(p.text(), text) {
			p.Errorf("the output lacks %q:\n%s", text, p.text())
		}
	}
	return p
}

func (p *process) never(texts ...string) *process {
	p.Helper()
	for _, text := range texts {
		if strings.Contains(p.text(), text) {
			p.Errorf("the output has %q:\n%s", text, p.text())
		}
	}
	return p
}

type jsonReport struct {
	Resources []result.Resource
	Rollback  result.Rollback
}

func (p *process) json() (report jsonReport) {
	p.Helper()
	data, err := os.ReadFile(p.report)
	must(p.T, err)
	must(p.T, json.Unmarshal(data, &report))
	return report
}

func (p *process) resources() []result.Resource { return p.json().Resources }

// reports checks the whole report against entries such as "Job/migrate failed JobFailed", in any order.
func (p *process) reports(want ...string) {
	p.Helper()
	var got []string
	for _, r := range p.resources() {
		got = append(got, strings.TrimSpace(fmt.Sprintf("%s/%s %s %s", r.Kind, r.Name, r.State, r.Reason)))
	}
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		p.Errorf("the report has %q, want %q:\n%s", got, want, p.text())
	}
}
