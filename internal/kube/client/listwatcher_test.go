package client

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/object"
)

// feed is a running Follow.
type feed struct {
	t       *testing.T
	changes chan kube.Change
	refresh chan struct{}
	ended   chan struct{}
}

func follow(t *testing.T, client *Client, q kube.Query, poll bool) *feed {
	f := &feed{t: t, changes: make(chan kube.Change), refresh: make(chan struct{}, 1), ended: make(chan struct{})}
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer close(f.ended)
		client.Follow(ctx, q, poll, f.refresh, func(change kube.Change) {
			select {
			case f.changes <- change:
			case <-ctx.Done():
			}
		})
	}()
	t.Cleanup(func() {
		cancel()
		<-f.ended
	})
	return f
}

// next returns a change as text, such as "Listed web@3 api@4", and its error.
func (f *feed) next() (string, error) {
	f.t.Helper()
	select {
	case change := <-f.changes:
		words := []string{[]string{"Listed", "Put", "Removed", "Interrupted", "Polling", "Lost", "Denied"}[change.Type]}
		for _, each := range change.Objects {
			words = append(words, each.GetName()+"@"+each.GetResourceVersion())
		}
		return strings.Join(words, " "), change.Err
	case <-f.ended:
		return "ended", nil
	case <-time.After(hung):
		return "nothing", nil
	}
}

// want checks the next changes. Text after ": " must be in the change's error.
func (f *feed) want(changes ...string) {
	f.t.Helper()
	for _, each := range changes {
		want, cause, _ := strings.Cut(each, ": ")
		if got, err := f.next(); got != want || !strings.Contains(fmt.Sprint(err), cause) {
			f.t.Fatalf("got %s (%v), want %s", got, err, each)
		}
	}
}

// wantAfter checks the first change that is not a repeat of another.
func (f *feed) wantAfter(repeated, change string) {
	f.t.Helper()
	got, err := f.next()
	for deadline := time.Now().Add(hung); got == repeated && time.Now().Before(deadline); {
		got, err = f.next()
	}
	if want, cause, _ := strings.Cut(change, ": "); got != want || !strings.Contains(fmt.Sprint(err), cause) {
		f.t.Fatalf("got %s (%v), want %s", got, err, change)
	}
}

func wantParam(t *testing.T, r *http.Request, name, want string) {
	t.Helper()
	if got := r.URL.Query().Get(name); got != want {
		t.Errorf("%s is %q, want %q", name, got, want)
	}
}

func TestWatchStartsWhereTheListEnds(t *testing.T) {
	s := newFakeServer(t)
	s.on("list", list(5, "web@3"))
	s.on("watch", stream("ADDED api@6", "BOOKMARK @7", "MODIFIED web@8", "DELETED web@9"))
	q := pods
	q.Labels, q.Fields = "app=shop", "status.phase=Running"
	follow(t, s.client(), q, false).want("Listed web@3", "Put api@6", "Put web@8", "Removed web@9")
	wantParam(t, s.await("watch", 1), "resourceVersion", "5")
	for _, route := range []string{"list", "watch"} {
		wantParam(t, s.await(route, 1), "labelSelector", "app=shop")
		wantParam(t, s.await(route, 1), "fieldSelector", "status.phase=Running")
	}
}

func TestWatchThatEndsOnTimeIsRenewedWithoutAList(t *testing.T) {
	s := newFakeServer(t)
	s.on("watch", func(w http.ResponseWriter, _ *http.Request) { send(w, "BOOKMARK @7") }, stream("ADDED web@8"))
	follow(t, s.client(func(t *timing) { t.watchSlack = t.watchPeriod }), pods, false).want("Listed", "Put web@8")
	wantParam(t, s.await("watch", 2), "resourceVersion", "7")
}

func TestBrokenWatchIsFollowedByAList(t *testing.T) {
	for cause, broken := range map[string]http.HandlerFunc{
		"too old":          text(http.StatusOK, `{"type": "ERROR", "object": `+status(http.StatusGone, "Expired", "too old")+`}`),
		"long gone":        text(http.StatusGone, status(http.StatusGone, "Expired", "long gone")),
		"it was cut":       text(http.StatusOK, ""),
		"unexpected EOF":   text(http.StatusOK, `{"type": "ADDED", "obj`),
		"invalid watch":    text(http.StatusOK, `{}`),
		"not a Kubernetes": text(http.StatusOK, `{"type": "ADDED", "object": {}}`),
		"INTERNAL_ERROR":   func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		t.Run(cause, func(t *testing.T) {
			s := newFakeServer(t)
			s.on("list", list(5, "web@3"), list(9))
			s.on("watch", broken, stream("ADDED api@10"))
			follow(t, s.client(), pods, false).want("Listed web@3", "Interrupted: "+cause, "Listed", "Put api@10")
			wantParam(t, s.await("watch", 2), "resourceVersion", "9")
		})
	}
}

