//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubeawait/kube-await/await/result"
)

const image = "kube-await:dev"

// engine is a stage with a Docker engine. Its kubeconfig knows the cluster as kind's does, by a published loopback port.
type engine struct {
	*stage
	socket string
}

func newEngine(t *testing.T, host string) *engine {
	t.Helper()
	e := &engine{parallelStage(t), strings.TrimPrefix(host, "unix://")}
	e.env = append(e.env, "DOCKER_HOST="+host)
	e.sh(fmt.Sprintf("mkdir -p work/shop/shop work/_temp/home work/_temp/commands && cp %s-published work/shop/shop/.kubeconfig", os.Getenv("TEST_KUBECONFIG")))
	e.apply("work/shop/shop/deploy/web.yaml", broken("web"))
	e.apply("work/shop/shop/deploy/settings.yaml", configMap("settings"))
	return e
}

// asRunner starts the image with the arguments that GitHub's runner gives a container action.
func (e *engine) asRunner(socket bool, inputs ...string) *process {
	e.Helper()
	args := []string{"run", "--rm", "--workdir", "/github/workspace", "--entrypoint", "/usr/local/bin/kube-await"}
	for _, variable := range slices.Concat([]string{
		"HOME=/github/home", "GITHUB_ACTIONS=true", "GITHUB_WORKSPACE=/github/workspace", "GITHUB_REPOSITORY=acme/shop",
		"RUNNER_WORKSPACE=" + e.dir + "/work/shop", "RUNNER_TEMP=/github/runner_temp",
		"GITHUB_OUTPUT=/github/file_commands/output", "GITHUB_STEP_SUMMARY=/github/file_commands/summary",
		"INPUT_NAMESPACE=" + e.ns, "INPUT_MANIFESTS=deploy", "INPUT_KUBECONFIG=.kubeconfig", "INPUT_FAIL-FAST=false", "INPUT_GRACE=",
	}, inputs) {
		args = append(args, "-e", variable)
	}
	e.write("work/_temp/commands/output", "")
	e.write("work/_temp/commands/summary", "")
	for host, inside := range map[string]string{"shop/shop": "workspace", "_temp": "runner_temp", "_temp/home": "home", "_temp/commands": "file_commands"} {
		args = append(args, "-v", e.dir+"/work/"+host+":/github/"+inside)
	}
	if socket {
		args = append(args, "-v", e.socket+":/var/run/docker.sock")
	}
	return e.spawn(nil, "docker", append(args, image)...)
}

// onKindsNetwork is what a GitLab or Jenkins agent needs to reach the cluster: a route, and the node's own address.
func (e *engine) onKindsNetwork() string {
	node := strings.TrimSpace(e.sh(`docker ps -q --filter "label=io.x-k8s.kind.cluster=` + os.Getenv("CLUSTER_NAME") + `"`))
	ip := strings.TrimSpace(e.sh("docker inspect -f '{{.NetworkSettings.Networks.kind.IPAddress}}' " + node))
	e.kubeconfig("work/shop/shop/agent", func(cluster *api.Cluster, _ *api.AuthInfo) {
		cluster.Server, cluster.TLSServerName = "https://"+ip+":6443", "localhost"
	})
	e.sh("chmod -R a+rwX work")
	return fmt.Sprintf("--network kind -v %s/work/shop/shop:/builds/shop -w /builds/shop -e KUBECONFIG=agent.kubeconfig", e.dir)
}

// TestImage builds alone, since compiling would starve the cluster, and then runs the image as each CI system does.
func TestImage(t *testing.T) {
	s := newStage(t)
	host := s.cluster("docker")
	if output, err := s.command(append(os.Environ(), "DOCKER_HOST="+host), "make", "-C", root, "image").CombinedOutput(); err != nil {
		t.Fatalf("make image: %v\n%s", err, output)
	}
	for name, test := range map[string]func(*engine){
		"size": testImageSize, "runner": testRunner, "runner's traps": testRunnerTraps, "act": testAct, "GKE": testGKE, "GitLab": testGitLab, "Jenkins": testJenkins,
		"Helm recipe": testHelmRecipe,
	} {
		t.Run(name, func(t *testing.T) { test(newEngine(t, host)) })
	}
}

