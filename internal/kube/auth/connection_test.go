package auth

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/kube"
)

// twoOfEach is a kubeconfig whose current context is for the server s, with the token "first".
func twoOfEach(s, other *fakeServer) string {
	return fmt.Sprintf(`current-context: test
contexts: [{name: test, context: {cluster: first, user: first, namespace: shop}}, {name: other, context: {cluster: other, user: other}}]
clusters:
- {name: first, cluster: {server: %q, certificate-authority-data: %[3]s}}
- {name: other, cluster: {server: %[2]q, certificate-authority-data: %[3]s}}
- {name: untrusted, cluster: {server: %[1]q}}
users:
- {name: first, user: {token: first}}
- {name: other, user: {token: other}}
- {name: plugin, user: {exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: nonesuch}}}
`, s.URL, other.URL, base64.StdEncoding.EncodeToString(s.authority()))
}

// identity says as whom a request came.
func identity(r *http.Request) string {
	words := []string{r.Header.Get("Authorization")}
	for name, values := range r.Header {
		if short, found := strings.CutPrefix(name, "Impersonate-"); found {
			words = append(words, short+"="+strings.Join(values, ","))
		}
	}
	slices.Sort(words[1:])
	if len(r.TLS.PeerCertificates) > 0 {
		words = append(words, "certificate")
	}
	return strings.TrimSpace(strings.Join(append(words, r.TLS.ServerName), " "))
}

func TestConnectionFlags(t *testing.T) {
	s, other, folder := newFakeServer(t), newFakeServer(t), t.TempDir()
	certificate, key := keyPair(t, s)
	certificate, key = write(t, folder, "cert", certificate), write(t, folder, "key", key)
	kubeconfig := twoOfEach(s, other)
	noCurrentContext := strings.Replace(kubeconfig, "current-context: test", "", 1)
	for _, c := range []struct {
		connection config.Connection
		reaches    *fakeServer
		want       string
	}{
		{config.Connection{}, s, "Bearer first"},
		{config.Connection{Context: "other"}, other, "Bearer other"},
		{config.Connection{Cluster: "other"}, other, "Bearer first"},
		{config.Connection{User: "other"}, s, "Bearer other"},
		{config.Connection{Kubeconfig: noCurrentContext, Cluster: "other", User: "first"}, other, "Bearer first"},
		{config.Connection{Server: other.URL}, other, "Bearer first"},
		{config.Connection{User: "plugin", Token: "given", As: "ann"}, s, "Bearer given User=ann"},
		{config.Connection{User: "plugin", Username: "a", Password: "b"}, s, "Basic YTpi"},
		{config.Connection{User: "plugin", ClientCertificate: certificate, ClientKey: key}, s, "certificate"},
		{
			config.Connection{As: "ann", AsUID: "7", AsGroups: []string{"dev", "ops"}, AsUserExtra: []string{"scope=a=b", "scope=c"}},
			s, "Bearer first Extra-Scope=a=b,c Group=dev,ops Uid=7 User=ann",
		},
		{config.Connection{TLSServerName: "example.com"}, s, "Bearer first example.com"},
		{config.Connection{TLSServerName: "wrong.test", InsecureSkipTLSVerify: true}, s, "Bearer first wrong.test"},
		{config.Connection{Cluster: "untrusted", CertificateAuthority: certificate}, s, "Bearer first"},
	} {
		if c.connection.Kubeconfig == "" {
			c.connection.Kubeconfig = kubeconfig
		}
		client, err := NewClient(c.connection, kube.Environment{}, "test")
		must(t, err)
		_, err = client.Connect(t.Context())
		client.Close()
		must(t, err)
		if got := identity(c.reaches.last.Swap(nil)); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestConnectionMistakes(t *testing.T) {
	s := newFakeServer(t)
	for want, connection := range map[string]config.Connection{
		`no user "ann". Set user to one of: first, other, plugin`: {User: "ann"},
		`no cluster "prod". Set cluster to one of: first, other`:  {Cluster: "prod"},
		"insecure-skip-tls-verify and certificate-authority":      {InsecureSkipTLSVerify: true, CertificateAuthority: "ca"},
		"token and username":           {Token: "hunter2", Username: "ann"},
		"client-key is not the path":   {ClientKey: "hunter2"},
		"Write KEY=VALUE":              {As: "ann", AsUserExtra: []string{"scope"}},
		"without impersonating a user": {AsGroups: []string{"dev"}},
		`request-timeout is "soon"`:    {RequestTimeout: "soon"},
		`request-timeout is "-1"`:      {RequestTimeout: "-1"},
		"proxy-url is not":             {ProxyURL: "ftp://ann:hunter2@127.0.0.1"},
		"its server is not a URL":      {Server: "https://ann:hunter2@127.0.0.1:port"},
		"is not trusted":               {Cluster: "untrusted"},
		"not wrong.test":               {TLSServerName: "wrong.test"},
	} {
		connection.Kubeconfig = twoOfEach(s, s)
		client, err := NewClient(connection, kube.Environment{}, "test")
		if err == nil {
			_, err = client.Connect(t.Context())
			client.Close()
		}
		wantError(t, err, want)
		if strings.Contains(fmt.Sprint(err), "hunter2") {
			t.Errorf("the error repeats a credential: %v", err)
		}
	}
}

func TestRequestTimeout(t *testing.T) {
	s := newFakeServer(t)
	for given, want := range map[string]time.Duration{"": 0, "0": 0, "7": 7 * time.Second, "2m": 2 * time.Minute} {
		chosen, err := connection{Kubeconfig: twoOfEach(s, s), RequestTimeout: given}.resolve(environment(nil))
		must(t, err)
		if got := chosen.config.Timeout; got != want {
			t.Errorf("%q gives %v, want %v", given, got, want)
		}
	}
}

func TestProxyURLAndCompression(t *testing.T) {
	s := newFakeServer(t)
	chosen, err := connection{Kubeconfig: twoOfEach(s, s), ProxyURL: "socks5://127.0.0.1:1", DisableCompression: true}.resolve(environment(nil))
	must(t, err)
	if proxy, err := chosen.config.Proxy(nil); err != nil || proxy.String() != "socks5://127.0.0.1:1" || !chosen.config.DisableCompression {
		t.Errorf("got the proxy %v (%v) in %v", proxy, err, chosen.config)
	}
}

func TestDescriptionHasNoCredentials(t *testing.T) {
	s := newFakeServer(t)
	const server = "https://hunter2:hunter2@127.0.0.1:6443/k8s/shop?token=hunter2"
	for want, kubeconfig := range map[string]string{"test at 127.0.0.1:6443": twoOfEach(s, s), "127.0.0.1:6443": "clusters: []"} {
		client, err := NewClient(config.Connection{Kubeconfig: kubeconfig, Server: server}, kube.Environment{}, "test")
		must(t, err)
		if got := client.String(); got != want || client.Server != "https://127.0.0.1:6443/k8s/shop" {
			t.Errorf("got %+v, at %s", got, client.Server)
		}
	}
}
