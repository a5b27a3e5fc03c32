package cli

import (
	"errors"
	"fmt"
	"os"
	"path"
	"strings"

	"github.com/kubeawait/kube-await/internal/config"
)

// Where GitHub's runner mounts the job's folders in a container action.
const (
	actionWorkspace = "/github/workspace"
	actionTemp      = "/github/runner_temp"
)

// inContainerAction goes by where the runner mounts the workspace.
func inContainerAction(getenv func(string) string) bool {
	return getenv("GITHUB_WORKSPACE") == actionWorkspace
}

// translateHostPaths rewrites the runner's paths to the container's. The runner does that only at the start
// of an input, and so misses the later entries of a list.
func translateHostPaths(o *config.Settings, getenv func(string) string) {
	translate := func(item string) string {
		if _, err := os.Stat(item); err == nil || !path.IsAbs(item) {
			return item
		}
		// The workspace is <work>/<repository>/<repository>, beside <work>/_temp.
		name := path.Base(getenv("GITHUB_REPOSITORY"))
		if parent := getenv("RUNNER_WORKSPACE"); parent != "" {
			name = path.Base(parent)
		}
		for _, mount := range [][2]string{{"/" + name + "/" + name + "/", actionWorkspace}, {"/_temp/", actionTemp}} {
			if _, rest, found := strings.Cut(item+"/", mount[0]); found {
				return path.Join(mount[1], rest)
			}
		}
		return item
	}
	kubeconfigs := strings.Split(o.Connection.Kubeconfig, ":")
	for _, list := range [][]string{o.Manifests, o.Kustomizations, o.Rules, o.Chart.Values, kubeconfigs} {
		for i, item := range list {
			list[i] = translate(item)
		}
	}
	if path.IsAbs(o.Connection.Kubeconfig) {
		o.Connection.Kubeconfig = strings.Join(kubeconfigs, ":")
	}
}

// checkReportsOutlive refuses a report that would be removed with the action's container.
func checkReportsOutlive(files []reportFile) error {
	var mistakes []error
	for _, file := range files {
		if path.IsAbs(file.path) && !strings.HasPrefix(file.path, "/github/") && !strings.HasPrefix(file.path, "/dev/") {
			mistakes = append(mistakes, fmt.Errorf("%s: %s is inside the action's container, and would be lost. Give a path in the workspace", file.Option, file.path))
		}
	}
	return errors.Join(mistakes...)
}
