// Package exit holds the errors that end a run: they carry its exit code, or the place of a mistake.
package exit

import (
	"errors"

	"github.com/kubeawait/kube-await/await/result"
)

// StopError is an error that ends a wait with a particular exit code.
type StopError struct {
	Code result.ExitCode
	Err  error
}

// Stop gives an error its exit code. It returns nil for a nil error.
func Stop(code result.ExitCode, err error) error {
	if err == nil {
		return nil
	}
	return &StopError{Code: code, Err: err}
}

func (e *StopError) Error() string { return e.Err.Error() }

func (e *StopError) Unwrap() error { return e.Err }

// CodeOf returns the exit code of the first StopError in err, or else the fallback.
func CodeOf(err error, fallback result.ExitCode) result.ExitCode {
	if stop, found := errors.AsType[*StopError](err); found {
		return stop.Code
	}
	return fallback
}

// InputError is a mistake at a known place in the input.
type InputError struct {
	At  result.Location
	Err error
}

func (e *InputError) Error() string { return e.At.Position() + ": " + e.Err.Error() }

func (e *InputError) Unwrap() error { return e.Err }

// LocationOf returns the place of the first InputError in err, or the zero Location.
func LocationOf(err error) result.Location {
	if located, found := errors.AsType[*InputError](err); found {
		return located.At
	}
	return result.Location{}
}
