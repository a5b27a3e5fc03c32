package status

import (
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/pods"
)

func TestRecordedReleases(t *testing.T) {
	for name, verdict := range map[string]string{
		"healthy-app":                       "ready",
		"fix-over-broken":                   "ready",
		"daemonset-on-delete-outdated":      "ready",
		"statefulset-partition":             "ready",
		"job-with-native-sidecar":           "ready",
		"claim-unused":                      "ready",
		"broken-over-healthy":               "ImageNotFound recoverable image",
		"controller-broken":                 "ImageNotFound recoverable image",
		"statefulset-on-delete-broken":      "ImageNotFound recoverable image",
		"daemonset-broken":                  "InvalidImageName fatal image",
		"command-missing":                   "StartError fatal command",
		"init-container-crash":              "CrashLoop recoverable name=schema",
		"sidecar-crash":                     "CrashLoop recoverable name=proxy",
		"liveness-kills":                    "CrashLoop recoverable livenessProbe",
		"out-of-memory":                     "OOMKilled recoverable memory",
		"secret-missing":                    "MissingConfig recoverable name",
		"must-not-run-as-root":              "BadContainerConfig recoverable runAsNonRoot",
		"quota-exceeded":                    "PodsRejected recoverable",
		"statefulset-account-missing":       "PodsRejected recoverable serviceAccountName",
		"statefulset-old-pod-unschedulable": "StuckOnOldPod recoverable",
		"paused-by-someone":                 "Paused recoverable",
		"progress-deadline":                 "ProgressDeadlineExceeded recoverable readinessProbe",
		"unschedulable":                     "Unschedulable transient cpu",
		"job-fails":                         "JobFailed fatal name=app",
		"job-failure-hidden-by-sidecar":     "JobFailed recoverable name=app",
		"job-held-by-sidecar":               "InProgress transient name=proxy",
		"test-pod-fails":                    "PodFailed fatal name=app",
		"claim-lost":                        "Stalled fatal volumeName",
	} {
		t.Run(name, func(t *testing.T) { want(t, recorded(t, name).input(t, ""), verdict) })
	}
}

func TestEditedRecordings(t *testing.T) {
	for name, c := range map[string]struct {
		recording, args, verdict string
		edits                    []string
	}{
		"a stale status does not pass":         {"healthy-app", "", "pending", []string{"  generation: 1\n", "  generation: 2\n"}},
		"a stale status does not fail":         {"command-missing", "", "pending", []string{"  generation: 1\n", "  generation: 2\n"}},
		"with no probe, uptime counts":         {"healthy-app", "", "ready unstable", []string{"readinessProbe:", "startupProbe:"}},
		"a deadline of the revision before":    {"progress-deadline", "", "ProbeFailing transient readinessProbe", []string{`ReplicaSet "web-`, `ReplicaSet "old-`}},
		"a deadline in a snapshot is fatal":    {"progress-deadline", "--snapshot dump", "ProgressDeadlineExceeded fatal readinessProbe", nil},
		"a StatefulSet inside minReadySeconds": {"statefulset-partition", "", "pending", []string{"availableReplicas: 2", "availableReplicas: 1"}},
		"FailureTarget comes before Failed":    {"job-fails", "", "JobFailed fatal name=app", []string{"type: Failed", "type: Later"}},
		"SuccessCriteriaMet before Complete":   {"job-with-native-sidecar", "", "ready", []string{"type: Complete", "type: Later"}},
		"a Job's crash is for its limit":       {"job-fails", "", "CrashLoop transient name=app", []string{"type: Failed", "type: Later", "type: FailureTarget", "type: Later"}},
		"a Job only has to exist":              {"job-fails", "--wait-for-jobs=false", "ready", nil},
		"a cache that has not synced":          {"secret-missing", "", "pending", []string{`secret "credentials" not found`, "failed to sync secret cache"}},
		"Helm 3 passes any OnDelete set":       {"statefulset-on-delete-broken", "--strategy legacy", "ready", nil},
		"Helm 3 passes within maxUnavailable":  {"daemonset-broken", "--strategy legacy", "ready", nil},
		"Helm 3 passes any paused Deployment":  {"paused-by-someone", "--strategy legacy", "ready", nil},
		"Helm 3 counts only new pods":          {"broken-over-healthy", "--strategy legacy", "ImageNotFound recoverable image", nil},
		"Helm 3 waits for any claim":           {"claim-unused", "--strategy legacy", "VolumePending transient", nil},
		"Helm 3 fails a Job":                   {"job-fails", "--strategy legacy", "JobFailed fatal name=app", nil},
		"a condition's wait outlasts a fault":  {"command-missing", "--for condition=Available", "StartError transient command", nil},
		"Failed is awaited past FailureTarget": {"job-fails", "--for condition=Failed", "JobFailed transient name=app", []string{"type: Failed", "type: Later"}},
		"a pod on the host's network has its address at once": {"volume-configmap-missing", "", "MissingConfig recoverable name",
			[]string{"  phase: Pending\n", "  phase: Pending\n  podIP: 10.0.0.1\n", "  nodeName: ", "  hostNetwork: true\n  nodeName: "}},
		"a failed Job may be what is awaited": {"job-fails", "--for condition=Failed", "ready", nil},
	} {
		t.Run(name, func(t *testing.T) { want(t, recorded(t, c.recording, c.edits...).input(t, c.args), c.verdict) })
	}
}

