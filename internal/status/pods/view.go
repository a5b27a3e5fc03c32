package pods

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// largestSkew is the most that a node's clock is believed to be off by.
const largestSkew = time.Hour

// pod is a pod with what surrounds it. The checks in the other files take one, and return its faults.
type pod struct {
	*corev1.Pod
	object    *object.Object
	owner     Owner
	diagnoser *Diagnoser
}

// field is a path below the pod's spec in its owner's manifest.
func (p pod) field(steps ...string) object.Path { return p.owner.Spec.To(steps...) }

// fault makes a fault of the pod. Faults with the same topic share their grace period.
func (p pod) fault(reason result.Reason, topic, message, hint string, fields ...object.Path) fault.Fault {
	made := fault.New(reason, message, hint, fields...).On(p.object)
	made.ID = string(p.UID) + "/" + topic
	return made
}

// passed reports whether a duration has passed since a time that the pod's node gave.
func (p pod) passed(since time.Time, duration time.Duration) bool {
	return p.diagnoser.clock.Passed(p.clusterTime(since), duration)
}

// olderThan goes by the pod's creation, which is the API server's time.
func (p pod) olderThan(age time.Duration) bool {
	return p.diagnoser.clock.Passed(p.CreationTimestamp.Time, age)
}

// clusterTime corrects a time from a node whose clock is behind. The kubelet cannot have started the pod before the
// API server created it and bound it to the node, so if it says that it did, the difference is its clock's.
func (p pod) clusterTime(byNode time.Time) time.Time {
	if p.Status.StartTime == nil {
		return byNode
	}
	bound := object.PodCondition(p.Pod, corev1.PodScheduled).LastTransitionTime.Time
	// A kubelet that restarts may write the condition anew, long after it started the pod.
	if bound.Sub(p.Status.StartTime.Time) > largestSkew || bound.Before(p.CreationTimestamp.Time) {
		bound = p.CreationTimestamp.Time
	}
	return byNode.Add(max(0, bound.Sub(p.Status.StartTime.Time)))
}

func (p pod) events() []*corev1.Event {
	events, _ := p.diagnoser.cluster.Events(p.object)
	return events
}

// exists reports whether an object in the pod's namespace is there by now.
func (p pod) exists(kind object.Kind, name string) bool {
	return object.Exists(p.diagnoser.cluster, object.Key{Kind: kind, Namespace: p.Namespace, Name: name})
}

func (p pod) restarts() (sum int32) {
	for _, c := range p.containers() {
		sum += c.status.RestartCount
	}
	return sum
}

func (p pod) containers() []container {
	var all []container
	add := func(init bool, specs []corev1.Container, statuses []corev1.ContainerStatus) {
		for i := range specs {
			c := container{Container: &specs[i], pod: p, init: init, status: noStatus}
			if found := slices.IndexFunc(statuses, func(s corev1.ContainerStatus) bool { return s.Name == c.Name }); found >= 0 {
				c.status = &statuses[found]
			}
			all = append(all, c)
		}
	}
	add(true, p.Spec.InitContainers, p.Status.InitContainerStatuses)
	add(false, p.Spec.Containers, p.Status.ContainerStatuses)
	return all
}

// noStatus is that of a container which the kubelet has not reported on.
var noStatus = &corev1.ContainerStatus{}

// container is one container of a pod, with its status.
type container struct {
	*corev1.Container
	pod    pod
	status *corev1.ContainerStatus
	init   bool
}

// field is a path below the container in the manifest of its pod's owner.
func (c container) field(steps ...string) object.Path {
	list := "containers"
	if c.init {
		list = "initContainers"
	}
	return c.pod.field(list, "name="+c.Name).To(steps...)
}

// fault points at the first of fields that the manifest has, and else at the container.
func (c container) fault(reason result.Reason, topic, message, hint string, fields ...object.Path) fault.Fault {
	made := c.pod.fault(reason, c.Name+"/"+topic, message, hint, append(fields, c.field())...)
	made.Container = c.Name
	return made
}

// id identifies the container in a Memory.
func (c container) id() string { return string(c.pod.UID) + "/" + c.Name + "/" + c.Image }

// restartPolicy is what happens when this container ends.
func (c container) restartPolicy() corev1.RestartPolicy {
	own := corev1.RestartPolicy(ptr.Deref(c.RestartPolicy, ""))
	policy := cmp.Or(own, c.pod.Spec.RestartPolicy, corev1.RestartPolicyAlways)
	// An ordinary init container is never run again after it has succeeded.
	ordinaryInit := c.init && own == "" && policy == corev1.RestartPolicyAlways
	restartedByRule := policy == corev1.RestartPolicyNever && len(c.RestartPolicyRules) > 0
	if ordinaryInit || restartedByRule {
		return corev1.RestartPolicyOnFailure
	}
	return policy
}

// restartsAll reports whether an exit of this container can restart all those of its pod.
func (c container) restartsAll() bool {
	return slices.ContainsFunc(c.RestartPolicyRules, func(rule corev1.ContainerRestartRule) bool {
		return rule.Action == corev1.ContainerRestartRuleActionRestartAllContainers
	})
}

func (c container) sidecar() bool { return c.init && c.restartPolicy() == corev1.RestartPolicyAlways }

// blocksStart reports whether this is an init container that must end before the others start.
func (c container) blocksStart() bool { return c.init && !c.sidecar() }

// event returns the newest of the wanted events about this container, or nil.
func (c container) event(wanted func(*corev1.Event) bool) *corev1.Event {
	for _, event := range c.pod.events() {
		if wanted(event) && strings.HasSuffix(event.InvolvedObject.FieldPath, "{"+c.Name+"}") {
			return event
		}
	}
	return nil
}
