//go:build e2e

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubeawait/kube-await/await/result"
)

// agree gives both programs the same arguments, and wants the same names from them. With no names, both must fail.
func (s *stage) agree(args string, names ...string) {
	s.Helper()
	slices.Sort(names)
	for _, program := range []string{"'" + binary + "' --grace 0", "kubectl wait"} {
		command := s.command(nil, "sh", "-c", program+" --for jsonpath={.metadata.name} --timeout 1m -o name "+args)
		var complaints strings.Builder
		command.Stderr = &complaints
		output, err := command.Output()
		if got := slices.Sorted(strings.FieldsSeq(string(output))); (err == nil) != (len(names) > 0) || !slices.Equal(got, names) {
			s.Errorf("%s %s: got %q and %v, want %q:\n%s", program, args, got, err, names, complaints.String())
		}
	}
}

func TestTargetsAgreeWithKubectl(t *testing.T) {
	const web, backend = "deployment.apps/web", "deployment.apps/api"
	s := parallelStage(t)
	labelled := configMap("web, labels: {test: NAMESPACE}")
	s.write("deploy/web.yaml", deployment("web", 0))
	s.write("deploy/more/api.yaml", deployment("api", 0))
	s.write("overlay/kustomization.yaml", "resources: [settings.yaml]\n")
	s.write("overlay/settings.yaml", labelled)
	s.sh("kubectl apply -R -f deploy && kubectl apply -k overlay")
	s.sh(`kubectl config set-context elsewhere --namespace default \
		$(kubectl config view --minify -o 'jsonpath=--cluster={..context.cluster} --user={..context.user}')`)
	for args, names := range map[string][]string{
		"deploy/web cm/web":                          {web, "configmap/web"},
		"deployment web api":                         {web, backend},
		"deploy,cm web":                              {web, "configmap/web"},
		"deployments.apps --all":                     {web, backend},
		"deploy --field-selector metadata.name!=web": {backend},
		"--filename deploy/web.yaml":                 {web},
		"-Rf deploy":                                 {web, backend},
		"cm -A -l test=$NS --context elsewhere":      {"configmap/web"},
		"deploy --all-namespaces --field-selector metadata.namespace=$NS --context elsewhere": {web, backend},

		"cm -l test=$NS --context elsewhere":      nil,
		"deployment":                              nil,
		"deployment deploy/web":                   nil,
		"deploy/web -A":                           nil,
		"deploy/web -f deploy":                    nil,
		"deploy --field-selector spec.nonesuch=1": nil,
	} {
		s.agree(args, names...)
	}
	// `kubectl wait` has no -k.
	if ours, theirs := s.sh("'"+binary+"' -k overlay -o name"), s.sh("kubectl get -k overlay -o name"); ours != theirs {
		s.Errorf("-k gives %q, and kubectl %q", ours, theirs)
	}
	s.start("-k", "deploy").exits(result.BadInput, "kustomization.yaml")
	s.spawn(nil, binary, "deploy", "--field-selector", "spec.nonesuch=1").exits(result.BadInput, "field-selector:", "spec.nonesuch").never("Grant")
	s.start("--all").exits(result.Success).reports("Deployment/web ready", "Deployment/api ready")
}

func TestConnectionFlagsAgreeWithKubectl(t *testing.T) {
	s := parallelStage(t)
	s.apply("settings.yaml", configMap("settings"))
	s.sh(`kubectl create role reader --verb get,list,watch --resource configmaps
		kubectl create rolebinding reader --role reader --user reader --group readers`)
	var server string
	untrusted := s.kubeconfig("untrusted", func(cluster *api.Cluster, _ *api.AuthInfo) {
		server, cluster.CertificateAuthority, cluster.CertificateAuthorityData = cluster.Server, "", nil
	})
	s.sh(fmt.Sprintf("kubectl config set-credentials nobody --token %s", strings.TrimSpace(s.sh("kubectl create token default"))))
	for flags, connects := range map[string]bool{
		"--as reader --as-uid 7":          true,
		"--as someone":                    false,
		"--as someone --as-group readers": true,
		"--user nobody":                   false,
		"--cluster nonesuch":              false,
		"--cluster $(kubectl config view --minify -o jsonpath={.clusters[0].name})":  true,
		"-s " + server + " --request-timeout 1m --disable-compression --cache-dir c": true,
		"--tls-server-name kubernetes":                              true,
		"--tls-server-name nonesuch":                                false,
		"--kubeconfig " + untrusted:                                 false,
		"--kubeconfig " + untrusted + " --insecure-skip-tls-verify": true,
		"--client-certificate nonesuch --client-key nonesuch":       false,
	} {
		var names []string
		if connects {
			names = []string{"configmap/settings"}
		}
		s.agree("cm/settings "+flags, names...)
	}
	s.start("--kube-context", "nonesuch", "cm/settings").exits(result.NoAccess, `no context "nonesuch"`)
}

func TestAllNamespacesFollowsEachOfThem(t *testing.T) {
	s, other := parallelStage(t), newStage(t)
	labelled := configMap("settings, labels: {test: " + s.ns + "}")
	s.apply("settings.yaml", labelled)
	other.apply("settings.yaml", labelled)
	p := s.start("-A", "cm", "-l", "test="+s.ns, "--for", "delete").until(s.ns + "/settings").until(other.ns + "/settings")
	s.sh("kubectl delete cm/settings")
	other.sh("kubectl delete cm/settings")
	p.exits(result.Success).reports("ConfigMap/settings ready", "ConfigMap/settings ready")
}

func TestObjectThatLeavesTheFieldSelectorIsStillAwaited(t *testing.T) {
	s := parallelStage(t)
	s.apply("web.yaml", deployment("web", 1)+"      schedulingGates: [{name: example.com/hold}]\n")
	p := s.start("--field-selector", "spec.nodeName=", "pods", "--for", "create", "--for", "condition=Ready").until("/web-")
	s.sh(`kubectl patch $(kubectl get pods -o name) --type merge -p '{"spec": {"schedulingGates": null}}'`)
	p.exits(result.Success, "1 resource")
}
