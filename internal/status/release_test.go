package status

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

func TestOnlyARestartLeavesANamedReleaseTheSame(t *testing.T) {
	annotate := func(key string) func(*corev1.PodTemplateSpec) {
		return func(template *corev1.PodTemplateSpec) { template.Annotations = map[string]string{key: "2"} }
	}
	setVariable := func(name string) func(*corev1.PodTemplateSpec) {
		return func(template *corev1.PodTemplateSpec) {
			template.Spec.Containers[0].Env = []corev1.EnvVar{{Name: name, Value: "4f1c"}}
		}
	}
	for name, c := range map[string]struct {
		change     func(*corev1.PodTemplateSpec)
		args       string
		superseded bool
	}{
		"a checksum":            {annotate("checksum/config"), "", true},
		"an ignored checksum":   {annotate("checksum/config"), "--ignore-fields spec.template.metadata.annotations['checksum/config']", false},
		"a reloader's checksum": {annotate("checksum/config-reloader"), "", true},
		"kubectl's restart":     {annotate("kubectl.kubernetes.io/restartedAt"), "", false},
		"a label":               {func(template *corev1.PodTemplateSpec) { template.Labels["version"] = "2" }, "", true},
		"Reloader's annotation": {annotate("reloader.stakater.com/last-reloaded-from"), "", false},
		"Reloader's variable":   {setVariable("STAKATER_SETTINGS_CONFIGMAP"), "", false},
		"another variable":      {setVariable("RELOAD_INTERVAL"), "", true},
	} {
		in := recorded(t, "healthy-app").input(t, c.args)
		in.History = want(t, in, "ready")
		in.Live = recorded(t, "healthy-app", "  generation: 1\n", "  generation: 2\n").objects[0]
		c.change(object.Template(in.Live))
		if got, _ := in.judge(t); strings.HasPrefix(brief(got), "Superseded") != c.superseded {
			t.Errorf("%s: got %s", name, brief(got))
		}
	}
}

func TestAReturnToAnEarlierRevision(t *testing.T) {
	// The manifest sets no annotation, so only the revision shows that the one which comes is the earlier release's.
	const (
		template    = "template: {metadata: {annotations: {%[2]s}}}"
		statefulSet = "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: a, uid: a, generation: %[1]d}, spec: {" + template + "}, " +
			"status: {observedGeneration: %[1]d, currentRevision: '1', updateRevision: '%[3]s'}}"
		daemonSet = "{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: a, uid: a, generation: %d, annotations: {deprecated.daemonset.template.generation: '%[3]s'}}, " +
			"spec: {" + template + "}, status: {observedGeneration: %[1]d, desiredNumberScheduled: 2}}"
		pod = "{apiVersion: v1, kind: Pod, metadata: {name: a-0, ownerReferences: [{uid: a, controller: true}], labels: {pod-template-generation: '%s', controller-revision-hash: '%[1]s'}}}"
	)
	for _, workload := range []string{statefulSet, daemonSet} {
		for revision, superseded := range map[string]bool{"1": true, "3": false} {
			first := podScene(t, fmt.Sprintf(workload, 2, "", "2"), fmt.Sprintf(pod, "1")).input(t, "")
			later := podScene(t, fmt.Sprintf(workload, 3, "mode: a", revision), fmt.Sprintf(pod, revision)).input(t, "")
			first.Manifest = fieldsOf(t, "spec: {template: {}}")
			later.Manifest = first.Manifest
			_, later.History = first.judge(t)
			if got, _ := later.judge(t); strings.HasPrefix(brief(got), "Superseded fatal") != superseded {
				t.Errorf("%s at the revision %s: got %s", later.Key, revision, brief(got))
			}
		}
	}

	// A restart's first pod may be seen before the DaemonSet's own change.
	early := podScene(t, fmt.Sprintf(daemonSet, 2, "", "2"), fmt.Sprintf(pod, "3")).input(t, "")
	restarted := podScene(t, fmt.Sprintf(daemonSet, 3, "kubectl.kubernetes.io/restartedAt: now", "3"), fmt.Sprintf(pod, "3")).input(t, "")
	_, restarted.History = early.judge(t)
	if got, _ := restarted.judge(t); strings.HasPrefix(brief(got), "Superseded") {
		t.Errorf("a restart: got %s", brief(got))
	}
}

