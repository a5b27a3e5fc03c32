//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubeawait/kube-await/await/result"
)

// fault answers a request in the API server's place, and reports whether it did.
type fault func(http.ResponseWriter, *http.Request) bool

// proxy stands between the binary and the real API server.
type proxy struct {
	*httptest.Server
	kubeconfig string
	forward    http.Handler
	fault      atomic.Pointer[fault]
}

func (s *stage) newProxy() *proxy {
	config, err := clientcmd.BuildConfigFromFlags("", os.Getenv("TEST_KUBECONFIG"))
	must(s.T, err)
	upstream, err := url.Parse(config.Host)
	must(s.T, err)
	forward := httputil.NewSingleHostReverseProxy(upstream)
	forward.FlushInterval, forward.ErrorLog = -1, log.New(io.Discard, "", 0)
	forward.Transport, err = rest.TransportFor(config)
	must(s.T, err)
	p := &proxy{forward: forward}
	p.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if f := p.fault.Load(); f == nil || !(*f)(w, r) {
			forward.ServeHTTP(w, r)
		}
	}))
	s.Cleanup(p.Close)
	p.kubeconfig = s.kubeconfig("proxy", func(cluster *api.Cluster, user *api.AuthInfo) {
		*cluster, *user = api.Cluster{Server: p.URL}, api.AuthInfo{}
	})
	return p
}

// inject cuts every open watch, and hands later requests to f.
func (p *proxy) inject(f fault) {
	p.fault.Store(&f)
	p.CloseClientConnections()
}

// delayWatches passes on each part of a watch's answer late.
func (p *proxy) delayWatches(resource string, by time.Duration) fault {
	return func(w http.ResponseWriter, r *http.Request) bool {
		isDelayed := r.URL.Query().Get("watch") == "true" && strings.HasSuffix(r.URL.Path, "/"+resource)
		if isDelayed {
			p.forward.ServeHTTP(lateWriter{w, by}, r)
		}
		return isDelayed
	}
}

type lateWriter struct {
	http.ResponseWriter
	by time.Duration
}

func (w lateWriter) Write(data []byte) (int, error) {
	time.Sleep(w.by)
	return w.ResponseWriter.Write(data)
}

// Unwrap lets the proxy flush.
func (w lateWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func refuse(code int) fault {
	return func(w http.ResponseWriter, _ *http.Request) bool {
		w.Header().Set("Retry-After", "1")
		http.Error(w, http.StatusText(code), code)
		return true
	}
}

func onWatches(answer func(context.Context, http.ResponseWriter)) fault {
	return func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Query().Get("watch") == "true" {
			w.Header().Set("Content-Type", "application/json")
			answer(r.Context(), w)
		}
		return r.URL.Query().Get("watch") == "true"
	}
}

var silence = onWatches(func(ctx context.Context, w http.ResponseWriter) {
	_ = http.NewResponseController(w).Flush()
	<-ctx.Done()
})

func (s *stage) awaitWidget(args ...string) *process {
	s.Helper()
	file := s.apply("widget.yaml", widget)
	s.setStatus("widget/first", widgetUnready)
	return s.start(append([]string{"-f", file}, args...)...).until("Creating")
}

func TestChangeWhileContactIsLost(t *testing.T) {
	t.Parallel()
	for name, f := range map[string]fault{
		"429": refuse(http.StatusTooManyRequests), "500": refuse(http.StatusInternalServerError), "503": refuse(http.StatusServiceUnavailable),
		"a proxy's 404": refuse(http.StatusNotFound),
		"dropped":       func(http.ResponseWriter, *http.Request) bool { panic(http.ErrAbortHandler) },
		"a proxy's own page": func(w http.ResponseWriter, _ *http.Request) bool {
			_, _ = io.WriteString(w, "{}")
			return true
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := parallelStage(t)
			between := s.newProxy()
			p := s.awaitWidget("--kubeconfig", between.kubeconfig, "--grace", "0")
			between.inject(f)
			p.until("Lost contact")
			s.setStatus("widget/first", widgetReady)
			between.fault.Store(nil)
			p.exits(result.Success)
			if strings.Count(p.text(), "Lost contact") != 1 {
				t.Errorf("the loss is not told once:\n%s", p.text())
			}
		})
	}
}

