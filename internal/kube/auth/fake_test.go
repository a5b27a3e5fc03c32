package auth

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/kubeawait/kube-await/internal/kube"
)

// fakeServer is an API server on loopback that answers discovery, and remembers who asked.
type fakeServer struct {
	*httptest.Server
	last atomic.Pointer[http.Request]
	// refusesOnce has the next request answered with a 401.
	refusesOnce atomic.Bool
}

func newFakeServer(t *testing.T) *fakeServer {
	s := &fakeServer{}
	answers := map[string]string{
		"/api": `{"versions": ["v1"]}`, "/apis": `{"groups": []}`, "/api/v1": `{"groupVersion": "v1", "resources": [{"name": "pods", "kind": "Pod"}]}`,
	}
	s.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.last.Store(r)
		w.Header().Set("Content-Type", "application/json")
		if s.refusesOnce.Swap(false) {
			w.WriteHeader(http.StatusUnauthorized)
		}
		_, _ = io.WriteString(w, answers[r.URL.Path])
	}))
	s.TLS, s.Config.ErrorLog = &tls.Config{ClientAuth: tls.RequestClientCert}, log.New(io.Discard, "", 0)
	s.StartTLS()
	t.Cleanup(s.Close)
	return s
}

func (s *fakeServer) authority() []byte {
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: s.Certificate().Raw})
}

// keyPair returns the server's own certificate and key, for use as a client's.
func keyPair(t *testing.T, s *fakeServer) (certificate, key string) {
	t.Helper()
	der, err := x509.MarshalPKCS8PrivateKey(s.TLS.Certificates[0].PrivateKey)
	must(t, err)
	return string(s.authority()), string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der}))
}

func environment(variables map[string]string) kube.Environment {
	return kube.Environment{Getenv: func(name string) string { return variables[name] }, Hide: func(...string) {}, Note: func(string) {}}
}

func write(t *testing.T, folder, name, text string) string {
	t.Helper()
	file := filepath.Join(folder, name)
	must(t, os.WriteFile(file, []byte(text), 0o600))
	return file
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}
