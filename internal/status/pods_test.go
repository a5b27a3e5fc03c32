package status

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
)

// podScene returns a scene of YAML objects, a minute after noon. In them, @N stands for N seconds after noon.
func podScene(t *testing.T, texts ...string) *scene {
	t.Helper()
	noon := time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)
	s := &scene{now: noon.Add(time.Minute)}
	for _, text := range texts {
		text = regexp.MustCompile(`@-?\d+`).ReplaceAllStringFunc(text, func(mark string) string {
			offset, _ := strconv.Atoi(mark[1:])
			return strconv.Quote(noon.Add(time.Duration(offset) * time.Second).Format(time.RFC3339))
		})
		s.objects = append(s.objects, objectOf(t, strings.ReplaceAll(text, "\t", " ")))
	}
	return s
}

func podWith(spec, status string) string {
	return "{apiVersion: v1, kind: Pod, metadata: {name: web, namespace: shop, uid: web, creationTimestamp: @0}, spec: {" + spec + "}, status: {" + status + "}}"
}

func eventAbout(uid, reason, message string, second, count int) string {
	return fmt.Sprintf("{apiVersion: v1, kind: Event, involvedObject: {name: %s, uid: %[1]s, fieldPath: 'spec.containers{app}'}, reason: %s, message: %q, lastTimestamp: @%d, count: %d}",
		uid, reason, message, second, count)
}

const (
	isReady   = "conditions: [{type: Ready, status: 'True'}]"
	notFound1 = `failed to pull and unpack image "IMAGE": failed to resolve reference "IMAGE": IMAGE: not found`
	anonymous = `failed to authorize: failed to fetch anonymous token: unexpected status from GET request to https://r.example/oauth2/token?scope=x: 401 Unauthorized`
)

func TestPullErrors(t *testing.T) {
	// Each answer must be read alike whatever the image is called.
	for _, tag := range []string{"1", "1.0.502", "build-403", "unauthorized", "timeout"} {
		image := "r.example/denied-503:" + tag
		for message, reason := range map[string]result.Reason{
			notFound1:                                result.ImageNotFound,
			"[" + notFound1 + ", " + anonymous + "]": result.ImageNotFound,
			"[" + anonymous + ", rpc error: code = NotFound desc = " + notFound1 + "]":                                                                      result.ImageNotFound,
			`initializing source docker://IMAGE: reading manifest TAG in r.example/denied-503: manifest unknown`:                                            result.ImageNotFound,
			`reading manifest TAG in r.example/denied-503: unknown: Tag TAG was deleted or has expired. To pull, revive via time machine`:                   result.ImageNotFound,
			`no match for platform in manifest: not found`:                                                                                                  result.ImageNotFound,
			`media type "application/vnd.docker.distribution.manifest.v1+prettyjws" is no longer supported since containerd v2.1, please rebuild the image`: result.ImageNotFound,
			`Failed to inspect image "IMAGE": short name mode is enforcing, but image name IMAGE returns ambiguous list`:                                    result.InvalidImageName,

			anonymous: result.ImagePullDenied,
			`pull access denied, repository does not exist or may require authorization: server message: insufficient_scope`:    result.ImagePullDenied,
			`failed to authorize: unexpected status from GET request to https://r.example/token?scope=timeout: 403 Forbidden`:   result.ImagePullDenied,
			`reading manifest TAG in r.example/denied-503: requested access to the resource is denied; artifact err: not found`: result.ImagePullDenied,

			`unexpected status from HEAD request to https://r.example/v2/denied-503/manifests/TAG: 429 Too Many Requests`:          result.ImagePullError,
			`failed to authorize: failed to fetch oauth token: unexpected status: 502 Bad Gateway`:                                 result.ImagePullError,
			"[received unexpected HTTP status: 500 Internal Server Error, " + anonymous + "]":                                      result.ImagePullError,
			`failed to do request: Head "https://r.example/v2/denied-503/manifests/TAG": tls: failed to verify certificate`:        result.ImagePullError,
			`failed to copy: httpReadSeeker: failed open: could not fetch content descriptor sha256:ab (x) from remote: not found`: result.ImagePullError,
			`reading manifest TAG in r.example/denied-503: something new`:                                                          result.ImagePullError,
			`failed to extract layer sha256:ab: failed to get reader from content store: content digest sha256:cd: not found`:      result.ImagePullError,
			`failed to prepare extraction snapshot "extract-1": parent snapshot sha256:ab does not exist: not found`:               result.ImagePullError,
			`failed to extract layer sha256:ab: open /var/lib/containerd/tmpmounts/x: permission denied`:                           result.ImagePullError,
			`failed commit on ref "layer-sha256:ab": lease does not exist: not found`:                                              result.ImagePullError,
			`failed to extract layer sha256:ab: write /var/lib/containerd/x: no space left on device`:                              result.ImagePullError,
			`Back-off pulling image "IMAGE"`: result.ImagePullError,
		} {
			message = strings.NewReplacer("IMAGE", image, "TAG", tag).Replace(message)
			s := podScene(t, podWith("containers: [{name: app, image: '"+image+"'}]", fmt.Sprintf("containerStatuses: [{name: app, state: {waiting: {reason: ErrImagePull, message: %q}}}]", message)))
			if got, _ := s.input(t, "").judge(t); got.Faults[0].Reason != reason {
				t.Errorf("%s: got %s, want %s", message, got.Faults[0].Reason, reason)
			}
		}
	}
}

