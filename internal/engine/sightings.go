package engine

import (
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/internal/command/stop"
	"github.com/kubeawait/kube-await/internal/target"
)

const (
	// sampleEvery is how often a running command is searched for Helm.
	sampleEvery = 200 * time.Millisecond
	// watchLag is how long after a Helm has ended the news of its revision may still come.
	watchLag = 2 * time.Second
)

// builtInHelm holds the programs that make revisions with Helm's library, and start no helm.
var builtInHelm = strings.Fields("terraform tofu pulumi helmwave werf nelm")

// helmSightings remembers when a deploy command was last seen to run Helm.
type helmSightings struct {
	sampledAt time.Time
	// byRelease has no namespace for a release in another cluster, and the zero name for one that is not known.
	byRelease map[types.NamespacedName]time.Time
	// unknownAt is when a program last ran of which nothing is known.
	unknownAt time.Time
	// running holds the processes of the last sample, and changedAt is when they last differed from those before.
	running   []stop.Process
	changedAt time.Time
}

func (h *helmSightings) sample(processes []stop.Process, now time.Time) {
	if !slices.EqualFunc(h.running, processes, func(a, b stop.Process) bool { return a.PID == b.PID && a.Name == b.Name }) {
		h.changedAt = now
	}
	h.sampledAt, h.running = now, processes
	for _, p := range processes {
		switch release, _ := p.ReleaseID(); {
		case p.IsHelm() && release.Name != "":
			h.byRelease[release] = now
		case p.IsHelm(), slices.Contains(builtInHelm, p.Name):
			h.byRelease[types.NamespacedName{}] = now
		case p.Role == stop.Other:
			h.unknownAt = now
		}
	}
}

// authorship judges a revision that began at one time, and is noticed at another.
func (h *helmSightings) authorship(release types.NamespacedName, began, noticed time.Time) target.Authorship {
	isRecent := func(seen time.Time) bool { return noticed.Sub(seen) < watchLag }
	switch {
	case isRecent(h.byRelease[release]), isRecent(h.byRelease[types.NamespacedName{}]):
		return target.Seen
	// Another context may lead to the same cluster by another address.
	case isRecent(h.unknownAt), isRecent(h.byRelease[types.NamespacedName{Name: release.Name}]):
		return target.Possible
	case h.changedAt.After(began):
		return target.Unseen
	default:
		return target.Foreign
	}
}

func (h *helmSightings) includeNamesake(release types.NamespacedName) bool {
	for other := range h.byRelease {
		if other.Name == release.Name && h.byRelease[release].IsZero() {
			return true
		}
	}
	return false
}
