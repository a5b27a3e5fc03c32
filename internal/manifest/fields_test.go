package manifest

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/exit"
	"github.com/kubeawait/kube-await/internal/object"
)

func TestErrorsCarryTheirLocation(t *testing.T) {
	broken := strings.Replace(web, "Deployment", "deployment", 1)
	inFolder(t, map[string]string{"web.yaml": broken})
	for item, want := range map[string]result.Location{
		"web.yaml":      {File: "web.yaml", Line: 2, OnDisk: true},
		broken:          {File: "inline", Line: 2},
		"nonesuch.yaml": {},
	} {
		if err := new(Reader).Read(item); err == nil || exit.LocationOf(err) != want {
			t.Errorf("%.20q gives %v at %+v", item, err, exit.LocationOf(err))
		}
	}
}

func TestReadFields(t *testing.T) {
	objects := []map[string]any{
		{"apiVersion": "apps/v1", "kind": "DeploymentList", "items": []any{
			map[string]any{"metadata": map[string]string{"name": "web"}, "spec": map[string]any{"replicas": 3}},
		}},
		{"apiVersion": "v1", "kind": "Secret", "metadata": map[string]any{"name": "db"}, "data": map[string][]byte{"a": []byte("hunter2")}},
	}
	before, _ := json.Marshal(objects)
	var r Reader
	if err := r.ReadFields("objects", objects...); err != nil || names(&r) != "Deployment/web Secret/db" {
		t.Fatalf("got %q, %v", names(&r), err)
	}
	if at := r.Objects[0].Location(object.Path{"spec", "replicas"}); at != (result.Location{File: "objects"}) {
		t.Errorf("the field is at %+v", at)
	}
	if replicas, _ := object.Number(r.Objects[0].Fields, "spec", "replicas"); replicas != 3 || !slices.Contains(r.Secrets, "hunter2") {
		t.Errorf("got %d replicas and the secrets %q", replicas, r.Secrets)
	}
	if after, _ := json.Marshal(objects); string(after) != string(before) {
		t.Errorf("the maps became %s", after)
	}
}

func TestReadFieldsNamesEachWrongObject(t *testing.T) {
	err := new(Reader).ReadFields("objects", nil,
		map[string]any{"apiVersion": "v1", "kind": "Pod", "spec": map[string]any{}}, map[string]any{"spec": func() {}})
	for _, want := range []string{
		"objects: object 1: this is no Kubernetes object", "objects: object 2: this Pod has no metadata.name", "objects: object 3: it holds a value",
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error lacks %q: %v", want, err)
		}
	}
}

func TestCompactJSONIsNotTakenForALogLine(t *testing.T) {
	r, err := read(`{"apiVersion":"v1","kind":"Pod","metadata":{"name":"web","annotations":{"at":"main.go:12:"}}}`)
	if err != nil || names(r) != "Pod/web" {
		t.Errorf("got %q, %v", names(r), err)
	}
}
