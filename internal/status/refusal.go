package status

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/convention"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

var (
	refusalPrefix  = regexp.MustCompile(`^.*?(pods|Pod) "[^"]*" is (forbidden|invalid): |^.*?(Error creating|failed error): `)
	missingAccount = regexp.MustCompile(`serviceaccount "([^"]+)" not found`)
	exceededQuota  = regexp.MustCompile(`exceeded quota: ([^,]+), requested: (\S+), used:`)
	quotaRequest   = regexp.MustCompile(`(?:requested|must specify):? (?:(requests|limits)\.)?(cpu|memory|ephemeral-storage)`)
	// refusedClaim finds the claim of a StatefulSet's pod, whose name begins with that of its volumeClaimTemplate.
	refusedClaim = regexp.MustCompile(`persistentvolumeclaims "([^"]+)" is forbidden`)
	// notAnswered matches an admission step that gave no answer. A denial that quotes such words is still a denial.
	notAnswered = regexp.MustCompile(`^(.*?)(failed calling webhook|status unknown for quota|quota evaluation timed out|request did not complete within|not yet ready to handle request)`)
)

// refusal is the API server's answer that a controller may not create a pod.
type refusal struct {
	message string
	// occurrence changes each time that the controller is refused again. It is empty where that cannot be seen.
	occurrence string
	owner      *object.Object
}

// replicaFailure reads the condition in which a Deployment, ReplicaSet or ReplicationController reports refused pods.
func replicaFailure(s *subject, owner *object.Object) *refusal {
	c := convention.FindCondition(owner.Fields(), "ReplicaFailure")
	if !c.Holds() || c.Reason != "FailedCreate" {
		return nil
	}
	// The condition keeps the first refusal's message, and the events have the latest.
	if event := object.LatestEvent(s.Cluster, owner, "FailedCreate"); event != nil {
		return &refusal{event.Message, object.Occurrence(event), owner}
	}
	return &refusal{message: c.Message, owner: owner}
}

// failedCreate finds refused pods for the kinds that report them only in events.
func failedCreate(s *subject, owned []*object.Object) *refusal {
	event := object.LatestEvent(s.Cluster, s.Live, "FailedCreate")
	if event == nil {
		return nil
	}
	// A pod made since then is progress. So is one from the same second that is still on its way.
	progressed := slices.ContainsFunc(owned, func(pod *object.Object) bool {
		created, refused := pod.GetCreationTimestamp().Time, object.EventTime(event)
		return created.After(refused) || created.Equal(refused) && object.PodStarting(pod)
	})
	if progressed {
		return nil
	}
	return &refusal{event.Message, object.Occurrence(event), s.Live}
}

// withRefusal adds the fault of a refusal, if there is one.
func withRefusal(s *subject, found Verdict, r rollout, refused *refusal) Verdict {
	if refused == nil {
		return found
	}
	hint, fields := explainRefusal(s.Live, refused.message)
	rejected := fault.New(result.PodsRejected, "Its pods are refused: "+refusalPrefix.ReplaceAllString(refused.message, ""), hint, fields...).On(refused.owner)
	rejected.Retry = refused.occurrence
	// Each pod that gets through starts the grace period anew.
	rejected.ID = fmt.Sprintf("%s/%s/%d", result.PodsRejected, refused.owner.GetUID(), len(r.pods))
	// A rollout within a tight quota goes on as each new pod lets an old one go. The controller may take long
	// to try again after that, and only its next refusal says that there is still no room.
	makingRoom := r.terminating || r.replacing && slices.ContainsFunc(r.pods, object.PodStarting)
	notRefusedSince := refused.occurrence != "" && refused.occurrence == s.History.refusalBeforeRoom
	switch {
	case wasNotAnswered(refused.message):
		rejected.Class = fault.Transient
	case strings.Contains(refused.message, "because it is being terminated"):
		rejected = rejected.As(result.Terminating)
	case accountHasArrived(s, refused.message) || quotaHasEased(s, refused.message):
		rejected.Class, rejected.Hint = fault.Transient, "That has been fixed since. The controller's next try can take minutes, so raise the timeout."
	case exceededQuota.MatchString(refused.message) && (makingRoom || notRefusedSince):
		rejected.Class, s.History.refusalBeforeRoom = fault.Transient, refused.occurrence
	}
	found.State = Pending
	return found.withFaults(rejected)
}

