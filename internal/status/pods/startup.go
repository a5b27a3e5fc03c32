package pods

import (
	"regexp"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

var volumeName = regexp.MustCompile(`for volume "([^"]+)"`)

// notStarted reads the faults that the kubelet reports only in events. They count until the pod has its sandbox.
func notStarted(p pod) []fault.Fault {
	// A pod on the host's network has its address before it has a sandbox.
	hasOwnAddress := p.Status.PodIP != "" && !p.Spec.HostNetwork
	if hasOwnAddress || object.PodCondition(p.Pod, corev1.PodReadyToStartContainers).Status == corev1.ConditionTrue {
		return nil
	}
	var newest []fault.Fault
	for _, event := range p.events() {
		switch event.Reason {
		case "FailedCreatePodSandBox", "NetworkNotReady":
			// A sandbox is only tried once every volume is mounted.
			return []fault.Fault{p.fault(result.InProgress, "sandbox", event.Message, "Check the node's network plugin and container runtime.")}
		case "FailedPrepareDynamicResources":
			// The device's driver may still be starting on a new node.
			return []fault.Fault{p.fault(result.PodRejected, "device", event.Message, "Check that the device's driver runs on the node, and read its log. The kubelet keeps trying.",
				p.field("resourceClaims")).In(fault.Transient)}
		case "FailedMount", "FailedAttachVolume", "FailedMapVolume":
			found := failedMount(p, event)
			if len(found) > 0 && found[0].Reason == result.MissingConfig {
				return found
			}
			if len(newest) == 0 {
				newest = found
			}
		}
	}
	return newest
}

func failedMount(p pod, event *corev1.Event) []fault.Fault {
	if cacheIsLoading := strings.Contains(event.Message, "failed to sync"); cacheIsLoading {
		return nil
	}
	missing, named := missingConfigIn(event.Message)
	var fields []object.Path
	if volume := volumeName.FindStringSubmatch(event.Message); volume != nil {
		at := p.field("volumes", "name="+volume[1])
		if named {
			fields = append(fields, at.To("projected", "sources", missing.field+".name="+missing.name, missing.field, "name"),
				at.To("configMap", "name"), at.To("secret", "secretName"))
		}
		fields = append(fields, at.To("configMap", "items"), at.To("secret", "items"), at.To("configMap"), at.To("secret"), at.To("hostPath"), at.To("persistentVolumeClaim"), at)
	}
	switch {
	case named && p.exists(missing.kind, missing.name):
		return nil
	case named, strings.Contains(event.Message, "references non-existent"):
		found := p.fault(result.MissingConfig, "mount", event.Message, missing.hint(p.Namespace), fields...)
		found.Retry = object.Occurrence(event)
		if named {
			found.Missing = object.Key{Kind: missing.kind, Namespace: p.Namespace, Name: missing.name}
		}
		return []fault.Fault{found}
	default:
		return []fault.Fault{p.fault(result.VolumePending, "mount", event.Message, "Check the volume's source, and its driver on the node.", fields...)}
	}
}
