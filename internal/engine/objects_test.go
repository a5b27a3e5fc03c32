package engine

import (
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/internal/object"
)

func widget(name, ready string) *object.Object {
	fields := map[string]any{"apiVersion": "a.example/v1", "kind": "Widget", "metadata": map[string]any{"name": name, "namespace": "shop", "uid": name}}
	if ready != "" {
		fields["status"] = map[string]any{"conditions": []any{map[string]any{"type": "Ready", "status": ready}}}
	}
	made, _ := object.FromFields(fields)
	return made
}

func labelled(o *object.Object, app string) *object.Object {
	o.SetLabels(map[string]string{"app": app})
	return o
}

func ownedBy(o, owner *object.Object) *object.Object {
	o.SetOwnerReferences([]metav1.OwnerReference{*metav1.NewControllerRef(owner, owner.Type)})
	return o
}

var podSpec = corev1.PodSpec{Containers: []corev1.Container{{Name: "app", Image: "shop:1", ReadinessProbe: &corev1.Probe{PeriodSeconds: 600}}}}

func metadata(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Name: name, Namespace: "shop", UID: types.UID(name)}
}

func pod(name string, status corev1.ContainerStatus) *object.Object {
	status.Name = "app"
	made := &corev1.Pod{ObjectMeta: metadata(name), Spec: podSpec, Status: corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{status}}}
	if status.Ready {
		made.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
	}
	return &object.Object{Object: made, Type: object.Pod.WithVersion("v1")}
}

func waiting(name, reason, message string) *object.Object {
	return pod(name, corev1.ContainerStatus{State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: reason, Message: message}}})
}

func serving(name string) *object.Object {
	return pod(name, corev1.ContainerStatus{Ready: true, State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{}}})
}

// deployment returns a Deployment of one replica whose status says that so many are ready, its ReplicaSet, and the pod
// as that one's.
func deployment(name string, ready int32, replica *object.Object) []*object.Object {
	selector := &metav1.LabelSelector{MatchLabels: map[string]string{"app": name}}
	template := corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: selector.MatchLabels}, Spec: podSpec}
	workload := &object.Object{Type: object.Deployment.WithVersion("v1"), Object: &appsv1.Deployment{
		ObjectMeta: metadata(name), Spec: appsv1.DeploymentSpec{Selector: selector, Template: template},
		Status: appsv1.DeploymentStatus{
			Replicas: 1, UpdatedReplicas: 1, ReadyReplicas: ready, AvailableReplicas: ready,
			Conditions: []appsv1.DeploymentCondition{{Type: appsv1.DeploymentAvailable, Status: corev1.ConditionTrue}},
		},
	}}
	set := &object.Object{Type: object.ReplicaSet.WithVersion("v1"), Object: &appsv1.ReplicaSet{
		ObjectMeta: metadata(name + "-h"), Spec: appsv1.ReplicaSetSpec{Selector: selector, Template: template},
	}}
	replica.SetLabels(map[string]string{"app": name, appsv1.DefaultDeploymentUniqueLabelKey: "h"})
	return []*object.Object{labelled(workload, name), ownedBy(labelled(set, name), workload), ownedBy(replica, set)}
}

func configMap(name string) *object.Object {
	return &object.Object{Object: &corev1.ConfigMap{ObjectMeta: metadata(name)}, Type: object.ConfigMap.WithVersion("v1")}
}

// history is the life of containers in a fake.
type history struct{ *fake }

func (h history) time(seconds float64) metav1.Time {
	return metav1.NewTime(h.start.Add(time.Duration(seconds * float64(time.Second))))
}

func (h history) exit(seconds float64) corev1.ContainerState {
	return corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: 1, StartedAt: h.time(seconds - 1), FinishedAt: h.time(seconds)}}
}

// crash ends the container of the pod web at each of the times, a second after it started.
func (h history) crash(times ...float64) {
	for restarts, seconds := range times {
		h.put(seconds, pod("web", corev1.ContainerStatus{RestartCount: int32(restarts), State: h.exit(seconds)}))
	}
}

// serve makes a pod's container run and be ready, after so many restarts.
func (h history) serve(name string, seconds float64, restarts int32) {
	status := corev1.ContainerStatus{Ready: true, RestartCount: restarts, State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: h.time(seconds)}}}
	if restarts > 0 {
		status.LastTerminationState = h.exit(0)
	}
	h.put(seconds, pod(name, status))
}
