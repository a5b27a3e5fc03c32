package network

import (
	"fmt"
	"slices"

	"github.com/kubeawait/kube-await/internal/status/fault"
)

// Findings are what a check has found.
type Findings struct {
	// Faults are those whose evidence is plain, and Warnings those that may be meant.
	Faults, Warnings []fault.Fault
	// Waiting says what the check is still waiting for, if it is.
	Waiting string
	Notes   []string
	// Unchecked says what was left out for lack of access, and what to grant.
	Unchecked []string
}

func (f *Findings) add(problem fault.Fault, asWarning bool) {
	list := &f.Faults
	if asWarning {
		list = &f.Warnings
	}
	// Many paths or webhooks may share one backend.
	if !slices.ContainsFunc(*list, func(known fault.Fault) bool { return known.ID == problem.ID }) {
		*list = append(*list, problem)
	}
}

func (f *Findings) addUnchecked(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(f.Unchecked, note) {
		f.Unchecked = append(f.Unchecked, note)
	}
}
