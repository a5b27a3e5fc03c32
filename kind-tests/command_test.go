//go:build e2e

package e2e

import (
	"syscall"
	"testing"

	"github.com/kubeawait/kube-await/await/result"
)

func TestACancelReachesTheCommand(t *testing.T) {
	s := parallelStage(t)
	p := s.start("--resources", "configmap/settings", "--", "sh", "-c", `trap 'echo cleaned up; exit 1' TERM; echo "started in $NS"; sleep 600 & wait`).until("started in " + s.ns)
	must(t, p.cmd.Process.Signal(syscall.SIGINT))
	p.exits(result.Cancelled, "cleaned up").reports("ConfigMap/settings pending InProgress")
}

func TestKubectlGetsTheStandardInputToo(t *testing.T) {
	s := parallelStage(t)
	s.write("settings.yaml", configMap("settings"))
	s.spawn(nil, "sh", "-c", binary+" -- kubectl apply -f - <settings.yaml").exits(result.Success, "configmap/settings created").reports("ConfigMap/settings ready")
}

func TestWhatAScriptHasStartedGetsToRollBack(t *testing.T) {
	s := parallelStage(t)
	s.write("web.yaml", broken("web"))
	s.write("tool", "#!/bin/sh\ntrap 'sleep 3; echo rolled back; exit 1' TERM\nkubectl apply -f web.yaml\nwhile :; do sleep 1; done\n")
	s.start("--resources", "deploy/web", "--timeout", "20s", "--grace", "5s", "--", "sh", "-c", "./tool; echo never").
		exits(result.Failure, "InvalidImageName", "rolled back").never("never\n")
}

func TestAReleaseThatOnlyScalesUpIsAwaited(t *testing.T) {
	s := parallelStage(t)
	s.apply("web.yaml", deployment("web", 1))
	s.sh("kubectl rollout status deployment/web && kubectl create quota pods --hard pods=1 && kubectl wait quota/pods --for jsonpath={.status.used.pods}=1")
	s.start("--grace", "2s", "--", "kubectl", "apply", "-f", s.write("web.yaml", deployment("web", 2))).exits(result.Failure).reports("Deployment/web failed PodsRejected")
}

func TestAFailedCommandEndsTheWaitWithoutFailFast(t *testing.T) {
	s := parallelStage(t)
	s.start("--resources", "deploy/web", "--fail-fast=false", "--", "false").exits(result.Failure).reports("Deployment/web pending InProgress", "Command/false failed CommandFailed")
}
