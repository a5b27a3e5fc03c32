package engine

import (
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/internal/command/stop"
	"github.com/kubeawait/kube-await/internal/target"
)

func TestWhatAScriptsProcessesSayOfARevision(t *testing.T) {
	shop, began := types.NamespacedName{Namespace: "live", Name: "shop"}, time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)
	shell := stop.Process{PID: 1, Name: "bash", Role: stop.Shell}
	sleep := func(pid int32) stop.Process { return stop.Process{PID: pid, Name: "sleep", Role: stop.Utility} }
	for name, c := range map[string]struct {
		after []stop.Process
		want  target.Authorship
	}{
		"it is in the same step":   {[]stop.Process{shell, sleep(2)}, target.Foreign},
		"it is in another step":    {[]stop.Process{shell, sleep(4)}, target.Unseen},
		"it has just ended":        {nil, target.Unseen},
		"it runs an unknown tool":  {[]stop.Process{shell, {PID: 3, Name: "builder"}}, target.Possible},
		"it runs Helm on the shop": {[]stop.Process{shell, {PID: 3, Role: stop.HelmDeploy, Namespace: "live", Release: "shop"}}, target.Seen},
	} {
		sightings, noticed := helmSightings{byRelease: map[types.NamespacedName]time.Time{}}, began.Add(time.Second)
		sightings.sample([]stop.Process{shell, sleep(2)}, began.Add(-time.Second))
		sightings.sample(c.after, noticed)
		if got := sightings.authorship(shop, began, noticed); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}
