package client

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/object"
)

// listWatcher keeps one query's objects up to date by the strongest verb that the account has: watch, list or get.
type listWatcher struct {
	server     *apiServer
	reader     *reader
	discovery  *discoverer
	query      kube.Query
	refresh    <-chan struct{}
	emit       func(kube.Change)
	neverWatch bool

	// These say when each verb was last refused. They are zero while it is not.
	watchRefusedAt, listRefusedAt time.Time
	// version is where the next watch starts. It is empty after a read that cannot be watched.
	version string
	// hasRead says that a read has worked, and refusedSince is when reads began to be refused.
	hasRead      bool
	refusedSince time.Time
	retries      *backoff
}

// watchError is the failure of a watch, which says nothing of whether lists still work.
type watchError struct{ error }

func (w watchError) Unwrap() error { return w.error }

func (f *listWatcher) run(ctx context.Context) {
	for ctx.Err() == nil {
		err := f.publish(f.readAll(ctx))
		for err == nil && f.mayWatch() {
			err = f.watch(ctx)
		}
		switch {
		case ctx.Err() != nil:
		case err == nil:
			sleep(ctx, f.server.timing.poll, f.refresh)
		case errors.As(err, new(watchError)):
			sleep(ctx, f.watchFailed(err), f.refresh)
		default:
			delay, retry := f.readFailed(err)
			if !retry {
				return
			}
			sleep(ctx, delay, f.refresh)
		}
	}
}

func (f *listWatcher) mayWatch() bool {
	return !f.neverWatch && f.version != "" && f.mayTry(f.watchRefusedAt)
}

// mayTry lets a refused verb be tried again now and then, since access may have been granted since.
func (f *listWatcher) mayTry(refusedAt time.Time) bool {
	return refusedAt.IsZero() || time.Since(refusedAt) > f.server.timing.retryRefused
}

func (f *listWatcher) pollsByGet() bool { return !f.listRefusedAt.IsZero() }

func (f *listWatcher) readAll(ctx context.Context) listing {
	l := listing{started: time.Now()}
	if f.mayTry(f.listRefusedAt) {
		l.objects, l.version, l.err = f.reader.list(ctx, f.query)
		if l.err == nil {
			f.listRefusedAt = time.Time{}
		} else if f.pollsByGet() {
			f.listRefusedAt = time.Now()
		}
	}
	if f.pollsByGet() {
		l.objects, l.err = f.reader.get(ctx, f.query)
	}
	// With its CRD gone, so are a kind's objects. Having no version, it is polled in case it comes back.
	if apierrors.IsNotFound(l.err) && f.kindIsGone(ctx) {
		l.err = nil
	}
	return l
}

// kindIsGone asks discovery, because a proxy that has lost its server gives the same bare 404 as a removed CRD.
func (f *listWatcher) kindIsGone(ctx context.Context) bool {
	kinds, err := f.discovery.discover(ctx)
	if err != nil {
		return false
	}
	_, served := kinds.Find(f.query.Resource.Type)
	return !served && kinds.CompleteFor(f.query.Resource.Type.Group)
}

// publish reports a listing, or returns its error.
func (f *listWatcher) publish(l listing) error {
	if l.err != nil {
		return l.err
	}
	f.hasRead, f.refusedSince, f.version = true, time.Time{}, l.version
	f.emit(kube.Change{Type: kube.Listed, Objects: l.objects, Since: l.started})
	return nil
}

// watch follows one watch until it ends, or a refresh replaces it. It returns nil if the next can start at f.version.
func (f *listWatcher) watch(ctx context.Context) error {
	var running sync.WaitGroup
	defer running.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	events, ended, from := make(chan event), make(chan error, 1), f.version
	running.Go(func() {
		ended <- f.reader.watch(ctx, f.query, from, func(e event) {
			select {
			case events <- e:
			case <-ctx.Done():
			}
		})
	})
	for {
		select {
		case e := <-events:
			f.report(e)
		case <-f.refresh:
			return f.publish(f.relist(ctx, events))
		case err := <-ended:
			if err != nil {
				return watchError{fmt.Errorf("a watch of %s broke: %w", f.query.Resource, err)}
			}
			f.retries, f.watchRefusedAt = newBackoff(f.server.timing), time.Time{}
			return nil
		}
	}
}

