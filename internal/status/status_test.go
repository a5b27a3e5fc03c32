package status

import (
	"regexp"
	"strings"
	"testing"

	"github.com/kubeawait/kube-await/internal/object"
)

func only(t *testing.T, text, args string) trial {
	t.Helper()
	return (&scene{objects: []*object.Object{objectOf(t, text)}}).input(t, args)
}

func cake(t *testing.T, status string) trial {
	t.Helper()
	// `Type=Status/Reason@generation` stands for a condition.
	status = regexp.MustCompile(`(\w+)=(\w+)(?:/(\w+))?(?:@(\d))?`).ReplaceAllString(status, `{type: $1, status: "$2", reason: "$3", observedGeneration: "$4"}`)
	return only(t, "{apiVersion: bakery.example/v1, kind: Cake, metadata: {name: a, generation: 2}, status: "+status+"}", "")
}

func TestCustomResources(t *testing.T) {
	for verdict, statuses := range map[string][]string{
		"ready": {
			"{conditions: [Ready=True@2]}", "{conditions: [Ready=True], phase: Pending}", "{conditions: [Ready=True@2, Stalled=True@1]}",
			"{observedGeneration: '2', conditions: [Ready=True]}", "{observedGeneration: 7f9c, conditions: [Ready=True]}",
			"{conditions: [Available=True, Progressing=True/NewReplicaSetAvailable, Degraded=False, UpdateAvailable=False]}",
			"{conditions: [BackupReady=False/Disabled, Paused=False, Failed=False]}", "{conditions: [Failed=True, Failed=False]}",
			"{phase: Running}", "{phase: UpgradeComplete}", "{state: NoErrors}", "{flavour: red}", "{status: 'it last had an error a week ago'}",
			"{replicas: 2, readyReplicas: 2}", "{lastBackupStatus: Failed}", "{parents: [{conditions: [Accepted=False@1]}]}",
		},
		"pending": {
			"null", "{}", "{conditions: [Ready=False]}", "{conditions: [Ready=Unknown]}", "{conditions: [Ready=True@1]}", "{conditions: [Stalled=True@1]}",
			"{conditions: [Ready=True, Reconciling=True]}", "{observedGeneration: '1', conditions: [Ready=True]}", "{observedGeneration: 1, conditions: [Stalled=True]}",
			"{conditions: [Available=False]}", "{conditions: [Available=True@1]}", "{conditions: [Succeeded=Unknown]}", "{conditions: [Synced=false]}",
			"{conditions: [Available=True, Degraded=True]}", "{conditions: [NotReady=True]}", "{conditions: [ReconcileError=True]}", "{conditions: [PodsReady=False]}",
			"{phase: Failed}", "{phase: CREATE_IN_PROGRESS}", "{state: NotReady}", "{state: not ready}", "{health: {status: red}}", "Provisioning",
			"{ready: false}", "{error: the oven is cold}", "{replicas: 2, readyReplicas: 1}", "{errors: [cold]}",
			"{ovenState: {state: FAILED}}", "{parents: [{conditions: [Accepted=False]}]}",
		},
		"Stalled fatal": {"{conditions: [Stalled=True@2, Ready=False]}"},
	} {
		for _, status := range statuses {
			t.Run(status, func(t *testing.T) { want(t, cake(t, status), verdict) })
		}
	}
	in := cake(t, "null")
	in.HasStatus = false
	want(t, in, "ready")
}

func TestRulesComeFirst(t *testing.T) {
	for _, c := range []struct{ status, ready, failed, verdict string }{
		{"{conditions: [Ready=False], baked: true}", "status.baked", "", "ready"},
		{"{conditions: [Ready=True]}", "status.baked", "", "pending"},
		{"{conditions: [Ready=True]}", "", "status.burnt", "ready"},
		{"{conditions: [Ready=True], burnt: true}", "", "status.burnt", "RuleFailed fatal kube-await/failed-when"},
		{"{observedGeneration: 1, baked: true}", "status.baked", "", "pending"},
		{"{observedGeneration: 1, burnt: true}", "status.observedGeneration > 0", "status.burnt", "pending"},
		{"{observedGeneration: 1}", "status.observedGeneration > 0", "", "ready"},
	} {
		in := cake(t, c.status)
		in.Rules = annotated(t, c.ready, c.failed)
		want(t, in, c.verdict)
	}
}

