package auth

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubeawait/kube-await/internal/kube"
)

var (
	serviceAccountFolder = "/var/run/secrets/kubernetes.io/serviceaccount"

	errorLine = regexp.MustCompile(`line \d+`)
	// pathLike is what may be repeated in a message. Anything else may be a mangled credential.
	pathLike = regexp.MustCompile(`^([\w .@~$:/\\-]*[./\\][\w .@~$:-]{0,40}|[\w-]{1,16})$`)
)

func findConfig(c connection, env kube.Environment) (*api.Config, error) {
	if c.Kubeconfig != "" {
		if text, given := asText(c.Kubeconfig, "clusters"); given {
			config, err := clientcmd.Load(text)
			return config, brokenConfig("the kubeconfig's text", err)
		}
		return readConfigs(c.Kubeconfig, "kubeconfig", env)
	}
	if paths := env.Getenv("KUBECONFIG"); paths != "" {
		return readConfigs(paths, "KUBECONFIG", env)
	}
	home := filepath.Join(cmp.Or(env.Getenv("HOME"), env.Getenv("USERPROFILE"), "~"), ".kube", "config")
	switch host, port := env.Getenv("KUBERNETES_SERVICE_HOST"), env.Getenv("KUBERNETES_SERVICE_PORT"); {
	case exists(home):
		return readConfigs(home, "kubeconfig", env)
	case c.Server != "":
		return api.NewConfig(), nil
	case host != "" && exists(serviceAccountFolder+"/token"):
		return inCluster(net.JoinHostPort(host, cmp.Or(port, "443"))), nil
	case env.InAction:
		return nil, errors.New("there is no kubeconfig. " + kubeconfigForAction)
	default:
		return nil, fmt.Errorf("there is no kubeconfig: KUBECONFIG is unset, and %s does not exist. Set kubeconfig, or server and token", home)
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// asText returns a value that is a file's content, plain or in base64, and not its path. The content holds marker.
func asText(value, marker string) ([]byte, bool) {
	if exists(value) {
		return nil, false
	}
	packed := strings.TrimRight(strings.Join(strings.Fields(value), ""), "=")
	if decoded, err := base64.RawStdEncoding.DecodeString(packed); err == nil && bytes.Contains(decoded, []byte(marker)) {
		return decoded, true
	}
	return []byte(value), strings.ContainsAny(value, "\n{") || strings.Contains(value, ": ")
}

func readConfigs(list, source string, env kube.Environment) (*api.Config, error) {
	var paths []string
	for _, path := range filepath.SplitList(list) {
		if rest, inHome := strings.CutPrefix(path, "~/"); inHome {
			path = filepath.Join(env.Getenv("HOME"), rest)
		}
		if exists(path) {
			paths = append(paths, path)
		}
	}
	if len(paths) > 0 {
		config, err := (&clientcmd.ClientConfigLoadingRules{Precedence: paths}).Load()
		return config, brokenConfig("the kubeconfig "+strings.Join(paths, ", "), err)
	}
	remedy := "Check the path"
	if env.InAction {
		remedy = kubeconfigForAction
	}
	if pathLike.MatchString(list) && len(list) < 256 {
		return nil, fmt.Errorf("%s names %s, which does not exist. %s", source, list, remedy)
	}
	return nil, fmt.Errorf("%s is not a file's path, a kubeconfig's text, or its base64. Check that the whole value arrived", source)
}

// brokenConfig keeps only the line of a parser's error, whose other words may quote a credential.
func brokenConfig(what string, err error) error {
	switch {
	case err == nil:
		return nil
	case strings.Contains(err.Error(), "permission denied"), strings.Contains(err.Error(), "is a directory"):
		return fmt.Errorf("%s cannot be read: %w", what, err)
	case errorLine.MatchString(err.Error()):
		return fmt.Errorf("%s is broken at %s. Fix its YAML", what, errorLine.FindString(err.Error()))
	default:
		return fmt.Errorf("%s is not a valid kubeconfig. Check it with `kubectl config view`", what)
	}
}

const inClusterContext = "in-cluster"

func inCluster(address string) *api.Config {
	const name = inClusterContext
	// Without the file, the namespace is the default one.
	namespace, _ := os.ReadFile(serviceAccountFolder + "/namespace")
	config := api.NewConfig()
	config.Clusters[name] = &api.Cluster{Server: "https://" + address, CertificateAuthority: serviceAccountFolder + "/ca.crt"}
	config.AuthInfos[name] = &api.AuthInfo{TokenFile: serviceAccountFolder + "/token"}
	config.Contexts[name] = &api.Context{Cluster: name, AuthInfo: name, Namespace: strings.TrimSpace(string(namespace))}
	return config
}

func readAuthority(value string) ([]byte, error) {
	const marker = "BEGIN CERTIFICATE"
	text, given := asText(value, marker)
	if !given {
		text, _ = os.ReadFile(value)
	}
	if !bytes.Contains(text, []byte(marker)) {
		return nil, errors.New("certificate-authority is not a PEM certificate's path, text or base64. Check the value")
	}
	return text, nil
}

// CredentialsIn returns the credentials in a kubeconfig that is given as text or base64, and not as a path.
func CredentialsIn(kubeconfig string) (secrets []string) {
	if text, given := asText(kubeconfig, "clusters"); given {
		// Only a value in base64 is masked whole: the lines of plain YAML are common words.
		if string(text) != kubeconfig {
			secrets = append(secrets, kubeconfig)
		}
		if config, err := clientcmd.Load(text); err == nil {
			for _, name := range slices.Sorted(maps.Keys(config.AuthInfos)) {
				user := config.AuthInfos[name]
				secrets = append(secrets, secretsOf(user)...)
				secrets = append(secrets, base64.StdEncoding.EncodeToString(user.ClientKeyData))
			}
		}
	}
	return secrets
}

// secretsOf returns a user's tokens and passwords.
func secretsOf(user *api.AuthInfo) []string {
	secrets := []string{user.Token, user.Password}
	if user.AuthProvider != nil {
		secrets = append(secrets, oidcSecrets(user.AuthProvider.Config)...)
	}
	return secrets
}