func TestFailedPodThatItsReplicaSetReplaces(t *testing.T) {
	const (
		// The status still counts the pod that has failed.
		set = "{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: a, uid: a}, spec: {replicas: 1}, status: {readyReplicas: 1}}"
		pod = "{apiVersion: v1, kind: Pod, metadata: {name: %s, ownerReferences: [{kind: ReplicaSet, name: a, uid: a, controller: true}]}, status: {%s}}"
	)
	failed, replacement := fmt.Sprintf(pod, "a-0", "phase: Failed, reason: Evicted"), fmt.Sprintf(pod, "a-1", "conditions: [{type: Ready, status: 'True'}]")
	for _, goal := range []string{"", "--for condition=Ready"} {
		if got, _ := podScene(t, failed, set).input(t, goal).judge(t); got.State != Pending || fault.Worst(got.Faults).Class != fault.Transient {
			t.Errorf("with no replacement: got %+v", got)
		}
		want(t, podScene(t, failed, set, replacement).input(t, goal), "skipped")
	}
	if got, _ := podScene(t, failed, set, replacement).input(t, "--for jsonpath={.status.phase}=Succeeded").judge(t); !strings.HasPrefix(brief(got), "PodFailed fatal") {
		t.Errorf("with a goal that it cannot reach: got %s", brief(got))
	}
}

func TestSyncOfBuiltInKinds(t *testing.T) {
	const (
		workload = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {template: {spec: {%s containers: [{name: app, image: '%s'}]}}}}"
		settings = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, annotations: {kubectl.kubernetes.io/last-applied-configuration: '{\"data\": {%s}}'}}, data: {%s}}"
	)
	deployment := func(field, image string) string { return fmt.Sprintf(workload, field, image) }
	for name, c := range map[string]struct {
		manifest, live, args string
		synced               bool
	}{
		"another repository":            {deployment("", "redis:7.2"), deployment("", "bitnami/redis:7.2"), "", false},
		"a mirror":                      {deployment("", "redis:7.2"), deployment("", "mirror.example/hub/redis:7.2"), "", true},
		"Docker Hub by its host":        {deployment("", "redis:7.2"), deployment("", "registry-1.docker.io/library/redis:7.2"), "", true},
		"another repository there":      {deployment("", "redis:7.2"), deployment("", "registry-1.docker.io/bitnami/redis:7.2"), "", false},
		"a prefix on the same host":     {deployment("", "r.example/redis:7.2"), deployment("", "r.example/old/redis:7.2"), "", false},
		"a zero over another value":     {deployment("priority: 0,", "a"), deployment("priority: 5,", "a"), "", false},
		"a move to a mirror":            {deployment("", "mirror.example/redis:7.2"), deployment("", "redis:7.2"), "", false},
		"a false that the server keeps": {deployment("automountServiceAccountToken: false,", "a"), deployment("", "a"), "", false},
		"a zero that it keeps":          {deployment("securityContext: {runAsUser: 0},", "a"), deployment("", "a"), "", false},
		"a false that it drops":         {deployment("hostNetwork: false,", "a"), deployment("", "a"), "", true},
		"an ignored field":              {deployment("", "a:2"), deployment("", "a:1"), "--ignore-fields spec.template.spec.containers[*].image", true},
		"another container's":           {deployment("", "a:2"), deployment("", "a:1"), "--ignore-fields spec.template.spec.containers[proxy]", false},
		"a changed value":               {fmt.Sprintf(settings, "", "a: '2'"), fmt.Sprintf(settings, "", "a: '1'"), "", false},
		"a key that a controller adds":  {fmt.Sprintf(settings, "", "a: '1'"), fmt.Sprintf(settings, "", "a: '1', b: '2'"), "", true},
		"a key that the commit removes": {fmt.Sprintf(settings, "", "a: '1'"), fmt.Sprintf(settings, `"b": "2"`, "a: '1', b: '2'"), "", false},
	} {
		in := only(t, c.live, "--wait-for-sync "+c.args)
		in.Manifest = fieldsOf(t, c.manifest)
		in.Data = manifest.DataOf(in.Key.Kind, in.Manifest)
		if got, _ := in.judge(t); strings.HasPrefix(got.Message, "not synced") == c.synced {
			t.Errorf("%s: got %q", name, got.Message)
		}
	}
}

