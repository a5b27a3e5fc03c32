//go:build e2e && bench

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/clientcmd"
)

// The benchmark prints figures, and asserts only that each program gave the right answer.

type measure struct {
	wall, cpu           time.Duration
	requests, kilobytes int
}

type bench struct {
	*stage
	kubeconfig string
}

func newBench(t *testing.T) bench {
	t.Helper()
	s := newStage(t)
	// A namespace that is still being emptied would slow the next figures.
	t.Cleanup(func() { s.sh("kubectl delete --raw /apis/apps/v1/namespaces/$NS/deployments >/dev/null; " + quiet) })
	b := bench{s, s.account("bench", "clusterrole/cluster-admin")}
	s.sh("kubectl --kubeconfig bench.kubeconfig get deployments")
	return b
}

const quiet = `until [ -z "$(kubectl get replicasets,pods -o name | head -n 1)" ]; do sleep 2; done; sleep 5`

func idle(prefix string, n int) (documents []string) {
	for i := range n {
		documents = append(documents, deployment(fmt.Sprint(prefix, i), 0))
	}
	return documents
}

// settle returns once a release is ready, and its controllers have had time to go quiet.
func (b bench) settle(targets ...string) {
	b.start(append(targets, "--timeout", "20m")...).exits(0)
	time.Sleep(10 * time.Second)
}

// program is a command line, with its name in the table.
type program struct {
	label, name string
	args        []string
}

func rawList(path string) program {
	return program{"one raw LIST", "kubectl", []string{"get", "--raw", path}}
}

// compare runs programs in a mixed order, so that noise hits them alike, and prints each against the first.
func (b bench) compare(runs int, programs ...program) (base measure) {
	all, random := make([][]measure, len(programs)), rand.New(rand.NewPCG(1, 1))
	for range runs {
		for _, i := range random.Perm(len(programs)) {
			all[i] = append(all[i], b.measureOnce(programs[i].name, programs[i].args...))
		}
	}
	for i, each := range programs {
		row(each.label, mean(all[i]), mean(all[0]))
	}
	return mean(all[0])
}

// measure runs a program several times, and gives the mean.
func (b bench) measure(runs int, name string, args ...string) measure {
	var all []measure
	for range runs {
		all = append(all, b.measureOnce(name, args...))
	}
	return mean(all)
}

func (b bench) measureOnce(name string, args ...string) measure {
	before := len(b.requestsOf("bench"))
	// GNU time reports the program's own peak. The kernel's figure for a child of this test would include the test's.
	command := b.command([]string{"KUBECONFIG=" + b.kubeconfig}, "/usr/bin/time", append([]string{"-f", "%M", "-o", "peak", name}, args...)...)
	start := time.Now()
	must(b.T, command.Run())
	m := measure{wall: time.Since(start), cpu: cpuOf(command.ProcessState)}
	_, err := fmt.Sscan(b.read("peak"), &m.kilobytes)
	must(b.T, err)
	m.requests = len(b.requestsOf("bench")) - before
	return m
}

func cpuOf(state *os.ProcessState) time.Duration { return state.UserTime() + state.SystemTime() }

// mean has the most requests of any run. A median would jump between two values, since the API server collects its
// garbage during about every other large list.
func mean(all []measure) (sum measure) {
	for _, m := range all {
		sum = measure{sum.wall + m.wall, sum.cpu + m.cpu, max(sum.requests, m.requests), sum.kilobytes + m.kilobytes}
	}
	return measure{sum.wall / time.Duration(len(all)), sum.cpu / time.Duration(len(all)), sum.requests, sum.kilobytes / len(all)}
}

func row(name string, m, base measure) {
	fmt.Printf("  %-28s %8.3f s %7.2fx %6d requests %5d MB %7.2f s CPU\n", name, m.wall.Seconds(), float64(m.wall)/float64(base.wall), m.requests, m.kilobytes/1024, m.cpu.Seconds())
}

