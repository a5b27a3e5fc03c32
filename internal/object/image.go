package object

import (
	"strings"

	"github.com/distribution/reference"
)

const (
	dockerHub = "docker.io"
	// dockerHubHost is where a runtime sends the pulls for dockerHub. Some charts write it out.
	dockerHubHost = "registry-1.docker.io"
)

// Image is a container image's name, with the defaults that a container runtime fills in.
type Image struct {
	// Registry is docker.io for a name with no host. Path leaves out Docker Hub's implied "library/".
	Registry, Path string
	// Tag is "latest" for a name with neither a tag nor a digest.
	Tag, Digest string
}

// ParseImage splits an image's name. A name that is not valid is all Path.
func ParseImage(name string) Image {
	// The digest is only ever compared, so its algorithm and its length need no check.
	tagged, digest, _ := strings.Cut(name, "@")
	named, err := reference.ParseNormalizedNamed(tagged)
	if err != nil {
		return Image{Path: name}
	}
	if digest == "" {
		named = reference.TagNameOnly(named)
	}
	image := Image{Registry: reference.Domain(named), Path: strings.TrimPrefix(reference.Path(named), "library/"), Digest: digest}
	if image.Registry == dockerHubHost {
		image.Registry = dockerHub
	}
	if withTag, ok := named.(reference.Tagged); ok {
		image.Tag = withTag.Tag()
	}
	return image
}

// IsValidImage reports whether the kubelet can parse a name.
func IsValidImage(name string) bool {
	// The library refuses a digest whose algorithm this program does not link.
	tagged, digest, hasDigest := strings.Cut(name, "@")
	_, err := reference.ParseNormalizedNamed(tagged)
	isValidDigest := digest != "" && reference.DigestRegexp.FindString(digest) == digest
	return err == nil && (!hasDigest || isValidDigest)
}

// SameImage reports whether a live image is the one that was written. It allows for a webhook that sends an image to
// a mirror, or pins its tag to a digest.
func SameImage(written, live string) bool {
	want, got := ParseImage(written), ParseImage(live)
	// Only another registry may put a prefix before the path, and Docker Hub mirrors nobody.
	mayBeMirror := got.Registry != want.Registry && got.Registry != dockerHub
	if mirrored := mayBeMirror && strings.HasSuffix("/"+got.Path, "/"+want.Path); !got.IsOfRepository(want) && !mirrored {
		return false
	}
	if want.Digest != "" {
		return got.Digest == want.Digest
	}
	return got.Tag == want.Tag
}

// IsOfRepository reports whether two images differ in no more than their tags and digests.
func (i Image) IsOfRepository(other Image) bool {
	return i.Registry == other.Registry && i.Path == other.Path
}

// MayBe reports whether a template's image can be a wanted one. Where only the wanted one has a digest, only a pod can tell.
func (i Image) MayBe(wanted Image) bool {
	switch {
	case !i.IsOfRepository(wanted):
		return false
	case i.Digest != "" && wanted.Digest != "":
		return i.Digest == wanted.Digest
	default:
		return wanted.Tag == "" || i.Tag == wanted.Tag
	}
}
