package client

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/object"
)

func discover(t *testing.T, client *Client) *kube.Kinds {
	t.Helper()
	kinds, err := client.Discover(bounded(t))
	must(t, err)
	return kinds
}

func TestFirstDiscoveryIsQuickAndIncomplete(t *testing.T) {
	s := newFakeServer(t)
	kinds, err := s.client().Connect(bounded(t))
	must(t, err)
	if kinds.CompleteFor("") || len(s.received("/readyz")) > 0 {
		t.Errorf("complete is %v, after %d requests to /readyz", kinds.CompleteFor(""), len(s.received("/readyz")))
	}
}

func TestOnlyAReadyServersDiscoveryIsComplete(t *testing.T) {
	for name, c := range map[string]struct {
		readyz   []http.HandlerFunc
		complete bool
	}{
		"ready":                  {[]http.HandlerFunc{ready}, true},
		"starting":               {[]http.HandlerFunc{starting}, false},
		"ready only afterwards":  {[]http.HandlerFunc{starting, ready}, false},
		"restarted meanwhile":    {[]http.HandlerFunc{ready, starting}, false},
		"no RBAC rules yet":      {[]http.HandlerFunc{forbidden}, false},
		"a proxy's welcome page": {[]http.HandlerFunc{text(http.StatusOK, "<html>")}, false},
	} {
		s := newFakeServer(t)
		s.on("/readyz", c.readyz...)
		if kinds := discover(t, s.client()); kinds.CompleteFor("other.example") != c.complete {
			t.Errorf("%s: complete is %v", name, kinds.CompleteFor(""))
		}
	}
}

func TestGroupThatIsDownLeavesOnlyItselfUnknown(t *testing.T) {
	aggregated, legacy := newFakeServer(t), newFakeServer(t)
	aggregated.on("/apis", groups(group("metrics.k8s.io", "Stale")))
	legacy.on("/api", text(http.StatusOK, `{"versions": ["v1"]}`))
	legacy.on("/api/v1", text(http.StatusOK, `{"groupVersion": "v1", "resources": [{"name": "pods", "kind": "Pod"}]}`))
	legacy.on("/apis", text(http.StatusOK, `{"groups": [{"name": "metrics.k8s.io", "versions": [{"groupVersion": "metrics.k8s.io/v1", "version": "v1"}]}]}`))
	legacy.on("/apis/metrics.k8s.io/v1", text(http.StatusServiceUnavailable, ""))
	for _, s := range []*fakeServer{aggregated, legacy} {
		if kinds := discover(t, s.client()); kinds.CompleteFor("metrics.k8s.io") || !kinds.CompleteFor("bakery.example") {
			t.Errorf("got %+v", kinds)
		}
	}
}

func TestGroupThatHangsLeavesOnlyItselfUnknown(t *testing.T) {
	s := newFakeServer(t)
	s.on("/api", text(http.StatusOK, `{"versions": ["v1"]}`))
	s.on("/api/v1", text(http.StatusOK, `{"groupVersion": "v1", "resources": [{"name": "pods", "kind": "Pod"}]}`))
	s.on("/apis", text(http.StatusOK, `{"groups": [{"name": "metrics.k8s.io", "versions": [{"groupVersion": "metrics.k8s.io/v1", "version": "v1"}]}]}`))
	s.on("/apis/metrics.k8s.io/v1", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	kinds, err := s.client(func(t *timing) { t.request = time.Second }).Connect(bounded(t))
	if err != nil || !kinds.Down("metrics.k8s.io") {
		t.Errorf("got %+v, %v", kinds, err)
	}
}

func TestWithoutReadyzDiscoveryMustStayTheSame(t *testing.T) {
	s := newFakeServer(t)
	s.on("/readyz", text(http.StatusNotFound, ""))
	client := s.client(func(t *timing) { t.startup = 10 * time.Millisecond })
	eventually(t, "a complete discovery", func() bool { return discover(t, client).CompleteFor("") })
	s.on("/apis", groups())
	if discover(t, client).CompleteFor("") {
		t.Error("a kind that has just vanished is taken as gone")
	}
}

func TestEachFormOfDiscoveryGivesTheSameKinds(t *testing.T) {
	const core = `{"items": [{"versions": [{"version": "v1", "resources": [
		{"resource": "pods", "scope": "Namespaced", "singularResource": "pod", "shortNames": ["po"], "categories": ["all"],
			"responseKind": {"kind": "Pod"}, "subresources": [{"subresource": "status", "responseKind": {"kind": "Pod"}}]},
		{"resource": "onlysubresources", "responseKind": {}},
		{"resource": "nodes", "scope": "Cluster", "responseKind": {"kind": "Node"}}]}]}]}`
	aggregatedAt := func(version string) *fakeServer {
		s := newFakeServer(t)
		for route, body := range map[string]string{"/api": core, "/apis": `{"items": []}`} {
			s.on(route, func(w http.ResponseWriter, r *http.Request) {
				if form := "v=" + version + ";as=APIGroupDiscoveryList"; !strings.Contains(r.Header.Get("Accept"), form) {
					t.Errorf("it does not accept %s", form)
				}
				w.Header().Set("Content-Type", "application/json;g=apidiscovery.k8s.io;v="+version+";as=APIGroupDiscoveryList")
				_, _ = io.WriteString(w, body)
			})
		}
		return s
	}
	legacy := newFakeServer(t)
	legacy.on("/api", text(http.StatusOK, `{"versions": ["v1"]}`))
	legacy.on("/apis", text(http.StatusOK, `{"groups": []}`))
	legacy.on("/api/v1", text(http.StatusOK, `{"resources": [
		{"name": "pods", "kind": "Pod", "namespaced": true, "singularName": "pod", "shortNames": ["po"], "categories": ["all"]},
		{"name": "pods/status", "kind": "Pod"}, {"name": "nodes", "kind": "Node"}]}`))
	want := []kube.Resource{{Type: object.Pod.WithVersion("v1"), Plural: "pods", Namespaced: true, HasStatusSubresource: true}, {Type: object.Node.WithVersion("v1"), Plural: "nodes"}}
	for name, s := range map[string]*fakeServer{"v2": aggregatedAt("v2"), "group by group": legacy} {
		kinds := discover(t, s.client())
		if got := slices.Concat(kinds.Named("po"), kinds.Named("node")); !slices.Equal(got, want) || len(kinds.All()) != 2 {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
