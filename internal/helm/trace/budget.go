package trace

import (
	"errors"
	"time"
)

// maxTime is how long the tracing of one release's fields may take in all. A line is not worth holding up the verdict.
const maxTime = 5 * time.Second

var errTooCostly = errors.New("the chart takes too much time or memory to render")

// budget counts the time spent on tracing.
type budget struct {
	spent    time.Duration
	deadline time.Time
}

func (b *budget) spend(work func()) {
	start := time.Now()
	b.deadline = start.Add(maxTime - b.spent)
	work()
	b.spent += time.Since(start)
}

func (b *budget) isSpent() bool { return time.Now().After(b.deadline) }

// isHalfSpent lets the search for a chart leave time for the rest.
func (b *budget) isHalfSpent() bool { return time.Until(b.deadline) < maxTime/2 }
