package network

import "github.com/kubeawait/kube-await/internal/object"

// Release is what the checks must know of the run's other targets.
type Release interface {
	// Has reports whether an object is one of the targets.
	Has(key object.Key) bool
	// Routes returns the targets' backends that are ports of a Service.
	Routes(service object.Key) []Route
	// Ask returns the latest answer to a request, which is repeated until it passes. It never blocks.
	Ask(request Request) Answer
}

// Route is a backend with the target that has it.
type Route struct {
	From object.Key
	Backend
}