func TestWatchesThatNeverWork(t *testing.T) {
	t.Parallel()
	for says, f := range map[string]fault{
		"it was cut":     onWatches(func(context.Context, http.ResponseWriter) {}),
		"it went silent": silence,
		"too old": onWatches(func(_ context.Context, w http.ResponseWriter) {
			_, _ = io.WriteString(w, `{"type": "ERROR", "object": {"kind": "Status", "code": 410, "reason": "Expired", "message": "too old"}}`)
		}),
	} {
		t.Run(says, func(t *testing.T) {
			s := parallelStage(t)
			between := s.newProxy()
			between.inject(f)
			p := s.awaitWidget("--kubeconfig", between.kubeconfig).until(says)
			s.setStatus("widget/first", widgetReady)
			p.exits(result.Success)
		})
	}
}

func TestSilentWatchFailsNoGoodRelease(t *testing.T) {
	s := parallelStage(t)
	between := s.newProxy()
	between.inject(silence)
	file := s.write("settings.yaml", configMap("settings"))
	p := s.start("-f", file, "--kubeconfig", between.kubeconfig, "--grace", "15s").until("NotFound")
	s.sh("kubectl apply -f " + file)
	p.exits(result.Success)
}

func TestContactLostAtTheDeadline(t *testing.T) {
	t.Parallel()
	for name, f := range map[string]fault{
		"errors": refuse(http.StatusBadGateway),
		"no answers": func(_ http.ResponseWriter, r *http.Request) bool {
			<-r.Context().Done()
			return true
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := parallelStage(t)
			between := s.newProxy()
			p := s.awaitWidget("--kubeconfig", between.kubeconfig, "--timeout", "12s")
			between.inject(f)
			p.exits(result.NoAccess, "lost at the deadline").reports("Widget/first pending InProgress")
		})
	}
}

// starting answers as an API server does that is not ready yet: with f, for as long as the first few requests last.
func starting(requests int32, f fault) fault {
	var seen atomic.Int32
	return func(w http.ResponseWriter, r *http.Request) bool {
		switch {
		case seen.Add(1) > requests:
			return false
		case r.URL.Path == "/readyz":
			return refuse(http.StatusInternalServerError)(w, r)
		default:
			return f(w, r)
		}
	}
}

func TestServerThatHasNotLoadedItsCRDs(t *testing.T) {
	s := parallelStage(t)
	between, file := s.newProxy(), s.apply("widget.yaml", widget)
	noGroups := func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path != "/apis" {
			return false
		}
		w.Header().Set("Content-Type", "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList")
		_, _ = io.WriteString(w, `{"kind": "APIGroupDiscoveryList", "apiVersion": "apidiscovery.k8s.io/v2", "items": []}`)
		return true
	}
	for _, target := range []string{"--manifests=" + file, "--resources=widget/first", "--resources=widgets"} {
		between.inject(starting(5, noGroups))
		s.start(target, "--for", "deleted", "--timeout", "6s", "--kubeconfig", between.kubeconfig).exits(result.Timeout, "Widget")
	}
	between.inject(starting(5, noGroups))
	s.start("--resources", "doohickey/first", "--for", "deleted", "--kubeconfig", between.kubeconfig).exits(result.Success, "no kind")
}

func TestServerThatHasNotLoadedItsRoles(t *testing.T) {
	s := parallelStage(t)
	between, file := s.newProxy(), s.apply("settings.yaml", configMap("settings"))
	between.inject(starting(4, refuse(http.StatusForbidden)))
	s.start("-f", file, "--kubeconfig", between.kubeconfig).exits(result.Success).reports("ConfigMap/settings ready")
}

func TestSlowClusterStillTimesOut(t *testing.T) {
	s := parallelStage(t)
	var documents []string
	for i := range 50 {
		for _, kind := range []string{"ConfigMap", "Secret", "Service", "ServiceAccount", "PersistentVolumeClaim", "Pod", "LimitRange", "ResourceQuota"} {
			documents = append(documents, fmt.Sprintf("apiVersion: v1\nkind: %s\nmetadata: {name: web, namespace: %s-%d}\n", kind, s.ns, i))
		}
	}
	between := s.newProxy()
	between.inject(func(http.ResponseWriter, *http.Request) bool {
		time.Sleep(300 * time.Millisecond)
		return false
	})
	file := s.write("all.yaml", strings.Join(documents, "---\n"))
	s.start("-f", file, "--for", "exists", "--timeout", "10s", "--kubeconfig", between.kubeconfig).exits(result.Timeout).never("contact")
}