// wasNotAnswered reports whether admission failed, rather than refused. A webhook may be down for any length of time,
// and that says nothing of the release.
func wasNotAnswered(message string) bool {
	match := notAnswered.FindStringSubmatch(message)
	return match != nil && !strings.Contains(match[1], " denied ")
}

func accountHasArrived(s *subject, message string) bool {
	account := missingAccount.FindStringSubmatch(message)
	return account != nil && object.Exists(s.Cluster, s.neighbour(object.ServiceAccount, account[1]))
}

// quotaHasEased reports whether the quota that refused a pod has since gone, or has room for what was asked.
func quotaHasEased(s *subject, message string) bool {
	match := exceededQuota.FindStringSubmatch(message)
	if match == nil {
		return false
	}
	found, state := s.Cluster.Get(s.neighbour(object.ResourceQuota, match[1]))
	quota, exists := object.As[*corev1.ResourceQuota](found)
	if !exists {
		return state == object.Read
	}
	for request := range strings.SplitSeq(match[2], ",") {
		name, amount, _ := strings.Cut(request, "=")
		needed, err := resource.ParseQuantity(amount)
		if err != nil {
			return false
		}
		needed.Add(quota.Status.Used[corev1.ResourceName(name)])
		if hard, limited := quota.Status.Hard[corev1.ResourceName(name)]; limited && needed.Cmp(hard) > 0 {
			return false
		}
	}
	return true
}

// claimRequests returns the storage requests of the volumeClaimTemplates that a claim may have come from.
func claimRequests(workload *object.Object, claim string) (fields []object.Path) {
	if set, ok := object.As[*appsv1.StatefulSet](workload); ok {
		for _, template := range set.Spec.VolumeClaimTemplates {
			if strings.HasPrefix(claim, template.Name+"-"+set.Name+"-") {
				fields = append(fields, object.Path{"spec", "volumeClaimTemplates", "metadata.name=" + template.Name, "spec", "resources", "requests", "storage"})
			}
		}
	}
	return fields
}

func explainRefusal(workload *object.Object, message string) (hint string, fields []object.Path) {
	template, spec, claim := object.Template(workload), object.TemplateSpec, refusedClaim.FindStringSubmatch(message)
	inEachContainer := func(steps ...string) (paths []object.Path) {
		for _, container := range template.Spec.Containers {
			paths = append(paths, spec.To("containers", "name="+container.Name).To(steps...))
		}
		return paths
	}
	switch {
	case strings.Contains(message, "failed calling webhook") && wasNotAnswered(message):
		return "An admission webhook does not answer. Check the pods behind it.", nil
	case claim != nil:
		return "Fit the claim's storage request to the namespace's ResourceQuota and LimitRange, or raise those.", claimRequests(workload, claim[1])
	case missingAccount.MatchString(message):
		return "Create the ServiceAccount in this namespace, or fix its name.", []object.Path{spec.To("serviceAccountName"), spec.To("serviceAccount")}
	case strings.Contains(message, "quota"):
		if match := quotaRequest.FindStringSubmatch(message); match != nil {
			fields = inEachContainer("resources", cmp.Or(match[1], "requests"), match[2])
		}
		return "Fit the pods' resources or replicas to the namespace's ResourceQuota, or raise the quota.", fields
	case strings.Contains(message, "PodSecurity"):
		return "Set the securityContext that the namespace's Pod Security level asks for.", append(inEachContainer("securityContext"), spec.To("securityContext"))
	case strings.Contains(message, "PriorityClass"):
		return "Create the PriorityClass, or fix its name.", []object.Path{spec.To("priorityClassName")}
	case strings.Contains(message, "RuntimeClass"):
		return "Create the RuntimeClass, or fix its name.", []object.Path{spec.To("runtimeClassName")}
	default:
		return "Change the pod template so that the cluster's admission rules accept it.", nil
	}
}