func TestOnlyKnownStartErrorsAreFatal(t *testing.T) {
	for message, verdict := range map[string]string{
		`unable to start container process: exec: "serve": executable file not found in $PATH: unknown`:         "StartError fatal command",
		`exec: "/app/mount-all": permission denied`:                                                             "StartError fatal command",
		"executable file `serve` not found in $PATH: No such file or directory":                                 "StartError fatal command",
		`chdir to cwd ("/srv") set in config.json failed: permission denied`:                                    "StartError fatal workingDir",
		`error mounting "/a" to rootfs at "/etc/hosts.d": not a directory: unknown`:                             "StartError fatal volumeMounts",
		`error mounting "/var/lib/kubelet/pods/x/volume-subpaths/c/app/0" to rootfs: no such file or directory`: "StartError recoverable name=app",
		`namespace path: lstat /proc/0/ns/ipc: no such file or directory`:                                       "StartError recoverable name=app",
		`error setting cgroup config for procHooks process: unable to freeze`:                                   "StartError recoverable name=app",
		`something that no runtime has said yet`:                                                                "StartError recoverable name=app",
	} {
		status := fmt.Sprintf("containerStatuses: [{name: app, state: {terminated: {reason: StartError, exitCode: 128, message: %q}}}]", message)
		t.Run(message, func(t *testing.T) {
			want(t, podScene(t, podWith("containers: [{name: app}]", status)).input(t, ""), verdict)
		})
	}
}

func TestAProgramMayYetArriveOnAVolume(t *testing.T) {
	for message, verdict := range map[string]string{
		`exec: "/tools/run": stat /tools/run: no such file or directory`:             "StartError recoverable command",
		"executable file `/tools/run` not found in $PATH: No such file or directory": "StartError recoverable command",
		`exec: "/tools/run": permission denied`:                                      "StartError recoverable command",
		`exec: "/tools-2/run": stat /tools-2/run: no such file or directory`:         "StartError fatal command",
		`exec: "/scripts/run": permission denied`:                                    "StartError fatal command",
		`exec: "/own/run": stat /own/run: no such file or directory`:                 "StartError fatal command",
		`exec: "/host/run": stat /host/run: no such file or directory`:               "StartError recoverable command",
	} {
		const spec = `volumes: [{name: tools, emptyDir: {}}, {name: own, emptyDir: {}}, {name: scripts, configMap: {name: a}}, {name: host, hostPath: {path: /opt}}],
			initContainers: [{name: first, volumeMounts: [{name: own, mountPath: /out}]}],
			containers: [{name: installer, volumeMounts: [{name: tools, mountPath: /out}]}, {name: app, volumeMounts: [
				{name: tools, mountPath: /tools/}, {name: own, mountPath: /own}, {name: scripts, mountPath: /scripts}, {name: host, mountPath: /host}]}]`
		status := fmt.Sprintf("containerStatuses: [{name: app, state: {terminated: {reason: StartError, exitCode: 128, message: %q}}}]", message)
		t.Run(message, func(t *testing.T) { want(t, podScene(t, podWith(spec, status)).input(t, ""), verdict) })
	}
}

