package client

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/kubeawait/kube-await/internal/kube"
)

func statusAbout(code int, reason, resource, name string) http.HandlerFunc {
	return text(code, fmt.Sprintf(`{"kind": "Status", "code": %d, "reason": %q, "message": "%s %s", "details": {"kind": %[3]q, "name": %[4]q}}`,
		code, reason, resource, name))
}

func unavailable(message string) http.HandlerFunc {
	return text(http.StatusServiceUnavailable, status(http.StatusServiceUnavailable, "ServiceUnavailable", message))
}

func proxyGet(t *testing.T, client *Client) kube.ProbeAnswer {
	t.Helper()
	answer, err := client.ProxyGet(bounded(t), "shop", "web", "", "80", "/")
	must(t, err)
	return answer
}

func TestApplicationsReplyIsNotTheAPIServers(t *testing.T) {
	const reach = "error trying to reach service: "
	for _, c := range []struct {
		reply   http.HandlerFunc
		outcome kube.ProbeOutcome
		want    string
	}{
		{text(200, "v2"), kube.ProbeAnswered, "200 v2"},
		{text(403, "Forbidden"), kube.ProbeAnswered, "403 Forbidden"},
		{statusAbout(403, "Forbidden", "", ""), kube.ProbeAnswered, "403 {"},
		{statusAbout(403, "Forbidden", "services", "web:80"), kube.ProbeForbidden, "forbidden to get services/proxy in the namespace shop"},
		{text(404, "no such page"), kube.ProbeAnswered, "404 no such page"},
		{statusAbout(404, "NotFound", "services", "other"), kube.ProbeAnswered, "404 {"},
		{statusAbout(404, "NotFound", "services", "web"), kube.ProbeFailed, "services web"},
		{statusAbout(404, "NotFound", "endpoints", "web"), kube.ProbeFailed, "endpoints web"},
		{text(503, "no endpoints available for the database"), kube.ProbeAnswered, "503 no endpoints"},
		{unavailable(`no endpoints available for service "web"`), kube.ProbeFailed, "no endpoints"},
		{unavailable(`no service port 80 found for service "web"`), kube.ProbeFailed, "no service port 80"},
		{unavailable(reach + "dial tcp 10.244.0.5:80: connect: connection refused"), kube.ProbeFailed, "connection refused"},
		{unavailable(reach + "tls: first record does not look like a TLS handshake"), kube.ProbeFailed, "first record"},
		{unavailable("the server is shutting down"), kube.ProbeFailed, "answers with an error: the server is shutting down"},
		{text(401, "log in"), kube.ProbeAnswered, "401 log in"},
		{statusAbout(401, "Unauthorized", "", ""), kube.ProbeFailed, "refuses the credentials"},
		{text(429, "slow down"), kube.ProbeAnswered, "429 slow down"},
		{text(429, "Too many requests, please try again later.\n"), kube.ProbeFailed, "too many requests"},
		{func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, kube.ProbeFailed, "cannot be reached"},
	} {
		s := newFakeServer(t)
		s.on("get", c.reply)
		answer := proxyGet(t, s.client())
		got := fmt.Sprint(answer.Status, " ", answer.Body, " ", answer.Err)
		if answer.Outcome != c.outcome || !strings.Contains(got, c.want) || (answer.Err == nil) != (c.outcome == kube.ProbeAnswered) {
			t.Errorf("got the outcome %d with %q, want %d with %q", answer.Outcome, got, c.outcome, c.want)
		}
	}
}

func TestProxyPath(t *testing.T) {
	s := newFakeServer(t)
	s.on("get", text(http.StatusOK, ""))
	config := s.config()
	config.Host += "/k8s/"
	client, sent := testClient(t, config), 0
	for parts, want := range map[[3]string]string{
		{"", "", ""}:                    "web/proxy/",
		{"http", "80", "/ready/"}:       "web:80/proxy/ready/",
		{"https", "", "ready?a=1&b=.."}: "https:web:/proxy/ready?a=1&b=..",
		{"https", "admin", "/a%2Fb..c"}: "https:web:admin/proxy/a%2Fb..c",
	} {
		_, err := client.ProxyGet(bounded(t), "shop", "web", parts[0], parts[1], parts[2])
		must(t, err)
		if sent++; s.await("get", sent).RequestURI != "/k8s/api/v1/namespaces/shop/services/"+want {
			t.Errorf("got %s, want %s", s.await("get", sent).RequestURI, want)
		}
	}
	for _, parts := range [][5]string{
		{"shop", "web", "", "", "/../other"}, {"shop", "web", "", "", "/%2e%2e/other"}, {"shop", "web", "", "", "/%zz"},
		{"shop", "web/x", "", "", ""}, {"", "web", "", "", ""}, {"shop", "web", "", "80/x", ""}, {"shop", "web", "ftp", "", ""},
	} {
		if _, err := client.ProxyGet(bounded(t), parts[0], parts[1], parts[2], parts[3], parts[4]); err == nil || len(s.received("get")) != sent {
			t.Errorf("%q was sent", parts)
		}
	}
}

