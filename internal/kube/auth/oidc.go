package auth

import (
	"errors"
	"fmt"
	"io/fs"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubeawait/kube-await/internal/kube"
)

// tokenSaver writes refreshed OIDC tokens back to the kubeconfig, as kubectl does. An issuer that rotates refresh
// tokens revokes the old one, so the next step of the job would otherwise be logged out.
type tokenSaver struct {
	// file is nil if the kubeconfig was given as text.
	file rest.AuthProviderConfigPersister
	env  kube.Environment
	// refreshToken is the last one seen. The provider calls Persist under a lock.
	refreshToken string
}

func newTokenSaver(user string, info *api.AuthInfo, env kube.Environment) *tokenSaver {
	saver := &tokenSaver{env: env, refreshToken: info.AuthProvider.Config["refresh-token"]}
	if info.LocationOfOrigin != "" {
		saver.file = clientcmd.PersisterForUser(&clientcmd.ClientConfigLoadingRules{Precedence: []string{info.LocationOfOrigin}}, user)
	}
	return saver
}

// Persist never fails, since the provider would then drop tokens that work.
func (s *tokenSaver) Persist(config map[string]string) error {
	s.env.Hide(oidcSecrets(config)...)
	rotated := config["refresh-token"] != s.refreshToken
	s.refreshToken = config["refresh-token"]
	obstacle := "the kubeconfig was given as text"
	if s.file != nil {
		err := s.file.Persist(config)
		if err == nil {
			return nil
		}
		// A parser's error may quote a credential.
		obstacle = "the kubeconfig can no longer be read"
		if errors.As(err, new(*fs.PathError)) {
			obstacle = err.Error()
		}
	}
	if rotated {
		s.env.Note(fmt.Sprintf("The OIDC issuer replaced the refresh token, and the new one cannot be saved: %s. "+
			"The old one may no longer work. Use a kubeconfig file that can be written", obstacle))
	}
	return nil
}

func oidcSecrets(config map[string]string) []string {
	return []string{config["id-token"], config["refresh-token"], config["client-secret"]}
}