func TestAJobThatItsTTLRemoved(t *testing.T) {
	completed := eventAbout("migrate", "Completed", "Job completed", 30, 1)
	newer := strings.Replace(eventAbout("migrate", "SuccessfulCreate", "", 50, 1), "uid: migrate", "uid: newer", 1)
	for name, c := range map[string]struct {
		events              []string
		spec, args, verdict string
	}{
		"it completed":            {[]string{completed}, "ttlSecondsAfterFinished: 0", "", "ready"},
		"that is the goal":        {[]string{completed}, "ttlSecondsAfterFinished: 0", "--for condition=complete", "ready"},
		"it failed":               {[]string{eventAbout("migrate", "DeadlineExceeded", "too long", 30, 1)}, "ttlSecondsAfterFinished: 0", "", "JobFailed fatal ttlSecondsAfterFinished"},
		"its policy failed it":    {[]string{eventAbout("migrate", "PodFailurePolicy", "exit code 42", 30, 1)}, "ttlSecondsAfterFinished: 20", "", "JobFailed fatal ttlSecondsAfterFinished"},
		"it has no TTL":           {[]string{completed}, "", "", "NotFound recoverable"},
		"its TTL had not run out": {[]string{completed}, "ttlSecondsAfterFinished: 600", "", "NotFound recoverable ttlSecondsAfterFinished"},
		"it was long ago":         {[]string{eventAbout("migrate", "Completed", "", -1800, 1)}, "ttlSecondsAfterFinished: 0", "", "NotFound recoverable ttlSecondsAfterFinished"},
		"a later Job did not end": {[]string{completed, newer}, "ttlSecondsAfterFinished: 0", "", "NotFound recoverable ttlSecondsAfterFinished"},
		"the commit is awaited":   {[]string{completed}, "ttlSecondsAfterFinished: 0", "--wait-for-sync", "NotFound transient ttlSecondsAfterFinished"},
	} {
		in := podScene(t, append([]string{"{apiVersion: batch/v1, kind: Job, metadata: {name: migrate}}"}, c.events...)...).input(t, c.args)
		in.Live, in.Manifest = nil, fieldsOf(t, "spec: {"+c.spec+"}")
		t.Run(name, func(t *testing.T) { want(t, in, c.verdict) })
	}
}

func TestIndexedJobs(t *testing.T) {
	for policy, verdict := range map[string]string{
		"null":                                 "JobFailed fatal",
		"{rules: [{succeededIndexes: '0,4'}]}": "pending",
		"{rules: [{succeededIndexes: '0-1'}]}": "JobFailed fatal",
		"{rules: [{succeededCount: 2}]}":       "pending",
		"{rules: [{succeededCount: 3}]}":       "JobFailed fatal",
		"{rules: [{succeededIndexes: '0-3', succeededCount: 2}, {succeededIndexes: '3-4', succeededCount: 1}]}": "pending",
	} {
		text := "{apiVersion: batch/v1, kind: Job, metadata: {name: a}, spec: {completions: 5, successPolicy: " + policy + "}, status: {active: 2, failedIndexes: '1-3'}}"
		t.Run(policy, func(t *testing.T) { want(t, only(t, text, ""), verdict) })
	}
}

