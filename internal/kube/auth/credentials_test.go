package auth

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/kube"
)

// kubeconfigFor returns a kubeconfig's text with one context, whose user is given as YAML.
func kubeconfigFor(s *fakeServer, user string) string {
	return fmt.Sprintf(`current-context: test
contexts: [{name: test, context: {cluster: test, user: test}}]
clusters: [{name: test, cluster: {server: %q, certificate-authority-data: %s}}]
users: [{name: test, user: %s}]
`, s.URL, base64.StdEncoding.EncodeToString(s.authority()), user)
}

func TestMissingPluginShowsItsInstallHint(t *testing.T) {
	kubeconfig := kubeconfigFor(newFakeServer(t), `{exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: nonesuch, installHint: "brew install it"}}`)
	for _, inAction := range []bool{false, true} {
		_, err := NewClient(config.Connection{Kubeconfig: kubeconfig}, kube.Environment{InAction: inAction}, "test")
		wantError(t, err, "brew install it")
	}
}

// oidcUser returns a server and a kubeconfig whose ID token must be refreshed, which rotates the refresh token.
func oidcUser(t *testing.T) (s *fakeServer, kubeconfig, idToken string) {
	s = newFakeServer(t)
	idToken = "e30." + base64.RawURLEncoding.EncodeToString([]byte(`{"exp": 4102444800}`)) + ".c2ln"
	issuer := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = fmt.Fprintf(w, `{"token_endpoint": "https://%s/token", "access_token": "a", "refresh_token": "rotated", "id_token": %q}`, r.Host, idToken)
	}))
	t.Cleanup(issuer.Close)
	// client-go caches providers by client ID. All of httptest's servers have the same certificate.
	user := fmt.Sprintf(`{auth-provider: {name: oidc, config: {client-id: %q, refresh-token: first, idp-issuer-url: %q, idp-certificate-authority-data: %s}}}`,
		t.TempDir(), issuer.URL, base64.StdEncoding.EncodeToString(s.authority()))
	return s, kubeconfigFor(s, user), idToken
}

func connectWith(t *testing.T, kubeconfig string, beforeConnect func()) (hidden []string, notes string) {
	t.Helper()
	env := kube.Environment{Hide: func(secrets ...string) { hidden = append(hidden, secrets...) }, Note: func(text string) { notes += text }}
	client, err := NewClient(config.Connection{Kubeconfig: kubeconfig}, env, "test")
	must(t, err)
	defer client.Close()
	beforeConnect()
	_, err = client.Connect(t.Context())
	must(t, err)
	return hidden, notes
}

func TestRotatedRefreshTokenIsSaved(t *testing.T) {
	s, kubeconfig, idToken := oidcUser(t)
	file := write(t, t.TempDir(), "config", kubeconfig)
	hidden, notes := connectWith(t, file, func() {})
	if got := identity(s.last.Load()); got != "Bearer "+idToken {
		t.Errorf("the request came as %s", got)
	}
	saved, err := clientcmd.LoadFromFile(file)
	must(t, err)
	if got := saved.AuthInfos["test"].AuthProvider.Config["refresh-token"]; got != "rotated" || notes != "" {
		t.Errorf("the file has the refresh token %q, with the notes %q", got, notes)
	}
	for _, secret := range []string{"first", "rotated", idToken} {
		if !slices.Contains(hidden, secret) {
			t.Errorf("%s is not hidden", secret)
		}
	}
}

func TestRefreshTokenThatCannotBeSavedIsANote(t *testing.T) {
	_, kubeconfig, _ := oidcUser(t)
	if _, notes := connectWith(t, kubeconfig, func() {}); !strings.Contains(notes, "given as text") {
		t.Errorf("got the notes %q", notes)
	}

	_, kubeconfig, _ = oidcUser(t)
	folder := t.TempDir()
	lock := func() { write(t, folder, "config.lock", "") }
	if _, notes := connectWith(t, write(t, folder, "config", kubeconfig), lock); !strings.Contains(notes, "config.lock") {
		t.Errorf("got the notes %q", notes)
	}
}

func TestEKSTokenIsMadeWithoutThePlugin(t *testing.T) {
	s := newFakeServer(t)
	kubeconfig := kubeconfigFor(s, `{exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: /nonesuch/aws,
  args: [eks, get-token, --cluster-name, shop], env: [{name: AWS_REGION, value: eu-north-1}]}}`)
	variables := map[string]string{"AWS_ACCESS_KEY_ID": "AKIDMADEUP", "AWS_SECRET_ACCESS_KEY": "made-up", "AWS_REGION": "us-east-1"}
	env, made := environment(variables), 0
	env.Hide = func(secrets ...string) { made += strings.Count(strings.Join(secrets, " "), "k8s-aws-v1.") }
	client, err := NewClient(config.Connection{Kubeconfig: kubeconfig}, env, "test")
	must(t, err)
	defer client.Close()
	s.refusesOnce.Store(true)
	_, err = client.Connect(t.Context())
	must(t, err)
	signed, err := base64.RawURLEncoding.DecodeString(strings.TrimPrefix(s.last.Load().Header.Get("Authorization"), "Bearer k8s-aws-v1."))
	if err != nil || !strings.HasPrefix(string(signed), "https://sts.eu-north-1.amazonaws.com/?") || made == 0 {
		t.Errorf("got %s (%v), after %d tokens", signed, err, made)
	}

	_, err = NewClient(config.Connection{Kubeconfig: kubeconfig}, kube.Environment{}, "test")
	wantError(t, err, "cannot make the EKS token itself: AWS_ACCESS_KEY_ID")
}

func TestInClusterOnlyWithoutAKubeconfig(t *testing.T) {
	usual := serviceAccountFolder
	serviceAccountFolder = t.TempDir()
	t.Cleanup(func() { serviceAccountFolder = usual })
	write(t, serviceAccountFolder, "token", "t")
	write(t, serviceAccountFolder, "namespace", "runners\n")
	variables := map[string]string{"HOME": t.TempDir(), "KUBERNETES_SERVICE_HOST": "127.0.0.1"}

	write(t, serviceAccountFolder, "ca.crt", "")
	chosen, err := connection{}.resolve(environment(variables))
	if err != nil || chosen.namespace != "runners" || chosen.config.Host != "https://127.0.0.1:443" {
		t.Errorf("got %+v, %v", chosen, err)
	}
	for _, given := range []string{write(t, t.TempDir(), "empty", ""), "missing.yaml"} {
		variables["KUBECONFIG"] = given
		if chosen, err := (connection{}).resolve(environment(variables)); err == nil {
			t.Errorf("%s falls back to %s", given, chosen.context)
		}
	}
}
