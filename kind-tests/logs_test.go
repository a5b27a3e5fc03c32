//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/kubeawait/kube-await/await/result"
)

func (s *stage) logReads(account string) (count int) {
	for _, r := range s.requestsOf(account) {
		if strings.Contains(r.RequestURI, "/log?") {
			count++
		}
	}
	return count
}

func TestLogsAreReadOnlyForARollout(t *testing.T) {
	s := parallelStage(t)
	s.sh("kubectl apply -f " + root + "/docs/examples/role.yaml")
	file, account := s.apply("web.yaml", deployment("web", 1)), s.account("ci", "kube-await")
	s.sh("kubectl rollout status deploy/web && sleep 3")
	s.start("-f", file, "--kubeconfig", account, "--stable-for", "2s").exits(result.Success)
	if reads := s.logReads("ci"); reads != 0 {
		t.Errorf("it read %d logs of a release in which nothing rolled out", reads)
	}
}

func TestLogsThatMayNotBeRead(t *testing.T) {
	s := parallelStage(t)
	s.sh("kubectl create role pods --verb get,list,watch --resource pods,deployments,replicasets")
	file, account := s.apply("web.yaml", deployment("web", 1)), s.account("pods", "pods")
	withOptions := func(args ...string) *process {
		return s.start(append(args, "-f", file, "--kubeconfig", account, "--stable-for", "3s", "--changed-since", "10m", "-n", s.ns)...)
	}
	withOptions().exits(result.Success, "Grant get on pods/log")
	withOptions("--fail-on", "NewLogErrors").exits(result.NoAccess, "pods/log")
	withOptions("--fail-on-log", "panic").exits(result.NoAccess, "fail-on-log needs the logs of Deployment")
	s.start("-f", file, "--fail-on-log", "panic(").exits(result.BadInput, "missing closing )")
}
