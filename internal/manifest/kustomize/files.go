package kustomize

import (
	"errors"
	"os"
	"path/filepath"

	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/yaml"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/exit"
	"github.com/kubeawait/kube-await/internal/manifest"
)

// fileSystem is the disk as kustomize sees it. It withholds a file that would crash kustomize, and keeps the others,
// so that a later build sees the same text.
type fileSystem struct {
	filesys.FileSystem
	// root is the first kustomization, as the user named it.
	root string
	// omitted are the steps that the next build leaves out. They are the last entries of their lists.
	omitted []step
	// refusal is why a file was withheld. Kustomize would replace that error with a guess of its own.
	refusal error

	aliases aliasGuard
	texts   map[string][]byte
}

func newFileSystem(root string) *fileSystem {
	return &fileSystem{FileSystem: filesys.MakeFsOnDisk(), root: root, texts: map[string][]byte{}}
}

func (k *fileSystem) ReadFile(path string) ([]byte, error) {
	if !k.wasRead(path) {
		if err := k.load(path); err != nil {
			return nil, err
		}
	}
	return k.edited(path)
}

func (k *fileSystem) wasRead(path string) bool {
	_, found := k.texts[path]
	return found
}

func (k *fileSystem) load(path string) error {
	if k.refusal != nil {
		return k.refusal
	}
	text, err := k.FileSystem.ReadFile(path)
	if err != nil {
		return err
	}
	if !k.aliases.isOnlyData(path) {
		text = manifest.FromUTF16(text)
		if mistake, isRunaway := errors.AsType[*exit.InputError](k.aliases.checkFile(path, text)); isRunaway {
			k.refusal = &exit.InputError{At: k.location(path, mistake.At.Line), Err: mistake.Err}
			return k.refusal
		}
	}
	k.texts[path] = text
	return nil
}

// edited returns a file without its omitted steps. The root also asks for origin annotations, which no option can turn on.
func (k *fileSystem) edited(path string) ([]byte, error) {
	omitted := map[string]int{}
	for _, each := range k.omitted {
		if each.file == path {
			omitted[each.list]++
		}
	}
	var fields map[string]any
	isRoot := isSameFile(path, k.root)
	canEdit := (isRoot || len(omitted) > 0) && yaml.Unmarshal(k.texts[path], &fields) == nil && fields != nil
	if !canEdit {
		return k.texts[path], nil
	}
	for list, count := range omitted {
		entries, _ := fields[list].([]any)
		fields[list] = entries[:max(0, len(entries)-count)]
	}
	if isRoot {
		asked, _ := fields["buildMetadata"].([]any)
		fields["buildMetadata"] = append(asked, "originAnnotations")
	}
	return yaml.Marshal(fields)
}

// documents parses a file that kustomize has read. A file that cannot be parsed only costs the lines.
func (k *fileSystem) documents(path string) []manifest.Document {
	all, _ := manifest.ParseDocuments(k.texts[path])
	return all
}

func (k *fileSystem) document(path string) manifest.Document {
	return append(k.documents(path), manifest.Document{})[0]
}

func (k *fileSystem) kustomizationIn(folder string) string {
	for _, name := range manifest.KustomizationNames {
		if path := k.absolute(filepath.Join(folder, name)); k.wasRead(path) {
			return path
		}
	}
	return ""
}

// absolute spells a path as kustomize does, with no symbolic links.
func (k *fileSystem) absolute(path string) string {
	folder, name, err := k.CleanedAbs(path)
	if err != nil {
		return path
	}
	return folder.Join(name)
}

// location turns an absolute path into one that starts like the path that the user gave.
func (k *fileSystem) location(path string, line int) result.Location {
	relative, err := filepath.Rel(k.absolute(filepath.Dir(k.root)), path)
	if named := filepath.Join(filepath.Dir(k.root), relative); err == nil && isSameFile(named, path) {
		path = named
	}
	return result.Location{File: path, Line: line, OnDisk: true}
}

func isSameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}
