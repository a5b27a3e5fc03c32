package status

import (
	"fmt"
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
	"github.com/kubeawait/kube-await/internal/status/network"
	"github.com/kubeawait/kube-await/internal/status/pods"
)

// cronJob does not wait for a run. It looks for what would keep the next one from starting. A run that starts and
// then fails is the application's business.
func cronJob(s *subject, live *batchv1.CronJob) Verdict {
	found, spec := ready("exists"), &live.Spec.JobTemplate.Spec.Template.Spec
	if !s.settings.checksWiring {
		return found
	}
	findings := network.MissingConfig(s.Cluster, live.Namespace, spec, object.CronJobSpec)
	faults := invalidImages(s, spec)
	for _, f := range lastRunFaults(s, spec) {
		switch {
		case f.Reason == result.ImagePullError:
			// Older kubelets give the registry's answer only in an event, and it may be one that fails the release.
			if _, state := s.Cluster.Events(f.About); state == object.Unread {
				findings.Waiting = "reading why its last run cannot pull its image"
			}
			findings.Warnings = append(findings.Warnings, f)
		case f.Class != fault.Transient && slices.Contains(keepsPodFromRunning, f.Reason):
			faults = append(faults, f)
		}
	}
	if neverRuns := ptr.Deref(live.Spec.Suspend, false); neverRuns {
		findings.Warnings = append(findings.Warnings, faults...)
	} else {
		findings.Faults = faults
	}
	return withFindings(s, found, findings)
}

func invalidImages(s *subject, spec *corev1.PodSpec) (faults []fault.Fault) {
	for at, c := range object.Containers(spec) {
		// OpenShift fills in an image that is left blank.
		if strings.TrimSpace(c.Image) != "" && !object.IsValidImage(c.Image) {
			faults = append(faults, s.fault(result.InvalidImageName, fmt.Sprintf("%q is not a valid image name.", c.Image), pods.InvalidImageHint(c.Image),
				object.CronJobSpec.To(at...).To("image")))
		}
	}
	return faults
}

// lastRunFaults diagnoses the newest run, if it is of the current template.
func lastRunFaults(s *subject, spec *corev1.PodSpec) []fault.Fault {
	runs, _ := s.Cluster.Owned(object.Job, s.Live, "")
	if len(runs) == 0 {
		return nil
	}
	newest := slices.MaxFunc(runs, byAge)
	run, ok := object.As[*batchv1.Job](newest)
	if !ok || jobCondition(run, batchv1.JobComplete) != nil || !equality.Semantic.DeepEqual(&run.Spec.Template.Spec, spec) {
		return nil
	}
	owned, _ := s.Cluster.Owned(object.Pod, newest, object.PodSelector(newest))
	return s.diagnoser.Pods(owned, pods.Owner{Role: pods.Attempt, Spec: object.CronJobSpec}).Faults
}
