package evidence

import (
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/redact"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

const maxEvents = 5

// Event is one warning from the cluster. Its text has not been filtered.
type Event struct {
	Reason, Message string
	Count           int32
}

// Events returns the newest warnings about a fault's object and about the resource itself, oldest first. Either may
// be nil. It also reports whether some are still being read.
func Events(reader object.Reader, resource *object.Object, f *fault.Fault) (found []Event, unread bool) {
	var about []*object.Object
	if f != nil && f.About != nil && (resource == nil || f.About.Key() != resource.Key()) {
		about = append(about, f.About)
	}
	if resource != nil {
		about = append(about, resource)
	}
	for _, each := range about {
		events, state := reader.Events(each)
		events = slices.DeleteFunc(events, ofEarlierAttempt(each, events, f))
		found, unread = append(found, distinct(events)...), unread || state == object.Unread
	}
	found = found[:min(len(found), maxEvents)]
	slices.Reverse(found)
	return found, unread
}

// ofEarlierAttempt picks the events about an object that are over: those of a step that a pod has since got past, and
// those of its owner from before the faulty pod, or from an earlier episode than its newest event.
func ofEarlierAttempt(about *object.Object, newestFirst []*corev1.Event, f *fault.Fault) func(*corev1.Event) bool {
	const episode = 2 * time.Minute
	if pod, isPod := object.As[*corev1.Pod](about); isPod {
		hasSandbox := object.PodCondition(pod, corev1.PodReadyToStartContainers).Status == corev1.ConditionTrue
		return func(event *corev1.Event) bool {
			beforeSandbox := slices.Contains([]string{"FailedMount", "FailedAttachVolume", "FailedCreatePodSandBox"}, event.Reason)
			scheduledSince := event.Reason == "FailedScheduling" && pod.Spec.NodeName != ""
			return scheduledSince || beforeSandbox && hasSandbox
		}
	}
	var since time.Time
	if f != nil && f.IsAboutPod() {
		since = f.About.GetCreationTimestamp().Time
	} else if len(newestFirst) > 0 {
		since = object.EventTime(newestFirst[0]).Add(-episode)
	}
	return func(event *corev1.Event) bool { return object.EventTime(event).Before(since) }
}

// distinct keeps the first event on each topic.
func distinct(events []*corev1.Event) (found []Event) {
	// Retries differ only in a generated name, which comes after the first few words.
	const topicLength = 12
	topics := map[string]bool{}
	for _, event := range events {
		topic := event.Reason + redact.Cut(strings.TrimPrefix(event.Message, "(combined from similar events): "), topicLength)
		repeatsFullerEvent := event.Message == "Error: ErrImagePull" || event.Message == "Error: ImagePullBackOff"
		if !topics[topic] && !repeatsFullerEvent {
			topics[topic], found = true, append(found, Event{event.Reason, event.Message, event.Count})
		}
	}
	return found
}
