//go:build e2e && bench

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// upgrades returns each way to upgrade the chart in shop/ and wait for it.
func upgrades(flags ...string) []program {
	upgrade := append([]string{"upgrade", "--install", "shop", "./shop", "--history-max", "2"}, flags...)
	return []program{
		{"Helm 4 --wait", "helm", append(slices.Clip(upgrade), "--wait")},
		{"Helm 3 --wait", "helm3", append(slices.Clip(upgrade), "--wait")},
		{"kube-await -- helm", binary, append([]string{"--", "helm"}, upgrade...)},
	}
}

func (b bench) chart(documents ...string) {
	b.write("shop/Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n")
	b.write("shop/templates/all.yaml", strings.Join(documents, "---\n"))
}

func TestBenchHelmOnAThousandDeployments(t *testing.T) {
	b := newBench(t)
	b.chart(idle("app-", 1000)...)
	b.sh("helm install shop ./shop")
	b.settle("--helm-release", "shop")
	all := upgrades("--timeout", "20m")
	for i, each := range all[:2] {
		all = append(all, program{strings.TrimSuffix(each.label, " --wait") + " with no wait", each.name, all[i].args[:len(each.args)-1]})
	}
	b.compare(1, all...)
}

func TestBenchHelmOnAWrongTag(t *testing.T) {
	var runs sync.WaitGroup
	for _, each := range upgrades() {
		b := newBench(t)
		b.chart(strings.Replace(deployment("web", 1), ":1.37", ":1.73", 1))
		runs.Go(func() {
			start := time.Now()
			if b.command(nil, each.name, each.args...).Run() == nil {
				t.Errorf("%s passed", each.label)
			}
			fmt.Printf("  %-28s %8.0f s to fail\n", each.label, time.Since(start).Seconds())
		})
	}
	runs.Wait()
}

// TestBenchHelmOnAHealthyRelease gives the time from the Deployment's rollout being complete to the exit.
func TestBenchHelmOnAHealthyRelease(t *testing.T) {
	for _, liveness := range []string{"", "livenessProbe: {exec: {command: ['true']}}"} {
		for _, each := range upgrades() {
			b := newBench(t)
			b.chart(strings.Replace(deployment("web", 1), "readinessProbe", "env: [{name: V, value: '{{ .Release.Revision }}'}]\n          "+liveness+"\n          readinessProbe", 1))
			deployments := admin.AppsV1().Deployments(b.ns)
			var delays []time.Duration
			for generation := int64(1); generation <= 5; generation++ {
				p := b.spawn([]string{"KUBE_AWAIT_REPORT="}, each.name, each.args...)
				for ; ; time.Sleep(20 * time.Millisecond) {
					d, err := deployments.Get(t.Context(), "web", metav1.GetOptions{})
					if s := d.Status; err == nil && s.ObservedGeneration == generation && s.Replicas == 1 && s.UpdatedReplicas == 1 && s.AvailableReplicas == 1 {
						break
					}
				}
				complete := time.Now()
				p.exits(0)
				delays = append(delays, time.Since(complete))
			}
			slices.Sort(delays)
			fmt.Printf("  %-28s %8.2f s after the rollout, liveness probe %t\n", each.label, delays[len(delays)/2].Seconds(), liveness != "")
		}
	}
}
