package cluster

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // kubectl has this provider built in.
	"k8s.io/client-go/rest"

	"github.com/kubeawait/kube-await/internal/object"
)

// apiServer is the way to one API server: its address, the credentials for it, and the connections to it.
type apiServer struct {
	url *url.URL
	// address is the URL for messages, without any credentials.
	address   string
	userAgent string
	timing    timing
	transport http.RoundTripper
	rest      *rest.RESTClient
	dialer    *dialer
	clock     clusterClock
	// renewer is nil if the credentials are fixed.
	renewer *renewer
}

// newAPIServer takes its config by value, since rest.CopyConfig writes to the original's ExecProvider.
func newAPIServer(config rest.Config, env Environment, userAgent string, t timing) (_ *apiServer, err error) {
	if config.Timeout > 0 {
		t.request, t.firstContact = config.Timeout, max(t.firstContact, config.Timeout)
	}
	s := &apiServer{timing: t, userAgent: userAgent}
	// client-go's error repeats the address, which may hold a password.
	if s.url, _, err = rest.DefaultServerUrlFor(&config); err != nil {
		return nil, errors.New("its server is not a URL, or a host and port")
	}
	s.url.RawQuery, s.url.Fragment = "", ""
	if s.renewer, err = newRenewer(&config, env); err != nil {
		return nil, err
	}
	s.address = withoutCredentials(s.url)
	s.dialer = newDialer(config.Dial)

	config.UserAgent = userAgent
	// The reader bounds the requests in flight, and the server has its own fairness.
	config.QPS, config.RateLimiter = -1, nil
	config.WarningHandlerWithContext = rest.NoWarnings{}
	config.ContentConfig = rest.ContentConfig{NegotiatedSerializer: serializer.NewCodecFactory(object.Scheme).WithoutConversion()}
	config.DisableCompression = config.DisableCompression || s.onLoopback()
	config.Wrap(s.clock.measure)
	if s.renewer != nil {
		s.renewer.reconnect = s.dialer.closeConnections
		config.Wrap(s.renewer.authenticate)
	}
	if s.transport, err = newTransport(&config, s.dialer, s.renewer, t); err != nil {
		return nil, err
	}
	s.rest, err = rest.UnversionedRESTClientForConfigAndClient(&config, &http.Client{Transport: s.transport})
	return s, err
}

// withLimit bounds the time of requests. The time that a credential plugin takes does not count: a login may be slow,
// and only ctx ends it. It also silences client-go, which would log errors that are returned anyway.
func (s *apiServer) withLimit(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	ctx = logr.NewContext(ctx, logr.Discard())
	if s.renewer == nil {
		return context.WithTimeout(ctx, limit)
	}
	ctx, cancel := context.WithCancelCause(ctx)
	started, fetchingBefore := time.Now(), s.renewer.fetching.total()
	go func() {
		for left := limit; left > 0 && sleep(ctx, max(left, limit/20), nil); {
			fetching := s.renewer.fetching.total() - fetchingBefore
			left = limit + fetching - time.Since(started)
		}
		cancel(context.DeadlineExceeded)
	}()
	return ctx, func() { cancel(nil) }
}

func (s *apiServer) close() {
	s.dialer.close()
	if s.renewer != nil {
		s.renewer.wait()
	}
}

func (s *apiServer) onLoopback() bool {
	ip := net.ParseIP(s.url.Hostname())
	return s.url.Hostname() == "localhost" || ip.IsLoopback() || ip.IsUnspecified()
}

// explain turns a request's error into its cause and its remedy.
func (s *apiServer) explain(err error) error {
	err = withoutURL(err)
	switch {
	case errors.Is(err, errCredentials):
		return fmt.Errorf("%w. Check that it works where kube-await runs", err)
	case s.renewer != nil && s.renewer.fetching.isRunning():
		return fmt.Errorf("%w from %s: it does not answer. Check that it needs no login at a terminal", errCredentials, s.renewer.source)
	case apierrors.IsUnauthorized(err) && s.renewer != nil:
		return fmt.Errorf("%s refuses the credentials from %s (401 Unauthorized), also when they are read again. Log in again", s.address, s.renewer.source)
	case apierrors.IsUnauthorized(err):
		return fmt.Errorf("%s refuses the credentials (401 Unauthorized): they are wrong, or have expired. Use a token that outlasts the wait", s.address)
	case apierrors.IsForbidden(err):
		return fmt.Errorf("%s refuses access: %w. Check that the context has credentials", s.address, err)
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return fmt.Errorf("the certificate of %s is not trusted: %w. Set certificate-authority, or get a new kubeconfig", s.address, err)
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return fmt.Errorf("%s does not answer. Check the address, and any firewall or VPN between", s.address)
	case errors.As(err, new(apierrors.APIStatus)):
		return fmt.Errorf("%s answers with an error: %w", s.address, err)
	default:
		return fmt.Errorf("%s cannot be reached: %w", s.address, err)
	}
}

// isPermanent reports whether trying again is of no use.
func isPermanent(err error) bool {
	var lookup *net.DNSError
	unknownHost := errors.As(err, &lookup) && lookup.IsNotFound
	untrusted := errors.As(err, new(*tls.CertificateVerificationError))
	noAccess := apierrors.IsUnauthorized(err) || apierrors.IsForbidden(err) || errors.Is(err, errCredentials)
	return unknownHost || untrusted || noAccess || apierrors.IsNotFound(err)
}