func TestAnInitContainersStartError(t *testing.T) {
	for message, verdict := range map[string]string{
		`exec: "migrate": executable file not found in $PATH`: "StartError fatal command",
		`failed to create shim task: ttrpc: closed`:           "StartError recoverable name=app",
	} {
		status := fmt.Sprintf("initContainerStatuses: [{name: app, state: {terminated: {reason: StartError, exitCode: 128, message: %q}}}]", message)
		t.Run(message, func(t *testing.T) {
			want(t, podScene(t, podWith("initContainers: [{name: app}]", status)).input(t, ""), verdict)
		})
	}
}

func TestARestartOfAllContainersIsPutDownToTheRule(t *testing.T) {
	const (
		spec = `restartPolicy: Never, containers: [{name: bystander}, {name: app, restartPolicy: Never,
			restartPolicyRules: [{action: RestartAllContainers, exitCodes: {operator: In, values: [3]}}]}]`
		restarting = "conditions: [{type: AllContainersRestarting, status: 'True'}], "
		madeUp     = "restartCount: 1, lastState: {terminated: {reason: RestartingAllContainers, exitCode: 137}}, "
		removed    = madeUp + "state: {waiting: {reason: RestartingAllContainers}}"
		running    = madeUp + "state: {running: {startedAt: @59}}"
		killed     = "state: {terminated: {reason: Error, exitCode: 137}}"
	)
	for name, c := range map[string]struct{ conditions, bystander, app, verdict string }{
		"the others are killed":       {restarting, killed, "state: {terminated: {exitCode: 3}}", "CrashLoop recoverable name=app"},
		"all are removed":             {restarting, removed, removed, "CrashLoop recoverable restartPolicyRules"},
		"all run again":               {"", running, running, "CrashLoop recoverable restartPolicyRules"},
		"another then ends by itself": {"", madeUp + killed, running, "PodFailed fatal name=bystander"},
	} {
		status := fmt.Sprintf("%scontainerStatuses: [{name: bystander, %s}, {name: app, %s}]", c.conditions, c.bystander, c.app)
		t.Run(name, func(t *testing.T) { want(t, podScene(t, podWith(spec, status)).input(t, ""), c.verdict) })
	}
}

func TestTheBackOffAfterAnEditDoesNotHideAPullError(t *testing.T) {
	const image, backOff = "busybox:1.73", "waiting: {reason: CrashLoopBackOff}"
	edited := func(state string, events ...string) *scene {
		s := podScene(t, append([]string{podWith("containers: [{name: app, image: '"+image+"'}]",
			"containerStatuses: [{name: app, lastState: {terminated: {exitCode: 137, startedAt: @1, finishedAt: @35}}, state: {"+state+"}}]")}, events...)...)
		s.objects[0].Writes.Deployed = s.now.Add(-40 * time.Second)
		return s
	}
	answer := strings.ReplaceAll(notFound1, "IMAGE", image)
	want(t, edited(backOff).input(t, ""), "pending")
	want(t, edited(backOff, eventAbout("web", "Failed", `Failed to pull image "`+image+`": `+answer, 36, 1)).input(t, ""), "ImageNotFound recoverable image")

	pulling := edited(fmt.Sprintf("waiting: {reason: ErrImagePull, message: %q}", answer)).input(t, "")
	later, started := edited(backOff).input(t, ""), edited("running: {startedAt: @50}").input(t, "")
	later.History = want(t, pulling, "ImageNotFound recoverable image")
	started.History = want(t, later, "ImageNotFound recoverable image")
	want(t, started, "pending")
}

