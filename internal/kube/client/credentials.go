package client

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptrace"
	"strings"
	"sync/atomic"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/transport"
)

var (
	// errCredentials marks a failure to get credentials, as opposed to one to reach the server.
	errCredentials  = errors.New("no credentials")
	errPluginSilent = errors.New("it does not answer")
)

// renewableSource has client-go renew a config's token when the server refuses it. It names where the credentials come
// from, or returns "" if they are fixed.
func renewableSource(config *rest.Config, options Options) string {
	hasFixedCredentials := config.BearerToken != "" || config.Username != "" || len(config.CertData) > 0 || config.CertFile != ""
	switch file := config.BearerTokenFile; {
	case options.Tokens != nil:
		config.Wrap(transport.ResettableTokenSourceWrapTransport(transport.NewCachedTokenSource(options.Tokens)))
		return options.TokensFrom
	case file != "":
		config.BearerToken, config.BearerTokenFile, config.ExecProvider = "", "", nil
		config.Wrap(transport.ResettableTokenSourceWrapTransport(transport.NewCachedFileTokenSource(file)))
		return "the token file " + file
	case config.ExecProvider != nil && !hasFixedCredentials:
		return "the plugin " + config.ExecProvider.Command
	default:
		return ""
	}
}

// renewing repeats a refused request once, since client-go renews the credentials and leaves it at that.
type renewing struct {
	next   http.RoundTripper
	source string
}

func (r renewing) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := r.send(request)
	if err != nil || response.StatusCode != http.StatusUnauthorized || isProxied(request) {
		return response, err
	}
	_ = response.Body.Close()
	return r.send(request)
}

// send returns when the request's context ends, even if a plugin hangs. client-go would wait for the plugin.
func (r renewing) send(request *http.Request) (*http.Response, error) {
	var isSigned atomic.Bool
	ctx := httptrace.WithClientTrace(request.Context(), &httptrace.ClientTrace{GetConn: func(string) { isSigned.Store(true) }})
	var response *http.Response
	done := make(chan error, 1)
	go func() {
		var err error
		response, err = r.next.RoundTrip(request.Clone(ctx)) //nolint:bodyclose // The caller closes it, or its context has.
		done <- err
	}()
	select {
	case err := <-done:
		if err == nil || isSigned.Load() || ctx.Err() != nil {
			return response, err
		}
		// What follows these words may quote the plugin's output.
		cause, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), "getting credentials: "), "stdout: ")
		return nil, fmt.Errorf("%w from %s: %s", errCredentials, r.source, strings.Replace(cause, "decoding ", "it printed no ExecCredential", 1))
	case <-ctx.Done():
		if !isSigned.Load() {
			return nil, fmt.Errorf("%w from %s: %w", errCredentials, r.source, errPluginSilent)
		}
		return nil, ctx.Err()
	}
}
