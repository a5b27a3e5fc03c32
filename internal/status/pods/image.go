package pods

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// pullPrefix matches what the kubelet and the runtime put before the registry's answer.
var pullPrefix = regexp.MustCompile(`^((Back-off pulling|[Ff]ailed to (pull( and unpack)?|inspect)) image "[^"]*"(: |$)|ErrImagePull: |rpc error: code = \w+ desc = |failed to resolve (reference "[^"]*"|image): )+`)

// pullAnswer is one kind of answer to a pull.
type pullAnswer struct {
	words  *regexp.Regexp
	reason result.Reason
	// part is the half of the image's name that is at fault.
	part string
	// hint is empty where it depends on the image.
	hint string
}

const (
	checkRegistry  = "Check the registry's name, and that the node can reach it. The kubelet keeps trying."
	checkSignature = "The node's policy refuses the image's signature. Sign this image with a key that the policy trusts."
)

// pullAnswers are tried in order. The kubelet joins the errors of all its credentials, and an anonymous try adds a 401
// to any of them, so trouble that may pass comes before "not found", and that before a refusal. A status code counts
// only with its phrase, since a tag may be a number too.
var pullAnswers = []pullAnswer{
	{regexp.MustCompile(`was deleted or has expired`), result.ImageNotFound, manifest.ImageTag, "The tag has expired, or was deleted. Push it again, or use another."},
	{regexp.MustCompile(`(?i)toomanyrequests|too many requests|rate limit|\b50\d (Internal|Bad Gateway|Service|Gateway)|status( code)?:? 50\d\b|dial tcp|timeout|timed out|` +
		`deadline exceeded|connection re|no such host|\bEOF\b|no space left|QPS exceeded|registry is unavailable`), result.ImagePullError, manifest.ImageRepository, checkRegistry},
	{regexp.MustCompile(`no match for platform|no matching manifest|no image found`), result.ImageNotFound, manifest.ImageTag, "The image has no build for the node's platform. Push one."},
	{regexp.MustCompile(`(?i)no longer supported since containerd|schema ?1|Docker Image Format v1`), result.ImageNotFound, manifest.ImageTag,
		"The image is in a format that the runtime no longer reads. Build it again with a current tool, or use a later tag."},
	{regexp.MustCompile(`short name mode is enforcing|did not resolve to an alias`), result.InvalidImageName, manifest.ImageRepository,
		"The runtime takes no short names. Write the registry too, as in docker.io/library/redis."},
	{regexp.MustCompile(`could not fetch content descriptor|content at .*not found`), result.ImagePullError, manifest.ImageTag,
		"The registry lacks a layer of the image. If a push or a replication is under way, this passes."},
	// These are containerd's words for its own store, which end in "not found" or "permission denied" as a registry's do.
	{regexp.MustCompile(`failed to extract layer|failed to prepare extraction snapshot|content digest \S+ not found|lease does not exist`), result.ImagePullError, manifest.ImageTag,
		"The node could not store the image, and the kubelet keeps trying. If this goes on, check the node's runtime and disk."},
	{regexp.MustCompile(`(?i)name unknown|repository .*not found|project .*not found`), result.ImageNotFound, manifest.ImageRepository, "The registry has no such repository. Check its name."},
	{regexp.MustCompile(`(?i)signature|Source image rejected`), result.ImagePullDenied, manifest.ImageTag, checkSignature},
	{regexp.MustCompile(`(?i)not ?found|manifest unknown`), result.ImageNotFound, manifest.ImageName, ""},
	{regexp.MustCompile(`(?i)denied|unauthorized|forbidden|authorization failed|authentication required|no basic auth credentials|insufficient_scope|` +
		`invalid username/password|status( code)?:? 40[13]\b`), result.ImagePullDenied, manifest.ImageRepository,
		"Check the repository's name, and that imagePullSecrets holds a login that may pull it."},
}

func imageFault(c container, waiting corev1.ContainerStateWaiting) fault.Fault {
	image, at := imageInQuestion(c, waiting.Message)
	switch waiting.Reason {
	case "InvalidImageName":
		return c.fault(result.InvalidImageName, "pull", fmt.Sprintf("%q is not a valid image name.", image), InvalidImageHint(image), at.To(invalidPart(image)))
	case "ErrImageNeverPull":
		return c.fault(result.ImageNotFound, "pull", waiting.Message, "Load the image onto the node, as `kind load docker-image` does, or change imagePullPolicy.", at)
	}
	cause := pullCause(c, image, waiting.Message)
	if cause == "" {
		return c.fault(result.ImagePullError, "pull", fmt.Sprintf("Cannot pull %s.", image), "The kubelet gave no cause yet, and keeps trying.", at)
	}
	message, said := fmt.Sprintf("Cannot pull %s: %s", image, cause), withoutNames(cause, image)
	for _, answer := range pullAnswers {
		if answer.words.MatchString(said) {
			return c.fault(answer.reason, "pull", message, cmp.Or(answer.hint, notFoundHint(image)), at.To(answer.partOf(image)))
		}
	}
	if waiting.Reason == "SignatureValidationFailed" {
		return c.fault(result.ImagePullDenied, "pull", message, checkSignature, at)
	}
	return c.fault(result.ImagePullError, "pull", message, checkRegistry, at)
}