func testImageSize(e *engine) {
	size, err := strconv.Atoi(strings.TrimSpace(e.sh("docker save " + image + " | gzip | wc -c")))
	e.Logf("%d bytes compressed", size)
	if err != nil || size < 1e6 || size > 30e6 {
		e.Errorf("the image is %d bytes compressed, want at most 30 MB: %v", size, err)
	}
}

func testRunner(e *engine) {
	e.write("work/_temp/rendered.yaml", configMap("settings"))
	e.asRunner(true, fmt.Sprintf("INPUT_MANIFESTS=deploy/settings.yaml\n%s/work/shop/shop/deploy/web.yaml\n%[1]s/work/_temp/rendered.yaml", e.dir)).
		exits(result.Failure, "Joined the Docker network kind", fmt.Sprintf("::error file=deploy/web.yaml,line=%d,", imageLine))
	e.wantOutputs("work/_temp/commands/output", map[string]string{"outcome": "failed", "ready-count": "1", "failed-count": "1"})
	e.wantIn("work/_temp/commands/summary", "InvalidImageName")

	e.sh("mkdir work/_temp/home/.kube && cp work/shop/shop/.kubeconfig work/_temp/home/.kube/config")
	e.asRunner(true, "INPUT_KUBECONFIG=", "INPUT_EXCLUDE=deploy").exits(result.Success)
}

func testRunnerTraps(e *engine) {
	e.asRunner(false).exits(result.NoAccess, "no Docker socket", ".github/actions/host")
	e.wantOutputs("work/_temp/commands/output", map[string]string{"outcome": "error"})
	e.asRunner(true, "INPUT_SERVER=https://127.0.0.1:1").exits(result.NoAccess, "no kind or k3d container publishes the port 1")
	e.asRunner(true, "INPUT_KUBECONFIG=").exits(result.NoAccess, "cannot see the runner's home", "kubeconfig: .kubeconfig")
	e.asRunner(true, "INPUT_KUBECONFIG=/home/runner/.kube/config").exits(result.NoAccess, "cannot see the runner's home")

	// Joining the node's network must not weaken the check of its certificate.
	e.sh("openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=other -keyout other.key -out work/shop/shop/other.crt 2>/dev/null")
	e.asRunner(true, "INPUT_CERTIFICATE-AUTHORITY=other.crt").exits(result.NoAccess, "Joined the Docker network", "not trusted")

	e.kubeconfig("work/shop/shop/eks", func(_ *api.Cluster, user *api.AuthInfo) {
		*user = api.AuthInfo{Exec: &api.ExecConfig{APIVersion: "client.authentication.k8s.io/v1beta1", Command: "aws"}}
	})
	e.asRunner(true, "INPUT_KUBECONFIG=eks.kubeconfig").exits(result.NoAccess, "aws eks get-token", "token: ${{ steps.token.outputs.token }}")
}

func testAct(e *engine) {
	e.apply("good.yaml", deployment("api", 1))
	step := func(id, with string) string {
		return fmt.Sprintf(`      - id: %s
        uses: ./await
        continue-on-error: true
        with: {namespace: NAMESPACE, kubeconfig: .kubeconfig, %s}
      - shell: sh
        run: echo "%[1]s ${{ steps.%[1]s.outputs.outcome }} ${{ fromJSON(steps.%[1]s.outputs.failed-resources)[0].reason }}."
`, id, with)
	}
	workflow := "on: push\njobs:\n  deploy:\n    runs-on: ubuntu-latest\n    steps:\n" +
		step("files", "manifests: deploy, fail-fast: false") +
		step("changes", "changed-since: 1h") + step("good-changes", "changed-since: 1h, exclude: deploy/web") +
		step("image", "image: 'busybox:1.36', timeout: 3s") + step("good-image", "image: 'busybox:1.37'")
	e.act(workflow).exits(0, "Joined the Docker network kind", "| files failed InvalidImageName.", "| changes failed InvalidImageName.", "| good-changes success .",
		"| image timeout WrongImage.", "| good-image success .")
}

