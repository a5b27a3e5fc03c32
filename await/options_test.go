package await

import (
	"fmt"
	"testing"
	"time"

	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/engine"
	"github.com/kubeawait/kube-await/internal/options"
)

func TestEachOptionSetsItsOwnSetting(t *testing.T) {
	r := request{Request: engine.Request{Settings: options.Defaults()}}
	for _, option := range []Option{
		Kustomize("live"), All(true), AllNamespaces(true), FieldSelector("a=b"), Selector("c=d"), HelmRelease("shop"), Chart("chart"), Values("live.yaml"),
		Strategy("legacy"), FailFast(false), Timeout(time.Hour), Grace(time.Minute), StableFor(time.Second), WaitForJobs(false), WaitForAddress(true),
		WaitForSync(true), WaitForOldPods(true), Probe("service/web"), FollowChildren(false), Revision("7"), FailOn("StaleConfig=5s"), Tolerate("CrashLoop"),
		Rules("rules.yaml"), LogLines(5), JobLogs(true), Exclude("job"), Namespace("shop"), For("exists"), Resources("deploy/web"), Snapshot("dump.yaml"),
		Image("web:1"), ChangedSince(time.Unix(5, 0).UTC()),
	} {
		option(&r)
	}
	want := &config.Settings{
		Manifests: []string{"live"}, Kustomizations: []string{"live"}, All: true, AllNamespaces: true, FieldSelector: "a=b", Selector: "c=d",
		HelmReleases: []string{"shop"}, Chart: config.Chart{Chart: "chart", Values: []string{"live.yaml"}}, Strategy: config.Legacy,
		Timeout: time.Hour, Grace: time.Minute, StableFor: time.Second, WaitForAddress: true, WaitForSync: true, WaitForOldPods: true,
		Probes: []config.Probe{{Name: "service/web", Service: "web", Path: "/"}}, Revision: "7", FailOn: config.FailOn{"StaleConfig": 5 * time.Second},
		Tolerate: []string{"CrashLoop"}, Rules: []string{"rules.yaml"}, LogLines: 5, JobLogs: true, Exclude: []string{"job"}, Namespace: "shop", Namespaces: []string{"shop"},
		Images: []string{"web:1"}, ChangedSince: config.Moment{At: time.Unix(5, 0).UTC()},
		Goal: config.Goal{Type: config.Exists}, Resources: []string{"deploy/web"}, Snapshot: "dump.yaml", Reports: map[string]string{}, Given: r.Settings.Given,
	}
	if r.Mistake != nil || fmt.Sprintf("%+v", r.Settings) != fmt.Sprintf("%+v", want) {
		t.Errorf("got %+v, %v\nwant %+v", r.Settings, r.Mistake, want)
	}
}
