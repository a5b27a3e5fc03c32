package cluster

import (
	"cmp"
	"net/url"

	"k8s.io/client-go/rest"
)

// Place is where a connection leads.
type Place struct {
	// Server is the URL without any credentials. Context is empty where none of a kubeconfig is used.
	Server, Context, Namespace string
}

// Locate finds a connection's place. It sends no request, and runs no plugin.
func Locate(connection Connection, getenv func(string) string) (Place, error) {
	chosen, err := connection.resolve(Environment{Getenv: getenv}.withDefaults())
	if err != nil {
		return Place{}, err
	}
	address, _, err := rest.DefaultServerUrlFor(chosen.config)
	if err != nil {
		return Place{}, err
	}
	place := Place{Server: withoutCredentials(address), Namespace: cmp.Or(chosen.namespace, "default")}
	if chosen.context != noContext && chosen.context != inClusterContext {
		place.Context = chosen.context
	}
	return place, nil
}

func withoutCredentials(address *url.URL) string {
	return (&url.URL{Scheme: address.Scheme, Host: address.Host, Path: address.Path}).String()
}

// WithoutText leaves out a kubeconfig or a certificate that is given as text, which no other tool takes.
func (c Connection) WithoutText() Connection {
	if _, isText := asText(c.Kubeconfig, "clusters"); isText {
		c.Kubeconfig = ""
	}
	if !exists(c.CertificateAuthority) {
		c.CertificateAuthority = ""
	}
	return c
}
