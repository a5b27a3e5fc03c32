package client

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/rest"

	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/object"
)

// hung is when a test gives up on something that should take milliseconds.
const hung = time.Minute

var (
	pods  = kube.Query{Resource: kube.Resource{Type: object.Pod.WithVersion("v1"), Plural: "pods"}, Namespace: "shop"}
	cakes = kube.Query{Resource: kube.Resource{Type: object.Kind{Group: "bakery.example", Kind: "Cake"}.WithVersion("v1"), Plural: "cakes"}, Namespace: "shop"}
)

// fakeServer is an API server on loopback that speaks HTTP/2. A test sets a handler for each route: "list", "watch",
// "get", "/api", "/apis" or "/readyz".
type fakeServer struct {
	*httptest.Server
	t *testing.T
	// opened counts every connection so far, and open those that are not closed.
	opened, open atomic.Int32

	mu       sync.Mutex
	handlers map[string][]http.HandlerFunc
	requests map[string][]*http.Request
}

func newFakeServer(t *testing.T) *fakeServer {
	s := &fakeServer{t: t, handlers: map[string][]http.HandlerFunc{}, requests: map[string][]*http.Request{}}
	s.on("/api", groups(group("", "Current", "Pod")))
	s.on("/apis", groups(group("bakery.example", "Current", "Cake")))
	s.on("/readyz", text(http.StatusOK, "ok"))
	s.on("list", list(1))
	s.on("watch", silence)
	s.Server = httptest.NewUnstartedServer(s)
	s.EnableHTTP2, s.Config.ErrorLog = true, log.New(io.Discard, "", 0)
	s.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		switch state {
		case http.StateNew:
			s.opened.Add(1)
			s.open.Add(1)
		case http.StateClosed:
			s.open.Add(-1)
		default:
		}
	}
	s.TLS = &tls.Config{ClientAuth: tls.RequestClientCert}
	s.StartTLS()
	t.Cleanup(s.Close)
	return s
}

// on answers a route's next requests with one handler each, and all later ones with the last.
func (s *fakeServer) on(route string, handlers ...http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.handlers[route] = handlers
}

func (s *fakeServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	route := r.URL.Path
	switch _, inNamespace, found := strings.Cut(r.URL.Path, "/namespaces/"); {
	case !found:
	case r.URL.Query().Has("watch"):
		route = "watch"
	case strings.Count(inNamespace, "/") == 1:
		route = "list"
	default:
		route = "get"
	}
	s.mu.Lock()
	handlers := s.handlers[route]
	if len(handlers) > 1 {
		s.handlers[route] = handlers[1:]
	}
	s.requests[route] = append(s.requests[route], r)
	s.mu.Unlock()
	if r.Method != http.MethodGet || len(handlers) == 0 {
		s.t.Errorf("unexpected request: %s %s", r.Method, r.URL)
		return
	}
	handlers[0](w, r)
}

func (s *fakeServer) received(route string) []*http.Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.requests[route]
}

// await returns a route's nth request, once it has come.
func (s *fakeServer) await(route string, n int) *http.Request {
	s.t.Helper()
	eventually(s.t, fmt.Sprintf("request %d to %s", n, route), func() bool { return len(s.received(route)) >= n })
	return s.received(route)[n-1]
}

func (s *fakeServer) authority() []byte {
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: s.Certificate().Raw})
}

func (s *fakeServer) config() *rest.Config {
	return &rest.Config{Host: s.URL, TLSClientConfig: rest.TLSClientConfig{CAData: s.authority()}}
}

func (s *fakeServer) client(changes ...func(*timing)) *Client {
	return testClient(s.t, s.config(), changes...)
}

// testClient retries at once and reaches no limit, unless a test shortens that limit.
func testClient(t *testing.T, config *rest.Config, changes ...func(*timing)) *Client {
	t.Helper()
	times := timing{
		firstContact: time.Hour, request: time.Hour, probe: time.Hour, watchPeriod: time.Hour, startup: time.Hour, retryRefused: time.Hour,
		poll: 5 * time.Millisecond, firstRetry: time.Millisecond, slowestRetry: 5 * time.Millisecond,
	}
	for _, change := range changes {
		change(&times)
	}
	client, err := newClient(config, Options{Version: "test"}, times)
	must(t, err)
	t.Cleanup(client.Close)
	return client
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(hung); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting for %s", what)
		}
	}
}

func bounded(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), hung)
	t.Cleanup(cancel)
	return ctx
}

func text(code int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if json.Valid([]byte(body)) {
			w.Header().Set("Content-Type", "application/json")
		}
		w.WriteHeader(code)
		_, _ = io.WriteString(w, body)
	}
}

func status(code int, reason, message string) string {
	return fmt.Sprintf(`{"kind": "Status", "apiVersion": "v1", "status": "Failure", "code": %d, "reason": %q, "message": %q}`, code, reason, message)
}

var forbidden = text(http.StatusForbidden, status(http.StatusForbidden, "Forbidden", "not for you"))

// item turns "web@3" into the object web at resource version 3.
func item(nameAtVersion string) string {
	name, version, _ := strings.Cut(nameAtVersion, "@")
	return fmt.Sprintf(`{"metadata": {"name": %q, "resourceVersion": %q}}`, name, version)
}

func list(version int, names ...string) http.HandlerFunc { return paged(version, "", names...) }

func paged(version int, next string, names ...string) http.HandlerFunc {
	var items []string
	for _, name := range names {
		items = append(items, item(name))
	}
	return text(http.StatusOK, fmt.Sprintf(`{"kind": "List", "metadata": {"resourceVersion": "%d", "continue": %q}, "items": [%s]}`,
		version, next, strings.Join(items, ",")))
}

// send writes watch events, such as "ADDED web@3".
func send(w http.ResponseWriter, events ...string) {
	for _, each := range events {
		kind, name, _ := strings.Cut(each, " ")
		_, _ = fmt.Fprintf(w, `{"type": %q, "object": %s}`+"\n", kind, item(name))
	}
	_ = http.NewResponseController(w).Flush()
}

// stream is a watch that sends its events and then stays open.
func stream(events ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		send(w, events...)
		<-r.Context().Done()
	}
}

var silence = stream()

func group(name, freshness string, kinds ...string) string {
	var resources []string
	for _, kind := range kinds {
		resources = append(resources, fmt.Sprintf(`{"resource": "%ss", "scope": "Namespaced", "responseKind": {"group": %q, "version": "v1", "kind": %q}}`,
			strings.ToLower(kind), name, kind))
	}
	return fmt.Sprintf(`{"metadata": {"name": %q}, "versions": [{"version": "v1", "freshness": %q, "resources": [%s]}]}`,
		name, freshness, strings.Join(resources, ","))
}

// groups answers aggregated discovery.
func groups(all ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList")
		_, _ = fmt.Fprintf(w, `{"items": [%s]}`, strings.Join(all, ","))
	}
}

func write(t *testing.T, folder, name, text string) string {
	t.Helper()
	file := filepath.Join(folder, name)
	if err := os.WriteFile(file, []byte(text), 0o700); err != nil {
		t.Fatal(err)
	}
	return file
}
