package cli

import (
	"strings"
	"testing"
)

func TestCredentialsInMistakesStayHidden(t *testing.T) {
	for _, args := range [][]string{
		{"-n", "shop", "--command", "PASSWORD=hunter2 helm list"},
		{"-n", "shop", "--command", "true\ntrue=hunter2/x.sh"},
		{"--probe", "https://hunter2:12 hunter2@shop.example/"},
	} {
		run(t.Context(), nil, nil, args...).want(t, 2)
	}
}

func TestADumpKeepsOnlyKnownAnnotationsOfASecret(t *testing.T) {
	t.Chdir(t.TempDir())
	secret := "apiVersion: v1\nkind: Secret\nmetadata: {name: db, annotations: {tool.example/copy: hunter2, kube-await/grace: 5s}}\n"
	run(t.Context(), strings.NewReader(secret), nil, "--snapshot", "-", "--dump", "-").want(t, 0, "kube-await/grace")
}
