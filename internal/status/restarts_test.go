package status

import (
	"fmt"
	"strings"
	"testing"
)

func TestARestartIsAWarningEvenIfItsExitIsForgotten(t *testing.T) {
	const running = "state: {running: {startedAt: @20}}"
	for name, c := range map[string]struct {
		generation      int
		container, says string
	}{
		"never restarted":    {1, running, ""},
		"with its exit":      {1, running + ", restartCount: 2, lastState: {terminated: {exitCode: 7, startedAt: @5, finishedAt: @10}}", "exited with code 7, 50s ago"},
		"with no exit":       {1, running + ", restartCount: 2", "restarted 2 times, and is up now. It last started 40s ago"},
		"long ago":           {1, "state: {running: {startedAt: @-900}}, restartCount: 2", ""},
		"perhaps by an edit": {2, running + ", restartCount: 1", ""},
	} {
		pod := podWith("containers: [{name: app}]", "phase: Running, "+isReady+", containerStatuses: [{name: app, ready: true, "+c.container+"}]")
		pod = strings.Replace(pod, "uid: web", fmt.Sprint("uid: web, generation: ", c.generation), 1)
		got, _ := podScene(t, pod).input(t, "").judge(t)
		if got.State != Ready || (len(got.Warnings) == 0) != (c.says == "") || !strings.Contains(fmt.Sprint(got.Warnings), c.says) {
			t.Errorf("%s: got %s with %v", name, brief(got), got.Warnings)
		}
	}
}