// testGKE has a kubeconfig as Google's get-gke-credentials leaves it: in the workspace, with a fixed token, and named only
// by a variable that an earlier step has exported.
func testGKE(e *engine) {
	config, err := clientcmd.LoadFromFile(os.Getenv("TEST_KUBECONFIG") + "-published")
	must(e.T, err)
	token := e.token("gke", "clusterrole/view")
	for name := range config.AuthInfos {
		config.AuthInfos[name] = &api.AuthInfo{Token: token}
	}
	must(e.T, clientcmd.WriteToFile(*config, filepath.Join(e.dir, "work/shop/shop/gha-kubeconfig-1a2b")))
	e.act(`on: push
jobs:
  deploy:
    runs-on: ubuntu-latest
    steps:
      - shell: sh
        run: echo "KUBECONFIG=$GITHUB_WORKSPACE/gha-kubeconfig-1a2b" >> "$GITHUB_ENV"
      - uses: ./await
        with: {namespace: NAMESPACE, manifests: deploy/settings.yaml}
`).exits(0, "1 resource ready")
}

// act runs a workflow that has the container action as ./await. act names a job's container and volumes after the workflow, so each gets its own name.
func (e *engine) act(workflow string) *process {
	action, err := os.ReadFile(filepath.Join(root, "action.yml"))
	must(e.T, err)
	// A release's action.yml names its image in the same way.
	e.write("work/shop/shop/await/action.yml", strings.Replace(string(action), "image: Dockerfile", "image: docker://"+image, 1))
	e.write("work/shop/shop/.github/workflows/deploy.yml", "name: "+e.ns+"\n"+workflow)
	env := append(os.Environ(), "HOME="+e.dir, "DOCKER_HOST=unix://"+e.socket, "ACT_DISABLE_VERSION_CHECK=1")
	return e.spawn(env, filepath.Join(root, "kind-tests/cluster/cluster.sh"), "run", "act", "--directory", e.dir+"/work/shop/shop", "--bind", "--rm",
		"-P", "ubuntu-latest="+image, "--pull=false", "--network", "bridge", "--no-cache-server")
}

func testGitLab(e *engine) {
	// The runner feeds a script to whichever shell it finds, and needs grep.
	flags := e.onKindsNetwork()
	e.spawn(nil, "sh", "-c", `echo 'echo ok | grep -q ok && kube-await -f deploy --fail-fast=false --junit out/junit.xml --dotenv out/await.env' |
		docker run --rm -i -e GITLAB_CI=true `+flags+" "+image+` sh -c 'if [ -x /bin/bash ]; then exec /bin/bash; else exec /bin/sh; fi'`).
		exits(result.Failure, "section_start:", "section_end:").never("::error")
	e.wantIn("work/shop/shop/out/junit.xml", `tests="2" failures="1"`, fmt.Sprintf("deploy/web.yaml:%d", imageLine))
	e.wantIn("work/shop/shop/out/await.env", "AWAIT_OUTCOME=failed")
	e.sh("docker run --rm " + flags + " " + image + " rm -r out")
}

func testJenkins(e *engine) {
	id := strings.TrimSpace(e.sh("docker run --rm -t -d -u 43210:43210 -e HOME= " + e.onKindsNetwork() + " " + image + " cat"))
	e.Cleanup(func() { e.sh("docker kill " + id) })
	e.spawn(nil, "docker", "exec", id, "sh", "-xe", "-c", "kube-await -f deploy/settings.yaml --junit junit.xml").exits(result.Success).never("\x1b")
	e.wantIn("work/shop/shop/junit.xml", `tests="1" failures="0"`)
}
