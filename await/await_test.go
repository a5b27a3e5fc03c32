package await_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"

	"github.com/kubeawait/kube-await/await"
)

var snapshot = await.Snapshot("testdata/cluster.yaml")

// Cake is a typed custom resource.
type Cake struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
}

func (c *Cake) DeepCopyObject() runtime.Object { return &Cake{c.TypeMeta, *c.DeepCopy()} }

func TestWait(t *testing.T) {
	cakes := runtime.NewScheme()
	cakes.AddKnownTypes(schema.GroupVersion{Group: "bakery.example", Version: "v1"}, &Cake{})
	cake := &Cake{ObjectMeta: metav1.ObjectMeta{Name: "sponge"}}
	pods := &corev1.PodList{Items: []corev1.Pod{{ObjectMeta: metav1.ObjectMeta{Name: "web"}}}}
	const migrate, sponge = "{apiVersion: batch/v1, kind: Job, metadata: {name: migrate}}", "{apiVersion: bakery.example/v1, kind: Cake, metadata: {name: sponge}}"
	for name, c := range map[string]struct {
		options []await.Option
		code    await.ExitCode
		says    string
	}{
		"a name":                   {[]await.Option{snapshot, await.Resources("job/migrate")}, await.Success, "1 resource ready"},
		"a selector":               {[]await.Option{snapshot, await.Selector("app=web")}, await.Failure, "InvalidImageName"},
		"an exclusion":             {[]await.Option{snapshot, await.Exclude("pod")}, await.Success, "2 resources ready"},
		"a list":                   {[]await.Option{snapshot, await.Objects(pods)}, await.Failure, "Pod shop/web: InvalidImageName"},
		"a scheme":                 {[]await.Option{snapshot, await.Objects(cake), await.Scheme(cakes)}, await.Success, "1 resource ready"},
		"two readers":              {[]await.Option{snapshot, await.ManifestsFrom(strings.NewReader(migrate)), await.ManifestsFrom(strings.NewReader(sponge))}, await.Success, "2 resources ready"},
		"what is not there":        {[]await.Option{snapshot, await.Resources("job/seed")}, await.TimedOut, "NotFound"},
		"no scheme":                {[]await.Option{snapshot, await.Objects(cake)}, await.BadInput, "*await_test.Cake is not known"},
		"a nil object":             {[]await.Option{snapshot, await.Objects(pods, (*batchv1.Job)(nil))}, await.BadInput, "object 2 of Objects at await_test.go"},
		"an object with no name":   {[]await.Option{snapshot, await.Objects(&batchv1.Job{})}, await.BadInput, "name"},
		"no target":                {nil, await.BadInput, "nothing to wait for"},
		"a negative timeout":       {[]await.Option{snapshot, await.Timeout(-time.Second)}, await.BadInput, `timeout: "-1s" is not a duration`},
		"a goal that is none":      {[]await.Option{snapshot, await.For("done")}, await.BadInput, `for: "done" is not a goal`},
		"no config":                {[]await.Option{await.Resources("job/migrate"), nil}, await.NoAccess, "rest.Config is nil"},
		"bad input, and no config": {[]await.Option{await.Manifests("nonesuch.yaml")}, await.BadInput, "nonesuch.yaml"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got, err := await.Wait(t.Context(), nil, c.options...)
			if got.ExitCode != c.code || !strings.Contains(await.Explain(got), c.says) {
				t.Errorf("exit code %d, want %d with %q:\n%s", got.ExitCode, c.code, c.says, await.Explain(got))
			}
			failure, failed := errors.AsType[*await.Error](err)
			if failed != (c.code != await.Success) || failed && (failure.Result != got || err.Error() != await.Explain(got)) {
				t.Errorf("the error is %#v", err)
			}
		})
	}
}

func TestObjectsAreNotChanged(t *testing.T) {
	job := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "batch/v1", "kind": "Job", "metadata": map[string]any{"name": "migrate"}}}
	typed := &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Name: "migrate"}}
	before := []runtime.Object{job.DeepCopy(), typed.DeepCopy()}
	if _, err := await.Wait(t.Context(), nil, snapshot, await.Objects(job, typed)); err != nil || !reflect.DeepEqual(before, []runtime.Object{job, typed}) {
		t.Errorf("got %v, %v and %v", err, job, typed)
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	silent := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		cancel()
		<-request.Context().Done()
	}))
	defer silent.Close()
	got, err := await.Wait(ctx, &rest.Config{Host: silent.URL}, await.Resources("deploy/web"))
	if got.ExitCode != await.Cancelled || !errors.Is(err, context.Canceled) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestReportsAndLog(t *testing.T) {
	var log strings.Builder
	got, _ := await.Wait(t.Context(), nil, snapshot, await.Log(&log))
	if !strings.Contains(log.String(), "Judging the snapshot") {
		t.Errorf("the log is %q", log.String())
	}
	for want, write := range map[string]func(io.Writer, *await.Result) error{
		`"reason": "InvalidImageName"`: await.WriteJSON, `failures="1"`: await.WriteJUnit, "InvalidImageName": await.WriteMarkdown,
	} {
		var report strings.Builder
		if err := write(&report, got); err != nil || !strings.Contains(report.String(), want) {
			t.Errorf("a report lacks %s: %s, %v", want, report.String(), err)
		}
	}
}

func TestErrorsWorkWithErrorsIsAndAPIErrors(t *testing.T) {
	refusing := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) }))
	defer refusing.Close()
	if _, err := await.Wait(t.Context(), &rest.Config{Host: refusing.URL}, await.Resources("deploy/web")); !errors.Is(err, await.ErrNoAccess) || !apierrors.IsUnauthorized(err) {
		t.Errorf("a refusal gives %v", err)
	}
	if _, err := await.Wait(t.Context(), nil, snapshot); !errors.Is(err, await.ErrFailed) || errors.Is(err, await.ErrTimedOut) {
		t.Errorf("a failure gives %v", err)
	}
}

func TestManifestsFromServesTwoWaits(t *testing.T) {
	migrate := await.ManifestsFrom(strings.NewReader("{apiVersion: batch/v1, kind: Job, metadata: {name: migrate}}"))
	for range 2 {
		if got, err := await.Wait(t.Context(), nil, snapshot, migrate); err != nil || len(got.Resources) != 1 {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}
