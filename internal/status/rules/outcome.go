package rules

// State is what a rule says of an object.
type State int

// The states that a rule distinguishes.
const (
	InProgress State = iota
	Ready
	Failed
	// Undecided comes from a rule that has no `current`, when nothing else in it holds.
	Undecided
)

// Outcome is a rule's answer, with the words to explain it.
type Outcome struct {
	State   State
	Message string
	// Err is a *exit.InputError, set when a rule of the user's cannot be evaluated. The state is then InProgress.
	// It wraps ErrLimit if the rule is too costly. Any other cause, such as a wrong type, may go with the next status.
	Err error
	// Stale says that the status is about an earlier generation, so the object is in progress whatever State says.
	Stale bool
}

// Finding is what a rule's `paused` or `error` says.
type Finding struct {
	Message string
	// Hint is the reader's next step. It may be empty.
	Hint string
	// Transient says to wait until the deadline, and not only for the grace period.
	Transient bool
	// ID tells one error from the next. The grace period starts again when it changes.
	ID string
}

func (f Finding) orNil() *Finding {
	if f.Message == "" {
		return nil
	}
	return &f
}
