package status

import (
	"strings"
	"testing"

	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/options"
)

func TestSeveralGoalsAreReachedInTurn(t *testing.T) {
	const goals = "--for jsonpath={.status.phase}=Baking --for create --for jsonpath={.status.phase}=Ready"
	var history History
	for i, step := range []struct {
		phase string
		want  State
	}{{"Ready", Pending}, {"Baking", Pending}, {"Cooling", Pending}, {"Ready", Ready}} {
		in := only(t, cakeIn(step.phase, "Small"), goals)
		in.History = history
		var got Verdict
		if got, history = in.judge(t); got.State != step.want {
			t.Fatalf("step %d, %s: got %+v", i, step.phase, got)
		}
	}
}

func TestReadyAmongSeveralGoals(t *testing.T) {
	for _, c := range []struct {
		phase, size string
		want        State
	}{{"Ready", "Large", Ready}, {"Ready", "Small", Pending}, {"Pending", "Large", Pending}} {
		// Readiness can be lost again, so the verdict is never final.
		if got, _ := only(t, cakeIn(c.phase, c.size), "--for ready --for jsonpath={.status.size}=Large").judge(t); got.State != c.want || got.Final {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestCreateAmongSeveralGoalsAwaitsArrival(t *testing.T) {
	for goals, verdict := range map[string]string{
		"--for condition=Ready --for create": "NotFound transient", "--for condition=Ready --for condition=Iced": "NotFound recoverable",
	} {
		in := only(t, cakeIn("Ready", "Small"), goals)
		in.Live = nil
		want(t, in, verdict)
	}
}

func TestAGoalBesideReadyNeedsTheObjectRead(t *testing.T) {
	for goals, enough := range map[string]bool{"--for ready": true, "--for ready --for jsonpath={.data.mode}=live": false} {
		o, err := options.Parse(strings.Fields("cm/settings "+goals), func(string) string { return "" }, func(string) string { return "" })
		if err != nil || New(o).ExistenceIsEnough(object.ConfigMap, false, nil) != enough {
			t.Errorf("%s: want %t, %v", goals, enough, err)
		}
	}
}

func cakeIn(phase, size string) string {
	return "{apiVersion: bakery.example/v1, kind: Cake, metadata: {name: a}, status: {phase: " + phase + ", size: " + size + "}}"
}