func TestBenchThousandDeployments(t *testing.T) {
	fmt.Printf("%s/%s, %d cores\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	b := newBench(t)
	file := b.create("all.yaml", idle("app-", 1000))
	b.settle("-f", file)
	list := b.compare(15, rawList("/apis/apps/v1/namespaces/"+b.ns+"/deployments"), program{"kube-await", binary, []string{"-f", file}})
	row("kubectl wait", b.measure(1, "kubectl", "wait", "-f", file, "--for", "condition=Available", "--timeout", "20m"), list)
}

func TestBenchMixedKinds(t *testing.T) {
	b := newBench(t)
	var base measure
	var documents []string
	for _, total := range []int{1000, 10_000} {
		first := len(documents)
		for i := first / 5; i < total/5; i++ {
			name := fmt.Sprint("app-", i)
			documents = append(documents, deployment(name, 0), configMap(name),
				"apiVersion: v1\nkind: Secret\nmetadata: {name: "+name+"}\nstringData: {password: secret-of-"+name+"}\n",
				"apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: "+name+"}\n",
				"apiVersion: v1\nkind: Service\nmetadata: {name: "+name+"}\nspec: {type: ExternalName, externalName: shop.example}\n")
		}
		b.settle("-f", b.create("more.yaml", documents[first:]))
		m := b.measure(5, binary, "-f", b.write("all.yaml", strings.Join(documents, "---\n")))
		if first == 0 {
			base = m
		}
		row(fmt.Sprint(total, " objects"), m, base)
	}
	b.sh("for kind in configmaps secrets services; do kubectl delete --raw /api/v1/namespaces/$NS/$kind >/dev/null; done")
}

func TestBenchThreeAmongThousands(t *testing.T) {
	b := newBench(t)
	b.settle("-f", b.create("others.yaml", idle("other-", 3000)))
	file := b.create("three.yaml", idle("app-", 3))
	b.settle("-f", file)
	b.compare(15, program{"kubectl wait", "kubectl", []string{"wait", "-f", file, "--for", "condition=Available"}}, program{"kube-await", binary, []string{"-f", file}})
}

func TestBenchFromChangeToExit(t *testing.T) {
	b := newBench(t)
	config, err := clientcmd.BuildConfigFromFlags("", os.Getenv("TEST_KUBECONFIG"))
	must(t, err)
	widgets := dynamic.NewForConfigOrDie(config).Resource(schema.GroupVersionResource{Group: "scenarios.example.com", Version: "v1", Resource: "widgets"}).Namespace(b.ns)
	file := b.apply("widget.yaml", widget)
	for _, program := range [][]string{{"kubectl", "wait", "-f", file, "--for", "condition=Ready"}, {binary, "-f", file}} {
		var delays []time.Duration
		for range 15 {
			b.setStatus("widget/first", widgetUnready)
			p := b.spawn([]string{"KUBE_AWAIT_REPORT="}, program[0], program[1:]...)
			time.Sleep(time.Second)
			start := time.Now()
			_, err := widgets.Patch(t.Context(), "first", types.MergePatchType, []byte(`{"status": `+widgetReady+"}"), metav1.PatchOptions{}, "status")
			must(t, err)
			p.exits(0)
			delays = append(delays, time.Since(start))
		}
		slices.Sort(delays)
		fmt.Printf("  %-28s %8.1f ms from sending the change\n", strings.TrimPrefix(program[0], root+"/bin/"), delays[len(delays)/2].Seconds()*1000)
	}
}

func TestBenchRollout(t *testing.T) {
	b := newBench(t)
	var base measure
	for _, pods := range []int{10, 100} {
		m := b.measure(1, binary, "-f", b.apply("web.yaml", deployment(fmt.Sprint("web-", pods), pods)), "--timeout", "20m")
		if pods == 10 {
			base = m
		}
		row(fmt.Sprint(pods, " pods"), m, base)
	}
	// The same process, left waiting beside those pods for a resource that never changes.
	file := b.apply("widget.yaml", widget)
	b.setStatus("widget/first", widgetUnready)
	var spent [2]time.Duration
	for i, idle := range []time.Duration{time.Second, 61 * time.Second} {
		p := b.start("-f", "web.yaml", "-f", file).until("Creating")
		time.Sleep(idle)
		must(t, p.cmd.Process.Signal(syscall.SIGINT))
		spent[i] = cpuOf(p.exits(130).cmd.ProcessState)
	}
	fmt.Printf("  %-28s %8.2f s CPU\n", "a minute with no change", (spent[1] - spent[0]).Seconds())
}
