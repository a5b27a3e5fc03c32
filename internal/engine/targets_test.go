package engine

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/options"
	"github.com/kubeawait/kube-await/internal/redact"
)

func names(resources []result.Resource) (all []string) {
	for _, each := range resources {
		all = append(all, each.Name)
	}
	return all
}

func wantNames(t *testing.T, resources []result.Resource, want ...string) {
	t.Helper()
	if got := names(resources); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func wantReason(t *testing.T, got *result.Result, want result.Reason) {
	t.Helper()
	if failed := got.In(result.Failed); len(failed) != 1 || failed[0].Reason != want {
		t.Errorf("the failed resources are %+v, want one with %s", failed, want)
	}
}

func TestDeployments(t *testing.T) {
	play(t, map[string]func(*testing.T, *fake){
		"it is ready when its status and its pod are": func(t *testing.T, f *fake) {
			f.put(0, deployment("web", 0, waiting("web-1", "ContainerCreating", ""))...)
			f.put(7, deployment("web", 1, serving("web-1"))...)
			f.want(t, result.Success, 7, "", "Deployment/web")
		},
		"its pod's fault fails it, and names the pod": func(t *testing.T, f *fake) {
			f.put(0, deployment("web", 0, waiting("web-1", "ErrImagePull", noTag))...)
			got := f.want(t, result.Failure, 30, "", "Deployment/web")
			wantReason(t, got, result.ImageNotFound)
			if pods := got.Resources[0].Evidence.Pods; !slices.Equal(pods, []string{"web-1"}) {
				t.Errorf("the pods are %q", pods)
			}
		},
		"a status that is ahead of its pods does not pass": func(t *testing.T, f *fake) {
			f.put(0, deployment("web", 1, waiting("web-1", "InvalidImageName", ""))...)
			f.lag["Pod"] = 5 * time.Second
			f.want(t, result.Failure, 5, "", "Deployment/web")
		},
		"pods that are never listed are lost contact": func(t *testing.T, f *fake) {
			f.put(0, deployment("web", 1, serving("web-1"))...)
			f.lag["Pod"] = time.Hour
			f.want(t, result.NoAccess, 24, "--timeout 20", "Deployment/web")
		},
		"many share their watches": func(t *testing.T, f *fake) {
			var targets []string
			for i := range 20 {
				name := fmt.Sprint("web", i)
				targets = append(targets, "Deployment/"+name)
				f.put(0, deployment(name, 1, serving(name+"-1"))...)
			}
			if f.want(t, result.Success, 0, "", targets...); len(f.watchers) != 3 {
				t.Errorf("it opened %v", slices.Collect(maps.Keys(f.watchers)))
			}
		},
	})
}

func TestDeletions(t *testing.T) {
	play(t, map[string]func(*testing.T, *fake){
		"a deletion includes the pods": func(t *testing.T, f *fake) {
			web := deployment("web", 1, serving("web-1"))
			f.put(0, web...)
			f.remove(3, web[:2]...)
			f.remove(9, web[2])
			f.want(t, result.Success, 9, "--for deleted", "Deployment/web")
		},
		"what nothing deletes times out": func(t *testing.T, f *fake) {
			f.put(0, widget("db", "True"))
			f.want(t, result.Timeout, 20, "--for deleted --timeout 20", "Widget/db")
		},
		"what is unread is not deleted": func(t *testing.T, f *fake) {
			f.lag["db"] = 8 * time.Second
			f.want(t, result.Success, 8, "--for deleted", "Widget/db")
		},
		"a target that is deleted during the wait fails": func(t *testing.T, f *fake) {
			f.put(0, widget("db", "False"))
			f.remove(5, widget("db", ""))
			wantReason(t, f.want(t, result.Failure, 35, "", "Widget/db"), result.NotFound)
		},
	})
}

func TestRefusals(t *testing.T) {
	play(t, map[string]func(*testing.T, *fake){
		"a refused target ends the run, and names the grant": func(t *testing.T, f *fake) {
			f.refused = []object.Kind{widgetKind}
			if got := f.want(t, result.NoAccess, 0, "", "Widget/db"); !strings.Contains(got.Error, "Grant get, list and watch on widgets.a.example") {
				t.Errorf("the error is %q", got.Error)
			}
		},
		"so does a custom one with no status subresource, which may have a status all the same": func(t *testing.T, f *fake) {
			f.refused, f.noSubresource = []object.Kind{widgetKind}, widgetKind
			f.put(0, serving("web"))
			f.want(t, result.NoAccess, 0, "", "Widget/db", "Pod/web")
			f.want(t, result.Success, 0, "--exclude widget", "Widget/db", "Pod/web")
		},
		"one with no status is skipped": func(t *testing.T, f *fake) {
			f.refused = []object.Kind{object.ConfigMap}
			f.put(0, widget("db", "True"))
			wantNames(t, f.want(t, result.Success, 0, "", "ConfigMap/settings", "Widget/db").In(result.Skipped), "settings")
		},
		"but not if nothing else was read": func(t *testing.T, f *fake) {
			f.refused = []object.Kind{object.ConfigMap}
			f.want(t, result.NoAccess, 0, "", "ConfigMap/settings")
		},
		"nor in a wait for deletion": func(t *testing.T, f *fake) {
			f.refused = []object.Kind{object.ConfigMap}
			f.want(t, result.NoAccess, 0, "--for deleted", "ConfigMap/settings", "Widget/db")
		},
		"refused pods leave the status to go by, with a note": func(t *testing.T, f *fake) {
			f.refused = []object.Kind{object.Pod}
			f.put(0, deployment("web", 1, serving("web-1"))...)
			if notes := f.want(t, result.Success, 0, "", "Deployment/web").Notes; len(notes) != 1 || !strings.Contains(notes[0], "Grant list and watch on pods") {
				t.Errorf("the notes are %q", notes)
			}
		},
		"a refused selection is not an empty one": func(t *testing.T, f *fake) {
			f.refused = []object.Kind{widgetKind}
			f.want(t, result.NoAccess, 0, "--for deleted --resources widgets")
		},
		"a selection's refusals are each named once, though they come apart": func(t *testing.T, f *fake) {
			f.refused = []object.Kind{object.Deployment, object.Pod, widgetKind}
			f.lag["Deployment"], f.lag["Widget"] = 600*time.Millisecond, 300*time.Millisecond
			got := f.want(t, result.NoAccess, 0, "--resources deployments,pods,widgets")
			for _, resource := range []string{"deployments", "pods", "widgets"} {
				if strings.Count(got.Error, "list "+resource) != 1 {
					t.Errorf("%s is not named once in %q", resource, got.Error)
				}
			}
		},
		"a list that does not answer does not hold a refusal back": func(t *testing.T, f *fake) {
			f.refused, f.lag["Pod"] = []object.Kind{widgetKind}, time.Hour
			if got := f.want(t, result.NoAccess, 1, "--resources pods,widgets"); !strings.Contains(got.Error, "list widgets") {
				t.Errorf("the error is %q", got.Error)
			}
		},
	})
}

func TestChangingTargets(t *testing.T) {
	play(t, map[string]func(*testing.T, *fake){
		"an object joins its selection": func(t *testing.T, f *fake) {
			f.put(0, widget("a", "False"))
			f.put(2, widget("b", "False"))
			f.put(4, widget("a", "True"))
			f.put(9, widget("b", "True"))
			wantNames(t, f.want(t, result.Success, 9, "--resources widgets").Resources, "a", "b")
		},
		"a ready member leaves quietly": func(t *testing.T, f *fake) {
			f.put(0, widget("a", "True"), widget("b", "False"))
			f.remove(2, widget("a", ""))
			f.put(4, widget("b", "True"))
			wantNames(t, f.want(t, result.Success, 4, "--resources widgets").Resources, "b")
		},
		"an unready one does not": func(t *testing.T, f *fake) {
			f.put(0, widget("a", "True"), widget("b", "False"))
			f.remove(2, widget("b", ""))
			wantReason(t, f.want(t, result.Failure, 32, "--resources widgets"), result.NotFound)
		},
		"an empty selection is no success": func(t *testing.T, f *fake) {
			f.put(0, labelled(widget("a", "True"), "other"))
			wantReason(t, f.want(t, result.Failure, 30, "--resources widgets -l app=shop"), result.NotFound)
		},
		"an unread one holds the others back": func(t *testing.T, f *fake) {
			f.put(0, serving("web"), widget("a", "True"))
			f.lag["Widget"] = 6 * time.Second
			f.want(t, result.Success, 6, "--resources widgets", "Pod/web")
		},
		"one that is never read is lost contact": func(t *testing.T, f *fake) {
			f.lag["Widget"] = time.Hour
			f.want(t, result.NoAccess, 14, "--resources widgets --for deleted --timeout 10")
		},
		"a selector narrows named objects": func(t *testing.T, f *fake) {
			f.put(0, labelled(widget("a", "True"), "shop"), widget("b", "False"))
			wantNames(t, f.want(t, result.Success, 0, "--resources widget/a,widget/b -l app=shop").Resources, "a")
		},
		"an object that is named twice is one target": func(t *testing.T, f *fake) {
			f.put(0, widget("a", "True"), configMap("b"))
			wantNames(t, f.want(t, result.Success, 0, "--resources widgets,widget/a --exclude configmap", "Widget/a", "ConfigMap/b").Resources, "a")
		},
		"a kind may arrive during the wait": func(t *testing.T, f *fake) {
			f.served = []object.Kind{object.Pod}
			f.at(5, func() { f.served = append(f.served, widgetKind) })
			f.put(5, widget("a", "True"))
			wantNames(t, f.want(t, result.Success, 6, "--resources widget/a").Resources, "a")
		},
		"one that never does fails": func(t *testing.T, f *fake) {
			wantReason(t, f.want(t, result.Failure, 30, "", "Gadget/a"), result.UnknownKind)
		},
		"a state that is gone at once still reaches a goal of kubectl's": func(t *testing.T, f *fake) {
			f.put(0, widget("a", "False"))
			f.put(3, widget("a", "True"), widget("a", "False"))
			f.want(t, result.Success, 3, "--for condition=Ready", "Widget/a")
		},
	})
}

func TestAChainOfChildrenIsFollowedToItsEnd(t *testing.T) {
	t.Chdir(t.TempDir())
	var dump strings.Builder
	for i := range 80 {
		fmt.Fprintf(&dump, "---\n{apiVersion: a.example/v1, kind: Link, metadata: {name: l%d}, spec: {next: l%d}, status: {ok: %t}}\n", i, i+1, i < 79)
	}
	const rule = `{apiVersion: a.example/v1, kind: Link, current: status.ok, children: "[{'group': 'a.example', 'kind': 'Link', 'name': spec.next}]"}`
	if err := os.WriteFile("rules.yaml", []byte(rule), 0o600); err != nil {
		t.Fatal(err)
	}
	o := options.Defaults()
	o.Snapshot, o.Rules, o.Resources = "-", []string{"rules.yaml"}, []string{"link/l0"}
	got, _ := Run(t.Context(), Request{Settings: o, Stdin: strings.NewReader(dump.String()), Filter: &redact.Filter{}, Observer: newFake(), Start: time.Now()})
	if got.ExitCode != result.Timeout || len(got.Resources[0].Path) != 80 {
		t.Errorf("got %+v", got.Resources)
	}
}
