package client

import (
	"encoding/json"
	"testing"
)

func TestOnlyAClustersNodeIsDialled(t *testing.T) {
	for label, want := range map[string]string{"k3d.cluster": "k3d-shop 172.19.0.3:6443", "io.x-k8s.kind.cluster": "k3d-shop 172.19.0.3:6443", "other": " "} {
		var node dockerContainer
		if err := json.Unmarshal([]byte(`{"Labels": {"`+label+`": "shop"}, "Ports": [{"PrivatePort": 80, "PublicPort": 8080}, {"PrivatePort": 6443, "PublicPort": 40001}],
			"NetworkSettings": {"Networks": {"bridge": {"IPAddress": "172.17.0.2"}, "k3d-shop": {"IPAddress": "172.19.0.3"}}}}`), &node); err != nil {
			t.Fatal(err)
		}
		if network, address := node.serving("40001"); network+" "+address != want {
			t.Errorf("%s: got %s %s", label, network, address)
		}
	}
}