func TestALivenessProbeMustHaveRun(t *testing.T) {
	const other, failed = "tcpSocket: {port: 9090}, periodSeconds: 10, timeoutSeconds: 1, failureThreshold: 3", "Liveness probe failed: refused"
	for name, c := range map[string]struct {
		liveness, args string
		started        int
		events         []string
		verdict        string
	}{
		"it has not run yet":           {other, "", 55, nil, "pending"},
		"it has run, and not failed":   {other, "", 40, nil, "ready"},
		"it fails":                     {other, "", 40, []string{eventAbout("web", "Unhealthy", failed, 52, 1)}, "ProbeFailing transient livenessProbe"},
		"it failed once, and passed":   {other, "", 20, []string{eventAbout("web", "Unhealthy", failed, 30, 1)}, "ready"},
		"its container is being ended": {other, "", 10, []string{eventAbout("web", "Unhealthy", failed, 40, 3)}, "ProbeFailing transient livenessProbe"},
		"events are held back":         {other, "", 40, []string{eventAbout("web", "Unhealthy", "Readiness probe failed", 41, 25)}, "pending"},
		"it is the readiness probe":    {"tcpSocket: {port: 8080}, periodSeconds: 10", "", 55, nil, "ready"},
		"it first runs much later":     {other + ", initialDelaySeconds: 60", "", 55, nil, "ready"},
		"the user wants no wait":       {other, "--stable-for 0", 55, nil, "ready"},
		"Helm 3 has no such check":     {other, "--strategy legacy", 55, nil, "ready"},
	} {
		pod := podWith("containers: [{name: app, readinessProbe: {tcpSocket: {port: 8080}}, livenessProbe: {"+c.liveness+"}}]",
			fmt.Sprintf("%s, containerStatuses: [{name: app, ready: true, state: {running: {startedAt: @%d}}}]", isReady, c.started))
		t.Run(name, func(t *testing.T) {
			want(t, podScene(t, append([]string{pod}, c.events...)...).input(t, c.args), c.verdict)
		})
	}
}

func TestAProbesKillIsRemembered(t *testing.T) {
	killed := func(started int) string {
		return podWith("containers: [{name: app, livenessProbe: {periodSeconds: 1, failureThreshold: 1}}]",
			fmt.Sprintf("containerStatuses: [{name: app, state: {terminated: {exitCode: 137, startedAt: @%d, finishedAt: @%d}}}]", started, started+5))
	}
	later := podScene(t, killed(50)).input(t, "")
	want(t, later, "CrashLoop recoverable name=app")
	later.History = want(t, podScene(t, killed(10), eventAbout("web", "Unhealthy", "Liveness probe failed", 12, 1)).input(t, ""), "CrashLoop recoverable livenessProbe")
	want(t, later, "CrashLoop recoverable livenessProbe")
}

func TestAProbesKillWithAnyExitCode(t *testing.T) {
	ended := func(code, started int) string {
		return podWith("terminationGracePeriodSeconds: 1, containers: [{name: app, livenessProbe: {periodSeconds: 2, failureThreshold: 3}}]",
			fmt.Sprintf("containerStatuses: [{name: app, state: {terminated: {exitCode: %d, startedAt: @%d, finishedAt: @%d}}}]", code, started, started+20))
	}
	failed := func(second, count int) string {
		return eventAbout("web", "Unhealthy", "Liveness probe failed", second, count)
	}
	const byProbe, byItself = "CrashLoop recoverable livenessProbe", "CrashLoop recoverable name=app"
	want(t, podScene(t, ended(1, 0), failed(19, 2)).input(t, ""), byItself)
	want(t, podScene(t, ended(1, 0), failed(6, 3)).input(t, ""), byItself)
	history := want(t, podScene(t, ended(1, 0), failed(19, 3)).input(t, ""), byProbe)
	for code, verdict := range map[int]string{1: byProbe, 3: byItself} {
		later := podScene(t, ended(code, 30)).input(t, "")
		later.History = history
		want(t, later, verdict)
	}
	outOfMemory := podScene(t, strings.Replace(ended(137, 30), "exitCode", "reason: OOMKilled, exitCode", 1)).input(t, "")
	outOfMemory.History = history
	want(t, outOfMemory, "OOMKilled recoverable memory")
}

