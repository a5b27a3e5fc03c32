// Package kubeflags binds kubectl's connection flags to a config.Connection.
package kubeflags

import (
	"cmp"
	"strconv"

	"github.com/spf13/pflag"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/kubeawait/kube-await/internal/config"
)

// For returns the flags whose values are the connection's fields.
func For(c *config.Connection) *pflag.FlagSet {
	flags := pflag.NewFlagSet("kubectl", pflag.ContinueOnError)
	(&genericclioptions.ConfigFlags{
		KubeConfig: &c.Kubeconfig, Context: &c.Context, ClusterName: &c.Cluster, AuthInfoName: &c.User, CacheDir: new(string),
		APIServer: &c.Server, CAFile: &c.CertificateAuthority, TLSServerName: &c.TLSServerName, Insecure: &c.InsecureSkipTLSVerify,
		ProxyURL: &c.ProxyURL, DisableCompression: &c.DisableCompression, Timeout: &c.RequestTimeout,
		BearerToken: &c.Token, CertFile: &c.ClientCertificate, KeyFile: &c.ClientKey, Username: &c.Username, Password: &c.Password,
		Impersonate: &c.As, ImpersonateUID: &c.AsUID, ImpersonateGroup: &c.AsGroups, ImpersonateUserExtra: &c.AsUserExtra,
	}).AddFlags(flags)
	return flags
}

// Set gives a connection the value of one flag. It passes over a flag that is none of these.
func Set(c *config.Connection, name, value string) error {
	flag := For(c).Lookup(name)
	if flag == nil {
		return nil
	}
	if list, isList := flag.Value.(pflag.SliceValue); isList {
		return list.Append(value)
	}
	if isSwitch := flag.NoOptDefVal != ""; isSwitch {
		on, err := config.ParseBool(value)
		return cmp.Or(err, flag.Value.Set(strconv.FormatBool(on)))
	}
	return flag.Value.Set(value)
}
