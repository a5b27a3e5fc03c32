package kustomize

import (
	"path/filepath"
	"regexp"
	"slices"

	"github.com/kubeawait/kube-await/internal/manifest"
)

// stepLists are the lists of a kustomization whose entries change fields, in the order in which kustomize applies them.
var stepLists = []string{"patchesStrategicMerge", "patches", "patchesJson6902", "replicas", "images", "imageTags", "replacements", "transformers"}

var remoteFile = regexp.MustCompile(`^(?:\S*://|git@|github\.com[/:])\S+$`)

// step is one entry of such a list.
type step struct {
	// file is the kustomization, as an absolute path.
	file, list string
	entry      manifest.Document
}

// affixes is what the kustomizations above a file put around its names.
type affixes struct{ prefix, suffix string }

// tree is a kustomization and all that it includes.
type tree struct {
	// steps are in the order in which they were applied.
	steps []step
	// affixes holds an entry for each time that a file is included.
	affixes map[string][]affixes
	// hasRemote is set if a part of the build is fetched from the network.
	hasRemote bool
}

func readTree(files *fileSystem) *tree {
	read := &tree{affixes: map[string][]affixes{}}
	read.add(files, files.absolute(files.root), affixes{})
	return read
}

// add ends because kustomize has already refused a tree with a cycle.
func (t *tree) add(files *fileSystem, file string, outer affixes) {
	isNew := t.affixes[file] == nil
	kustomization := files.document(file)
	own := affixes{outer.prefix + kustomization.Text("namePrefix"), kustomization.Text("nameSuffix") + outer.suffix}
	t.affixes[file] = append(t.affixes[file], own)
	for _, entry := range slices.Concat(kustomization.Items("resources"), kustomization.Items("bases"), kustomization.Items("components")) {
		path := files.absolute(filepath.Join(filepath.Dir(file), entry.Text()))
		if inner := files.kustomizationIn(path); inner != "" {
			t.add(files, inner, own)
		} else {
			t.affixes[path] = append(t.affixes[path], own)
			t.hasRemote = t.hasRemote || !files.wasRead(path)
		}
	}
	if !isNew {
		return
	}
	for _, list := range stepLists {
		for _, entry := range kustomization.Items(list) {
			t.steps = append(t.steps, step{file, list, entry})
		}
	}
	t.hasRemote = t.hasRemote || namesRemoteFile(kustomization)
}

func namesRemoteFile(kustomization manifest.Document) bool {
	for _, list := range append([]string{"generators", "validators", "configurations", "crds"}, stepLists...) {
		for _, entry := range kustomization.Items(list) {
			if remoteFile.MatchString(entry.Text()) || remoteFile.MatchString(entry.Text("path")) {
				return true
			}
		}
	}
	generators := slices.Concat(kustomization.Items("configMapGenerator"), kustomization.Items("secretGenerator"))
	return slices.ContainsFunc(generators, func(generator manifest.Document) bool {
		return slices.ContainsFunc(slices.Concat(generator.Items("files"), generator.Items("envs")), func(entry manifest.Document) bool {
			return remoteFile.MatchString(entry.Text())
		})
	})
}
