package evidence

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/time/rate"
	corev1 "k8s.io/api/core/v1"

	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/spelling"
)

// The bounds of a Streamer: containers in all, and lines a second after a first burst.
const (
	mostStreams    = 100
	linesPerSecond = 100
	firstBurst     = 2000
)

// LogFollower streams containers' logs.
type LogFollower interface {
	FollowLog(ctx context.Context, q kube.LogQuery, each func(line string)) error
}

// Line is one line of a streamed log. Its text has not been filtered.
type Line struct{ Prefix, Text string }

// Streamer follows the logs of pods that run once. It is safe for concurrent use.
type Streamer struct {
	source LogFollower
	// more is called when there is something to take.
	more    func()
	limiter *rate.Limiter
	running sync.WaitGroup

	mutex   sync.Mutex
	started map[string]bool
	open    int
	lines   []Line
	dropped int
	refusal error
}

// NewStreamer returns a streamer that follows nothing yet.
func NewStreamer(source LogFollower, more func()) *Streamer {
	return &Streamer{source: source, more: more, limiter: rate.NewLimiter(linesPerSecond, firstBurst), started: map[string]bool{}}
}

// Follow starts on each container of a pod that has begun to run since the last call.
func (s *Streamer) Follow(ctx context.Context, owner string, pod *corev1.Pod) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	statuses := slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
	for _, status := range statuses {
		instance, prefix := fmt.Sprint(pod.UID, "/", status.Name, "/", status.RestartCount), owner
		hasRun := status.State.Running != nil || status.State.Terminated != nil
		if !hasRun || s.started[instance] || len(s.started) == mostStreams {
			continue
		}
		if len(statuses) > 1 {
			prefix += " " + status.Name
		}
		s.started[instance] = true
		s.open++
		s.running.Go(func() {
			s.follow(ctx, kube.LogQuery{Namespace: pod.Namespace, Pod: pod.Name, Container: status.Name, Lines: firstBurst}, prefix)
		})
	}
}

func (s *Streamer) follow(ctx context.Context, q kube.LogQuery, prefix string) {
	defer s.more()
	err := s.source.FollowLog(ctx, q, func(text string) {
		defer s.more()
		s.mutex.Lock()
		defer s.mutex.Unlock()
		if !s.limiter.Allow() {
			s.dropped++
			return
		}
		s.markGap(prefix)
		s.lines = append(s.lines, Line{prefix, text})
	})
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.open--
	s.markGap(prefix)
	if errors.As(err, new(*kube.ForbiddenError)) {
		s.refusal = err
	}
}

func (s *Streamer) markGap(prefix string) {
	if s.dropped > 0 {
		s.lines, s.dropped = append(s.lines, Line{prefix, fmt.Sprintf("… %s left out …", spelling.Count(s.dropped, "line"))}), 0
	}
}

// Take returns the lines that have come since the last call, whether a log is still open, and the cluster's refusal
// to give logs, if there has been one.
func (s *Streamer) Take() (lines []Line, open bool, refusal error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	lines, s.lines = s.lines, nil
	return lines, s.open > 0, s.refusal
}

// Wait returns once every stream has ended. Their context must have been cancelled.
func (s *Streamer) Wait() { s.running.Wait() }
