package object

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestOnlyAWriteToATemplateIsADeploy(t *testing.T) {
	entry := func(manager string, second int64, subresource, fields string) metav1.ManagedFieldsEntry {
		return metav1.ManagedFieldsEntry{Manager: manager, Time: new(metav1.Unix(second, 0)), Subresource: subresource, FieldsV1: metav1.NewFieldsV1(fields)}
	}
	got := WritesOf(Deployment, &metav1.ObjectMeta{ManagedFields: []metav1.ManagedFieldsEntry{
		entry("kubectl-set", 20, "", `{"f:spec":{"f:template":{}}}`),
		entry("helm", 10, "", `{"f:spec":{"f:replicas":{},"f:template":{}}}`),
		entry("kubectl-patch", 30, "", `{"f:spec":{"f:replicas":{}}}`),
		entry("kubectl-label", 40, "", `{"f:metadata":{"f:labels":{"f:template-version":{}}}}`),
		entry("kube-controller-manager", 50, "status", `{"f:status":{}}`),
		{Manager: "kubectl", Subresource: "scale"},
	}})
	if got.By != "kubectl-set" || got.Deployed.Unix() != 20 || got.Latest.Unix() != 50 {
		t.Errorf("got %+v", got)
	}
}

func TestPlaceholders(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"shop:${TAG}", "shop:1.4"}: true, {"$REGISTRY/shop:${TAG:-1}", "r.example/shop:2"}: true,
		{"shop:${TAG}", "store:1.4"}: false, {"a.b$(X)", "a.bc"}: false, {"5$", "5"}: false,
	} {
		if FitsPlaceholders(pair[0], pair[1]) != want {
			t.Errorf("%q: want %t", pair, want)
		}
	}
}

func TestWhetherATemplatesImageMayBeAWantedOne(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"busybox:1", "docker.io/library/busybox:1"}: true, {"web:1@sha256:a", "web:1"}: true, {"web:1", "web:1@sha256:a"}: true,
		{"web:1", "web@sha256:a"}: true, {"web:2@sha256:a", "web:1@sha256:a"}: true,
		{"web:2", "web:1"}: false, {"web:1@sha256:b", "web:1@sha256:a"}: false, {"web@sha256:a", "web:1"}: false, {"r.example/web:1", "web:1"}: false,
	} {
		if ParseImage(pair[0]).MayBe(ParseImage(pair[1])) != want {
			t.Errorf("%q: want %t", pair, want)
		}
	}
}
