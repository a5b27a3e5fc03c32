//go:build e2e

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kubeawait/kube-await/await/result"
)

func TestADumpGivesTheSameExplanation(t *testing.T) {
	const secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {password: hunter2-hunter2}\n"
	for name, c := range map[string]struct{ applied, absent string }{
		"a crash":             {applied: job("migrate", "echo no login with hunter2-hunter2; exit 1")},
		"a missing tag":       {applied: strings.Replace(deployment("web", 1), ":1.37", ":0.0", 1)},
		"what is not applied": {applied: configMap("settings"), absent: deployment("web", 1)},
	} {
		t.Run(name, func(t *testing.T) {
			s := parallelStage(t)
			live := s.start("-f", s.apply("all.yaml", secret, c.applied), "-f", s.write("absent.yaml", c.absent), "--grace", "2s", "--dump", "dump.yaml").exits(result.Failure)
			if dump := s.read("dump.yaml"); strings.Contains(dump, "hunter2") || strings.Contains(dump, "aHVudGVyMi") {
				t.Errorf("the dump has the password:\n%s", dump)
			}
			again := s.start("--snapshot", "dump.yaml").exits(result.Failure)
			explanation := func(p *process) (all []string) {
				for _, r := range p.resources() {
					if r.State == result.Failed {
						all = append(all, fmt.Sprint(r, r.Reason, r.Hint, r.Evidence.Logs))
					}
				}
				return all
			}
			if !slices.Equal(explanation(live), explanation(again)) {
				t.Errorf("the run says %q, and its dump %q", explanation(live), explanation(again))
			}
		})
	}
}
