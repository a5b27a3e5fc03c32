package client

import (
	"net/http"
	"testing"
	"time"

	"github.com/kubeawait/kube-await/internal/kube"
)

var (
	ready    = text(http.StatusOK, "ok")
	starting = text(http.StatusInternalServerError, "[-]informer-sync failed: reason withheld")
	coreAPI  = groups(group("", "Current", "Pod"))
)

func TestBriefRefusalAtFirstContact(t *testing.T) {
	// Until it has loaded its RBAC rules, a server refuses /readyz too.
	for _, notReady := range []http.HandlerFunc{starting, forbidden} {
		s := newFakeServer(t)
		s.on("/api", forbidden, forbidden, forbidden, forbidden, coreAPI)
		s.on("/readyz", notReady, notReady, notReady, notReady, ready)
		_, err := s.client().Connect(bounded(t))
		must(t, err)
	}
}

func TestLastingRefusalAtFirstContact(t *testing.T) {
	s := newFakeServer(t)
	s.on("/api", forbidden)
	_, err := s.client().Connect(bounded(t))
	wantError(t, err, "refuses access")
	if tries := len(s.received("/api")); tries > 2 {
		t.Errorf("a ready server was asked %d times", tries)
	}

	for _, neverReady := range []http.HandlerFunc{starting, forbidden} {
		s.on("/readyz", neverReady)
		_, err = s.client(func(t *timing) { t.startup = 20 * time.Millisecond }).Connect(t.Context())
		wantError(t, err, "refuses access")
	}
}

func TestBriefRefusalChangesNoFeed(t *testing.T) {
	for name, readyz := range map[string][]http.HandlerFunc{
		"starting":               {starting, starting, ready},
		"refusing everyone":      {forbidden, forbidden, ready},
		"ready since it refused": {starting, ready},
	} {
		t.Run(name, func(t *testing.T) {
			for _, route := range []string{"list", "watch"} {
				s := newFakeServer(t)
				s.on("/api", forbidden)
				s.on("/readyz", readyz...)
				answers := map[string]http.HandlerFunc{"list": list(5, "web@3"), "watch": stream("MODIFIED web@6")}
				s.on("list", answers["list"])
				s.on("watch", answers["watch"])
				s.on(route, forbidden, forbidden, answers[route])
				follow(t, s.client(), pods, false).want("Listed web@3", "Put web@6")
			}
		})
	}
}

func TestBriefRefusalOfOneRead(t *testing.T) {
	s := newFakeServer(t)
	s.on("list", forbidden, list(5))
	s.on("get", forbidden, text(http.StatusOK, "line"))
	_, _, err := s.client().reader.list(bounded(t), pods)
	must(t, err)
	_, err = s.client().Logs(bounded(t), kube.LogQuery{Namespace: "shop", Pod: "web"})
	must(t, err)
}

func TestLastingRefusalNeedsNoPatience(t *testing.T) {
	// A proxy may pass on only the API's own paths.
	for _, readyz := range []http.HandlerFunc{ready, forbidden, text(http.StatusNotFound, "")} {
		s := newFakeServer(t)
		s.on("/readyz", readyz)
		s.on("list", forbidden)
		follow(t, s.client(), pods, false).want("Denied: forbidden to list")
		if tries := len(s.received("list")); tries > 2 {
			t.Errorf("it listed %d times", tries)
		}
	}
}

func TestRefusedVerbIsTriedAgain(t *testing.T) {
	soon := func(t *timing) { t.retryRefused = 20 * time.Millisecond }
	s := newFakeServer(t)
	s.on("watch", forbidden)
	f := follow(t, s.client(soon), pods, false)
	f.want("Listed", "Polling")
	eventually(t, "more watches", func() bool {
		f.want("Listed")
		return len(s.received("watch")) >= 6
	})
	s.on("watch", stream("ADDED web@6"))
	f.wantAfter("Listed", "Put web@6")

	s, web := newFakeServer(t), pods
	web.Name = "web"
	s.on("list", forbidden)
	s.on("get", text(http.StatusOK, item("web@3")))
	s.on("watch", stream("MODIFIED web@6"))
	f = follow(t, s.client(soon), web, false)
	eventually(t, "more lists", func() bool {
		f.want("Listed web@3")
		return len(s.received("list")) >= 6
	})
	s.on("list", list(5, "web@3"))
	f.wantAfter("Listed web@3", "Put web@6")
}

func TestCRDThatIsNotLoadedYetIsNotGone(t *testing.T) {
	s := newFakeServer(t)
	s.on("/apis", groups())
	s.on("/readyz", starting)
	s.on("list", text(http.StatusNotFound, "404 page not found"), list(5, "still-here@3"))
	follow(t, s.client(), cakes, false).want("Lost", "Listed still-here@3")
}