func TestAJobThatIsBoundToFailMayStillReachAnotherGoal(t *testing.T) {
	const text = "{apiVersion: batch/v1, kind: Job, metadata: {name: a}, spec: {completions: 5}, status: {active: 2, failedIndexes: '1', conditions: [%s]}}"
	running, failed := fmt.Sprintf(text, ""), fmt.Sprintf(text, "{type: Failed, status: 'True'}")
	want(t, only(t, running, "--for condition=Complete"), "JobFailed fatal")
	for text, verdict := range map[string]string{running: "JobFailed transient", failed: "JobFailed fatal"} {
		want(t, only(t, text, "--for jsonpath={.status.succeeded}=4"), verdict)
		in := only(t, text, "")
		in.Rules = annotated(t, "status.succeeded >= 4", "")
		want(t, in, verdict)
	}
}

func TestGoalsOfACompletedJob(t *testing.T) {
	const text = "{apiVersion: batch/v1, kind: Job, metadata: {name: a}, status: {succeeded: 1, conditions: [{type: Complete, status: 'True'}]}}"
	for goal, verdict := range map[string]string{
		"condition=Ready": "Stalled fatal", "jsonpath={.status.succeeded}=2": "Stalled fatal", "condition=complete": "ready", "jsonpath={.metadata.labels.seen}": "pending",
	} {
		t.Run(goal, func(t *testing.T) { want(t, only(t, text, "--for "+goal), verdict) })
	}
}

func TestTheRequestBehindARefusedClaim(t *testing.T) {
	const set = `{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db, uid: db},
		spec: {volumeClaimTemplates: [{metadata: {name: data}}, {metadata: {name: wal}}], template: {spec: {containers: [{name: app}]}}}}`
	for message, field := range map[string]string{
		`persistentvolumeclaims "wal-db-0" is forbidden: exceeded quota: q, requested: fast.storageclass.storage.k8s.io/requests.storage=5Gi, used: x`: "spec.volumeClaimTemplates[wal].spec.resources.requests.storage",
		`pods "db-0" is forbidden: exceeded quota: q, requested: requests.ephemeral-storage=5Gi, used: x`:                                              "spec.template.spec.containers[app].resources.requests.ephemeral-storage",
	} {
		got, _ := podScene(t, set, eventAbout("db", "FailedCreate", message, 5, 1)).input(t, "").judge(t)
		if fields := got.Faults[0].Fields; len(fields) != 1 || fields[0].String() != field {
			t.Errorf("%s: got %v", message, fields)
		}
	}
}

func TestRefusalsThatSayNothingOfTheRelease(t *testing.T) {
	for message, verdict := range map[string]string{
		`Internal error occurred: failed calling webhook "a": no endpoints available`:            "PodsRejected transient",
		`pods "web" is forbidden: status unknown for quota: disk, resources: pods`:               "PodsRejected transient",
		`Timeout: request did not complete within requested timeout - context deadline exceeded`: "PodsRejected transient",
		`Internal error occurred: resource quota evaluation timed out`:                           "PodsRejected transient",
		`pods "web" is forbidden: not yet ready to handle request`:                               "PodsRejected transient",
		`admission webhook "a" denied the request: failed calling webhook is no excuse`:          "PodsRejected recoverable",
		`unable to create new content in namespace shop because it is being terminated`:          "Terminating recoverable",
	} {
		text := fmt.Sprintf("{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: a}, status: {conditions: [{type: ReplicaFailure, status: 'True', reason: FailedCreate, message: %q}]}}", message)
		t.Run(message, func(t *testing.T) {
			want(t, only(t, text, ""), verdict)
			for _, owner := range []string{"apiVersion: apps/v1, kind: StatefulSet", "apiVersion: batch/v1, kind: Job"} {
				want(t, podScene(t, "{"+owner+", metadata: {name: a, uid: a}}", eventAbout("a", "FailedCreate", message, 5, 1)).input(t, ""), verdict)
			}
		})
	}
}

