// Package kustomize builds kustomizations, and finds the line that set a field of their output.
package kustomize

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"sync"

	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/resource"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/kustomize/kyaml/openapi"

	"github.com/kubeawait/kube-await/internal/manifest"
)

// quotedInput finds where kustomize's errors begin to repeat their input, which may be a Secret's.
var quotedInput = regexp.MustCompile(`(?s)(?:(unknown anchor|loading KV pairs|literal sources?|invalid key|key name|cannot (?:unmarshal|decode)|invalid map key|patch)\b|\n|map\[|\{).*`)

var (
	// building is held during a build, since kustomize keeps its OpenAPI schema in a global.
	building sync.Mutex
	isSilent bool
)

// SilenceWarnings drops what kustomize writes to standard error. That replaces os.Stderr during each build, so it is for
// a program's main package only.
func SilenceWarnings() { isSilent = true }

// Read adds the objects that a kustomization file builds to a reader.
func Read(reader *manifest.Reader, file string) error {
	files := newFileSystem(file)
	resources, err := build(files)
	if err != nil {
		return err
	}
	origin := &tracer{files: files, built: map[*manifest.Object]builtResource{}}
	for _, built := range resources {
		objects, err := reader.ReadBuilt(file, built.json)
		if err != nil {
			return err
		}
		for _, each := range objects {
			each.File, each.Origin = cmp.Or(built.file, file), origin
			origin.built[each] = built
		}
	}
	return nil
}

// builtResource is one object of kustomize's output.
type builtResource struct {
	json string
	// id is the same for the object in another build of the folder.
	id string
	// file is the local file that holds the object, or generator the one that configures its generator.
	file, generator string
}

// build runs kustomize on the folder of a kustomization file.
func build(files *fileSystem) ([]builtResource, error) {
	file := files.root
	resources, err := runKustomize(files, filepath.Dir(file))
	if files.refusal != nil {
		return nil, files.refusal
	}
	if err != nil {
		problem := quotedInput.ReplaceAllString(err.Error(), "$1")
		return nil, fmt.Errorf("%s: kustomize cannot build it: %s. Run `kubectl kustomize` on the folder, and fix what it reports", file, problem)
	}
	built := make([]builtResource, len(resources))
	for i, each := range resources {
		text, err := each.MarshalJSON()
		if err != nil {
			return nil, fmt.Errorf("%s: kustomize built a %s that is no valid JSON. Check its keys", file, each.GetKind())
		}
		built[i].json, built[i].id = string(text), each.CurId().String()
		origin, _ := each.GetOrigin()
		isLocal := origin != nil && origin.Repo == "" && !remoteFile.MatchString(origin.Path)
		if isLocal && origin.Path != "" {
			built[i].file = filepath.Join(filepath.Dir(file), origin.Path)
		} else if isLocal && origin.ConfiguredIn != "" {
			built[i].generator = filepath.Join(filepath.Dir(file), origin.ConfiguredIn)
		}
	}
	return built, nil
}

func runKustomize(files filesys.FileSystem, folder string) (resources []*resource.Resource, err error) {
	building.Lock()
	defer building.Unlock()
	defer openapi.ResetOpenAPI()
	if isSilent {
		defer func(usual *os.File) { os.Stderr = usual }(os.Stderr)
		// A nil file takes no writes.
		os.Stderr = nil
	}
	// Kustomize panics on some malformed input.
	defer func() {
		if recover() != nil {
			err = errors.New("its input is malformed")
		}
	}()
	built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(files, folder)
	if err != nil {
		return nil, err
	}
	return built.Resources(), nil
}
