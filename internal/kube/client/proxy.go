package client

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubeawait/kube-await/internal/kube"
)

// proxiedKey marks the context of a request that an application answers. Its 401 is no reason to renew the
// cluster's credentials, and its Date header is not the cluster's clock.
type proxiedKey struct{}

func isProxied(request *http.Request) bool { return request.Context().Value(proxiedKey{}) != nil }

// proxyRequest is one GET through the API server's service proxy.
type proxyRequest struct {
	namespace, service, scheme, port, path string
}

func (p proxyRequest) send(ctx context.Context, server *apiServer, readiness *readiness) (kube.ProbeAnswer, error) {
	target, err := p.url(server.url)
	if err != nil {
		return kube.ProbeAnswer{}, err
	}
	var answer kube.ProbeAnswer
	err = readiness.confirmRefusal(ctx, func() error {
		limited, cancel := context.WithTimeout(context.WithValue(ctx, proxiedKey{}, true), server.timing.probe)
		defer cancel()
		answer, err = getOnce(limited, server.transport, target, http.Header{"Accept": {"*/*"}})
		switch {
		case err == nil:
			return p.apiServerError(answer)
		case limited.Err() != nil && !errors.Is(err, errCredentials):
			return errNoAnswer
		default:
			return err
		}
	})
	switch {
	case err == nil:
		return answer, nil
	case apierrors.IsForbidden(err):
		return kube.ProbeAnswer{Outcome: kube.ProbeForbidden, Err: &kube.ForbiddenError{Verb: "get", Query: kube.Query{Resource: kube.Resource{Plural: "services/proxy"}, Namespace: p.namespace}}}, nil
	case isAboutService(err):
		return kube.ProbeAnswer{Outcome: kube.ProbeFailed, Err: err}, nil
	default:
		return kube.ProbeAnswer{Outcome: kube.ProbeFailed, Err: server.explain(err)}, nil
	}
}

// url refuses any part that could lead out of the Service's proxy path, to another of the API's.
// It is not built with rest.Request, which drops a path's last slash.
func (p proxyRequest) url(server *url.URL) (*url.URL, error) {
	for _, name := range []string{p.namespace, p.service, cmp.Or(p.port, "0")} {
		if len(validation.IsDNS1123Label(name)) > 0 {
			return nil, fmt.Errorf("%q is not a valid namespace, Service or port. Use lower-case letters, digits and hyphens", name)
		}
	}
	id := strings.TrimSuffix(p.service+":"+p.port, ":")
	switch p.scheme {
	case "", "http":
	case "https":
		id = "https:" + p.service + ":" + p.port
	default:
		return nil, fmt.Errorf("the scheme %q is not http or https", p.scheme)
	}
	// With no slash after "proxy", the API server would answer with a redirect of its own.
	prefix := server.JoinPath("api/v1/namespaces", p.namespace, "services", id, "proxy").String() + "/"
	target, err := url.Parse(prefix + strings.TrimLeft(p.path, "/"))
	if err != nil {
		return nil, fmt.Errorf("the path is not valid: %w", withoutURL(err))
	}
	if segments := strings.Split(target.Path, "/"); slices.Contains(segments, "..") || slices.Contains(segments, ".") {
		return nil, errors.New(`the path has a "." or ".." segment. Write it in full`)
	}
	return target, nil
}

// apiServerError returns the API server's own error, or nil for the application's reply. The application may speak
// in Status objects too, as an aggregated API does, so a 403 or a 404 must be about this very Service.
func (p proxyRequest) apiServerError(answer kube.ProbeAnswer) error {
	// Priority and fairness answers in plain text.
	if answer.Status == http.StatusTooManyRequests && answer.Body == "Too many requests, please try again later.\n" {
		return apierrors.NewTooManyRequests("too many requests", 0)
	}
	var status metav1.Status
	if json.Unmarshal([]byte(answer.Body), &status) != nil || status.Kind != "Status" || int(status.Code) != answer.Status {
		return nil
	}
	details := cmp.Or(status.Details, &metav1.StatusDetails{})
	var own bool
	switch answer.Status {
	case http.StatusForbidden:
		own = details.Kind == "services"
	case http.StatusNotFound:
		own = details.Name == p.service && (details.Kind == "services" || details.Kind == "endpoints")
	default:
		own = answer.Status == http.StatusUnauthorized || answer.Status >= http.StatusInternalServerError
	}
	if !own {
		return nil
	}
	return &apierrors.StatusError{ErrStatus: status}
}

// serviceUnavailable matches what the API server says when it cannot reach a Service's pods.
var serviceUnavailable = regexp.MustCompile(`^(no service port|no endpoints available|error trying to reach service)`)

// isAboutService tells trouble with the Service or its pods from a failure of the API server itself.
func isAboutService(err error) bool {
	unavailable := apierrors.IsServiceUnavailable(err) && serviceUnavailable.MatchString(err.Error())
	return unavailable || apierrors.IsNotFound(err) || errors.Is(err, errNoAnswer)
}