func TestPausesAndDeletions(t *testing.T) {
	paused := func(second int) string {
		return fmt.Sprintf("{apiVersion: apps/v1, kind: Deployment, spec: {paused: true}, metadata: {name: a, "+
			"annotations: {deployment.reloader.stakater.com/paused-at: @%d, deployment.reloader.stakater.com/pause-period: 45s}}}", second)
	}
	want(t, podScene(t, paused(30)).input(t, ""), "Paused transient deployment.reloader.stakater.com/pause-period")
	want(t, podScene(t, paused(0)).input(t, ""), "Paused recoverable")
	want(t, podScene(t, strings.Replace(paused(30), "paused-at", "other", 1)).input(t, ""), "Paused recoverable")

	const deleted = "{apiVersion: v1, kind: Pod, metadata: {name: a, deletionTimestamp: @%d}}"
	want(t, podScene(t, fmt.Sprintf(deleted, 50)).input(t, ""), "Terminating recoverable")
	want(t, podScene(t, fmt.Sprintf(deleted, 90)).input(t, ""), "Terminating transient")
	const held = "metadata: {name: a, deletionTimestamp: @50, finalizers: [a.example/hold]}"
	want(t, podScene(t, "{apiVersion: a.example/v1, kind: Cake, "+held+", status: {"+isReady+"}}").input(t, ""), "Terminating recoverable finalizers")
	want(t, podScene(t, "{apiVersion: batch/v1, kind: Job, "+held+", status: {conditions: [{type: Complete, status: 'True'}]}}").input(t, ""), "ready")

	for metadata, verdict := range map[string]string{"deletionTimestamp: @50": "Terminating recoverable namespace", "uid: a": "NotFound recoverable"} {
		in := podScene(t, podWith("", ""), "{apiVersion: v1, kind: Namespace, metadata: {name: shop, "+metadata+"}}").input(t, "")
		in.Live = nil
		want(t, in, verdict)
	}
}

func TestWarningsAndFailOn(t *testing.T) {
	const claim = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a}, spec: {resources: {requests: {storage: 2Gi}}}, status: {phase: Bound, capacity: {storage: %s}}}"
	for _, c := range []struct {
		capacity, args, verdict string
		warnings                int
	}{
		{"2048Mi", "--fail-on ResizePending", "ready", 0}, {"10Gi", "", "ready", 0}, {"2G", "", "ready", 1}, {"1Gi", "", "ready", 1}, {"1Gi", "--fail-on NoStatus", "ready", 1},
		{"1Gi", "--fail-on resizepending=5s", "ResizePending recoverable storage", 0},
	} {
		in := only(t, fmt.Sprintf(claim, c.capacity), c.args)
		found, _ := in.judge(t)
		if found = in.before.ApplyFailOn(found); brief(found) != c.verdict || len(found.Warnings) != c.warnings {
			t.Errorf("%+v: got %+v", c, found)
		}
	}
}

func TestAStatusThatSaysNothingIsNone(t *testing.T) {
	for status, none := range map[string]bool{
		"{observedGeneration: 2}": true, "{conditions: []}": true, "{observedGeneration: 1}": false, "{observedGeneration: 2, size: 3}": false,
		"{observedGeneration: 2, phase: '', nodes: [], atProvider: {}, url: null}": true, "{phase: '', size: 0}": false,
	} {
		if got, _ := cake(t, status).judge(t); got.NoStatus != none || got.NoStatus && got.State != Pending {
			t.Errorf("%s: got %+v", status, got)
		}
	}
}

func TestWhatMayBeSkippedUnread(t *testing.T) {
	judge := only(t, "{kind: A}", "").before
	if !judge.ExistenceIsEnough(object.ConfigMap, false, nil) || judge.ExistenceIsEnough(object.Kind{Group: "bakery.example", Kind: "Cake"}, false, nil) {
		t.Error("only a built-in kind with no status subresource is known to have no status")
	}
}

func TestAKindIsAbsentOnlyOnceDiscoveryIsComplete(t *testing.T) {
	judge := only(t, "{kind: A}", "--for deleted").before
	for complete, verdict := range map[bool]string{false: "Unreadable transient", true: "ready"} {
		if got := judge.UnknownKind(object.Kind{Kind: "Cake"}, Discovery{Complete: complete}); brief(got) != verdict {
			t.Errorf("complete: %t gives %s", complete, brief(got))
		}
	}
}
