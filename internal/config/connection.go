package config

// Connection holds kubectl's connection flags, with kubectl's meaning unless a field says otherwise.
type Connection struct {
	// Kubeconfig is a list of paths, a kubeconfig's text, or its base64.
	Kubeconfig string
	// Context, Cluster and User name entries of the kubeconfig.
	Context, Cluster, User string

	// Server keeps the kubeconfig's tls-server-name, which kubectl drops.
	Server string
	// CertificateAuthority is a path, PEM text, or its base64.
	CertificateAuthority    string
	TLSServerName, ProxyURL string
	InsecureSkipTLSVerify   bool
	DisableCompression      bool
	// RequestTimeout bounds each request but a watch: seconds, or a duration such as 1m. Empty or 0 is 30 s.
	RequestTimeout string

	// Token replaces the kubeconfig's user, where kubectl would send a client certificate as well.
	Token string
	// ClientCertificate and ClientKey are paths.
	ClientCertificate, ClientKey string
	Username, Password           string

	// As and the fields after it name whom to impersonate. Each of AsUserExtra is KEY=VALUE.
	As, AsUID             string
	AsGroups, AsUserExtra []string
}
