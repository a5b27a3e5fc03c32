package pods

import corev1 "k8s.io/api/core/v1"

// Unprobed reports whether a container counts as ready merely by running.
func Unprobed(c corev1.Container) bool { return c.ReadinessProbe == nil }

// stable reports whether each container that has no readiness probe, or has crashed, has stayed up for Uptime.
func stable(p pod) bool {
	all := true
	for _, c := range p.containers() {
		unproven := Unprobed(*c.Container) || c.status.RestartCount > 0
		if running := c.status.State.Running; running != nil && unproven && !p.passed(running.StartedAt.Time, Uptime) {
			all = false
		}
	}
	return all
}