func TestUptimeAllowsForANodesClock(t *testing.T) {
	// Each pod was created at noon. A node that says that it started the pod before that is behind by so much.
	for startTime, verdict := range map[int]string{-20: "ready unstable", -300: "ready unstable", -5: "ready", 1: "ready"} {
		status := fmt.Sprintf("startTime: @%d, %s, containerStatuses: [{name: app, ready: true, state: {running: {startedAt: @35}}}]", startTime, isReady)
		want(t, podScene(t, podWith("containers: [{name: app}]", status)).input(t, ""), verdict)
	}
	const probed = "containers: [{name: app, readinessProbe: {tcpSocket: {port: 1}}, livenessProbe: {tcpSocket: {port: 2}, periodSeconds: 10, failureThreshold: 3}}]"
	for startTime, verdict := range map[int]string{-20: "pending", 1: "ready"} {
		status := fmt.Sprintf("startTime: @%d, %s, containerStatuses: [{name: app, ready: true, state: {running: {startedAt: @35}}}]", startTime, isReady)
		want(t, podScene(t, podWith(probed, status)).input(t, ""), verdict)
	}
}

func TestWhatHoldsAPodBack(t *testing.T) {
	const (
		mounts   = "containers: [{name: app}], volumes: [{name: files, persistentVolumeClaim: {claimName: uploads}}]"
		probed   = "nodeName: n, containers: [{name: app, readinessProbe: {periodSeconds: 1}}]"
		unready  = "containerStatuses: [{name: app, state: {running: {startedAt: @1}}}]"
		claim    = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: uploads, uid: uploads}, spec: {storageClassName: fast}, status: {phase: Pending}}"
		class    = "{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}}"
		nodeUp   = "{apiVersion: v1, kind: Node, metadata: {name: n}, status: {" + isReady + "}}"
		nodeDown = "{apiVersion: v1, kind: Node, metadata: {name: n}}"
	)
	quoted := func(text string) string { return strings.Replace(text, ": n", ": 'n'", 1) }
	unscheduled := func(message string) string {
		return fmt.Sprintf("conditions: [{type: PodScheduled, status: 'False', message: %q}]", message)
	}
	noClaim, unbound := podWith(mounts, unscheduled(`persistentvolumeclaim "uploads" not found.`)), podWith(mounts, unscheduled("pod has unbound immediate PersistentVolumeClaims."))
	ephemeral := podWith("containers: [{name: app}], volumes: [{name: files, ephemeral: {}}]",
		unscheduled(`waiting for ephemeral volume controller to create the persistentvolumeclaim "web-files".`))
	refusedClaim := func(why string) string {
		return eventAbout("web", "FailedBinding", `ephemeral volume files: create PVC web-files: persistentvolumeclaims "web-files" `+why, 5, 1)
	}
	for name, c := range map[string]struct {
		objects []string
		denied  object.Kind
		verdict string
	}{
		"a claim that does not exist": {[]string{noClaim}, object.Kind{}, "VolumePending recoverable persistentVolumeClaim"},
		"one that was created since":  {[]string{noClaim, claim, class}, object.Kind{}, "VolumePending transient persistentVolumeClaim"},
		"a class that does not exist": {[]string{unbound, claim}, object.Kind{}, "VolumePending recoverable storageClassName"},
		"a slow provisioner":          {[]string{unbound, claim, class}, object.Kind{}, "VolumePending transient persistentVolumeClaim"},
		"a class that cannot be read": {[]string{unbound, claim}, object.StorageClass, "VolumePending transient persistentVolumeClaim"},
		"one that an event says is missing": {
			[]string{unbound, claim, eventAbout("uploads", "ProvisioningFailed", `storageclass.storage.k8s.io "fast" not found`, 5, 1)}, object.StorageClass, "VolumePending recoverable storageClassName",
		},
		"a dead node":                     {[]string{podWith(quoted(probed), unready), quoted(nodeDown)}, object.Kind{}, "NodeNotReady transient nodeName"},
		"a probe, on a live node":         {[]string{podWith(quoted(probed), unready), quoted(nodeUp)}, object.Kind{}, "ProbeFailing transient readinessProbe"},
		"a dead node that cannot be read": {[]string{podWith(quoted(probed), unready), eventAbout("web", "NodeNotReady", "Node is not ready", 50, 1)}, object.Node, "NodeNotReady transient nodeName"},
		"a probe that has just failed": {
			[]string{podWith(quoted(probed), unready), eventAbout("web", "NodeNotReady", "", 20, 1), eventAbout("web", "Unhealthy", "Readiness probe failed", 59, 1)}, object.Node, "ProbeFailing transient readinessProbe",
		},
		"a claim that is being deleted":      {[]string{podWith(mounts, unscheduled(`persistentvolumeclaim "uploads" is being deleted.`))}, object.Kind{}, "VolumePending recoverable persistentVolumeClaim"},
		"an ephemeral volume on its way":     {[]string{ephemeral}, object.Kind{}, "VolumePending transient ephemeral"},
		"one that a quota refuses":           {[]string{ephemeral, refusedClaim("is forbidden: exceeded quota: disk")}, object.Kind{}, "VolumePending recoverable storage"},
		"one whose quota is not counted yet": {[]string{ephemeral, refusedClaim("is forbidden: status unknown for quota: disk")}, object.Kind{}, "VolumePending transient ephemeral"},
		"one that has got through since": {
			[]string{ephemeral, refusedClaim("is forbidden: exceeded quota: disk"), strings.ReplaceAll(claim, "uploads", "web-files"), class}, object.Kind{}, "VolumePending transient ephemeral",
		},
		"another scheduler that has bound it":  {[]string{podWith("schedulerName: other, nodeName: 'n', containers: [{name: app}]", ""), quoted(nodeUp)}, object.Kind{}, "pending"},
		"another scheduler that finds no node": {[]string{podWith("schedulerName: other, containers: [{name: app}]", unscheduled("untolerated taint"))}, object.Kind{}, "Unschedulable transient tolerations"},
		"a scheduler that is not there":        {[]string{podWith("schedulerName: other, containers: [{name: app}]", "")}, object.Kind{}, "Unschedulable transient schedulerName"},
		"the usual scheduler":                  {[]string{podWith("schedulerName: default-scheduler, containers: [{name: app}]", "")}, object.Kind{}, "pending"},
	} {
		s := podScene(t, c.objects...)
		s.denied = []object.Kind{c.denied}
		t.Run(name, func(t *testing.T) { want(t, s.input(t, ""), c.verdict) })
	}
}

