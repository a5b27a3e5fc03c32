package report

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/kubeawait/kube-await/await/result"
)

// Repository is the commit that a CI job has checked out. The zero value is none, and links to nothing.
type Repository struct {
	// workspace is the checkout's folder, and files the address under which the commit's files are shown.
	workspace string
	files     *url.URL
}

// RepositoryOf reads GitHub's or GitLab's variables.
func RepositoryOf(getenv func(string) string) Repository {
	if getenv("GITLAB_CI") == "true" {
		return newRepository(getenv("CI_PROJECT_DIR"), getenv("CI_PROJECT_URL"), "-", "blob", getenv("CI_COMMIT_SHA"))
	}
	return newRepository(getenv("GITHUB_WORKSPACE"), getenv("GITHUB_SERVER_URL"), getenv("GITHUB_REPOSITORY"), "blob", getenv("GITHUB_SHA"))
}

func newRepository(workspace, server string, steps ...string) Repository {
	files, err := url.Parse(server)
	isWebAddress := err == nil && (files.Scheme == "https" || files.Scheme == "http")
	if !isWebAddress || workspace == "" {
		return Repository{}
	}
	for _, step := range steps {
		if step == "" {
			return Repository{}
		}
		files = files.JoinPath(step)
	}
	files.User = nil
	return Repository{workspace: workspace, files: files}
}

// link returns the address of a line at the commit, or nothing for a place outside the repository.
func (r Repository) link(place result.Location) string {
	if r.files == nil || !place.OnDisk {
		return ""
	}
	file, isInside := fromWorkspace(place.File, r.workspace)
	if !isInside || r.isInAnotherCheckout(file) {
		return ""
	}
	address := r.files.String()
	for step := range strings.SplitSeq(filepath.ToSlash(file), "/") {
		address += "/" + url.PathEscape(step)
	}
	if place.Line > 0 {
		address += fmt.Sprintf("#L%d", place.Line)
	}
	return address
}

// isInAnotherCheckout reports whether a file is in a submodule or a second clone, where a link would lead nowhere.
func (r Repository) isInAnotherCheckout(file string) bool {
	for folder := filepath.Dir(file); folder != "."; folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(r.workspace, folder, ".git")); err == nil {
			return true
		}
	}
	return false
}

// fromWorkspace returns a file's path from the workspace if it lies below that, and otherwise the path as it is.
func fromWorkspace(file, workspace string) (_ string, isInside bool) {
	absolute, err := filepath.Abs(file)
	if err != nil || workspace == "" {
		return file, false
	}
	relative, err := filepath.Rel(workspace, absolute)
	if err != nil || !filepath.IsLocal(relative) {
		return file, false
	}
	return relative, true
}
