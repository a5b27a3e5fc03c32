// Package object holds the vocabulary that the other packages share: an object's identity, its two decoded forms,
// paths into it, and the interface through which objects are read.
package object

import (
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeawait/kube-await/await/result"
)

// Kind is a kind within its API group. Versions are left out, because one object is served at all of them.
type Kind = schema.GroupKind

// The built-in kinds that get special treatment.
var (
	APIService              = Kind{Group: "apiregistration.k8s.io", Kind: "APIService"}
	ConfigMap               = Kind{Kind: "ConfigMap"}
	ControllerRevision      = Kind{Group: "apps", Kind: "ControllerRevision"}
	CRD                     = Kind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}
	CronJob                 = Kind{Group: "batch", Kind: "CronJob"}
	DaemonSet               = Kind{Group: "apps", Kind: "DaemonSet"}
	Deployment              = Kind{Group: "apps", Kind: "Deployment"}
	EndpointSlice           = Kind{Group: "discovery.k8s.io", Kind: "EndpointSlice"}
	Event                   = Kind{Kind: "Event"}
	HorizontalPodAutoscaler = Kind{Group: "autoscaling", Kind: "HorizontalPodAutoscaler"}
	Ingress                 = Kind{Group: "networking.k8s.io", Kind: "Ingress"}
	Job                     = Kind{Group: "batch", Kind: "Job"}
	Namespace               = Kind{Kind: "Namespace"}
	Node                    = Kind{Kind: "Node"}
	PersistentVolume        = Kind{Kind: "PersistentVolume"}
	PersistentVolumeClaim   = Kind{Kind: "PersistentVolumeClaim"}
	Pod                     = Kind{Kind: "Pod"}
	ReplicaSet              = Kind{Group: "apps", Kind: "ReplicaSet"}
	ReplicationController   = Kind{Kind: "ReplicationController"}
	ResourceQuota           = Kind{Kind: "ResourceQuota"}
	Secret                  = Kind{Kind: "Secret"}
	Service                 = Kind{Kind: "Service"}
	ServiceAccount          = Kind{Kind: "ServiceAccount"}
	StatefulSet             = Kind{Group: "apps", Kind: "StatefulSet"}
	StorageClass            = Kind{Group: "storage.k8s.io", Kind: "StorageClass"}

	MutatingWebhookConfiguration   = Kind{Group: "admissionregistration.k8s.io", Kind: "MutatingWebhookConfiguration"}
	ValidatingWebhookConfiguration = Kind{Group: "admissionregistration.k8s.io", Kind: "ValidatingWebhookConfiguration"}
)

// Rollout is Argo's counterpart of a Deployment.
var Rollout = Kind{Group: "argoproj.io", Kind: "Rollout"}

// HelmRelease is the kind that the reports give a Helm release. No cluster serves it.
var HelmRelease = Kind{Group: "helm.sh", Kind: "Release"}

// IsBuiltIn reports whether Kubernetes itself defines the kind.
func IsBuiltIn(kind Kind) bool {
	switch group, upstream := strings.CutSuffix(kind.Group, ".k8s.io"); group {
	case "admissionregistration", "apiextensions", "apiregistration", "certificates", "coordination", "discovery",
		"events", "flowcontrol.apiserver", "networking", "node", "rbac.authorization", "resource", "scheduling", "storage":
		return upstream
	default:
		return !strings.Contains(kind.Group, ".")
	}
}

// Key identifies an object. Its namespace is empty for a cluster-scoped kind.
type Key struct {
	Kind            Kind
	Namespace, Name string
}

func (k Key) String() string { return Name(k.Kind.Kind, k.Namespace, k.Name) }

// Name is the one way in which an object is named to people.
func Name(kind, namespace, name string) string {
	return result.Resource{Kind: kind, Namespace: namespace, Name: name}.String()
}
