package trace

import (
	"slices"
	"testing"

	"github.com/kubeawait/kube-await/internal/config"
)

func TestWhichValuesAreSecret(t *testing.T) {
	got := SecretsInArguments([]config.Argument{
		{Flag: "--set", Text: "db.password=a,apiKeys[0]=b,env[0].name=API_TOKEN,env[0].value=c"},
		{Flag: "--set", Text: "auth.existingSecret=x,image.pullSecrets[0]=x,tolerations[0].key=x,env[1].name=HOST,env[1].value=x"},
	})
	if slices.Sort(got); !slices.Equal(got, []string{"a", "b", "c"}) {
		t.Errorf("got %q", got)
	}
}
