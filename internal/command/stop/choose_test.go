package stop

import (
	"maps"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/internal/object"
)

var (
	shop    = types.NamespacedName{Namespace: "live", Name: "shop"}
	web     = object.Key{Kind: object.Deployment, Namespace: "live", Name: "web"}
	migrate = object.Key{Kind: object.Job, Namespace: "live", Name: "migrate"}
)

func situation(occasion Occasion, failed object.Key, progress HelmProgress) Situation {
	return Situation{
		Occasion: occasion, Failed: []Failed{{Key: failed, Labels: map[string]string{"app": "web"}, Release: shop}},
		Releases: map[types.NamespacedName]HelmProgress{shop: progress},
		KindsOf: func(word string) []object.Kind {
			return map[string][]object.Kind{"deploy": {object.Deployment}, "job": {object.Job}}[word]
		},
	}
}

func TestWhichHelmIsStopped(t *testing.T) {
	plain := Process{PID: 1, Role: HelmDeploy, Namespace: "live", Release: "shop"}
	atomic, noHooks, other, elsewhere := plain, plain, plain, plain
	atomic.RollsBack, noHooks.RollsBack, noHooks.SkipsHooks, other.Release, elsewhere.Namespace = true, true, true, "other", ""
	rollingBack := Process{PID: 1, Role: HelmUninterruptible, Namespace: "live", Release: "shop"}
	waiting := HelmProgress{Phase: Applied, Awaits: []object.Key{web}}
	beforeHook := HelmProgress{Phase: Applied, Awaits: []object.Key{web}, HasHooksLeft: true}
	inPreHook := HelmProgress{Phase: InPreHook, Awaits: []object.Key{migrate}}

	for name, c := range map[string]struct {
		helm     Process
		progress HelmProgress
		failed   object.Key
		// want holds the action on a failure, at the deadline, and on a cancel.
		want [3]Action
	}{
		"waits":                           {plain, waiting, web, [3]Action{Terminate, Terminate, Terminate}},
		"waits before a hook":             {plain, beforeHook, web, [3]Action{Terminate, Terminate, Terminate}},
		"waits for its pre-hook":          {plain, inPreHook, migrate, [3]Action{Terminate, Terminate, Terminate}},
		"has not applied what failed":     {plain, inPreHook, web, [3]Action{Leave, Terminate, Terminate}},
		"waits for something else":        {plain, waiting, migrate, [3]Action{Leave, Terminate, Terminate}},
		"applies":                         {plain, HelmProgress{Phase: Applying}, web, [3]Action{Leave, Leave, Terminate}},
		"renders":                         {plain, HelmProgress{Phase: NotBegun}, web, [3]Action{Leave, Leave, Kill}},
		"cannot be read":                  {plain, HelmProgress{}, web, [3]Action{Terminate, Terminate, Terminate}},
		"deploys another release":         {other, waiting, web, [3]Action{Leave, Terminate, Terminate}},
		"deploys to another cluster":      {elsewhere, waiting, web, [3]Action{Leave, Terminate, Terminate}},
		"atomic, waits":                   {atomic, waiting, web, [3]Action{Terminate, Terminate, Terminate}},
		"atomic, waits before a hook":     {atomic, beforeHook, web, [3]Action{Spare, Spare, Spare}},
		"atomic, runs no hooks":           {noHooks, beforeHook, web, [3]Action{Terminate, Terminate, Terminate}},
		"atomic, waits for its pre-hook":  {atomic, inPreHook, migrate, [3]Action{Spare, Spare, Spare}},
		"atomic, applies":                 {atomic, HelmProgress{Phase: Applying}, web, [3]Action{Leave, Leave, Leave}},
		"atomic, cannot be read":          {atomic, HelmProgress{}, web, [3]Action{Spare, Spare, Spare}},
		"atomic, rolls back":              {atomic, HelmProgress{Phase: RollingBack}, web, [3]Action{Leave, Leave, Leave}},
		"helm rollback or helm uninstall": {rollingBack, waiting, web, [3]Action{Leave, Leave, Leave}},
	} {
		var got [3]Action
		for occasion := Failure; occasion <= Cancel; occasion++ {
			got[occasion] = Choose([]Process{c.helm}, situation(occasion, c.failed, c.progress))[1]
		}
		if got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestWhichKubectlIsStopped(t *testing.T) {
	for awaited, namesWeb := range map[Awaited]bool{
		{Kind: "deploy", Namespace: "live", Name: "web"}:         true,
		{Kind: "deploy", Namespace: "live"}:                      true,
		{Kind: "deploy", Selector: "app=web"}:                    true,
		{Kind: "deploy", Namespace: "live", Selector: "app=api"}: false,
		{Kind: "deploy", Namespace: "live", Selector: "in in"}:   false,
		{Kind: "deploy", Namespace: "live", Name: "api"}:         false,
		{Kind: "deploy", Namespace: "test", Name: "web"}:         false,
		{Kind: "job", Namespace: "live", Name: "web"}:            false,
	} {
		waiter := []Process{{PID: 1, Role: KubectlWait, Awaits: []Awaited{awaited}}}
		if got := Choose(waiter, situation(Failure, web, HelmProgress{}))[1]; (got == Terminate) != namesWeb {
			t.Errorf("%+v on a failure: got %v", awaited, got)
		}
		if got := Choose(waiter, situation(Deadline, web, HelmProgress{}))[1]; got != Terminate {
			t.Errorf("%+v at the deadline: got %v", awaited, got)
		}
	}
}

func TestWhatIsAroundHelm(t *testing.T) {
	// sh -c 'helmfile apply | tee log | while read …'
	processes := []Process{
		{PID: 1, Role: Shell}, {PID: 2, Parent: 1, Role: Other}, {PID: 3, Parent: 1, Role: Utility}, {PID: 4, Parent: 1, Role: Shell},
		{PID: 5, Parent: 2, Role: HelmDeploy, Namespace: "live", Release: "shop"},
	}
	for occasion, want := range map[Occasion]map[int32]Action{
		Failure: {5: Terminate}, Deadline: {5: Terminate}, Cancel: {1: Terminate, 5: Terminate},
	} {
		if got := Choose(processes, situation(occasion, web, HelmProgress{Phase: Applied, Awaits: []object.Key{web}})); !maps.Equal(got, want) {
			t.Errorf("occasion %d: got %v, want %v", occasion, got, want)
		}
	}
}

func TestEscalation(t *testing.T) {
	const never, hour = -1, 3600
	type helm struct{ from, to int }
	for name, c := range map[string]struct {
		occasion Occasion
		helms    []helm
		// These are the first seconds at which each action comes.
		terminate, kill, spare int
	}{
		"before the deadline":              {Failure, nil, never, never, never},
		"a script":                         {Deadline, nil, 30, 60, never},
		"Helm rolls back for 200 s":        {Deadline, []helm{{0, 200}}, 229, 259, never},
		"and then the script does":         {Deadline, []helm{{0, 10}, {20, 100}}, 100, 130, never},
		"a trap rolls back":                {Deadline, []helm{{31, 100}}, 30, 100, never},
		"Helm hangs":                       {Deadline, []helm{{0, hour}}, 449, 479, never},
		"a cancel":                         {Cancel, nil, 0, 5, never},
		"a cancel that Helm answers":       {Cancel, []helm{{0, 2}}, 2, 5, never},
		"a cancel that Helm has to ignore": {Cancel, []helm{{0, hour}}, never, never, 5},
	} {
		escalation, first := Escalation{Grace: 30 * time.Second}, map[Action]int{Terminate: never, Kill: never, Spare: never}
		for second := range 600 {
			processes := []Process{{PID: 1, Role: Shell}}
			for i, each := range c.helms {
				if each.from <= second && second < each.to {
					processes = append(processes, Process{PID: int32(i + 2), Role: HelmUninterruptible, Timeout: time.Minute})
				}
			}
			if action := escalation.Next(processes, c.occasion, time.Unix(int64(second), 0)); first[action] == never {
				first[action] = second
			}
		}
		if want := (map[Action]int{Terminate: c.terminate, Kill: c.kill, Spare: c.spare}); !maps.Equal(first, want) {
			t.Errorf("%s: got %v, want %v", name, first, want)
		}
	}
}
