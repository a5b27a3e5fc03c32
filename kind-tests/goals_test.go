//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kubeawait/kube-await/await/result"
)

func TestGoalsAgreeWithKubectl(t *testing.T) {
	s := parallelStage(t)
	s.apply("all.yaml", deployment("web", 1), widget, configMap("settings"))
	s.sh("kubectl rollout status deployment/web")
	s.setStatus("widget/first", `{"ports": [80, 443], "open": true, "conditions": [
		{"type": "Old", "status": "True", "observedGeneration": 1}, {"type": "Leaky", "status": "False"}]}`)
	s.sh(`kubectl patch widget/first --type merge -p '{"spec": {"size": 3}}'`)
	for _, c := range []struct {
		target, goal string
		reached      bool
	}{
		{"deploy/web", "condition=Available", true},
		{"deploy/web", "condition=available=TRUE", true},
		{"deploy/web", "condition=Available=False", false},
		{"deploy/web", "condition=Nonesuch", false},
		{"widget/first", "condition=Leaky=false", true},
		{"widget/first", "condition=Old", false},
		{"deploy/web", "jsonpath={.status.readyReplicas}=1", true},
		{"deploy/web", "jsonpath=.status.readyReplicas=1", true},
		{"deploy/web", "jsonpath={status.readyReplicas}=2", false},
		{"deploy/web", `jsonpath={.status.conditions[?(@.type=="Available")].status}=True`, true},
		{"deploy/web", "jsonpath={.status.conditions}", true},
		{"deploy/web", "jsonpath={.status.nonesuch}", false},
		{"widget/first", "jsonpath={.status.open}=true", true},
		{"widget/first", "jsonpath={.status.ports[1]}='443'", true},
		{"widget/first", "jsonpath={.status.ports[*]}=80", false},
		{"widget/first", "jsonpath={.status.ports}=80", false},
		{"cm/settings", "jsonpath={.data.mode}=live", true},
		{"cm/settings", "jsonpath={.data.mode}=Live", false},
		{"cm/settings", "create", true},
		{"cm/nonesuch", "create", false},
		{"cm/nonesuch", "delete", true},
		{"cm/settings", "delete", false},
	} {
		timeout := "--timeout=1s"
		if c.reached {
			timeout = "--timeout=1m"
		}
		ours, theirs := s.start("--resources", c.target, "--for", c.goal, timeout), s.spawn(nil, "kubectl", "wait", c.target, "--for", c.goal, timeout)
		for _, p := range []*process{ours, theirs} {
			<-p.done
			if p.cmd.ProcessState.Success() != c.reached {
				t.Errorf("%v: reached is %t, want %t:\n%s", p.cmd.Args, !c.reached, c.reached, p.text())
			}
		}
	}
}

func TestExistsOutlastsTheGrace(t *testing.T) {
	s := parallelStage(t)
	p := s.start("--resources", "deploy/web", "--for", "exists", "--grace", "0").until("until the deadline")
	s.apply("web.yaml", broken("web"))
	p.exits(result.Success)
}

func TestReplacedObjectCountsAsDeleted(t *testing.T) {
	s := parallelStage(t)
	file := s.apply("all.yaml", configMap("settings"), configMap("kept, annotations: {helm.sh/resource-policy: keep}"))
	p := s.start("-f", file, "--for", "deleted", "--strategy", "legacy").until("nothing has deleted it")
	s.sh("kubectl replace --force -f all.yaml")
	p.exits(result.Success).reports("ConfigMap/settings ready", "ConfigMap/kept skipped")
}

func TestOwnRuleOnARealKind(t *testing.T) {
	s := parallelStage(t)
	file := s.apply("widget.yaml", widget)
	rules := s.write("rules.yaml", `- apiVersion: scenarios.example.com/v1
  kind: Widget
  current: status.made == spec.size
  failed: condition('Jammed') == 'True'
  message: conditionMessage('Jammed')
`)
	s.setStatus("widget/first", widgetReady)
	s.start("-f", file, "--rules", rules, "--timeout", "8s").exits(result.Timeout, "status.made == spec.size", `"status.made" is not there yet`)

	p := s.start("-f", file, "--rules", rules).until("status.made")
	s.setStatus("widget/first", `{"made": 2}`)
	p.exits(result.Success)

	s.setStatus("widget/first", `{"conditions": [{"type": "Jammed", "status": "True", "message": "a part is stuck"}]}`)
	s.start("-f", file, "--rules", rules).exits(result.Failure, "a part is stuck").reports("Widget/first failed RuleFailed")
}

func TestSnapshotExplainsAFailedRun(t *testing.T) {
	s := parallelStage(t)
	mounting := deployment("api", 1) + "      volumes: [{name: conf, configMap: {name: nonesuch}}]\n"
	mounting = strings.Replace(mounting, "- name: app\n", "- name: app\n          volumeMounts: [{name: conf, mountPath: /conf}]\n", 1)
	file := s.apply("all.yaml", broken("web"), mounting, deployment("fine", 1))
	want := []string{"Deployment/web failed InvalidImageName", "Deployment/api failed MissingConfig", "Deployment/fine ready"}
	s.start("-f", file, "--fail-fast=false", "--grace", "0").exits(result.Failure).reports(want...)
	for _, format := range []string{"yaml", "json"} {
		s.sh("kubectl get all,events -o " + format + " > dump")
		s.start("KUBECONFIG=nonesuch", "--snapshot", "dump").exits(result.Failure).reports(want...)
		s.start("KUBECONFIG=nonesuch", "--snapshot", "dump", "-f", file).exits(result.Failure, fmt.Sprintf("all.yaml:%d", imageLine)).reports(want...)
	}
}
