package auth

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubeawait/kube-await/internal/kube/auth/eks"
)

// The ways out of the traps of a container action, as lines to paste into a workflow.

const kubeconfigForAction = `The action runs in a container, which cannot see the runner's home. Copy the kubeconfig into the workspace first:
  - run: kubectl config view --raw --minify --flatten > .kubeconfig
and give this step:
    with:
      kubeconfig: .kubeconfig
Or use the host action, which runs on the runner itself: add /.github/actions/host to the action's name`

// missingPluginError says how to get by without a credential plugin that is not installed.
type missingPluginError struct {
	plugin   *api.ExecConfig
	inAction bool
	// standIn is why an EKS token cannot be made in the plugin's place.
	standIn error
}

func (e *missingPluginError) Error() string {
	command := e.plugin.Command
	tokenCommand := "<a command that prints a token>"
	switch name := filepath.Base(command); {
	case strings.HasPrefix(name, "aws"):
		tokenCommand = `aws eks get-token --cluster-name "$CLUSTER" --query status.token --output text`
	case strings.Contains(name, "gcloud"):
		tokenCommand = "gcloud auth print-access-token"
	case strings.HasPrefix(name, "kubelogin"):
		tokenCommand = "az account get-access-token --resource 6dae42f8-4368-4678-94ff-3960e28e3630 --query accessToken --output tsv"
	}
	problem := fmt.Sprintf("the kubeconfig gets its credentials from the plugin %q, which is not installed here.", command)
	if !errors.Is(e.standIn, eks.ErrOtherPlugin) {
		problem += fmt.Sprintf(" kube-await cannot make the EKS token itself: %v.", e.standIn)
	}
	if hint := strings.TrimSpace(e.plugin.InstallHint); hint != "" {
		problem += " The kubeconfig says:\n  " + strings.ReplaceAll(hint, "\n", "\n  ") + "\n"
	} else {
		problem += " "
	}
	if !e.inAction {
		return fmt.Sprintf("%sInstall it, or pass a token: export KUBE_AWAIT_TOKEN=$(%s)", problem, tokenCommand)
	}
	return fmt.Sprintf(`%sUse the host action, which runs on the runner itself: add /.github/actions/host to the action's name. Or make a token first:
  - id: token
    run: |
      token=$(%s)
      echo "::add-mask::$token"
      echo "token=$token" >> "$GITHUB_OUTPUT"
and give this step:
    with:
      token: ${{ steps.token.outputs.token }}`, problem, tokenCommand)
}
