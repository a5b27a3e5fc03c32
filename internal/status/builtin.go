package status

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/convention"
)

// byKstatusAlone judges the built-in kinds that need no rule of their own.
func byKstatusAlone(s *subject) Verdict {
	// A dump does not say which kinds have a status.
	if !s.HasStatus && !s.settings.snapshot {
		return ready("exists")
	}
	if current, message := kstatus(s.Live.Fields()); !current {
		return pending("%s", message)
	}
	return ready("exists")
}

func kstatus(fields map[string]any) (current bool, message string) {
	computed, err := status.Compute(&unstructured.Unstructured{Object: fields})
	if err != nil {
		return false, "its status cannot be read: " + err.Error()
	}
	return computed.Status == status.CurrentStatus, computed.Message
}

// currentByKstatus gives kstatus a workload without its pod template, which kstatus does not read and which is most
// of the cost of converting it. spec holds the fields that kstatus does read.
func currentByKstatus(workload *object.Object, spec, status map[string]any) bool {
	current, _ := kstatus(map[string]any{
		"apiVersion": workload.Type.GroupVersion().String(), "kind": workload.Type.Kind,
		"metadata": map[string]any{"generation": workload.GetGeneration()}, "spec": spec, "status": status,
	})
	return current
}

func crd(s *subject) Verdict {
	fields := s.Live.Fields()
	if names := convention.FindCondition(fields, "NamesAccepted"); names.Status == "False" {
		return pending("its names are refused").withFaults(
			s.fault(result.Stalled, "Its names are refused: "+names.Message, "Another CRD of this group has one of its names. Change that name."))
	}
	return needCondition(fields, "Established", "The API server establishes a CRD within moments. Check its log.")
}

func apiService(s *subject) Verdict {
	return needCondition(s.Live.Fields(), "Available", "Check the Service that it names, and the pods behind that.").dependent()
}

func byPhase(s *subject) Verdict {
	if phase := object.Text(s.Live.Fields(), "status", "phase"); phase == "Terminating" || phase == "Pending" || phase == "Failed" {
		return pending("its phase is %s", phase)
	}
	return ready("exists")
}

func needCondition(fields map[string]any, name, hint string) Verdict {
	switch c := convention.FindCondition(fields, name); c.Status {
	case "True":
		return ready("%s", c)
	case "":
		return pending("not %s yet", name)
	default:
		return pending("%s", c).withHint(hint)
	}
}
