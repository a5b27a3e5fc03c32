//go:build e2e

package e2e

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubeawait/kube-await/await/result"
)

type request struct {
	Verb       string
	RequestURI string
	User       struct{ Username string }
	ObjectRef  struct{ Resource, Namespace string }
}

// requestsOf returns what a service account has sent, by the API server's own log.
func (s *stage) requestsOf(account string) (all []request) {
	s.Helper()
	user := "system:serviceaccount:" + s.ns + ":" + account
	for line := range strings.Lines(s.cluster("audit-log")) {
		var r request
		if strings.Contains(line, user) && json.Unmarshal([]byte(line), &r) == nil && r.User.Username == user {
			all = append(all, r)
		}
	}
	if len(all) == 0 {
		s.Fatalf("the audit log has no request of %s", user)
	}
	return all
}

func TestDocumentedRoleSufficesAndNothingIsWritten(t *testing.T) {
	s := parallelStage(t)
	s.sh("kubectl apply -f " + root + "/docs/examples/role.yaml")
	file := s.apply("all.yaml", deployment("web", 1), job("migrate", "echo it broke; exit 1"), configMap("settings"),
		"apiVersion: v1\nkind: Secret\nmetadata: {name: db}\n")
	s.start("-f", file, "--kubeconfig", s.account("ci", "kube-await"), "--fail-fast=false").
		exits(result.Failure, "│ it broke").never("Grant").
		reports("Deployment/web ready", "Job/migrate failed JobFailed", "ConfigMap/settings skipped", "Secret/db skipped")
	for _, r := range s.requestsOf("ci") {
		if !slices.Contains([]string{"get", "list", "watch"}, r.Verb) || r.ObjectRef.Resource != "" && r.ObjectRef.Namespace != s.ns {
			t.Errorf("it sent %s %s", r.Verb, r.RequestURI)
		}
	}
}

func TestNarrowAccess(t *testing.T) {
	s := parallelStage(t)
	s.sh(`kubectl create role jobs --verb get,list,watch --resource jobs
		kubectl create role pods --verb get,list,watch --resource jobs,pods,deployments
		kubectl create role named --verb get --resource deployments $(printf -- "--resource-name %s " a b c d e f)`)
	migrate, web := s.apply("job.yaml", job("migrate", "echo it broke; exit 1")), s.apply("web.yaml", broken("web"))
	onlyJobs, withPods := s.account("jobs", "jobs"), s.account("pods", "pods")

	s.start("-f", migrate, "--kubeconfig", onlyJobs).exits(result.Failure, "JobFailed", "Grant list and watch on pods")
	s.start("-f", migrate, "--kubeconfig", withPods).exits(result.Failure, "exited with code 1", "Grant get on pods/log").never("it broke")
	s.start("-f", web, "--kubeconfig", withPods).exits(result.Failure, "InvalidImageName", "replicasets")
	s.start("-f", web, "--kubeconfig", onlyJobs).exits(result.NoAccess, "get deployments.apps in the namespace "+s.ns)
	s.start("--resources", "cm/gone", "--for", "deleted", "--kubeconfig", onlyJobs).exits(result.NoAccess, "configmaps")
	s.start("--resources", "cm/unseen", "--kubeconfig", onlyJobs).exits(result.NoAccess, "nothing could be read")
	s.start("-l", "release=shop", "--kubeconfig", onlyJobs).exits(result.NoAccess, "list deployments.apps in the namespace "+s.ns+", so what matches cannot be known").never("NotFound")

	s.start("-f", s.apply("api.yaml", deployment("api", 1)), "--wait-for-old-pods", "--kubeconfig", withPods).exits(result.Success, "its old pods may remain")

	var six []string
	for _, name := range strings.Fields("a b c d e f") {
		six = append(six, deployment(name, 0))
	}
	s.start("-f", s.apply("six.yaml", six...), "--kubeconfig", s.account("named", "named")).exits(result.Success, "6 resources ready")
}

func TestExpiredCredentials(t *testing.T) {
	s := parallelStage(t)
	s.sh("kubectl create role reader --verb get,list --resource widgets,events")
	file := s.apply("widget.yaml", widget)
	s.setStatus("widget/first", widgetUnready)
	token := s.token("old", "reader")
	s.write("token", token)
	s.write("plugin", `#!/bin/sh
printf '{"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential", "status": {"token": "%s"}}' "$(cat token)"`)
	with := func(name string, user api.AuthInfo) *process {
		kubeconfig := s.kubeconfig(name, func(_ *api.Cluster, own *api.AuthInfo) { *own = user })
		return s.start("-f", file, "--kubeconfig", kubeconfig).until("Creating")
	}
	fixed, fromFile := with("fixed", api.AuthInfo{Token: token}), with("file", api.AuthInfo{TokenFile: s.dir + "/token"})
	fromPlugin := with("plugin", api.AuthInfo{Exec: &api.ExecConfig{
		APIVersion: "client.authentication.k8s.io/v1", Command: s.dir + "/plugin", InteractiveMode: api.NeverExecInteractiveMode,
	}})

	s.write("token", s.token("new", "reader"))
	// A token dies with its service account.
	s.sh("kubectl delete serviceaccount old")
	fixed.exits(result.NoAccess, "refuses the credentials").never(token)
	s.setStatus("widget/first", widgetReady)
	fromFile.exits(result.Success).never("401")
	fromPlugin.exits(result.Success).never("401")
}

func TestCredentialsAsInputsAreMasked(t *testing.T) {
	s := parallelStage(t)
	file, token := s.apply("settings.yaml", configMap("settings")), s.token("ci", "clusterrole/view")
	var server, authority string
	s.kubeconfig("ci", func(cluster *api.Cluster, user *api.AuthInfo) {
		server, authority, *user = cluster.Server, string(cluster.CertificateAuthorityData), api.AuthInfo{Token: token}
	})
	for _, inputs := range [][]string{
		{"INPUT_KUBECONFIG=" + s.read("ci.kubeconfig")},
		{"INPUT_KUBECONFIG=" + s.sh("base64 < ci.kubeconfig")},
		{"INPUT_SERVER=" + server, "INPUT_TOKEN=" + token, "INPUT_CERTIFICATE-AUTHORITY=" + authority, "INPUT_NAMESPACE=" + s.ns},
	} {
		inputs = append(inputs, "KUBECONFIG=", "INPUT_MANIFESTS="+file)
		s.start(inputs...).exits(result.Success).never(token)
		if log := s.start(append(s.onGitHub(), inputs...)...).exits(result.Success, "::add-mask::"+token).text(); strings.Count(log, token) != 1 {
			t.Errorf("the token is in the log beside its mask:\n%s", log)
		}
	}
	s.start("KUBECONFIG=", "-f", file, "--server", server, "--token", token).exits(result.NoAccess, "not trusted", "certificate-authority")
	s.start("-f", file, "--token", "not-a-real-token").exits(result.NoAccess, "refuses the credentials").never("not-a-real-token")
}
