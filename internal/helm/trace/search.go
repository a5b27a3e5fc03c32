package trace

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"

	"helm.sh/helm/v4/pkg/chart/common"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/helmpath"
)

// findChart returns the chart of a name: the one that the user gave, or else the one in the working folder with the
// highest likeness above zero. Its Chart is nil if there is none, or if two are equally alike.
func findChart(name, given string, likeness func(*chartv2.Chart) int, timeLeft *budget) (best onDisk) {
	if given != "" {
		if found := load(given); found.Chart != nil && found.Name() == name {
			return found
		}
	}
	highest := 0
	for _, folder := range chartFolders(name, timeLeft) {
		candidate := load(folder)
		if candidate.Chart == nil {
			continue
		}
		if score := likeness(candidate.Chart); score > highest {
			best, highest = candidate, score
		} else if score == highest {
			best = onDisk{}
		}
	}
	return best
}

func chartFolders(name string, timeLeft *budget) (folders []string) {
	// The function returns no error: a folder that cannot be read is passed over.
	_ = filepath.WalkDir(".", func(file string, entry fs.DirEntry, _ error) error {
		switch {
		case entry == nil || timeLeft.isHalfSpent():
			return fs.SkipAll
		case entry.IsDir() && file != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules"):
			return fs.SkipDir
		case entry.Name() == "Chart.yaml" && nameIn(filepath.Dir(file)) == name:
			folders = append(folders, filepath.Dir(file))
		}
		return nil
	})
	return folders
}

// likeness is zero for a chart that shares no more than its name with a recorded one.
func likeness(recorded, c *chartv2.Chart) (score int) {
	for _, template := range recorded.Templates {
		if slices.ContainsFunc(c.Templates, func(own *common.File) bool { return own.Name == template.Name && isSameText(own.Data, template.Data) }) {
			score++
		}
	}
	if c.Metadata.Version == recorded.Metadata.Version {
		score++
	}
	// A record's defaults also hold those of the subcharts.
	if hasSameDefaults := reflect.DeepEqual(loader.MergeMaps(recorded.Values, c.Values), recorded.Values); hasSameDefaults && score+len(c.Values) > 0 {
		score++
	}
	return score
}

// cachedChart returns the archive that Helm downloaded. Helm 3 keeps it by its name, and Helm 4 by its digest.
func cachedChart(wanted *chartv2.Metadata, timeLeft *budget) onDisk {
	byName, _ := filepath.Glob(filepath.Join(cmp.Or(os.Getenv("HELM_REPOSITORY_CACHE"), helmpath.CachePath("repository")), filepath.Base(wanted.Name)+"-*.tgz"))
	byDigest, _ := filepath.Glob(filepath.Join(cmp.Or(os.Getenv("HELM_CONTENT_CACHE"), helmpath.CachePath("content")), "*", "*.chart"))
	archives, written := slices.Concat(byName, byDigest), map[string]time.Time{}
	for _, archive := range archives {
		if info, err := os.Stat(archive); err == nil {
			written[archive] = info.ModTime()
		}
	}
	slices.SortStableFunc(archives, func(a, b string) int { return written[b].Compare(written[a]) })
	for _, archive := range archives {
		if timeLeft.isHalfSpent() {
			break
		}
		if found := load(archive); found.Chart != nil && found.Name() == wanted.Name && found.Metadata.Version == wanted.Version {
			return found
		}
	}
	return onDisk{}
}
