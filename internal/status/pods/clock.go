package pods

import "time"

// Clock compares the cluster's timestamps with one fixed moment, and notes when an answer will change.
type Clock struct {
	now     time.Time
	recheck time.Duration
}

// NewClock returns a clock that stands at now, by the cluster's time.
func NewClock(now time.Time) *Clock { return &Clock{now: now} }

// Passed reports whether a duration has passed since a time.
func (c *Clock) Passed(since time.Time, duration time.Duration) bool {
	// The cluster's timestamps are cut to whole seconds, so the moment itself may be up to a second later.
	left := since.Add(duration + time.Second).Sub(c.now)
	if left <= 0 {
		return true
	}
	if c.recheck == 0 || left < c.recheck {
		c.recheck = left
	}
	return false
}

// Recheck is how soon Passed would give another answer to one of the questions so far. Zero means never.
func (c *Clock) Recheck() time.Duration { return c.recheck }
