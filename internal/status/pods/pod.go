package pods

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// Interrupted reports whether a deletion reached the pod before it had ended by itself.
// How its containers exit then says nothing of the release.
func Interrupted(p *corev1.Pod) bool {
	if p.DeletionTimestamp == nil {
		return false
	}
	if !object.PodEnded(p) {
		return true
	}
	deleted := p.DeletionTimestamp.Add(-time.Duration(ptr.Deref(p.DeletionGracePeriodSeconds, 0)) * time.Second)
	return slices.ContainsFunc(p.Status.ContainerStatuses, func(status corev1.ContainerStatus) bool {
		return status.State.Terminated == nil || status.State.Terminated.FinishedAt.After(deleted)
	})
}

// podFaults follows a pod's life in order: its node, its containers, its volumes and sandbox, and its readiness.
func podFaults(p pod) []fault.Fault {
	if p.Status.Phase == corev1.PodSucceeded {
		return nil
	}
	if p.Status.Phase == corev1.PodFailed && (p.Status.Reason != "" || p.owner.Role == Replica) {
		return stopped(p)
	}
	if scheduled := object.PodCondition(p.Pod, corev1.PodScheduled); scheduled.Status == corev1.ConditionFalse {
		return []fault.Fault{unscheduled(p, scheduled)}
	}
	asksForAnother := cmp.Or(p.Spec.SchedulerName, corev1.DefaultSchedulerName) != corev1.DefaultSchedulerName
	if isUnbound := p.Spec.NodeName == "" && p.Status.Phase != corev1.PodRunning; asksForAnother && isUnbound {
		return neverScheduled(p)
	}
	var faults []fault.Fault
	for _, c := range p.containers() {
		faults = append(faults, containerFaults(c)...)
	}
	// A dead node leaves its containers' statuses as they last were, and then it is not the probe that fails.
	if isProbe := func(f fault.Fault) bool { return f.Reason == result.ProbeFailing }; slices.ContainsFunc(faults, isProbe) && probesWentQuiet(p) {
		if down := nodeDown(p); len(down) > 0 {
			return down
		}
	}
	if len(faults) > 0 || object.PodEnded(p.Pod) {
		return faults
	}
	if object.PodReady(p.Pod) {
		return heldOpen(p)
	}
	if found := notStarted(p); len(found) > 0 {
		return found
	}
	return slices.Concat(heldOpen(p), notReady(p))
}

func containerFaults(c container) []fault.Fault {
	waiting := ptr.Deref(c.status.State.Waiting, corev1.ContainerStateWaiting{})
	switch waiting.Reason {
	case "InvalidImageName", "ErrImagePull", "ImagePullBackOff", "ErrImageNeverPull", "ImageInspectError", "RegistryUnavailable", "SignatureValidationFailed":
		return []fault.Fault{imageFault(c, waiting)}
	case "CreateContainerConfigError", "CreateContainerError":
		// CRI-O refuses at creation what containerd refuses at the start.
		if waiting.Reason == "CreateContainerError" && cannotEverStart.MatchString(waiting.Message) {
			return []fault.Fault{startError(c, waiting.Message)}
		}
		return badConfig(c, waiting.Message)
	}
	// The kubelet takes the stop for an edit as a crash, and shows that back-off between its tries to pull the new image.
	end, exit := lastExit(c)
	if isDownForEdit := end != nil && exit.Down && EndedByEdit(c.pod.object, end); isDownForEdit && pullCause(c, c.Image, "") != "" {
		return []fault.Fault{imageFault(c, corev1.ContainerStateWaiting{})}
	}
	return slices.Concat(crash(c), probeFailing(c))
}

// heldOpen names the container that keeps a run-once pod from ending after another has finished.
func heldOpen(p pod) []fault.Fault {
	var done, running []container
	for _, c := range p.containers() {
		switch {
		case c.init:
		case c.status.State.Terminated != nil:
			done = append(done, c)
		case c.status.State.Running != nil:
			running = append(running, c)
		}
	}
	if len(done) == 0 || len(running) == 0 || p.Spec.RestartPolicy == corev1.RestartPolicyAlways {
		return nil
	}
	return []fault.Fault{running[0].fault(result.InProgress, "held",
		fmt.Sprintf("The container %q has finished, but %q still runs and keeps the pod from ending.", done[0].Name, running[0].Name),
		"If it is a sidecar, move it to initContainers with restartPolicy: Always.")}
}

// notReady explains a pod that has no faulty container.
func notReady(p pod) []fault.Fault {
	if ready := object.PodCondition(p.Pod, corev1.PodReady); ready.Reason == "ReadinessGatesNotReady" {
		return []fault.Fault{closedGate(p, ready)}
	}
	if kubeletIsSilent(p) {
		if down := nodeDown(p); len(down) > 0 {
			return down
		}
	}
	for _, c := range p.containers() {
		if running := c.status.State.Running; running != nil && c.blocksStart() && p.passed(running.StartedAt.Time, Uptime) {
			return []fault.Fault{c.fault(result.InProgress, "init", fmt.Sprintf("The init container %q is still running.", c.Name),
				"Its log may show what it waits for.")}
		}
	}
	return nil
}

// closedGate names the first readiness gate that is not true, in the words of the controller that sets it.
func closedGate(p pod, ready corev1.PodCondition) fault.Fault {
	const hint = "Check the controller that sets the gate's condition."
	for _, gate := range p.Spec.ReadinessGates {
		c := object.PodCondition(p.Pod, gate.ConditionType)
		if c.Status == corev1.ConditionTrue {
			continue
		}
		why := "nothing has set its condition"
		if c.Status != "" {
			why = cmp.Or(strings.Trim(c.Reason+": "+c.Message, ": "), "its condition is "+string(c.Status))
		}
		return p.fault(result.InProgress, "gates", fmt.Sprintf("The readiness gate %s is closed: %s", gate.ConditionType, why), hint,
			p.field("readinessGates", "conditionType="+string(gate.ConditionType)), p.field("readinessGates"))
	}
	return p.fault(result.InProgress, "gates", "A readiness gate is closed: "+ready.Message, hint, p.field("readinessGates"))
}
