//go:build e2e

package trace

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/object"
)

// discovery is all that Helm 3 needs of a cluster for a dry run.
var discovery = map[string]string{
	"/version": `{"major": "1", "minor": "34", "gitVersion": "v1.34.0"}`,
	"/api":     `{"versions": ["v1"]}`,
	"/apis": `{"groups": [{"name": "apps", "versions": [{"groupVersion": "apps/v1", "version": "v1"}]},
		{"name": "batch", "versions": [{"groupVersion": "batch/v1", "version": "v1"}]}]}`,
	"/api/v1":        resourceList("Pod", "Service", "ServiceAccount"),
	"/apis/apps/v1":  resourceList("Deployment", "StatefulSet"),
	"/apis/batch/v1": resourceList("Job"),
}

func resourceList(kinds ...string) string {
	var resources []string
	for _, kind := range kinds {
		resources = append(resources, fmt.Sprintf(`{"name": "%ss", "kind": %q, "namespaced": true}`, strings.ToLower(kind), kind))
	}
	return `{"resources": [` + strings.Join(resources, ",") + `]}`
}

// emptyCluster returns a kubeconfig for a server that has no objects.
func emptyCluster(t *testing.T) string {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		answer, found := discovery[request.URL.Path]
		if !found {
			http.NotFound(w, request)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write([]byte(answer))
	}))
	t.Cleanup(server.Close)
	kubeconfig := filepath.Join(t.TempDir(), "config")
	write(t, kubeconfig, "current-context: a\ncontexts: [{name: a, context: {cluster: a}}]\nclusters: [{name: a, cluster: {server: '"+server.URL+"'}}]")
	return kubeconfig
}

// helm runs the Helm on the PATH, with none of the caller's settings.
func helm(t *testing.T, arguments ...string) []byte {
	t.Helper()
	var complaints bytes.Buffer
	command := exec.CommandContext(t.Context(), "helm", arguments...)
	command.Env, command.Stderr = []string{"KUBECONFIG=" + emptyCluster(t), "HOME=" + t.TempDir()}, &complaints
	out, err := command.Output()
	if err != nil {
		t.Fatalf("helm %s: %v\n%s", strings.Join(arguments, " "), err, &complaints)
	}
	return out
}

func renderWithHelm(t *testing.T, inputs config.Chart) (text string, record []byte) {
	t.Helper()
	arguments := []string{"live", shop}
	for _, file := range inputs.Values {
		arguments = append(arguments, "--values", file)
	}
	for _, each := range inputs.Set {
		arguments = append(arguments, each.Flag, each.Text)
	}
	// A dry run prints the release in the form of its record.
	return string(helm(t, append([]string{"template"}, arguments...)...)),
		helm(t, append([]string{"install", "--dry-run=client", "--disable-openapi-validation", "--output=json"}, arguments...)...)
}

func TestEachFieldLeadsToWhatSetItUnderHelm(t *testing.T) { checkTraceCases(t, renderWithHelm) }

func TestBreakagesOfAChartFromHelmCreate(t *testing.T) {
	const (
		main, sub  = "Deployment/live-shop", "Deployment/live-api"
		deployment = shop + "/templates/deployment.yaml"
		subchart   = shop + "/charts/api"
	)
	own, subs := pod.To("containers", "name=shop"), pod.To("containers", "name=api")
	for name, c := range map[string]struct {
		object           string
		path             object.Path
		file, old, fault string
	}{
		"tag":             {main, own.To("image"), defaults, `tag: ""`, `tag: "0.0"`},
		"repository":      {main, own.To("image", manifest.ImageRepository), defaults, "repository: nginx", "repository: ngnix"},
		"appVersion":      {main, own.To("image"), shop + "/Chart.yaml", `appVersion: "1.16.0"`, `appVersion: "1.16.O"`},
		"pull policy":     {main, own.To("imagePullPolicy"), defaults, "pullPolicy: IfNotPresent", "pullPolicy: Never"},
		"replicas":        {main, object.Path{"spec", "replicas"}, defaults, "replicaCount: 1", "replicaCount: 0"},
		"memory":          {main, own.To("resources", "limits", "memory"), defaults, "resources: {}", "resources: {limits: {memory: 4Mi}}"},
		"node selector":   {main, pod.To("nodeSelector"), defaults, "nodeSelector: {}", "nodeSelector: {disk: sdd}"},
		"volume":          {main, pod.To("volumes", "name=keys", "secret"), defaults, "volumes: []", "volumes: [{name: keys, secret: {secretName: kyes}}]"},
		"root":            {main, own.To("securityContext", "runAsNonRoot"), defaults, "\nsecurityContext: {}", "\nsecurityContext: {runAsNonRoot: true}"},
		"service account": {main, pod.To("serviceAccountName"), defaults, `  name: ""`, `  name: nobody`},
		"service type":    {"Service/live-shop", object.Path{"spec", "type"}, defaults, "type: ClusterIP", "type: LoadBalancer"},
		"command":         {main, own.To("command"), deployment, "imagePullPolicy: {{ .Values.image.pullPolicy }}", "command: [/srv/none]"},
		"target port":     {"Service/live-shop", object.Path{"spec", "ports", "name=http", "targetPort"}, shop + "/templates/service.yaml", "targetPort: http", "targetPort: htpp"},
		"probe":           {main, own.To("readinessProbe"), "1.yaml", "# more", "readinessProbe: {httpGet: {path: /none}}"},
		"subchart's tag":  {sub, subs.To("image"), subchart + "/values.yaml", `tag: ""`, `tag: "0.0"`},
		"tag for it":      {sub, subs.To("image"), defaults, "affinity: {}", "api: {image: {tag: '0.0'}}"},
		"its user's tag":  {sub, subs.To("image"), "1.yaml", "# more", "api: {image: {tag: '1.27'}}"},
		"its template":    {sub, subs.To("workingDir"), subchart + "/templates/deployment.yaml", "imagePullPolicy: {{ .Values.image.pullPolicy }}", "workingDir: /none"},
		"test hook":       {"Pod/live-shop-test-connection", object.Path{"spec", "containers", "name=wget", "image"}, shop + "/templates/tests/test-connection.yaml", "image: busybox", "image: bussybox"},
		"install hook":    {"Job/migrate", image, "1.yaml", "migrate: {}", "migrate: {tag: '1.27'}"},
	} {
		t.Run(name, func(t *testing.T) {
			hook := contentOf(t, "testdata/repository/"+shop+"/templates/migrate.yaml")
			t.Chdir(t.TempDir())
			write(t, "charts/.keep", "")
			helm(t, "create", shop)
			helm(t, "create", subchart)
			write(t, shop+"/templates/migrate.yaml", hook)
			write(t, "1.yaml", "podLabels: {version: '1.27', tier: nginx}\nmigrate: {}\n# more\n")
			edit(t, c.file, c.old, c.fault)
			traceCase{c.object, c.path, c.file, strings.TrimSpace(c.fault), []string{contentOf(t, "1.yaml")}, nil}.check(t, renderWithHelm)
		})
	}
}
