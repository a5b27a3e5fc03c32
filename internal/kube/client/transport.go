package client

import (
	"net/http"
	"strings"
	"sync/atomic"
	"time"
)

// observer sees each request as it leaves, with its credentials, and each response as it comes.
type observer struct {
	hide      func(...string)
	lastToken atomic.Value
	// skew is how far the cluster's clock is ahead of this machine's, by the last Date header.
	skew atomic.Int64
}

func (o *observer) wrap(next http.RoundTripper) http.RoundTripper {
	return roundTripper(func(request *http.Request) (*http.Response, error) {
		if _, token, isSigned := strings.Cut(request.Header.Get("Authorization"), " "); isSigned && o.lastToken.Swap(token) != token {
			o.hide(token)
		}
		response, err := next.RoundTrip(request)
		if err == nil && !isProxied(request) {
			o.read(response)
		}
		return response, err
	})
}

func (o *observer) read(response *http.Response) {
	if date, err := http.ParseTime(response.Header.Get("Date")); err == nil {
		skew := time.Until(date)
		// The header has whole seconds, so a small difference is only its rounding.
		if skew.Abs() <= 2*time.Second {
			skew = 0
		}
		o.skew.Store(int64(skew))
	}
	// client-go drops Retry-After from the error if it finds a Status in the body.
	if response.StatusCode == http.StatusTooManyRequests && response.Header.Get("Retry-After") != "" {
		response.Header.Set("Content-Type", "text/plain")
	}
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }
