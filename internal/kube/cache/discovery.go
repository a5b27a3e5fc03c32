package cache

import (
	"fmt"
	"time"

	"github.com/kubeawait/kube-await/internal/kube"
)

const (
	rediscoverEvery = 2 * time.Second
	// urgentEvery spaces out the discoveries that a verdict is waiting for, if one does not settle it.
	urgentEvery = 500 * time.Millisecond
)

// discovery is which kinds the cluster serves, and who is waiting for more.
type discovery struct {
	kinds *kube.Kinds
	// asOf is when the discovery of kinds began, and err why a later one failed.
	asOf time.Time
	err  error

	waiting map[*View]bool
	running bool
	// began is when the last discovery did, and urgent says that the next is not to wait for its turn.
	began             time.Time
	urgent, wasUrgent bool
}

// discovered is the result of one discovery.
type discovered struct {
	kinds *kube.Kinds
	asOf  time.Time
	err   error
}

func newDiscovery(kinds *kube.Kinds) discovery {
	now := time.Now()
	return discovery{kinds: kinds, asOf: now, began: now, waiting: map[*View]bool{}}
}

// begin reports whether a discovery is due, and takes it as begun.
func (d *discovery) begin(now time.Time) bool {
	pause := rediscoverEvery
	switch {
	case d.urgent && d.wasUrgent:
		pause = urgentEvery
	case d.urgent:
		pause = 0
	}
	if d.running || len(d.waiting) == 0 || now.Sub(d.began) < pause {
		return false
	}
	d.running, d.wasUrgent, d.urgent, d.began = true, d.urgent, false, now
	return true
}

func (d *discovery) adopt(found discovered) {
	d.running = false
	if found.err != nil {
		d.err = fmt.Errorf("discovery failed: %w", found.err)
		return
	}
	d.kinds, d.asOf, d.err = found.kinds, found.asOf, nil
	for view := range d.waiting {
		view.changed()
	}
	clear(d.waiting)
}

// reread asks for a discovery, unless one has begun since a time.
func (d *discovery) reread(since time.Time) {
	underWay := d.running && !d.began.Before(since)
	d.urgent = d.asOf.Before(since) && !underWay || d.urgent
}