func TestSilentWatchIsNoticed(t *testing.T) {
	s := newFakeServer(t)
	s.on("list", list(5, "web@3"), list(9, "web@9"))
	f := follow(t, s.client(func(t *timing) { t.watchPeriod = 50 * time.Millisecond }), pods, false)
	f.want("Listed web@3", "Interrupted: it went silent", "Listed web@9")
}

func TestFailedListIsNeverEmpty(t *testing.T) {
	for name, failure := range map[string]http.HandlerFunc{
		"503":            text(http.StatusServiceUnavailable, "later"),
		"a proxy's 404":  text(http.StatusNotFound, "no backend"),
		"a proxy's page": text(http.StatusOK, "<html>"),
		"empty JSON":     text(http.StatusOK, "{}"),
		"a Status":       text(http.StatusOK, status(http.StatusOK, "", "")),
		"a null item":    text(http.StatusOK, `{"kind": "PodList", "items": [null]}`),
	} {
		t.Run(name, func(t *testing.T) {
			s := newFakeServer(t)
			s.on("list", failure, list(5, "web@3"))
			follow(t, s.client(), pods, false).want("Lost", "Listed web@3")
		})
	}
}

func TestRemovedCRDTakesItsObjectsAlong(t *testing.T) {
	s := newFakeServer(t)
	s.on("/apis", groups())
	s.on("list", text(http.StatusNotFound, "404 page not found"), list(5, "back@5"))
	follow(t, s.client(), cakes, false).want("Listed", "Listed back@5")

	s = newFakeServer(t)
	s.on("/apis", groups(group("bakery.example", "Stale")))
	s.on("list", text(http.StatusNotFound, "404 page not found"))
	follow(t, s.client(), cakes, false).want("Lost")
}

func TestPollsWithoutWatch(t *testing.T) {
	for _, refusal := range []http.HandlerFunc{forbidden, text(http.StatusMethodNotAllowed, "")} {
		s := newFakeServer(t)
		s.on("list", list(5, "web@3"), list(6, "web@6"), list(7))
		s.on("watch", refusal)
		follow(t, s.client(), pods, false).want("Listed web@3", "Polling: forbidden to watch pods in the namespace shop", "Listed web@6", "Listed")
	}
}

func TestPollsWhenAskedTo(t *testing.T) {
	s := newFakeServer(t)
	follow(t, s.client(), pods, true).want("Listed", "Listed", "Listed")
	if watches := len(s.received("watch")); watches != 0 {
		t.Errorf("%d watches", watches)
	}
}

func TestPollsByGetWithoutList(t *testing.T) {
	s, web := newFakeServer(t), pods
	web.Name = "web"
	s.on("list", forbidden)
	s.on("get", text(http.StatusOK, item("web@3")), text(http.StatusNotFound, "no backend"), text(http.StatusNotFound, status(http.StatusNotFound, "NotFound", "")))
	follow(t, s.client(), web, false).want("Listed web@3", "Lost", "Listed")
	wantParam(t, s.await("list", 1), "fieldSelector", "metadata.name=web")
}

func TestDeniedEndsTheFeed(t *testing.T) {
	s, web := newFakeServer(t), pods
	web.Name = "web"
	s.on("list", forbidden)
	s.on("get", forbidden)
	follow(t, s.client(), pods, false).want("Denied: forbidden to list pods", "ended")
	follow(t, s.client(), web, false).want("Denied: forbidden to get pods", "ended")
}