func TestApplicationChangesNothingInTheClient(t *testing.T) {
	s := newFakeServer(t)
	s.on("get", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Date", time.Now().Add(time.Hour).UTC().Format(http.TimeFormat))
		w.WriteHeader(http.StatusUnauthorized)
	})
	client := withPlugin(t, s, "answer '{token: t}'")
	if answer := proxyGet(t, client); answer.Status != http.StatusUnauthorized || len(s.received("get")) != 1 || client.Skew() != 0 {
		t.Errorf("got %+v after %d requests, and a skew of %v", answer, len(s.received("get")), client.Skew())
	}
}

// bothWays returns a handler's answers through the service proxy and at a URL.
func bothWays(t *testing.T, application http.HandlerFunc, changes ...func(*timing)) []kube.ProbeAnswer {
	t.Helper()
	s, outside := newFakeServer(t), httptest.NewServer(application)
	defer outside.Close()
	s.on("get", application)
	client := s.client(changes...)
	direct, err := client.GetURL(bounded(t), outside.URL)
	must(t, err)
	return []kube.ProbeAnswer{proxyGet(t, client), direct}
}

func TestRedirectIsNotFollowed(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed") }))
	defer elsewhere.Close()
	for _, answer := range bothWays(t, http.RedirectHandler(elsewhere.URL, http.StatusFound).ServeHTTP) {
		if answer.Outcome != kube.ProbeAnswered || answer.Status != http.StatusFound || answer.Truncated {
			t.Errorf("got %+v", answer)
		}
	}
}

func TestProbeIsBounded(t *testing.T) {
	endless := func(w http.ResponseWriter, _ *http.Request) {
		for err := error(nil); err == nil; {
			_, err = io.WriteString(w, strings.Repeat("x", 1<<16))
		}
	}
	for _, answer := range bothWays(t, endless) {
		if answer.Outcome != kube.ProbeAnswered || len(answer.Body) != maxProbeBody || !answer.Truncated {
			t.Errorf("got %d bytes, and the outcome %d", len(answer.Body), answer.Outcome)
		}
	}
	mute := func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
	for _, answer := range bothWays(t, mute, func(t *timing) { t.probe = 20 * time.Millisecond }) {
		if !errors.Is(answer.Err, errNoAnswer) {
			t.Errorf("got %+v", answer)
		}
	}
}

func TestURLGetsNothingOfTheClusters(t *testing.T) {
	outside := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _ = r.Header.Write(w) }))
	defer outside.Close()
	s := newFakeServer(t)
	config := s.config()
	config.BearerToken, config.Impersonate.UserName = "hunter2", "hunter2"
	client := testClient(t, config)
	get := func(url string) kube.ProbeAnswer {
		answer, err := client.GetURL(bounded(t), url)
		must(t, err)
		return answer
	}
	if answer := get(outside.URL); strings.Contains(answer.Body, "hunter2") || !strings.Contains(answer.Body, "kube-await/test") {
		t.Errorf("it sent %s", answer.Body)
	}
	// Only the cluster's CA vouches for the first, and the second speaks no TLS.
	for _, url := range []string{s.URL, strings.Replace(outside.URL, "http", "https", 1)} {
		if answer := get(url); answer.Outcome != kube.ProbeFailed {
			t.Errorf("got %+v", answer)
		}
	}
	outside.Close()
	if answer := get(outside.URL + "?key=hunter2"); answer.Outcome != kube.ProbeFailed || strings.Contains(answer.Err.Error(), "hunter2") {
		t.Errorf("got %+v", answer)
	}
	for _, url := range []string{"file:///page", "http://", "/ready", "http://%zz"} {
		_, err := client.GetURL(bounded(t), url)
		wantError(t, err, "not an http or https URL")
	}
}
