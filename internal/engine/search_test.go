package engine

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/options"
)

func TestAClockThatIsOffLosesNoChange(t *testing.T) {
	now := time.Now().Truncate(time.Second)
	for _, c := range []struct {
		since      config.Moment
		skew, want time.Duration
	}{
		{config.Moment{At: now}, 0, 0},
		{config.Moment{At: now}, -5 * time.Minute, -5 * time.Minute},
		{config.Moment{At: now}, 5 * time.Minute, 0},
		{config.Moment{At: now.Add(4 * time.Minute)}, 5 * time.Minute, 4 * time.Minute},
		{config.Moment{Ago: time.Minute}, 5 * time.Minute, 4 * time.Minute},
	} {
		if got, err := byClustersClock(c.since, now, c.skew); err != nil || got.Sub(now) != c.want-time.Second {
			t.Errorf("%+v: got %v, %v", c, got.Sub(now), err)
		}
	}
	if _, err := byClustersClock(config.Moment{At: now.Add(10 * time.Minute)}, now, 0); err == nil {
		t.Error("a time in the future is taken")
	}
}

func TestASearchNeedsANamespace(t *testing.T) {
	o := options.Defaults()
	o.Images = []string{"web:1"}
	if _, err := placeOf(Request{Settings: o}, ""); err == nil {
		t.Error("it falls back to the namespace default")
	}
	if place, err := placeOf(Request{Settings: o}, "shop"); err != nil || place.Only() != "shop" {
		t.Errorf("got %v, %v", place, err)
	}
}

func TestAnExclusionThatMatchesNothingIsAWarning(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFake()
		f.put(0, configMap("settings"))
		got := f.want(t, result.Success, 0, "--exclude pod/web,pod/wbe", "ConfigMap/settings", "Pod/web")
		if len(got.Warnings) != 1 || !strings.Contains(got.Warnings[0].Message, "pod/wbe") {
			t.Errorf("got %+v", got.Warnings)
		}
	})
}
