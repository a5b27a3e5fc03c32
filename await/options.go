package await

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	goruntime "runtime"
	"strconv"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeawait/kube-await/internal/engine"
	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/options"
)

// Option sets one option of [Wait]. Those that take a list add to it; of the others, the last one counts. A value that
// is not valid ends the wait with [BadInput].
type Option func(*request)

// request is what the options fill in.
type request struct {
	engine.Request
	streams    []string
	log        io.Writer
	onProgress func(Resource)
}

// set checks the values as the command's flag of that name would.
func set(name string, values ...string) Option {
	return func(r *request) {
		for _, value := range values {
			r.Mistake = errors.Join(r.Mistake, options.Set(r.Settings, name, value))
		}
	}
}

// Manifests waits for the objects in files, folders, globs, kustomize folders, or YAML that is given inline.
func Manifests(items ...string) Option { return set("manifests", items...) }

// Kustomize waits for the objects that kustomize folders build. A folder with no kustomization is a mistake.
func Kustomize(folders ...string) Option { return set("kustomize", folders...) }

// ManifestsFrom waits for the objects in YAML or JSON, such as the output of `helm template`. The first wait that gets the
// option reads the text to its end, and later ones get the same text.
func ManifestsFrom(text io.Reader) Option {
	read := sync.OnceValues(func() ([]byte, error) { return io.ReadAll(io.LimitReader(text, manifest.MaxBytes+1)) })
	return func(r *request) {
		data, err := read()
		if err != nil {
			r.Mistake = errors.Join(r.Mistake, fmt.Errorf("manifests: %w", err))
		}
		if r.streams = append(r.streams, string(data)); len(r.streams) == 1 {
			r.Settings.Manifests = append(r.Settings.Manifests, "-")
		}
	}
}

// Objects waits for typed or unstructured objects, and for the items of lists. Each counts as its own manifest, and is
// not changed. A typed object of a custom kind needs its TypeMeta, or [Scheme].
func Objects(objects ...runtime.Object) Option {
	_, file, line, _ := goruntime.Caller(1)
	return func(r *request) {
		for i, each := range objects {
			r.Objects = append(r.Objects, engine.Object{Object: each, Name: fmt.Sprintf("object %d of Objects at %s:%d", i+1, filepath.Base(file), line)})
		}
	}
}

// Scheme finds the kinds of typed [Objects] that do not name theirs. Kubernetes' own kinds need none.
func Scheme(scheme *runtime.Scheme) Option {
	return func(r *request) {
		if scheme != nil {
			r.Schemes = append(r.Schemes, scheme)
		}
	}
}

// ChangedSince waits for what was deployed since a time, by this machine's clock or the cluster's. It needs [Namespace] or
// [AllNamespaces]. Manifests beside it only supply lines.
func ChangedSince(since time.Time) Option { return set("changed-since", since.Format(time.RFC3339)) }

// Image names images that must be running, each with its tag or digest. Alone, it picks the workloads that use their
// repositories.
func Image(images ...string) Option { return set("image", images...) }

// Resources waits for objects that are named as kubectl names them: "deploy/web", or "job" for all Jobs.
func Resources(names ...string) Option { return set("resources", names...) }

// All waits for every workload and Job of the namespace, unless another option names the targets.
func All(on bool) Option { return set("all", strconv.FormatBool(on)) }

// AllNamespaces picks the objects of a kind or a selector from every namespace.
func AllNamespaces(on bool) Option { return set("all-namespaces", strconv.FormatBool(on)) }

// FieldSelector picks among the objects of the kinds in [Resources], as "status.phase=Running" does among pods. Alone,
// it picks workloads and Jobs.
func FieldSelector(fields string) Option { return set("field-selector", fields) }

// Selector keeps only the targets that have these labels. Alone, it picks the workloads and Jobs that have them.
func Selector(labels string) Option { return set("selector", labels) }

// HelmRelease waits for the objects of a Helm release's newest revision, which it reads from the cluster.
func HelmRelease(names ...string) Option { return set("helm-release", names...) }

// Chart is the folder of a Helm release's chart, in which a failure's line is found. By default it is sought below the
// working folder by its name.
func Chart(folder string) Option { return set("chart", folder) }

// Values are the values files that Helm got, in order, in which a failure's line is found.
func Values(files ...string) Option { return set("values", files...) }

// Exclude leaves out the targets that match "kind" or "kind/name", in which * is a wildcard.
func Exclude(patterns ...string) Option { return set("exclude", patterns...) }