// relist lists while the watch runs on: only the watch has the last state of a Job that ends and is deleted at once.
func (f *listWatcher) relist(ctx context.Context, events <-chan event) listing {
	listed := make(chan listing)
	go func() { listed <- f.readAll(ctx) }()
	var meanwhile []event
	for {
		select {
		case e := <-events:
			f.report(e)
			meanwhile = append(meanwhile, e)
		case l := <-listed:
			return l.withNewer(meanwhile)
		}
	}
}

func (f *listWatcher) report(e event) {
	f.version = e.object.GetResourceVersion()
	switch e.kind {
	case watch.Added, watch.Modified:
		f.emit(kube.Change{Type: kube.Put, Objects: []*object.Object{e.object}})
	case watch.Deleted:
		f.emit(kube.Change{Type: kube.Removed, Objects: []*object.Object{e.object}})
	default:
	}
}

func isRefusal(err error) bool {
	return apierrors.IsForbidden(err) || apierrors.IsMethodNotSupported(err)
}

// watchFailed reports a failed watch, and returns the delay before the next list.
func (f *listWatcher) watchFailed(err error) time.Duration {
	if isRefusal(err) {
		if f.watchRefusedAt.IsZero() {
			f.emit(kube.Change{Type: kube.Polling, Err: &kube.ForbiddenError{Verb: "watch", Query: f.query}})
		}
		f.watchRefusedAt = time.Now()
		return f.server.timing.poll
	}
	f.emit(kube.Change{Type: kube.Interrupted, Err: err})
	return f.retries.next(err)
}

// readFailed reports a failed list or get, and says whether to try again, and when.
func (f *listWatcher) readFailed(err error) (delay time.Duration, retry bool) {
	unauthorized := apierrors.IsUnauthorized(err)
	if (isRefusal(err) || unauthorized) && f.refusedSince.IsZero() {
		f.refusedSince = time.Now()
	}
	// Access that worked a moment ago may be back in a moment, as when a Role is replaced.
	refusedForLong := time.Since(f.refusedSince) > f.server.timing.startup
	denied := isRefusal(err) && (!f.hasRead || refusedForLong)
	expired := unauthorized && f.server.credentialsFrom == "" && refusedForLong
	// Some proxies, such as older Teleport, cannot pass on metadata alone.
	refusesMetadata := isMetadataOnly(f.query) && (apierrors.IsNotAcceptable(err) || strings.Contains(err.Error(), "PartialObjectMetadata"))
	mayBeReadWhole := f.query.Resource.Type.GroupKind() == object.ConfigMap || strings.HasPrefix(f.query.Labels, "owner=helm")
	switch {
	case refusesMetadata && mayBeReadWhole:
		f.query.Whole = true
		return 0, true
	case refusesMetadata:
		f.emit(kube.Change{Type: kube.Denied, Err: &kube.ForbiddenError{Verb: "list only the metadata of", Query: f.query}})
	case denied && f.pollsByGet():
		f.emit(kube.Change{Type: kube.Denied, Err: &kube.ForbiddenError{Verb: "get", Query: f.query}})
	case denied && f.query.Name != "":
		f.listRefusedAt = time.Now()
		return 0, true
	case denied:
		f.emit(kube.Change{Type: kube.Denied, Err: &kube.ForbiddenError{Verb: "list", Query: f.query}})
	case f.query.Fields != "" && apierrors.IsBadRequest(err):
		// The kind cannot be selected by those fields, however often it is asked.
		f.emit(kube.Change{Type: kube.Denied, Err: &kube.FieldsError{Query: f.query, Err: err}})
	case expired:
		f.emit(kube.Change{Type: kube.Denied, Err: f.server.explain(err)})
	default:
		f.emit(kube.Change{Type: kube.Lost, Err: f.server.explain(err)})
		return f.retries.next(err), true
	}
	return 0, false
}
