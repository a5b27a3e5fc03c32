//nolint:staticcheck // Each way to spell a field is a part of the API.
package await_test

import (
	"context"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"

	"github.com/kubeawait/kube-await/await"
	"github.com/kubeawait/kube-await/await/awaittest"
)

// This file uses all of the API of the release c03de1a, each part with its exact type, so that the compiler refuses a break.
// Only ever add to it.
var (
	_ = []func(...string) await.Option{
		await.Manifests, await.Kustomize, await.Resources, await.HelmRelease, await.Values, await.Exclude,
		await.For, await.Probe, await.FailOn, await.Tolerate, await.IgnoreFields, await.Rules,
	}
	_ = []func(io.Reader) await.Option{await.ManifestsFrom}
	_ = []func(...runtime.Object) await.Option{await.Objects}
	_ = []func(*runtime.Scheme) await.Option{await.Scheme}
	_ = []func(bool) await.Option{
		await.All, await.AllNamespaces, await.FailFast, await.WaitForJobs, await.WaitForAddress, await.WaitForSync,
		await.WaitForOldPods, await.FollowChildren, await.JobLogs,
	}
	_ = []func(string) await.Option{
		await.FieldSelector, await.Selector, await.Chart, await.Namespace, await.Strategy, await.Revision,
		await.Snapshot,
	}
	_                             = []func(time.Duration) await.Option{await.Timeout, await.Grace, await.StableFor}
	_                             = []func(int) await.Option{await.LogLines}
	_                             = []func(io.Writer) await.Option{await.Log}
	_                             = []func(*await.Result) string{await.Explain}
	_                             = []func(io.Writer, *await.Result) error{await.WriteJSON, await.WriteJUnit, await.WriteMarkdown}
	_                             = []func(context.Context, *rest.Config, ...await.Option) (*await.Result, error){await.Wait}
	_                             = []func(testing.TB, *rest.Config, ...await.Option) *await.Result{awaittest.Wait}
	_ interface{ Unwrap() error } = &await.Error{Result: new(await.Result)}
)

func TestReleasedFieldsAndMethods(t *testing.T) {
	var (
		r        await.Result
		resource await.Resource
		warning  await.Warning
	)
	allocate(&resource.Parent)
	allocate(&resource.Previous)
	previous, evidence := resource.Previous, resource.Evidence
	previous.Images = slices.Grow(previous.Images, 1)[:1]
	change := previous.Images[0]
	_ = []string{
		r.Goal, r.Error, r.Revision, r.Cluster, r.Namespace, r.ErrorAt.File, r.ErrorAt.Position(), r.ExitCode.Outcome(),
		resource.APIVersion, resource.Kind, resource.Namespace, resource.Name, resource.Message, resource.Hint, resource.File, resource.Field,
		resource.Address, resource.Progress, resource.String(), resource.Position(), resource.Path.String(), evidence.Container,
		resource.Parent.APIVersion, resource.Parent.Kind, resource.Parent.Namespace, resource.Parent.Name,
		change.Container, change.From, change.To, warning.Message, warning.Location.File, warning.Position(),
	}
	_ = [][]string{r.Notes, r.Images, resource.Notes, evidence.Pods, evidence.Logs, evidence.Events, previous.Fields}
	_ = []int{resource.Line, resource.Location.Line, resource.Pods, resource.FaultyPods, previous.ReadyPods, warning.Line, len(resource.Path)}
	_ = []bool{r.OutputFailed, resource.OnDisk, resource.Hook}
	_, _, _, _ = []float64{resource.Seconds, resource.Appeared}, []time.Duration{r.Elapsed}, []*int32{evidence.ExitCode}, [][]map[string]any{r.Dump}
	_, _ = [][]await.Resource{r.Resources, r.Children, r.In(resource.State)}, [][]await.Warning{r.Warnings, resource.Warnings}
	_, _ = []await.Reason{resource.Reason, warning.Reason, "CrashLoop"}, []await.Evidence{evidence}

	got := fmt.Sprintf("%d %s", []await.ExitCode{await.Success, await.Failure, await.BadInput, await.TimedOut, await.NoAccess, await.Cancelled},
		[]await.State{await.Ready, await.Failed, await.Pending, await.Skipped})
	if want := "[0 1 2 3 4 130] [ready failed pending skipped]"; got != want {
		t.Errorf("the constants are %s, and were %s", got, want)
	}
}

func allocate[T any](pointer **T) { *pointer = new(T) }

func TestImportingThePackageBringsInNoCloudSDK(t *testing.T) {
	packages, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()
	if err != nil || strings.Contains(string(packages), "/aws/") {
		t.Errorf("got %v in:\n%s", err, packages)
	}
}
