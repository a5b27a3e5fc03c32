//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kubeawait/kube-await/await/result"
)

func TestSourcesOfOneRelease(t *testing.T) {
	s := parallelStage(t)
	s.apply("my deploy/web.yaml", deployment("web", 1), configMap("settings"))
	s.write("my deploy/values.yaml", "replicas: 3\n")
	for _, source := range []string{
		`$AWAIT -f 'my deploy'`,
		`$AWAIT -f '**/w*.{yaml,yml}'`,
		`$AWAIT -f "$(cat my*/web.yaml)"`,
		`$AWAIT --resources deploy/web,cm/settings`,
		`$AWAIT --resources deployments.v1.apps --resources ConfigMap --exclude 'cm/kube-*'`,
		`$AWAIT -f my*/web.yaml --resources deployment.apps/web,deploy`,
		`kubectl apply -f my*/web.yaml -o yaml | $AWAIT -f -`,
		`kubectl apply -f my*/web.yaml -o json | $AWAIT -f -`,
		`kubectl apply -f my*/web.yaml -o name | $AWAIT -f -`,
		`kubectl apply -f my*/web.yaml | $AWAIT -f -`,
		`sed 's,apps/v1,extensions/v1beta1,' my*/web.yaml | $AWAIT -f -`,
	} {
		t.Log(source)
		s.spawn([]string{"AWAIT=" + binary}, "sh", "-c", source).exits(result.Success).reports("Deployment/web ready", "ConfigMap/settings ready")
	}
	s.start("-f", "my deploy", "-l", "release=shop").exits(result.Success, "values.yaml").reports("Deployment/web ready")
	s.start("-f", "my deploy", "--exclude", "deploy,configmaps").exits(result.BadInput, "nothing to wait for")
}

func TestSeveralNamespacesAndClusterScope(t *testing.T) {
	s := parallelStage(t)
	t.Cleanup(func() { s.sh("kubectl delete --wait=false namespace/$NS-b clusterrole/$NS") })
	file := s.apply("all.yaml", "apiVersion: v1\nkind: Namespace\nmetadata: {name: NAMESPACE-b}\n",
		"apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata: {name: NAMESPACE, namespace: stray}\n",
		configMap("here"), configMap("there, namespace: NAMESPACE-b"))
	for _, r := range s.start("-f", file).exits(result.Success).resources() {
		if want := map[string]string{"here": s.ns, "there": s.ns + "-b"}[r.Name]; r.Namespace != want {
			t.Errorf("%s is in the namespace %q, want %q", r.Name, r.Namespace, want)
		}
	}
}

func TestKustomizePointsAtTheSource(t *testing.T) {
	s := parallelStage(t)
	s.write("base/web.yaml", broken("web"))
	s.write("base/kustomization.yaml", "resources: [web.yaml]\n")
	s.write("live/kustomization.yaml", "resources: [../base]\nnamePrefix: live-\nconfigMapGenerator: [{name: settings, literals: [a=b]}]\n")
	s.sh("kubectl apply -k live")
	s.start("-f", "live").exits(result.Failure, "/live-web: InvalidImageName", fmt.Sprintf("base/web.yaml:%d", imageLine), "live-settings-").never("may be another release")
}

func TestSelectorTakesInLateObjects(t *testing.T) {
	s := parallelStage(t)
	s.apply("other.yaml", strings.Replace(broken("other"), "shop", "blog", 1))
	s.start("-l", "release=shop", "--grace", "1s").exits(result.Failure, "NotFound", "release=shop")

	p := s.start("-l", "release=shop", "--grace", "2m").until("NotFound")
	s.apply("seed.yaml", job("seed", "sleep 600"))
	p.until("Job " + s.ns + "/seed")
	s.apply("web.yaml", broken("web"))
	p.exits(result.Failure).reports("Job/seed pending InProgress", "Deployment/web failed InvalidImageName")
}

func TestKindThatArrivesAndGoes(t *testing.T) {
	s := parallelStage(t)
	file := s.write("gizmo.yaml", "apiVersion: NAMESPACE.example.com/v1\nkind: Gizmo\nmetadata: {name: first}\n")
	p := s.start("-f", file, "--grace", "2m").until("UnknownKind")
	definition := s.apply("crd.yaml", `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gizmos.NAMESPACE.example.com}
spec:
  group: NAMESPACE.example.com
  scope: Cluster
  names: {kind: Gizmo, plural: gizmos}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`)
	s.start("-f", definition).exits(result.Success, "Established")
	s.sh("until kubectl apply -f gizmo.yaml; do sleep 1; done")
	p.exits(result.Success).reports("Gizmo/first ready")

	p = s.start("-f", file, "--for", "deleted").until("nothing has deleted it")
	s.sh("kubectl delete -f crd.yaml")
	p.exits(result.Success)
	s.start("-f", file, "--for", "deleted").exits(result.Success)
}

func TestHelmRelease(t *testing.T) {
	s := parallelStage(t)
	s.write("chart/Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n")
	s.write("chart/values.yaml", "tag: '1.37'\nmigrate: 'true'\n")
	s.write("chart/templates/web.yaml", strings.Replace(deployment("web", 1), "1.37", "{{ .Values.tag }}", 1))
	hook := func(name, when, script string) string {
		return strings.Replace(job(name, script), "labels:", "annotations: {helm.sh/hook: "+when+"}, labels:", 1)
	}
	s.write("chart/templates/hooks.yaml", strings.Join([]string{
		hook("setup", "pre-install", "true"), hook("migrate", "pre-upgrade", "{{ .Values.migrate }}"), hook("smoke", "test", "false"),
	}, "---\n"))
	s.start("--helm-release", "shop").exits(result.BadInput, "no Helm release shop")

	s.sh("helm install shop chart")
	s.start("--helm-release", "shop").exits(result.Success).reports("Deployment/web ready", "Job/setup ready", "Job/migrate skipped", "Job/smoke skipped")
	s.spawn(nil, "sh", "-c", "helm get manifest shop | "+binary+" -f -").exits(result.Success).reports("Deployment/web ready")
	s.spawn(nil, "sh", "-c", "helm template shop chart | "+binary+" -f -").exits(result.Success, "Helm hook that is not in the cluster")

	s.sh("helm upgrade shop chart --set 'tag=$BAD'")
	s.start("--helm-release", "shop").exits(result.Failure, "the Helm value tag", "chart/templates/web.yaml", "earlier revision").
		reports("Deployment/web failed InvalidImageName", "Job/setup skipped", "Job/migrate ready", "Job/smoke skipped")

	s.sh("! helm upgrade shop chart --set-string migrate=false")
	s.start("--helm-release", "shop", "--exclude", "deploy,job").exits(result.Failure, "revision 3 is failed").reports("Release/shop failed ReleaseFailed")

	s.spawn(nil, "helm", "upgrade", "shop", "chart", "--set", "migrate=sleep 600")
	s.sh("kubectl wait --for create secret/sh.helm.release.v1.shop.v4 --timeout 2m")
	s.start("--helm-release", "shop", "--exclude", "deploy,job", "--timeout", "8s").exits(result.Timeout, "pending-upgrade").reports("Release/shop failed ReleasePending")
}

func TestANamespaceThatDoesNotExistIsNamed(t *testing.T) {
	s := parallelStage(t)
	s.start("-n", s.ns+"-typo", "--image", "busybox:1.37", "--grace", "2s").exits(result.Failure, "The namespace "+s.ns+"-typo does not exist")
}