func TestReadinessGates(t *testing.T) {
	const closed = "{type: Ready, status: 'False', reason: ReadinessGatesNotReady}, "
	for conditions, says := range map[string]string{
		closed + "{type: dns, status: 'True', message: done}, {type: lb, status: 'False', message: it gets a 404}": "gate lb is closed: it gets a 404",
		closed + "{type: lb, status: 'True'}": "gate dns is closed: nothing has set",
		"{type: Ready, status: 'True'}, {type: dns, status: 'True'}, {type: lb, status: 'True', message: it got a 404}": "",
	} {
		got, _ := podScene(t, podWith("readinessGates: [{conditionType: dns}, {conditionType: lb}]", "conditions: ["+conditions+"]")).input(t, "").judge(t)
		if (says == "") != (got.State == Ready) || says != "" && !strings.Contains(got.Faults[0].Message, says) {
			t.Errorf("%s: got %+v", conditions, got)
		}
	}
}

func TestAnOldPodInTheWay(t *testing.T) {
	const (
		workload = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, uid: web}, status: {replicas: 2, updatedReplicas: 1, readyReplicas: 1},
			spec: {strategy: {rollingUpdate: {maxUnavailable: %d}}, template: {spec: {hostname: new}}}}`
		set = "{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: %s, uid: %[1]s, ownerReferences: [{uid: web, controller: true}]}, spec: {template: {spec: {hostname: %[1]s}}}}"
		pod = `{apiVersion: v1, kind: Pod, metadata: {name: %s, ownerReferences: [{uid: %[1]s, controller: true}]},
			spec: {nodeName: '%s', containers: [{name: app, resources: {requests: {cpu: %d}}}]}, status: {conditions: [{type: PodScheduled, status: '%s', message: %q}]}}`
	)
	for name, c := range map[string]struct {
		message             string
		cpu, maxUnavailable int
		field               string
	}{
		"it has the port":             {"1 node(s) didn't have free ports for the requested pod ports", 2, 0, " maxUnavailable"},
		"it has the room":             {"1 Insufficient cpu", 2, 0, " maxUnavailable"},
		"the new pod asks for more":   {"1 Insufficient cpu", 64, 0, " cpu"},
		"it takes none of what lacks": {"1 Insufficient example.com/gpu", 2, 0, " example.com/gpu"},
		"it may go first":             {"1 Insufficient cpu", 2, 1, " cpu"},
		"the new pod matches no node": {"1 node(s) didn't match Pod's node affinity/selector", 2, 0, " nodeSelector"},
	} {
		s := podScene(t, fmt.Sprintf(workload, c.maxUnavailable), fmt.Sprintf(set, "old"), fmt.Sprintf(set, "new"),
			fmt.Sprintf(pod, "old", "n", 2, "True", ""), fmt.Sprintf(pod, "new", "", c.cpu, "False", c.message))
		t.Run(name, func(t *testing.T) { want(t, s.input(t, ""), "Unschedulable transient"+c.field) })
	}
}

func TestEvictions(t *testing.T) {
	const (
		set     = "{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web, uid: web}, spec: {replicas: 1}}"
		ownWord = `Usage of EmptyDir volume "scratch" exceeds the limit "1Mi". `
	)
	evicted := func(name, message string) string {
		return fmt.Sprintf("{apiVersion: v1, kind: Pod, metadata: {name: %s, uid: %[1]s, creationTimestamp: @0, ownerReferences: [{uid: web, controller: true}]}, "+
			"status: {phase: Failed, reason: Evicted, message: %q}}", name, message)
	}
	once, history := podScene(t, set, evicted("a", ownWord)).input(t, "").judge(t)
	if brief(once) != "Evicted recoverable sizeLimit" || !once.Faults[0].MustRepeat {
		t.Errorf("one eviction gives %+v", once)
	}
	// The first pod has been deleted by the time that the second is evicted.
	in := podScene(t, set, evicted("b", ownWord)).input(t, "")
	in.History = history
	if twice, _ := in.judge(t); brief(twice) != "Evicted recoverable sizeLimit" || twice.Faults[0].MustRepeat {
		t.Errorf("two evictions give %+v", twice)
	}
	const containerWord = `Container app exceeded its local ephemeral storage limit "1Mi". `
	want(t, podScene(t, set, evicted("a", containerWord), evicted("b", containerWord)).input(t, ""), "Evicted recoverable")
	const nodeWord = "The node was low on resource: memory."
	want(t, podScene(t, set, evicted("a", nodeWord), evicted("b", nodeWord)).input(t, ""), "Evicted transient")
}

func TestEndedPodsUnderAGoalOfKubectls(t *testing.T) {
	const job = "{apiVersion: batch/v1, kind: Job, metadata: {name: migrate, uid: j}, status: {conditions: [{type: Complete, status: 'True'}]}}"
	attempt := strings.Replace(podWith("restartPolicy: Never", "phase: Failed"), "uid: web", "uid: web, ownerReferences: [{kind: Job, name: migrate, uid: j, controller: true}]", 1)
	completed := podWith("restartPolicy: Never", "phase: Succeeded")
	want(t, podScene(t, completed).input(t, "--for condition=Ready"), "skipped")
	want(t, podScene(t, completed).input(t, "--for jsonpath={.status.phase}=Running"), "Stalled fatal")
	want(t, podScene(t, completed).input(t, "--for jsonpath={.metadata.labels.seen}"), "pending")
	want(t, podScene(t, attempt, job).input(t, "--for condition=Ready"), "skipped")
	want(t, podScene(t, attempt).input(t, "--for condition=Ready"), "PodFailed fatal")
	for conditions, verdict := range map[string]string{"type: Suspended, status: 'False'": "PodFailed transient", "type: FailureTarget, status: 'True'": "PodFailed fatal"} {
		want(t, podScene(t, attempt, strings.Replace(job, "type: Complete, status: 'True'", conditions, 1)).input(t, "--for condition=Ready"), verdict)
	}
}
