package client

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/kubeawait/kube-await/internal/kube"
)

// maxProbeBody is how much of an application's reply is read.
const maxProbeBody = 1 << 20

// getOnce sends one GET, follows no redirect, and reads a bounded body.
func getOnce(ctx context.Context, transport http.RoundTripper, target *url.URL, header http.Header) (kube.ProbeAnswer, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, target.String(), nil)
	if err != nil {
		return kube.ProbeAnswer{}, withoutURL(err)
	}
	request.Header = header
	client := &http.Client{Transport: transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if err != nil {
		return kube.ProbeAnswer{}, withoutURL(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxProbeBody+1))
	return kube.ProbeAnswer{
		Outcome: kube.ProbeAnswered, Status: response.StatusCode,
		Body: string(body[:min(len(body), maxProbeBody)]), Truncated: err != nil || len(body) > maxProbeBody,
	}, nil
}

// withoutURL drops the URL from an error, since it may hold a credential.
func withoutURL(err error) error {
	var request *url.Error
	if errors.As(err, &request) {
		return request.Err
	}
	return err
}

var errNoAnswer = errors.New("no answer came in time")

// getURL has a transport of its own, so nothing of the cluster's can reach the URL: no token, certificate or CA.
func getURL(ctx context.Context, address, userAgent string, limit time.Duration) (kube.ProbeAnswer, error) {
	target, err := url.Parse(address)
	if err != nil || target.Host == "" || !slices.Contains([]string{"http", "https"}, target.Scheme) {
		return kube.ProbeAnswer{}, errors.New("it is not an http or https URL")
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	dialer := newDialer(nil)
	defer dialer.close()
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, DialContext: dialer.dial, DisableKeepAlives: true}
	answer, err := getOnce(ctx, transport, target, http.Header{"Accept": {"*/*"}, "User-Agent": {userAgent}})
	switch {
	case err == nil:
		return answer, nil
	case ctx.Err() != nil:
		return kube.ProbeAnswer{Outcome: kube.ProbeFailed, Err: errNoAnswer}, nil
	default:
		return kube.ProbeAnswer{Outcome: kube.ProbeFailed, Err: err}, nil
	}
}
