package client

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"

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
	observer  observer
	// credentialsFrom is empty if the credentials are fixed.
	credentialsFrom string
}

// newAPIServer takes its config by value, since rest.CopyConfig writes to the original's ExecProvider.
func newAPIServer(config rest.Config, options Options, t timing) (_ *apiServer, err error) {
	if config.Timeout > 0 {
		t.request, t.firstContact = config.Timeout, max(t.firstContact, config.Timeout)
	}
	s := &apiServer{timing: t, userAgent: "kube-await/" + options.Version, dialer: newDialer(config.Dial), observer: observer{hide: options.Hide}}
	// client-go's error repeats the address, which may hold a password.
	if s.url, _, err = rest.DefaultServerUrlFor(&config); err != nil {
		return nil, errors.New("its server is not a URL, or a host and port")
	}
	s.url.RawQuery, s.url.Fragment = "", ""
	s.address = WithoutCredentials(s.url)

	config.UserAgent, config.Dial = s.userAgent, s.dialer.dial
	// The reader bounds the requests in flight, and the server has its own fairness.
	config.QPS, config.RateLimiter = -1, nil
	config.WarningHandlerWithContext = rest.NoWarnings{}
	config.ContentConfig = rest.ContentConfig{NegotiatedSerializer: serializer.NewCodecFactory(object.Scheme).WithoutConversion()}
	config.DisableCompression = config.DisableCompression || s.onLoopback()
	config.Wrap(s.observer.wrap)
	s.credentialsFrom = renewableSource(&config, options)
	if s.transport, err = rest.TransportFor(&config); err != nil {
		return nil, err
	}
	if s.credentialsFrom != "" {
		s.transport = renewing{next: s.transport, source: s.credentialsFrom}
	}
	s.rest, err = rest.UnversionedRESTClientForConfigAndClient(&config, &http.Client{Transport: s.transport})
	return s, err
}

// WithoutCredentials returns a server's address as messages may show it.
func WithoutCredentials(address *url.URL) string {
	return (&url.URL{Scheme: address.Scheme, Host: address.Host, Path: address.Path}).String()
}

func (s *apiServer) onLoopback() bool {
	ip := net.ParseIP(s.url.Hostname())
	return s.url.Hostname() == "localhost" || ip.IsLoopback() || ip.IsUnspecified()
}

var errUnauthorized = apierrors.NewUnauthorized("401 Unauthorized")

// explain turns a request's error into its cause and its remedy.
func (s *apiServer) explain(err error) error {
	err = withoutURL(err)
	switch {
	case errors.Is(err, errPluginSilent):
		return fmt.Errorf("%w. Check that it needs no login at a terminal", err)
	case errors.Is(err, errCredentials):
		return fmt.Errorf("%w. Check that it works where kube-await runs", err)
	case apierrors.IsUnauthorized(err) && s.credentialsFrom != "":
		return fmt.Errorf("%s refuses the credentials from %s (%w), also when they are read again. Log in again", s.address, s.credentialsFrom, errUnauthorized)
	case apierrors.IsUnauthorized(err):
		return fmt.Errorf("%s refuses the credentials (%w): they are wrong, or have expired. Use a token that outlasts the wait", s.address, errUnauthorized)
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