func TestMountFaultClears(t *testing.T) {
	s := recorded(t, "volume-configmap-missing")
	want(t, s.input(t, ""), "MissingConfig recoverable name")
	s.objects = append(s.objects, objectOf(t, "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}"))
	want(t, s.input(t, ""), "pending")

	s = recorded(t, "volume-configmap-missing", "  phase: Pending\n", "  phase: Pending\n  podIP: 10.0.0.1\n")
	want(t, s.input(t, ""), "pending")
}

func TestNarrowAccess(t *testing.T) {
	s := recorded(t, "broken-over-healthy")
	s.denied = []object.Kind{object.ReplicaSet, object.Event}
	want(t, s.input(t, ""), "ImageNotFound recoverable image")
	s.denied = append(s.denied, object.Pod)
	want(t, s.input(t, ""), "pending")
}

func TestUptimeRunsOut(t *testing.T) {
	s := recorded(t, "healthy-app", "readinessProbe:", "startupProbe:")
	first, _ := s.input(t, "").judge(t)
	if first.Recheck <= 0 || first.Recheck > pods.Uptime+time.Second {
		t.Errorf("it asks for a recheck in %s", first.Recheck)
	}
	s.now = s.now.Add(pods.Uptime + 2*time.Second)
	want(t, s.input(t, ""), "ready")
}

func TestWhatTheManifestAsksFor(t *testing.T) {
	in := recorded(t, "paused-by-someone").input(t, "")
	in.Manifest = fieldsOf(t, "spec: {paused: true}")
	want(t, in, "skipped")

	in = recorded(t, "scaled-to-zero").input(t, "")
	want(t, in, "ready")
	in.Manifest = fieldsOf(t, "spec: {replicas: 2}")
	want(t, in, "ScaledToZero recoverable replicas")
	in.Autoscaled = true
	want(t, in, "ready")

	in = recorded(t, "job-suspended").input(t, "")
	want(t, in, "Paused recoverable")
	in.Manifest = fieldsOf(t, "spec: {suspend: true}")
	want(t, in, "skipped")
}

func TestSuperseded(t *testing.T) {
	for name, c := range map[string]struct {
		change                 func(*corev1.PodTemplateSpec)
		withManifest, withNone bool
	}{
		"another image":  {func(t *corev1.PodTemplateSpec) { t.Spec.Containers[0].Image = "busybox:2" }, true, true},
		"a mirror":       {func(t *corev1.PodTemplateSpec) { t.Spec.Containers[0].Image = "mirror.example/hub/busybox:1.37" }, false, true},
		"a restart":      {func(t *corev1.PodTemplateSpec) { t.Annotations = map[string]string{"restartedAt": "now"} }, false, false},
		"an unset field": {func(t *corev1.PodTemplateSpec) { t.Spec.Hostname = "web" }, false, true},
	} {
		for manifest, superseded := range map[string]bool{"spec: {template: {spec: {containers: [{name: app, image: 'busybox:1.37'}]}}}": c.withManifest, "": c.withNone} {
			in := recorded(t, "healthy-app").input(t, "")
			in.Manifest = fieldsOf(t, manifest)
			in.History = want(t, in, "ready")
			in.Live = recorded(t, "healthy-app", "  generation: 1\n", "  generation: 2\n").objects[0]
			c.change(object.Template(in.Live))
			if got, _ := in.judge(t); strings.HasPrefix(brief(got), "Superseded fatal") != superseded {
				t.Errorf("%s, with the manifest %q: got %s", name, manifest, brief(got))
			}
		}
	}
	in := recorded(t, "healthy-app").input(t, "")
	in.Manifest = fieldsOf(t, "spec: {template: {spec: {containers: [{name: app, image: 'busybox:2'}]}}}")
	if got, _ := in.judge(t); got.State != Ready || len(got.Warnings) != 1 {
		t.Errorf("a template that differs from the start gives %+v", got)
	}
}

