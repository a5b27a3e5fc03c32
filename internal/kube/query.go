// Package kube holds the words in which the cluster is read: kinds, queries, changes, and the requests for logs and probes.
// Below it are all the ways to a cluster: auth finds the credentials, client sends the requests, cache keeps what is
// watched, and snapshot stands in for a cluster.
package kube

import (
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Query names objects to read.
type Query struct {
	Resource        Resource
	Namespace, Name string
	Labels, Fields  string
	// Whole asks for every field as the server has it. Otherwise a Secret or ConfigMap is read as metadata,
	// and a built-in kind as protobuf.
	Whole bool
	// Once asks for one request and no watch, and takes its refusal as final.
	Once bool
}

// ForbiddenError is the cluster's answer that this account may not read something.
type ForbiddenError struct {
	Verb  string
	Query Query
}

// Unwrap makes apierrors.IsForbidden true of the error.
func (r *ForbiddenError) Unwrap() error {
	return apierrors.NewForbidden(schema.GroupResource{Group: r.Query.Resource.Type.Group, Resource: r.Query.Resource.Plural}, r.Query.Name, nil)
}

func (r *ForbiddenError) Error() string {
	where := "at cluster scope"
	if r.Query.Namespace != "" {
		where = "in the namespace " + r.Query.Namespace
	}
	return fmt.Sprintf("this account is forbidden to %s %s %s", r.Verb, r.Query.Resource, where)
}

// FieldsError is the cluster's answer that a kind cannot be selected by a query's fields.
type FieldsError struct {
	Query Query
	Err   error
}

func (e *FieldsError) Error() string {
	return fmt.Sprintf("field-selector: for %s, %v. Use a field that the kind offers, or a label selector", e.Query.Resource, e.Err)
}