func TestAccessThatIsTakenAway(t *testing.T) {
	for cause, refusal := range map[string]http.HandlerFunc{"forbidden to list": forbidden, "refuses the credentials": text(http.StatusUnauthorized, "")} {
		s := newFakeServer(t)
		s.on("list", list(5), refusal, refusal, list(6, "web@6"))
		f := follow(t, s.client(), pods, true)
		f.want("Listed", "Lost")
		f.wantAfter("Lost", "Listed web@6")

		s = newFakeServer(t)
		s.on("list", list(5), refusal)
		f = follow(t, s.client(func(t *timing) { t.startup = 20 * time.Millisecond }), pods, true)
		f.want("Listed")
		f.wantAfter("Lost", "Denied: "+cause)
	}
}

// relisting returns a feed that has listed web@3 and is now listing again. The test sends watch events meanwhile,
// and then the list's answer.
func relisting(t *testing.T) (s *fakeServer, f *feed, events chan string, answer chan http.HandlerFunc) {
	s, events, answer = newFakeServer(t), make(chan string, 10), make(chan http.HandlerFunc, 1)
	s.on("list", list(5, "web@3"), func(w http.ResponseWriter, r *http.Request) {
		select {
		case respond := <-answer:
			respond(w, r)
		case <-r.Context().Done():
		}
	})
	s.on("watch", func(w http.ResponseWriter, r *http.Request) {
		for {
			select {
			case event := <-events:
				send(w, event)
			case <-r.Context().Done():
				return
			}
		}
	}, silence)
	f = follow(t, s.client(), pods, false)
	f.want("Listed web@3")
	s.await("watch", 1)
	f.refresh <- struct{}{}
	s.await("list", 2)
	return s, f, events, answer
}

func TestLastStateArrivesDuringARefresh(t *testing.T) {
	s, f, events, answer := relisting(t)
	events <- "MODIFIED web@6"
	events <- "DELETED web@7"
	f.want("Put web@6", "Removed web@7")
	answer <- list(10, "web@9")
	f.want("Listed web@9")
	wantParam(t, s.await("watch", 2), "resourceVersion", "10")
}

func TestLogs(t *testing.T) {
	s := newFakeServer(t)
	s.on("get", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "old\n"+strings.Repeat("x", 3*maxLogLine)+"\nlast\n")
	}, text(http.StatusOK, "unable to retrieve container logs for containerd://1"), forbidden)
	client, q := s.client(), kube.LogQuery{Namespace: "shop", Pod: "web", Container: "app", Lines: 2}
	lines, err := client.Logs(t.Context(), q)
	if err != nil || len(lines) != 2 || len(lines[0]) != maxLogLine || lines[1] != "last" {
		t.Errorf("got %.20q, %v", lines, err)
	}
	for _, want := range []string{"unable to retrieve", "forbidden to get pods/log"} {
		_, err = client.Logs(t.Context(), q)
		wantError(t, err, want)
	}
}

func TestRetryAfterIsHeededWhateverTheBody(t *testing.T) {
	s := newFakeServer(t)
	s.on("list", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Retry-After", "7")
		text(http.StatusTooManyRequests, status(http.StatusTooManyRequests, "TooManyRequests", "slow down"))(w, r)
	})
	_, _, err := s.client().reader.list(bounded(t), pods)
	if delay := newBackoff(defaultTiming()).next(err); delay != 7*time.Second {
		t.Errorf("after %v, the delay is %v", err, delay)
	}
}

func TestProxyThatRefusesMetadataIsNotAskedAgain(t *testing.T) {
	refusal := text(http.StatusNotAcceptable, status(http.StatusNotAcceptable, "NotAcceptable", "only JSON"))
	for kind, want := range map[object.Kind]string{object.ConfigMap: "Listed db@3", object.Secret: "Denied: list only the metadata of secrets"} {
		s := newFakeServer(t)
		s.on("list", refusal, list(5, "db@3"))
		follow(t, s.client(), kube.Query{Resource: kube.Resource{Type: kind.WithVersion("v1"), Plural: strings.ToLower(kind.Kind) + "s"}, Namespace: "shop"}, false).want(want)
	}
}

func TestEndOfAHugeLogIsItsEnd(t *testing.T) {
	s := newFakeServer(t)
	s.on("get", text(http.StatusOK, strings.Repeat(strings.Repeat("x", 1<<20)+"\n", 9)+"the end\n"))
	lines, err := s.client().Logs(bounded(t), kube.LogQuery{Namespace: "shop", Pod: "web", Lines: 10})
	if err != nil || len(lines) != 10 || lines[9] != "the end" {
		t.Errorf("got %d lines, %v", len(lines), err)
	}
}
