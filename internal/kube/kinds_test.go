package kube

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubeawait/kube-await/internal/object"
)

func served(group, version, kind, short string) *metav1.APIResourceList {
	return ListOf(Resource{Type: object.Kind{Group: group, Kind: kind}.WithVersion(version), Plural: strings.ToLower(kind) + "s"}, short)
}

func TestKindsAreNamedAsInKubectl(t *testing.T) {
	kinds := NewKinds([]*metav1.APIResourceList{served("", "v1", "Service", "svc"), served("serving.knative.dev", "v1", "Service", "ksvc")})
	const core, knative = "services", "services.serving.knative.dev"
	for word, want := range map[string]string{
		"svc": core, "Service": core, "ksvc": knative, "service.serving.knative.dev": knative, "services.v1.serving.knative.dev": knative,
		"services.serving": knative, "all": core + " " + knative, "services.apps": "", "servicelist": "",
	} {
		var got []string
		for _, resource := range kinds.Named(word) {
			got = append(got, resource.String())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %s", word, got, want)
		}
	}
}

func TestAKindIsReadAtTheManifestsVersionOrElseThePreferredOne(t *testing.T) {
	kinds := NewKinds([]*metav1.APIResourceList{served("a.example", "v2", "Cake", "ck"), served("a.example", "v1", "Cake", "ck")})
	for asked, want := range map[string]string{"v1": "v1", "v2": "v2", "v1alpha1": "v2", "": "v2"} {
		if got, _ := kinds.Find(object.Kind{Group: "a.example", Kind: "Cake"}.WithVersion(asked)); got.Type.Version != want {
			t.Errorf("%q is read at %q", asked, got.Type.Version)
		}
	}
}
