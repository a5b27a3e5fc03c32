package status

import (
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubeawait/kube-await/internal/object"
)

func TestUsersOwnRevisionAnnotationDoesNotOrderReplicaSets(t *testing.T) {
	set := func(annotations map[string]string) *object.Object {
		return &object.Object{Object: &appsv1.ReplicaSet{ObjectMeta: metav1.ObjectMeta{Annotations: annotations}}}
	}
	for _, controller := range []string{"deployment.kubernetes.io/revision", "rollout.argoproj.io/revision", "operator.example/revision"} {
		older := set(map[string]string{controller: "9", "a.example/revision": "f00d", "z.example/revision": "7654321"})
		newer := set(map[string]string{controller: "10", "a.example/revision": "beef", "z.example/revision": "1234567"})
		if byAge(older, newer) >= 0 {
			t.Errorf("by %s, revision 9 is not before 10", controller)
		}
	}
}
