package manifest

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// finder turns what the user named into streams and kustomizations, and hands each to be read.
type finder struct {
	stdin             io.Reader
	copyOf            func(path string) io.Writer
	visited           visitedPaths
	readStream        func(source, io.Reader) error
	readKustomization func(file string) error
}

// visitedPaths keeps a file that two items name from counting twice against the limits.
type visitedPaths map[string]bool

func (v visitedPaths) firstVisit(path string) bool {
	path = filepath.Clean(path)
	first := !v[path]
	v[path] = true
	return first
}

func (f finder) readItem(item string) error {
	if item == "-" {
		return f.readStream(source{name: "stdin"}, f.copied(item, f.stdin))
	}
	if IsInline(item) {
		return f.readStream(source{name: "inline"}, strings.NewReader(item))
	}
	if strings.Contains(item, "://") {
		return fmt.Errorf("%s: URLs are not read. Download the file, or pipe it to `-f -`", item)
	}
	_, err := os.Stat(item)
	switch {
	case err == nil:
		return f.readPath(item, false)
	case strings.ContainsAny(item, "*?[{"):
		return f.readGlob(item)
	case errors.Is(err, fs.ErrNotExist):
		folder, _ := os.Getwd()
		return fmt.Errorf("%s: no such file or folder. Check the path, which counts from %s", item, folder)
	default:
		return fmt.Errorf("%w. Check the path and its permissions", err)
	}
}

func (f finder) readGlob(pattern string) error {
	matches, err := doublestar.FilepathGlob(pattern, doublestar.WithNoFollow())
	if err != nil {
		return fmt.Errorf("%s: not a valid glob. Close its brackets and braces", pattern)
	}
	if len(matches) == 0 {
		return fmt.Errorf("%s: the glob matches nothing. Check it; `**` reaches into subfolders", pattern)
	}
	slices.Sort(matches)
	return eachUntilLimit(matches, f.readDiscovered)
}

func (f finder) readDiscovered(path string) error { return f.readPath(path, true) }

func (f finder) readPath(path string, discovered bool) error {
	info, err := os.Stat(path)
	if err != nil {
		return fmt.Errorf("%w. Check the path and its permissions", err)
	}
	if info.IsDir() {
		if file := KustomizationIn(path); file != "" {
			return f.buildOnce(file)
		}
		return f.readFolder(path)
	}
	if !discovered && IsKustomization(path) {
		return f.buildOnce(path)
	}
	from := source{name: filepath.Clean(path), onDisk: info.Mode().IsRegular(), discovered: discovered}
	if info.Size() > MaxBytes {
		return from.locate(overLimit(0, tooLarge))
	}
	if !f.visited.firstVisit(path) {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("%w. Check its permissions", err)
	}
	defer file.Close()
	return f.readStream(from, f.copied(path, file))
}

func (f finder) copied(path string, stream io.Reader) io.Reader {
	if f.copyOf == nil || f.copyOf(path) == nil {
		return stream
	}
	return io.TeeReader(stream, f.copyOf(path))
}

func (f finder) buildOnce(kustomization string) error {
	if !f.visited.firstVisit(filepath.Dir(kustomization)) {
		return nil
	}
	return f.readKustomization(kustomization)
}

func (f finder) readFolder(folder string) error {
	var files []string
	// The separator makes the walk enter a folder that is named by a symbolic link.
	root := folder + string(filepath.Separator)
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		isHidden := path != root && strings.HasPrefix(entry.Name(), ".")
		if entry.IsDir() && isHidden {
			return fs.SkipDir
		}
		if !entry.IsDir() && hasManifestExtension(path) {
			files = append(files, path)
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("%w. Check its permissions", err)
	}
	if len(files) == 0 {
		return fmt.Errorf("%s: the folder has no .yaml, .yml or .json file. Check the path", folder)
	}
	return eachUntilLimit(files, f.readDiscovered)
}

func hasManifestExtension(path string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(path)))
}

var inlinePattern = regexp.MustCompile(`(?m)(^|[{,])\s*(- )?["']?(apiVersion|kind|metadata)["']?\s*:`)

// IsInline reports whether an item of manifests is YAML or JSON text, and not a path.
func IsInline(item string) bool { return inlinePattern.MatchString(item) }

// KustomizationNames are those that kustomize looks for in a folder.
var KustomizationNames = []string{"kustomization.yaml", "kustomization.yml", "Kustomization"}

// IsKustomization reports whether a path has one of those names.
func IsKustomization(path string) bool {
	return slices.Contains(KustomizationNames, filepath.Base(path))
}

// KustomizationIn returns a folder's kustomization file, or "".
func KustomizationIn(folder string) string {
	for _, name := range KustomizationNames {
		if info, err := os.Stat(filepath.Join(folder, name)); err == nil && !info.IsDir() {
			return filepath.Join(folder, name)
		}
	}
	return ""
}
