package manifest

import (
	"path"
	"strings"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
)

// A path to an image may end with one of these steps, to say which half is at fault. The two are often set on
// different lines.
const (
	ImageRepository = "#repository"
	// ImageTag includes a digest.
	ImageTag    = "#tag"
	ImageDigest = "#digest"
	// ImageName is for a registry that does not say which half it lacks.
	ImageName = "#name"
)

// OrOther ends each of several paths of which any may be at fault. The one that the user set comes first, and all are named.
const OrOther = "#or"

// InRepository is ImageRepository for a fault that lies in one word of it, such as the registry's host.
func InRepository(word string) string { return ImageRepository + " " + word }

// Origin traces the fields of generated objects back to what the user wrote. It is safe for concurrent use.
type Origin interface {
	// Trace returns false if it knows no better place than the object's own.
	Trace(*Object, Field) (Finding, bool)
}

// Finding is where a field was set.
type Finding struct {
	result.Location
	// Note says what the location cannot, such as the path of a Helm value. It never holds a value.
	Note string
	// IsDefault marks what a chart has set, and not its user.
	IsDefault bool
}

// Field is a field that an object has. With no Path, it stands for the whole object.
type Field struct {
	Path object.Path
	// Part is one of the steps above, or empty. Word is that of InRepository.
	Part, Word string
	Value      any
	// Was is the text that the field had in the release before, if it is asked for as a change.
	Was string
}

// Key identifies the field among those of its object.
func (f Field) Key() string { return strings.Join(f.Path.To(f.Part, f.Word, f.Was), "\x00") }

// IsContainer reports whether the field is a whole container. A crash points there, and no one value in it is to blame.
func (f Field) IsContainer() bool {
	return len(f.Path) >= 2 && strings.HasSuffix(strings.ToLower(f.Path[len(f.Path)-2]), "containers")
}

// SplitImage cuts an image, valid or not, before its tag or digest. The second half keeps its ":" or "@".
func SplitImage(image string) (repository, tag string) {
	name, _, _ := strings.Cut(image, "@")
	folder, last := path.Split(name)
	last, _, _ = strings.Cut(last, ":")
	return folder + last, image[len(folder+last):]
}

// CommonPath returns the steps with which two paths both begin.
func CommonPath(a, b object.Path) object.Path {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return a[:n:n]
}
