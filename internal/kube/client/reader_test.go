package client

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/object"
)

func TestManyWatchesAreListedInOneRoundTrip(t *testing.T) {
	const namespaces, kinds = 50, 3
	s := newFakeServer(t)
	client := s.client()
	var feeds []*feed
	for i := range namespaces * kinds {
		q := pods
		q.Namespace = fmt.Sprint("shop-", i)
		feeds = append(feeds, follow(t, client, q, false))
		feeds[i].want("Listed")
	}
	s.await("watch", len(feeds))

	// No list is answered until all have been sent.
	answer := make(chan struct{})
	s.on("list", func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-answer:
			list(2, "web@2")(w, r)
		case <-r.Context().Done():
		}
	})
	for _, f := range feeds {
		f.refresh <- struct{}{}
	}
	s.await("list", 2*len(feeds))
	close(answer)
	for _, f := range feeds {
		f.want("Listed web@2")
	}
}

func TestRefreshKeepsNewerEvents(t *testing.T) {
	for name, c := range map[string]struct {
		event, reported string
		answer          http.HandlerFunc
		want, watchFrom string
	}{
		"a newer change":          {"MODIFIED web@10", "Put web@10", list(9, "web@3"), "Listed web@10", "10"},
		"a newer deletion":        {"DELETED web@10", "Removed web@10", list(9, "web@3", "db@4"), "Listed db@4", "10"},
		"a newer object":          {"ADDED api@10", "Put api@10", list(9, "web@3"), "Listed web@3 api@10", "10"},
		"an older change":         {"MODIFIED web@9", "Put web@9", list(11, "web@10"), "Listed web@10", "11"},
		"an object deleted since": {"ADDED api@9", "Put api@9", list(11, "web@3"), "Listed web@3", "11"},
		"versions with no order":  {"MODIFIED web@b", "Put web@b", list(9, "web@a"), "Listed web@a", "9"},
	} {
		t.Run(name, func(t *testing.T) {
			s, f, events, answer := relisting(t)
			events <- c.event
			f.want(c.reported)
			answer <- c.answer
			f.want(c.want)
			wantParam(t, s.await("watch", 2), "resourceVersion", c.watchFrom)
		})
	}
}

func TestReadingOnceTakesOneRequest(t *testing.T) {
	q := pods
	q.Name, q.Once = "web", true
	s := newFakeServer(t)
	s.on("get", forbidden)
	follow(t, s.client(), q, false).want("Denied")
	if requests := len(s.received("get")) + len(s.received("/readyz")); requests != 1 {
		t.Errorf("a refusal took %d requests", requests)
	}

	s.on("get", text(http.StatusOK, item("web@3")), text(http.StatusServiceUnavailable, ""), text(http.StatusOK, item("web@4")))
	f := follow(t, s.client(), q, false)
	for _, want := range []string{"Listed web@3", "Listed web@3", "Listed web@4"} {
		f.want(want)
		f.refresh <- struct{}{}
	}
}

func TestListsArePaged(t *testing.T) {
	s := newFakeServer(t)
	s.on("list", paged(5, "second", "a@1"), paged(5, "third"), list(5, "b@2"))
	q := pods
	q.Labels = "app=shop"
	follow(t, s.client(), q, false).want("Listed a@1 b@2")
	wantParam(t, s.await("list", 1), "limit", "5000")
	wantParam(t, s.await("list", 3), "continue", "third")
	wantParam(t, s.await("list", 3), "labelSelector", "app=shop")
	wantParam(t, s.await("watch", 1), "resourceVersion", "5")
}

func TestPartOfAListIsNeverReported(t *testing.T) {
	s := newFakeServer(t)
	s.on("list", paged(5, "second", "a@1"), text(http.StatusGone, status(http.StatusGone, "Expired", "too old")), list(9, "b@2", "c@9"))
	follow(t, s.client(), pods, false).want("Listed b@2 c@9")

	s = newFakeServer(t)
	s.on("list", paged(5, "second", "a@1"), text(http.StatusBadGateway, ""), list(9, "a@1", "b@2"))
	follow(t, s.client(), pods, false).want("Lost", "Listed a@1 b@2")
}

func TestTimeoutLeavesOtherRequestsAlone(t *testing.T) {
	s := newFakeServer(t)
	client := s.client(func(t *timing) { t.request, t.watchPeriod = 50*time.Millisecond, 50*time.Millisecond })
	finish := make(chan struct{})
	s.on("get", func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-finish:
			text(http.StatusOK, "line")(w, r)
		case <-r.Context().Done():
		}
	})
	other := make(chan error, 1)
	go func() {
		_, err := client.server.rest.Get().AbsPath("/api/v1/namespaces/shop/pods/web").MaxRetries(0).DoRaw(t.Context())
		other <- err
	}()
	s.await("get", 1)

	s.on("list", silence, list(5))
	f := follow(t, client, pods, false)
	f.want("Lost: does not answer")
	f.wantAfter("Lost", "Listed")
	f.want("Interrupted: it went silent")
	f.wantAfter("Lost", "Listed")
	close(finish)
	must(t, <-other)
}

func TestDataIsReadOnlyWhenAskedFor(t *testing.T) {
	const whole = `{"metadata": {"name": "db", "resourceVersion": "3"}, "data": {"mode": "b24="}}`
	for _, kind := range []object.Kind{object.ConfigMap, object.Secret} {
		s := newFakeServer(t)
		q := kube.Query{Resource: kube.Resource{Type: kind.WithVersion("v1"), Plural: strings.ToLower(kind.Kind) + "s"}, Namespace: "shop"}
		follow(t, s.client(), q, false).want("Listed")
		for _, route := range []string{"list", "watch"} {
			for accepted := range strings.SplitSeq(s.await(route, 1).Header.Get("Accept"), ",") {
				if !strings.Contains(accepted, ";as=PartialObjectMetadata") {
					t.Errorf("a %s of %s accepts %s", route, q.Resource, accepted)
				}
			}
		}

		s, q.Whole = newFakeServer(t), true
		s.on("list", text(http.StatusOK, `{"kind": "List", "metadata": {"resourceVersion": "5"}, "items": [`+whole+`]}`))
		s.on("watch", text(http.StatusOK, `{"type": "MODIFIED", "object": `+whole+`}`))
		f := follow(t, s.client(), q, false)
		for _, route := range []string{"list", "watch"} {
			got := object.Text((<-f.changes).Objects[0].Fields(), "data", "mode")
			if accepted := s.await(route, 1).Header.Get("Accept"); got != "b24=" || accepted != "application/json" {
				t.Errorf("a whole %s of %s accepts %s, and has the data %q", route, q.Resource, accepted, got)
			}
		}
	}
}
