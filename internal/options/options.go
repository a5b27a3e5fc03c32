// Package options is the one table of kube-await's options, and reads them from flags, action inputs and variables.
package options

import (
	"fmt"
	"slices"
	"time"

	"github.com/kubeawait/kube-await/internal/cluster"
	"github.com/kubeawait/kube-await/internal/drift"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/origin"
	"github.com/kubeawait/kube-await/internal/result"
)

// Strategy is a way to wait, under Helm's name for it.
type Strategy string

// The strategies.
const (
	Watcher  Strategy = "watcher"
	Legacy   Strategy = "legacy"
	HookOnly Strategy = "hookOnly"
)

// Output is what `-o` prints.
type Output string

// The outputs.
const (
	OutputJSON Output = "json"
	OutputName Output = "name"
)

// Auto is the value of StableFor that lets each container's probe and restarts decide.
const Auto time.Duration = -1

// Options is a complete and valid set of options.
type Options struct {
	Manifests, Resources, HelmReleases, Exclude []string
	Selector, FieldSelector, Namespace          string
	All, AllNamespaces                          bool
	// Kustomizations are those of Manifests that must be kustomize folders.
	Kustomizations []string

	Strategy                                           Strategy
	Goal                                               Goal
	Timeout, Grace, StableFor                          time.Duration
	FailFast, WaitForJobs, WaitForAddress, WaitForSync bool
	Probes                                             []Probe
	WaitForOldPods                                     bool
	FollowChildren                                     bool
	Revision                                           string
	Rules                                              []string
	FailOn                                             FailOn
	Tolerate                                           []result.Reason
	IgnoreFields                                       drift.Ignored

	// Command is the deploy command and its arguments. CommandVariables are those in its text, which nothing expands.
	Command, CommandVariables []string
	Script                    string
	Rollback                  bool
	// HelmDriver is the kind of Helm's records, or zero if that is not known.
	HelmDriver object.Kind
	Chart      origin.Inputs

	Connection cluster.Connection
	Snapshot   string

	Output   Output
	Quiet    bool
	LogLines int
	JobLogs  bool
	// Reports holds the path of each report that is asked for, by its option's name.
	Reports map[string]string

	Help, Version bool
	// Completion is the shell whose completion script is asked for.
	Completion string
	// Given holds the names of the options that the user has set.
	Given map[string]bool

	// goals holds each value of `for`. Goal sums them up.
	goals []Goal
}

// Defaults returns the options as they are when none is given.
func Defaults() *Options {
	o := &Options{Reports: map[string]string{}, FailOn: FailOn{}, Given: map[string]bool{}}
	for _, option := range Table {
		// A list starts empty, and its default is what that means.
		if option.Default != "" && option.split == nil {
			// A test checks that every default is valid.
			_ = option.set(o, option.Default)
		}
	}
	return o
}

// Set gives an option a value, or a list one more item, as its flag would.
func (o *Options) Set(name, value string) error {
	i := slices.IndexFunc(Table, func(option Option) bool { return option.Name == name })
	if i < 0 {
		return fmt.Errorf("there is no option %s", name)
	}
	if err := Table[i].set(o, value); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// NamesTargets reports whether something other than the selector says what to wait for.
func (o *Options) NamesTargets() bool {
	return len(o.Manifests)+len(o.Resources)+len(o.HelmReleases) > 0
}

// Selects reports whether objects are picked by their labels or fields, or all at once.
func (o *Options) Selects() bool { return o.Selector != "" || o.FieldSelector != "" || o.All }

// HasCommand reports whether a deploy command is to run.
func (o *Options) HasCommand() bool { return len(o.Command) > 0 || o.Script != "" }
