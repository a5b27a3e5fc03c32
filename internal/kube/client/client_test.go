package client

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"reflect"
	"runtime"
	"sync"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubeawait/kube-await/internal/kube"
)

func TestClientsShareAConfigAndLeaveNothing(t *testing.T) {
	s, folder := newFakeServer(t), t.TempDir()
	newConfig := func() *rest.Config {
		config := s.config()
		config.BearerTokenFile, config.ExecProvider = write(t, folder, "token", "t"), &api.ExecConfig{Command: "unused"}
		return config
	}
	config, before := newConfig(), runtime.NumGoroutine()
	var clients sync.WaitGroup
	for range 5 {
		clients.Go(func() {
			client, err := New(config, Options{})
			if err != nil {
				t.Error(err)
				return
			}
			defer client.Close()
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			if _, err := client.Connect(ctx); err != nil {
				t.Error(err)
			}
			client.Follow(ctx, pods, false, nil, func(kube.Change) { time.AfterFunc(20*time.Millisecond, cancel) })
		})
	}
	clients.Wait()
	if !reflect.DeepEqual(config, newConfig()) {
		t.Errorf("the config became %v", config)
	}
	eventually(t, "connections to close", func() bool { return s.open.Load() == 0 })
	eventually(t, "goroutines to end", func() bool { return runtime.NumGoroutine() <= before })
}

func TestCloseStopsADial(t *testing.T) {
	config, stopped := newFakeServer(t).config(), make(chan struct{})
	ctx, cancel := context.WithCancel(t.Context())
	markStopped := sync.OnceFunc(func() { close(stopped) })
	config.Dial = func(dialing context.Context, _, _ string) (net.Conn, error) {
		cancel()
		<-dialing.Done()
		markStopped()
		return nil, dialing.Err()
	}
	client := testClient(t, config)
	_, err := client.Connect(ctx)
	wantError(t, err, "does not answer")
	client.Close()
	select {
	case <-stopped:
	case <-time.After(hung):
		t.Error("the dial goes on")
	}
}

func TestCallersTransportIsUsed(t *testing.T) {
	s := newFakeServer(t)
	config := &rest.Config{Host: s.URL, Transport: s.Client().Transport, BearerToken: "t"}
	_, err := testClient(t, config).Connect(t.Context())
	must(t, err)
	if got := s.await("/api", 1).Header.Get("Authorization"); got != "Bearer t" {
		t.Errorf("got %q", got)
	}
}

func TestConfigWithoutAServer(t *testing.T) {
	for _, config := range []*rest.Config{nil, {}} {
		_, err := New(config, Options{})
		wantError(t, err, "names no server")
	}
}

func TestFirstContact(t *testing.T) {
	s := newFakeServer(t)
	s.on("/api", text(http.StatusBadGateway, ""), groups(group("", "Current", "Pod")))
	kinds, err := s.client().Connect(bounded(t))
	must(t, err)
	if got := kinds.Named("cake"); len(got) != 1 || got[0].String() != "cakes.bakery.example" {
		t.Errorf("got %v", got)
	}

	s.on("/api", text(http.StatusUnauthorized, ""))
	_, err = s.client().Connect(bounded(t))
	wantError(t, err, "refuses the credentials")

	_, err = testClient(t, &rest.Config{Host: s.URL}).Connect(bounded(t))
	wantError(t, err, "is not trusted")

	s.on("/api", silence)
	_, err = s.client(func(t *timing) { t.firstContact = 20 * time.Millisecond }).Connect(t.Context())
	wantError(t, err, "does not answer")
}

func TestSkew(t *testing.T) {
	s := newFakeServer(t)
	s.on("list", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Date", time.Now().Add(5*time.Hour).UTC().Format(http.TimeFormat))
		list(1)(w, r)
	}, list(1))
	client := s.client()
	for _, want := range []time.Duration{5 * time.Hour, 0} {
		_, _, err := client.reader.list(t.Context(), pods)
		must(t, err)
		if got := client.Skew().Round(time.Hour); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestBackoff(t *testing.T) {
	retries, delays := newBackoff(defaultTiming()), map[time.Duration]bool{}
	for i := range 20 {
		least := min(250*time.Millisecond<<i, 3*time.Second)
		delay := retries.next(fmt.Errorf("failure %d", i))
		if delay < least || delay > least*4/3 {
			t.Errorf("delay %d is %v", i, delay)
		}
		delays[delay] = true
	}
	if len(delays) < 10 {
		t.Errorf("the delays have no jitter: %v", delays)
	}
	for asked, want := range map[int]time.Duration{7: 7 * time.Second, 3600: maxRetryAfter} {
		if got := retries.next(apierrors.NewTooManyRequests("", asked)); got != want {
			t.Errorf("Retry-After: %d gives %v", asked, got)
		}
	}
}
