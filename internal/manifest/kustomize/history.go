package kustomize

import (
	"errors"
	"time"

	"github.com/kubeawait/kube-await/internal/manifest"
)

// rebuildBudget is how long one kustomization may be built again in all. A line is not worth holding up the verdict.
const rebuildBudget = 5 * time.Second

var errNoHistory = errors.New("the object cannot be built without the later steps")

// buildHistory shows a kustomization's objects as they were after each of its steps.
type buildHistory struct {
	files *fileSystem
	steps []step
	// builds holds, by the number of steps applied, each object's JSON by its id.
	builds map[int]map[string]string
	spent  time.Duration
}

// find returns the step that gave a field its value, or nil if it had that value before any step.
func (h *buildHistory) find(id string, field manifest.Field) (*change, error) {
	hasValue := func(steps int) (manifest.Document, bool, error) {
		built, err := h.after(steps, id)
		value, found := built.At(field.Path...)
		return built, found && holds(value.Value, field), err
	}
	before, fromStart, err := hasValue(0)
	if err != nil || fromStart {
		return nil, err
	}
	without, with := 0, len(h.steps)
	for with-without > 1 {
		middle := (without + with) / 2
		built, has, err := hasValue(middle)
		switch {
		case err != nil:
			return nil, err
		case has:
			with = middle
		default:
			without, before = middle, built
		}
	}
	if with == 0 {
		return nil, errNoHistory
	}
	return &change{step: h.steps[with-1], before: before}, nil
}

// after returns an object as it is when only the first steps are applied.
func (h *buildHistory) after(steps int, id string) (manifest.Document, error) {
	if h.builds == nil {
		h.builds = map[int]map[string]string{}
	}
	if h.builds[steps] == nil && h.spent < rebuildBudget {
		start := time.Now()
		h.files.omitted, h.builds[steps] = h.steps[steps:], map[string]string{}
		// A build that fails has no objects.
		resources, _ := build(h.files)
		for _, each := range resources {
			h.builds[steps][each.id] = each.json
		}
		h.spent += time.Since(start)
	}
	found, err := manifest.ParseDocuments([]byte(h.builds[steps][id]))
	if err != nil || len(found) != 1 {
		return manifest.Document{}, errNoHistory
	}
	return found[0], nil
}