func TestOtherBuiltInKinds(t *testing.T) {
	const (
		definition = "apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, "
		apiService = "apiVersion: apiregistration.k8s.io/v1, kind: APIService, "
		balancer   = "apiVersion: v1, kind: Service, spec: {type: LoadBalancer, clusterIP: 10.0.0.1}"
		ingress    = "apiVersion: networking.k8s.io/v1, kind: Ingress"
		refused    = definition + "status: {conditions: [{type: NamesAccepted, status: 'False'}]}"
	)
	for _, c := range []struct{ text, args, verdict string }{
		{definition + "status: {conditions: [{type: Established, status: 'True'}]}", "", "ready"},
		{definition + "status: {}", "", "pending"},
		{refused, "", "Stalled fatal"},
		{refused, "--strategy legacy", "ready"},
		{apiService + "status: {conditions: [{type: Available, status: 'False'}]}", "", "pending"},
		{apiService + "status: {conditions: [{type: Available, status: 'True'}]}", "", "ready"},
		{"apiVersion: v1, kind: Namespace, status: {phase: Terminating}", "", "pending"},
		{"apiVersion: v1, kind: ReplicationController, status: {conditions: [{type: ReplicaFailure, status: 'True', reason: FailedCreate, message: PodSecurity}]}",
			"", "PodsRejected recoverable securityContext"},
		{balancer, "", "ready"},
		{balancer, "--wait-for-address", "NoAddress transient type"},
		{balancer, "--strategy legacy", "NoAddress transient type"},
		{ingress, "--strategy legacy", "ready"},
		{ingress, "--wait-for-address", "NoAddress transient ingressClassName"},
		{"apiVersion: v1, kind: Pod, spec: {restartPolicy: Never}, status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}", "", "pending"},
		{"apiVersion: v1, kind: Pod, status: {phase: Failed, reason: Evicted}", "", "PodFailed fatal"},
	} {
		t.Run(c.text, func(t *testing.T) { want(t, only(t, "{metadata: {name: a}, "+c.text+"}", c.args), c.verdict) })
	}
}

func TestAutoscaler(t *testing.T) {
	for target, verdict := range map[string]string{
		"spec: {replicas: 3}, status: {readyReplicas: 2}": "pending", "spec: {replicas: 3}, status: {readyReplicas: 3}": "ready",
		"spec: {replicas: 0}": "ready", "spec: {paused: true}": "ready",
	} {
		s := &scene{objects: []*object.Object{
			objectOf(t, "{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {minReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}"),
			objectOf(t, "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, "+target+"}"),
		}}
		t.Run(target, func(t *testing.T) { want(t, s.input(t, ""), verdict) })
	}
}

func TestExemptions(t *testing.T) {
	for _, c := range []struct {
		annotation, value, args string
		exempt                  bool
	}{
		{"kube-await/skip", "true", "", true}, {"kube-await/skip", "false", "", false},
		{"config.kubernetes.io/local-config", "true", "", true}, {"config.kubernetes.io/local-config", "false", "", false},
		{"cli-utils.sigs.k8s.io/on-remove", "keep", "--for deleted", true}, {"cli-utils.sigs.k8s.io/on-remove", "keep", "", false},
		{"helm.sh/resource-policy", "keep", "--for deleted", true}, {"helm.sh/resource-policy", "keep", "", false},
	} {
		judge := only(t, "{kind: A}", c.args).before
		if why := judge.Exempt(object.Deployment, map[string]string{c.annotation: c.value}); (why != "") != c.exempt {
			t.Errorf("%+v: got %q", c, why)
		}
	}
}

func TestSync(t *testing.T) {
	const live = `{apiVersion: bakery.example/v1, kind: Cake, status: {phase: Baked},
		metadata: {name: a, annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"spec": {"open": false, "env": [{"name": "A"}, {"name": "OLD"}]}}'}},
		spec: {replicas: 5, every: 1h0m0s, tag: "1.0", args: [a, b], image: "mirror.example/hub/library/shop:1@sha256:ab", limits: {cpu: 500m},
			env: [{name: INJECTED}, {name: A, value: "1"}, {name: OLD}]}}`
	for spec, synced := range map[string]bool{
		"{image: 'docker.io/shop:1', limits: {cpu: 0.5}, open: false, note: '', none: null, empty: {}}": true,
		"{iced: false}": false,
		"{env: [{name: OLD}, {name: A, value: '1'}], args: [a, b], replicas: 5, every: 60m}": true,
		"{env: [{name: A, value: '1'}]}":              false,
		"{env: [{name: OLD}, {name: A, value: '2'}]}": false,
		"{env: [{name: OLD}, {name: A, value: ''}]}":  false,
		"{image: 'shop:2'}":                           false,
		"{image: 'hop:1'}":                            false,
		"{tag: '1'}":                                  false,
		"{args: [a]}":                                 false,
		"{replicas: 2}":                               false,
		"{open: true}":                                false,
	} {
		in := only(t, strings.ReplaceAll(live, "\t", " "), "--wait-for-sync")
		in.Manifest = fieldsOf(t, "{apiVersion: bakery.example/v1, kind: Cake, spec: "+spec+"}")
		if got, _ := in.judge(t); (got.State == Ready) != synced {
			t.Errorf("%s: got %+v", spec, got)
		}
	}
}