func TestSecretsAreReadAsMetadata(t *testing.T) {
	s := parallelStage(t)
	between := s.newProxy()
	var reads atomic.Int32
	between.inject(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.HasSuffix(r.URL.Path, "/secrets") || strings.HasSuffix(r.URL.Path, "/configmaps") {
			reads.Add(1)
			for accepted := range strings.SplitSeq(r.Header.Get("Accept"), ",") {
				if !strings.Contains(accepted, "as=PartialObjectMetadata") {
					t.Errorf("%s accepts %s", r.URL, accepted)
				}
			}
		}
		return false
	})
	file := s.apply("all.yaml", configMap("settings"), "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\n")
	s.start("-f", file, "--kubeconfig", between.kubeconfig).exits(result.Success)
	if reads.Load() < 2 {
		t.Errorf("%d reads of two kinds", reads.Load())
	}
}

// The tests below disturb the whole cluster, so they run alone.

func TestAggregatedAPIIsDown(t *testing.T) {
	s := newStage(t)
	service := s.apply("api.yaml", `apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.down.example.com}
spec: {group: down.example.com, version: v1, groupPriorityMinimum: 1, versionPriority: 1, insecureSkipTLSVerify: true,
  service: {namespace: NAMESPACE, name: nonesuch}}
`)
	t.Cleanup(func() { s.sh("kubectl delete -f api.yaml") })
	s.sh("kubectl wait --for condition=Available=False -f api.yaml")
	s.start("-f", s.apply("settings.yaml", configMap("settings"))).exits(result.Success)
	s.start("-f", service, "--timeout", "1s").exits(result.Timeout, "MissingBackend", "Available=False")
	behind := s.write("behind.yaml", "apiVersion: down.example.com/v1\nkind: Gizmo\nmetadata: {name: first}\n")
	s.start("-f", behind, "--for", "deleted", "--timeout", "1s").exits(result.NoAccess, "down.example.com does not answer")
	for _, word := range []string{"gizmos.down.example.com/first", "gizmos.v1.down.example.com", "gizmo/first"} {
		s.start("--resources", word, "--for", "deleted", "--timeout", "1s").exits(result.NoAccess, "down.example.com does not answer")
	}
}

func TestNodeThatIsNotReady(t *testing.T) {
	s := newStage(t)
	s.apply("node.yaml", "apiVersion: v1\nkind: Node\nmetadata: {name: NAMESPACE}\n")
	t.Cleanup(func() { s.sh("kubectl delete -f node.yaml") })
	daemons := strings.NewReplacer("Deployment", "DaemonSet", "  replicas: 1\n", "").Replace(deployment("agent", 1)) + "      tolerations: [{operator: Exists}]\n"
	s.start("-f", s.apply("agent.yaml", daemons)).exits(result.Success, "1 node not ready")
	pinned := deployment("web", 1) + fmt.Sprintf("      nodeName: %s\n", s.ns)
	p := s.start("-f", s.apply("web.yaml", pinned)).until("NodeNotReady")
	must(t, p.cmd.Process.Signal(os.Interrupt))
	p.exits(result.Cancelled)
}

func TestAPIServerRestarts(t *testing.T) {
	s := newStage(t)
	p := s.awaitWidget("--kubeconfig", s.account("ci", "clusterrole/cluster-admin"), "--grace", "0")
	s.cluster("restart-apiserver")
	s.sh("until kubectl get widget/first; do sleep 1; done")
	s.setStatus("widget/first", widgetReady)
	p.exits(result.Success, "Lost contact")
	// The next test needs the controllers and the kubelet back too.
	s.start("-f", s.apply("web.yaml", deployment("web", 1))).exits(result.Success)
}

func TestARevisionIsTheScriptsOwnThoughItsWatchIsLate(t *testing.T) {
	s := parallelStage(t)
	writeHeldChart(s)
	s.sh("helm install shop ./shop")
	between := s.newProxy()
	between.inject(between.delayWatches("secrets", 3*time.Second))
	p := s.start("--kubeconfig", between.kubeconfig, "--helm-release", "shop", "--script", `helm upgrade shop ./shop --set start='sleep 4' --wait
		until [ -e turn ]; do sleep 1; done
		helm upgrade shop ./shop --set version=third
		sleep 8`)
	p.until("revision 2 is deployed")
	s.write("turn", "")
	p.exits(result.Success, "at revision 3")
}
