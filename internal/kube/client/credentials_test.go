package client

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"k8s.io/client-go/tools/clientcmd/api"
)

// withPlugin returns a client whose credentials come from a script. In it, `answer STATUS` prints an ExecCredential.
func withPlugin(t *testing.T, s *fakeServer, script string, changes ...func(*timing)) *Client {
	const answer = `answer() { printf 'apiVersion: client.authentication.k8s.io/v1\nkind: ExecCredential\nstatus: %s\n' "$1"; }; `
	config := s.config()
	// client-go shares the credentials of plugins that are alike, so each has a folder of its own as an argument.
	config.ExecProvider = &api.ExecConfig{
		APIVersion: "client.authentication.k8s.io/v1", InteractiveMode: api.NeverExecInteractiveMode, Command: "sh", Args: []string{"-c", answer + script, t.TempDir()},
	}
	return testClient(t, config, changes...)
}

func wantToken(t *testing.T, r *http.Request, token string) {
	t.Helper()
	if got := r.Header.Get("Authorization"); got != "Bearer "+token {
		t.Errorf("got the authorization %q, want the token %q", got, token)
	}
}

func TestSlowPluginOutlastsTheLimitsOfRequests(t *testing.T) {
	s := newFakeServer(t)
	short := func(t *timing) { t.firstContact, t.request = time.Second, time.Second }
	_, err := withPlugin(t, s, `sleep 1.2; answer '{token: slow}'`, short).Connect(bounded(t))
	must(t, err)
	wantToken(t, s.await("/apis", 1), "slow")
}

func TestLimitStillHoldsAfterThePlugin(t *testing.T) {
	s := newFakeServer(t)
	s.on("/api", silence)
	client := withPlugin(t, s, `sleep 0.1; answer '{token: t}'`, func(t *timing) { t.firstContact = 50 * time.Millisecond })
	_, err := client.Connect(t.Context())
	wantError(t, err, s.URL+" does not answer")
}

func TestPluginThatHangsIsAbandonedAndNamed(t *testing.T) {
	pidFile := filepath.Join(t.TempDir(), "pid")
	client := withPlugin(t, newFakeServer(t), "echo $$ > "+pidFile+"; exec sleep 600")
	ctx, cancel := context.WithCancel(t.Context())
	failed := make(chan error)
	go func() {
		_, err := client.Connect(ctx)
		failed <- err
	}()
	var pid int
	eventually(t, "the plugin to start", func() bool {
		text, _ := os.ReadFile(pidFile)
		pid, _ = strconv.Atoi(strings.TrimSpace(string(text)))
		return pid != 0
	})
	cancel()
	wantError(t, <-failed, "the plugin sh: it does not answer")
	client.Close()
	process, err := os.FindProcess(pid)
	must(t, err)
	must(t, process.Kill())
}

func TestPluginOutput(t *testing.T) {
	s := newFakeServer(t)
	_, err := withPlugin(t, s, "answer '{token: in-yaml}'").Connect(bounded(t))
	must(t, err)
	wantToken(t, s.await("/api", 1), "in-yaml")

	for _, output := range []string{"hunter2", "status: [hunter2"} {
		_, err = withPlugin(t, s, "echo '"+output+"'").Connect(bounded(t))
		wantError(t, err, "it printed no ExecCredential")
		if strings.Contains(fmt.Sprint(err), "hunter2") {
			t.Errorf("the error repeats the output: %v", err)
		}
	}
}

func TestCredentialIsRenewedOnlyOnceItExpires(t *testing.T) {
	for expires, want := range map[string]string{"2001-01-01T00:00:00Z": "xxx", "2099-01-01T00:00:00Z": "x"} {
		s, runs := newFakeServer(t), filepath.Join(t.TempDir(), "runs")
		script := fmt.Sprintf(`printf x >> %[1]s; answer "{token: $(cat %[1]s), expirationTimestamp: '%[2]s'}"`, runs, expires)
		_, err := withPlugin(t, s, script).Connect(bounded(t))
		must(t, err)
		// The two requests may come in either order.
		if got := max(s.await("/api", 1).Header.Get("Authorization"), s.await("/apis", 1).Header.Get("Authorization")); (got == "Bearer x") != (want == "x") {
			t.Errorf("the later request has the authorization %q, want the token %q", got, want)
		}
	}
}
