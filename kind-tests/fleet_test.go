//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
)

// fleet is a release of more pods than one node could run. No scheduler takes them, and the test writes their status.
type fleet struct {
	*stage
	client kubernetes.Interface
	names  []string
	// file holds the Deployments.
	file string
}

const podsEach = 3

// newFleet returns once the pods are ready. Their Deployments' status follows a moment later.
func (s *stage) newFleet(deployments int) *fleet {
	s.Helper()
	config, err := clientcmd.BuildConfigFromFlags("", os.Getenv("TEST_KUBECONFIG"))
	must(s.T, err)
	config.QPS = -1
	f := &fleet{stage: s, client: kubernetes.NewForConfigOrDie(config)}
	var documents []string
	for i := range deployments {
		f.names = append(f.names, fmt.Sprint("app-", i))
		documents = append(documents, deployment(f.names[i], podsEach)+"      schedulerName: none\n")
	}
	f.file = s.create("fleet.yaml", documents)
	for done := 0; done < deployments*podsEach; time.Sleep(200 * time.Millisecond) {
		done = f.markPodsReady(done)
	}
	return f
}

// markPodsReady writes what a kubelet would, and returns how many pods are ready by now.
func (f *fleet) markPodsReady(done int) int {
	pods := f.client.CoreV1().Pods(f.ns)
	pending, err := pods.List(f.Context(), metav1.ListOptions{FieldSelector: "status.phase=Pending"})
	must(f.T, err)
	var writers errgroup.Group
	writers.SetLimit(8)
	for i := range pending.Items {
		writers.Go(func() error {
			pod := &pending.Items[i]
			pod.Status = runningStatus(done + i)
			_, err := pods.UpdateStatus(f.Context(), pod, metav1.UpdateOptions{FieldManager: "kubelet"})
			return err
		})
	}
	must(f.T, writers.Wait())
	return done + len(pending.Items)
}

func runningStatus(number int) corev1.PodStatus {
	started := metav1.NewTime(time.Now().Add(-time.Hour))
	status := corev1.PodStatus{
		Phase: corev1.PodRunning, QOSClass: corev1.PodQOSBestEffort, StartTime: &started,
		HostIP: "192.0.2.1", PodIP: fmt.Sprintf("198.18.%d.%d", number/250, number%250+1),
		ContainerStatuses: []corev1.ContainerStatus{{
			Name: "app", Ready: true, Started: new(true), State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: started}},
			Image: "docker.io/library/busybox:1.37", ImageID: fmt.Sprintf("docker.io/library/busybox@sha256:%064d", 1), ContainerID: fmt.Sprintf("containerd://%064d", number),
		}},
	}
	for _, kind := range []corev1.PodConditionType{corev1.PodReadyToStartContainers, corev1.PodInitialized, corev1.PodReady, corev1.ContainersReady, corev1.PodScheduled} {
		status.Conditions = append(status.Conditions, corev1.PodCondition{Type: kind, Status: corev1.ConditionTrue, LastTransitionTime: started})
	}
	return status
}

// addInventory gives each Deployment a Service, and returns the name of a Flux Kustomization that lists them all.
func (f *fleet) addInventory() string {
	f.Helper()
	var services, entries []string
	for _, name := range f.names {
		// A pod with no node gets an endpoint only from a Service that publishes all addresses.
		services = append(services, fmt.Sprintf("apiVersion: v1\nkind: Service\nmetadata: {name: %s}\n"+
			"spec: {selector: {app: %[1]s}, ports: [{port: 80, targetPort: 8080}], publishNotReadyAddresses: true}\n", name))
		entries = append(entries, fmt.Sprintf(`{"id": "%[1]s_%[2]s_apps_Deployment", "v": "v1"}, {"id": "%[1]s_%[2]s__Service", "v": "v1"}`, f.ns, name))
	}
	f.create("services.yaml", services)
	f.apply("flux.yaml", "apiVersion: source.toolkit.fluxcd.io/v1\nkind: GitRepository\nmetadata: {name: shop}\nspec: {interval: 1m}\n",
		"apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {name: shop}\nspec: {sourceRef: {kind: GitRepository, name: shop}}\n")
	const ready, revision = `"observedGeneration": 1, "conditions": [{"type": "Ready", "status": "True", "observedGeneration": 1}]`, `"main@sha1:0123456789abcdef"`
	f.setStatus("gitrepository/shop", fmt.Sprintf(`{%s, "artifact": {"revision": %s}}`, ready, revision))
	f.write("status.json", fmt.Sprintf(`{"status": {%s, "lastAppliedRevision": %s, "lastAttemptedRevision": %[2]s, "inventory": {"entries": [%s]}}}`,
		ready, revision, strings.Join(entries, ", ")))
	f.sh("kubectl patch kustomization/shop --subresource status --type merge --patch-file status.json")
	return "kustomization/shop"
}

// create is apply for many documents.
func (s *stage) create(name string, documents []string) string {
	s.Helper()
	s.write(name, strings.Join(documents, "---\n"))
	s.sh("kubectl create --validate=false -f " + name + " >/dev/null")
	return name
}