// imageInQuestion returns the image that the kubelet's message is about, and its field. It writes the error of an image
// volume on the container that mounts it.
func imageInQuestion(c container, message string) (string, object.Path) {
	for _, volume := range c.pod.Spec.Volumes {
		if source := volume.Image; source != nil && strings.Contains(message, source.Reference) && !strings.Contains(message, strconv.Quote(c.Image)) {
			return source.Reference, c.pod.field("volumes", "name="+volume.Name, "image", "reference")
		}
	}
	return c.Image, c.field("image")
}

// partOf narrows the answer's part to what the runtime has asked for: it ignores a tag beside a digest.
func (a pullAnswer) partOf(image string) string {
	switch name := object.ParseImage(image); {
	case a.hint == checkRegistry:
		return manifest.InRepository(name.Registry)
	case a.part != manifest.ImageRepository && name.Digest != "":
		return manifest.ImageDigest
	default:
		return a.part
	}
}

// invalidPart finds the part of a name that cannot be parsed.
func invalidPart(image string) string {
	repository, version := manifest.SplitImage(image)
	tag, _, hasDigest := strings.Cut(version, "@")
	switch {
	case object.IsValidImage(repository+tag) && hasDigest:
		return manifest.ImageDigest
	case object.IsValidImage(repository):
		return manifest.ImageTag
	}
	for i, word := range strings.Split(repository, "/") {
		if mayBeHost := i == 0 && strings.ContainsAny(word, ".:") && object.IsValidImage(word+"/name"); !mayBeHost && !object.IsValidImage("path/"+word+":tag") {
			return manifest.InRepository(word)
		}
	}
	return manifest.ImageRepository
}

// InvalidImageHint says how to fix a name that cannot be parsed.
func InvalidImageHint(image string) string {
	if strings.ContainsAny(image, "${") {
		return "A variable in it was not filled in. Substitute it before the manifest is applied."
	}
	return "Write it as registry/name:tag, in lower case."
}

// namesAndURLs matches what is quoted, what has a slash between words, and a tag where registries repeat it bare.
var namesAndURLs = regexp.MustCompile(`\\?"[^"\s]*"|https?://\S+[^\s:]|(reading manifest|\[manifests|Tag|manifest for) \S+[^\s:]`)

// withoutNames removes an image's name, its tag and URLs, whose words must not be taken for the registry's.
func withoutNames(cause, image string) string {
	// CRI-O tries the name as an artifact too, and that error says nothing of the image.
	cause, _, _ = strings.Cut(cause, "; artifact err")
	path := object.ParseImage(image).Path
	words := strings.Fields(namesAndURLs.ReplaceAllString(cause, ""))
	return strings.Join(slices.DeleteFunc(words, func(word string) bool {
		return strings.Contains(word, image) && strings.ContainsAny(image, ":/") || strings.Contains(word, "/"+path)
	}), " ")
}

// pullCause is the registry's answer. Older kubelets drop it while they back off, so it is remembered, or read from an event.
func pullCause(c container, image, message string) string {
	cause := cmp.Or(pullPrefix.ReplaceAllString(message, ""), c.pod.diagnoser.previous.pullErrors[c.id()])
	if cause == "" {
		if event := c.event(func(event *corev1.Event) bool {
			return strings.HasPrefix(event.Message, fmt.Sprintf("Failed to pull image %q", image))
		}); event != nil {
			cause = pullPrefix.ReplaceAllString(event.Message, "")
		}
	}
	remember(&c.pod.diagnoser.next.pullErrors, c.id(), cause)
	return cause
}

func notFoundHint(image string) string {
	name := object.ParseImage(image)
	if name.Digest != "" {
		return "The registry has no such digest in that repository, and a digest counts before any tag. Check that the build pushed it, or remove it."
	}
	return fmt.Sprintf("The registry has no tag %q, or no repository %q. Check both, and that the build pushed it.", name.Tag, name.Path)
}
