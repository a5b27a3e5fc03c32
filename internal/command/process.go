package command

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kubeawait/kube-await/internal/command/stop"
)

// pollEvery is how often a command that has exited is searched for what it has left running.
const pollEvery = 100 * time.Millisecond

// Step is one program to run, with no shell.
type Step struct {
	Argv []string
	// Env holds variables beside the Process's, as NAME=value.
	Env []string
}

// Process runs a deploy command, or the steps of a rollback one after the other.
type Process struct {
	Steps          []Step
	Env            []string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// AtTerminal says that Stdin is one, which a command in a process group of its own could not read.
	AtTerminal bool
	// Locate says in which namespace of the watched cluster a helm or kubectl works.
	Locate Locator

	done chan struct{}
	// stopping says that no further step is to begin, and that the processes of this one have been told to end.
	stopping atomic.Bool

	mu     sync.Mutex
	tree   *tree
	output *output
	// errs holds the outcome of each step that has ended.
	errs []error
}

// Start starts the steps, and calls ended from another goroutine once they have ended.
func (p *Process) Start(ended func()) {
	p.done = make(chan struct{})
	go func() {
		for _, step := range p.Steps {
			if p.stopping.Load() {
				break
			}
			err := p.run(step)
			p.mu.Lock()
			p.errs = append(p.errs, err)
			p.mu.Unlock()
		}
		close(p.done)
		ended()
	}()
}

func (p *Process) run(step Step) error {
	output, err := newOutput(p.Stdout, p.Stderr)
	if err != nil {
		return err
	}
	command := exec.Command(step.Argv[0], step.Argv[1:]...) //nolint:noctx // Only Signal may stop it.
	command.Env, command.SysProcAttr, command.WaitDelay = slices.Concat(p.Env, step.Env), attributes(!p.AtTerminal), drainTimeout
	command.Stdin, command.Stdout, command.Stderr = p.Stdin, output.stdout.write, output.stderr.write
	if err := command.Start(); err != nil {
		output.close()
		return err
	}
	processes := newTree(command.Process.Pid, p.Locate)
	p.mu.Lock()
	p.tree, p.output = processes, output
	p.mu.Unlock()

	err = command.Wait()
	// A Helm in the background must finish. After SIGTERM a shell ends at once, while what it started may clean up.
	left := processes.list()
	for slices.ContainsFunc(left, stop.Process.IsHelm) || p.stopping.Load() && len(left) > 0 {
		time.Sleep(pollEvery)
		left = processes.list()
	}
	// What is left, such as a port-forward, would hold the CI job's log open.
	for _, each := range left {
		processes.signal(each.PID, stop.Kill)
	}
	output.close()
	if err == nil || errors.Is(err, exec.ErrWaitDelay) {
		return nil
	}
	return &Failure{State: command.ProcessState, LastLines: output.lastErrorLines()}
}

// Failure is how a step ended with an error.
type Failure struct {
	State *os.ProcessState
	// LastLines have not been filtered.
	LastLines string
}

func (f *Failure) Error() string {
	if f.LastLines == "" {
		return f.State.String()
	}
	return fmt.Sprintf("%s: %s", f.State, f.LastLines)
}

// Done is closed once the steps have ended.
func (p *Process) Done() <-chan struct{} { return p.done }

// Err says how the steps that have ended failed, or is nil.
func (p *Process) Err() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return errors.Join(p.errs...)
}

// Succeeded reports whether the step at a position has ended with no error.
func (p *Process) Succeeded(step int) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return step < len(p.errs) && p.errs[step] == nil
}

// WasKilled reports whether a signal ended a step.
func (p *Process) WasKilled() bool {
	failure, hasFailed := errors.AsType[*Failure](p.Err())
	return hasFailed && !failure.State.Exited()
}

// Running returns the process of the step that runs, and all below it.
func (p *Process) Running() []stop.Process {
	if processes, _ := p.current(); processes != nil {
		return processes.list()
	}
	return nil
}

// Signal sends one of those SIGTERM or SIGKILL.
func (p *Process) Signal(pid int32, action stop.Action) {
	if processes, _ := p.current(); processes != nil {
		processes.signal(pid, action)
	}
}

// Stop keeps further steps from beginning. From then on, a step has ended only once all of its processes have.
func (p *Process) Stop() { p.stopping.Store(true) }

// Abandon lets what still runs outlive this process.
func (p *Process) Abandon() {
	if _, output := p.current(); output != nil {
		output.handOver()
	}
}

func (p *Process) current() (*tree, *output) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.tree, p.output
}