// Namespace is for the targets that name none. The default is "default". It may be a list, such as "shop,db".
func Namespace(name string) Option { return set("namespace", name) }

// Strategy is "watcher", the default; "legacy" for Helm 3's rules; or "hookOnly" for only Jobs and Pods.
func Strategy(name string) Option { return set("strategy", name) }

// For adds goals: "ready", the default; "deleted"; "exists"; "condition=Type[=Status]"; or "jsonpath={...}[=value]".
// Each must be reached, and "deleted" goes with no other.
func For(goals ...string) Option { return set("for", goals...) }

// Timeout is the one deadline of the whole wait. The default is 5 minutes, and zero is none. Prefer it to a context's
// deadline, which cancels the wait before the last state and the logs have been read.
func Timeout(d time.Duration) Option { return set("timeout", d.String()) }

// FailFast stops at the first failed resource, and is the default. Without it, every resource gets a verdict.
func FailFast(on bool) Option { return set("fail-fast", strconv.FormatBool(on)) }

// Grace is how long a recoverable fault, such as a missing image, is tolerated. The default is 30 seconds.
func Grace(d time.Duration) Option { return set("grace", d.String()) }

// StableFor is how long everything must stay ready. By default only a container that has no readiness probe, or has
// just restarted, must stay up, for 10 seconds.
func StableFor(d time.Duration) Option { return set("stable-for", d.String()) }

// WaitForJobs makes Jobs complete, and is the default. Without it, a Job only has to exist.
func WaitForJobs(on bool) Option { return set("wait-for-jobs", strconv.FormatBool(on)) }

// WaitForAddress makes LoadBalancer Services and Ingresses need an address.
func WaitForAddress(on bool) Option { return set("wait-for-address", strconv.FormatBool(on)) }

// WaitForSync is for manifests that something else applies: it waits until the live objects match them, then judges.
func WaitForSync(on bool) Option { return set("wait-for-sync", strconv.FormatBool(on)) }

// WaitForOldPods makes the pods of earlier revisions have to be gone, so that a test meets only the new version.
func WaitForOldPods(on bool) Option { return set("wait-for-old-pods", strconv.FormatBool(on)) }

// Probe adds requests that must be answered with 2xx or 3xx once the rest is ready. Each is
// "service/NAME[:PORT][/PATH]" or an http(s) URL, then optionally " contains TEXT".
func Probe(probes ...string) Option { return set("probe", probes...) }

// FollowChildren judges what a custom resource owns or applies, and is the default.
func FollowChildren(on bool) Option { return set("follow-children", strconv.FormatBool(on)) }

// Revision is the one to wait for: a Helm release's number or "next", or the commit, tag, digest or chart version of a
// Flux or Argo CD resource.
func Revision(revision string) Option { return set("revision", revision) }

// FailOn makes faults or warnings fail the wait: "ProbeFailing" after the grace period, or "ProbeFailing=15s" after that time.
func FailOn(reasons ...string) Option { return set("fail-on", reasons...) }

// FailOnLog fails the wait when a new pod logs a line that matches one of the regular expressions.
func FailOnLog(patterns ...string) Option { return set("fail-on-log", patterns...) }

// Tolerate names reasons that never end the wait early. A resource that is not ready still does not pass.
func Tolerate(reasons ...string) Option { return set("tolerate", reasons...) }

// IgnoreFields names paths that comparisons with the manifest leave out, such as "spec.template.spec.containers[*].resources".
func IgnoreFields(paths ...string) Option { return set("ignore-fields", paths...) }

// Rules adds files of custom readiness rules.
func Rules(files ...string) Option { return set("rules", files...) }

// Snapshot judges a file from `kubectl get -o yaml` once, in place of a cluster. What is not ready counts as timed out.
func Snapshot(file string) Option { return set("snapshot", file) }

// LogLines is how many lines of a failed container's log are shown. The default is 20, and zero reads no logs.
func LogLines(count int) Option { return set("log-lines", strconv.Itoa(count)) }

// JobLogs puts the output of Jobs and hooks in the [Log] while they run.
func JobLogs(on bool) Option { return set("job-logs", strconv.FormatBool(on)) }

// Log writes the progress to w as it happens, in whole lines. By default nothing is written.
func Log(w io.Writer) Option {
	return func(r *request) {
		if w != nil {
			r.log = w
		}
	}
}

// OnProgress calls back with a resource each time that its state changes, or it shows a new fault. The calls come one at a
// time, and the wait stands still during each.
func OnProgress(callback func(Resource)) Option { return func(r *request) { r.onProgress = callback } }
