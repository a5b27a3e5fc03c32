package trace

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/strvals"

	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/object"
)

// SetFlags are Helm's flags that set values. Each wins over those before it, wherever it stands in the command.
var SetFlags = []string{"--set-json", "--set", "--set-string", "--set-file", "--set-literal"}

// assign returns values with one such flag applied. It stops at a mistake, for which Helm has failed anyway.
func assign(values map[string]any, argument config.Argument) map[string]any {
	values = clone(values)
	var whole map[string]any
	if argument.Flag == "--set-json" && json.Unmarshal([]byte(argument.Text), &whole) == nil {
		return loader.MergeMaps(values, whole)
	}
	parseFile := func(text string, into map[string]any) error {
		return strvals.ParseIntoFile(text, into, func(name []rune) (any, error) {
			content, _ := readFile(string(name))
			return string(content), nil
		})
	}
	_ = map[string]func(string, map[string]any) error{
		"--set-json": strvals.ParseJSON, "--set": strvals.ParseInto, "--set-string": strvals.ParseIntoString,
		"--set-file": parseFile, "--set-literal": strvals.ParseLiteralInto,
	}[argument.Flag](argument.Text, values)
	return values
}

func clone(values map[string]any) map[string]any {
	return object.MapScalars(values, func(scalar any) any { return scalar })
}

// asFloats gives numbers the type that they have when Helm reads them from a file. A million then prints as 1e+06.
func asFloats(values map[string]any) map[string]any {
	return object.MapScalars(values, func(scalar any) any {
		if whole, isWhole := scalar.(int64); isWhole {
			return float64(whole)
		}
		return scalar
	})
}

// asIntegers gives whole numbers the type that they have when they come from --set.
func asIntegers(values map[string]any) map[string]any {
	return object.MapScalars(values, func(scalar any) any {
		if number, isNumber := scalar.(float64); isNumber && number == math.Trunc(number) {
			return int64(number)
		}
		return scalar
	})
}

// leaf is a scalar and its path, in which a step into a list is an index.
type leaf struct {
	path  object.Path
	value any
}

func leavesOf(value any, path object.Path) (leaves []leaf) {
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			leaves = append(leaves, leavesOf(value[key], path.To(key))...)
		}
	case []any:
		for i, item := range value {
			leaves = append(leaves, leavesOf(item, path.To(strconv.Itoa(i)))...)
		}
	default:
		leaves = []leaf{{path, value}}
	}
	return leaves
}

// replace sets a leaf that exists.
func replace(values map[string]any, path object.Path, value any) {
	parent, _ := manifest.Document{Value: values}.At(path[:len(path)-1]...)
	switch last := path[len(path)-1]; parent := parent.Value.(type) {
	case map[string]any:
		parent[last] = value
	case []any:
		i, _ := strconv.Atoi(last)
		parent[i] = value
	}
}

// format writes a scalar so that a number is the same whatever its type.
func format(scalar any) string {
	switch scalar := scalar.(type) {
	case nil:
		return ""
	case float64:
		return strconv.FormatFloat(scalar, 'f', -1, 64)
	default:
		return fmt.Sprint(scalar)
	}
}

func isIndex(step string) bool {
	_, err := strconv.Atoi(step)
	return err == nil
}

// formatPath writes a value's path as --set takes it.
func formatPath(path object.Path) string {
	var text strings.Builder
	for _, step := range path {
		if isIndex(step) {
			text.WriteString("[" + step + "]")
		} else {
			text.WriteString("." + strings.ReplaceAll(step, ".", `\.`))
		}
	}
	return strings.TrimPrefix(text.String(), ".")
}