func TestRolledOutStaysReadyWhilePodsAreAdded(t *testing.T) {
	grown := func() trial {
		in := recorded(t, "healthy-app").input(t, "")
		deployment, _ := in.Live.Object.(*appsv1.Deployment)
		*deployment.Spec.Replicas = 5
		return in
	}
	want(t, grown(), "pending")
	in := grown()
	in.History = want(t, recorded(t, "healthy-app").input(t, ""), "ready")
	want(t, in, "ready")
}

func TestDaemonSetBesideADownNode(t *testing.T) {
	for status, verdict := range map[string]string{
		"desiredNumberScheduled: 3, numberMisscheduled: 0": "pending",
		"desiredNumberScheduled: 2, numberMisscheduled: 0": "ready",
		"desiredNumberScheduled: 2, numberMisscheduled: 1": "pending",
		"desiredNumberScheduled: 1, numberMisscheduled: 0": "NodeNotReady transient",
		"desiredNumberScheduled: 0, numberMisscheduled: 1": "NodeNotReady transient",
	} {
		s := &scene{now: time.Now(), objects: []*object.Object{
			objectOf(t, `{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: a, uid: a, generation: 1, annotations: {deprecated.daemonset.template.generation: "1"}},
 status: {observedGeneration: 1, `+status+`}}`),
			objectOf(t, "{apiVersion: v1, kind: Node, metadata: {name: down}}"),
		}}
		for node, ready := range map[string]string{"up": "True", "down": "False"} {
			s.objects = append(s.objects, objectOf(t, `{apiVersion: v1, kind: Pod, spec: {nodeName: `+node+`}, status: {conditions: [{type: Ready, status: "`+ready+`"}]},
 metadata: {ownerReferences: [{uid: a, controller: true}], labels: {pod-template-generation: "1", controller-revision-hash: h}}}`))
		}
		t.Run(status, func(t *testing.T) { want(t, s.input(t, ""), verdict) })
	}
}

func TestVanishing(t *testing.T) {
	for name, verdict := range map[string]string{
		"job-with-native-sidecar": "ready", "job-fails": "JobFailed fatal name=app", "job-held-by-sidecar": "NotFound recoverable", "healthy-app": "NotFound recoverable",
	} {
		in := recorded(t, name).input(t, "")
		in.Live, in.Last = nil, in.Live
		want(t, in, verdict)
	}
}

func TestHooks(t *testing.T) {
	for args, verdict := range map[string]string{"": "skipped", "--strategy hookOnly": "NotFound transient"} {
		in := recorded(t, "job-fails").input(t, args)
		in.Live, in.Manifest = nil, fieldsOf(t, "metadata: {annotations: {helm.sh/hook: test}}")
		want(t, in, verdict)
	}
	in := recorded(t, "job-fails").input(t, "")
	for offset, verdict := range map[time.Duration]string{time.Second: "skipped", 0: "JobFailed fatal name=app"} {
		in.Hook = &Hook{RevisionCreated: in.Live.GetCreationTimestamp().Add(offset), Phase: "Running"}
		want(t, in, verdict)
	}
}

func TestDeletionWaitsForPods(t *testing.T) {
	s := recorded(t, "healthy-app")
	in := s.input(t, "--for deleted")
	want(t, in, "pending")
	in.Live = nil
	want(t, in, "pending")
	in.Key.Name = "we"
	want(t, in, "ready")
}

// A rule must not cost a Job the finality of its completion.
func TestJobUnderARuleStaysCompleted(t *testing.T) {
	for readyWhen, verdict := range map[string]string{"status.succeeded > 0": "ready", "status.succeeded > 5": "NotFound recoverable"} {
		in := recorded(t, "job-with-native-sidecar").input(t, "")
		in.Rules = annotated(t, readyWhen, "")
		in.History = want(t, in, map[bool]string{true: "ready", false: "pending"}[verdict == "ready"])
		in.Live, in.Last = nil, in.Live
		want(t, in, verdict)
	}
}
