package target

import (
	"errors"
	"fmt"
	"time"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/exit"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status"
	"github.com/kubeawait/kube-await/internal/status/rules"
)

const annotationPrefix = "kube-await/"

// Overrides is what an object's annotations set.
type Overrides struct {
	// Timeout and Grace are nil where the options hold.
	Timeout, Grace *time.Duration
	Rule           *rules.Rule
	// Exempt is why the object is not waited for, or "".
	Exempt string
}

// ReadOverrides reads an object's annotations, and reports all their mistakes together. place says where one is written.
func ReadOverrides(judge *status.Judge, kind object.Kind, annotations map[string]string, place func(object.Path) result.Location) (*Overrides, error) {
	own := &Overrides{Exempt: judge.Exempt(kind, annotations)}
	at := func(name string) result.Location {
		return place(object.Path{"metadata", "annotations", annotationPrefix + name})
	}
	var mistakes []error
	check := func(name string, err error) {
		if err != nil {
			mistakes = append(mistakes, &exit.InputError{At: at(name), Err: fmt.Errorf("%s%s: %w", annotationPrefix, name, err)})
		}
	}
	duration := func(name string) *time.Duration {
		if annotations[annotationPrefix+name] == "" {
			return nil
		}
		parsed, err := config.ParseDuration(annotations[annotationPrefix+name])
		check(name, err)
		return &parsed
	}
	own.Timeout, own.Grace = duration("timeout"), duration("grace")
	if skip := annotations[annotationPrefix+"skip"]; skip != "" {
		_, err := config.ParseBool(skip)
		check("skip", err)
	}
	if ready, failed := annotations[annotationPrefix+"ready-when"], annotations[annotationPrefix+"failed-when"]; ready != "" || failed != "" {
		var err error
		own.Rule, err = rules.FromAnnotations(ready, failed, at)
		mistakes = append(mistakes, err)
	}
	return own, errors.Join(mistakes...)
}
