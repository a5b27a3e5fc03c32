package trace

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/common/util"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"

	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/object"
)

// The inputs of a rendering are one tree, so that a path can name any of them: the values lie under one key, and each
// chart's versions under the other, by the chart's id.
const (
	valuesKey = "values"
	chartsKey = "charts"
)

var valuesRoot = object.Path{valuesKey}

// nameOf spells the path of an input for the user.
func nameOf(path object.Path) string {
	if path[0] == chartsKey {
		return path[len(path)-1]
	}
	return formatPath(path[1:])
}

// release is a chart with the values that it was rendered with.
type release struct {
	chart  *chart
	engine *engine
	layers layers
	// given is the user's values, merged.
	given    map[string]any
	identity identity
}

// identity is what templates see of the release itself.
type identity struct {
	name, namespace string
	revision        int
}

// releaseFromRecord takes the subcharts from the chart's source, since Helm leaves them out of a record.
func releaseFromRecord(record *releasev1.Release, inputs config.Chart, timeLeft *budget) *release {
	if record.Chart == nil || record.Chart.Metadata == nil {
		return nil
	}
	recorded := *record.Chart
	source := findChart(recorded.Name(), inputs.Chart, func(c *chartv2.Chart) int { return likeness(&recorded, c) }, timeLeft)
	if source.Chart == nil && len(recorded.Metadata.Dependencies) > 0 {
		source = cachedChart(recorded.Metadata, timeLeft)
	}
	if source.Chart != nil && chartutil.ProcessDependencies(source.Chart, clone(record.Config)) == nil {
		recorded.Raw = source.Raw
		recorded.SetDependencies(source.Dependencies()...)
	}
	user, _ := userLayers(inputs)
	if inputs.MayBeOfOthers {
		user = fitting(user, record.Config)
	}
	root := newChart(&recorded, source.folders, nil)
	return newRelease(root, user, record.Config, identity{record.Name, record.Namespace, record.Version}, timeLeft)
}

func releaseFromDisk(template string, inputs config.Chart, timeLeft *budget) *release {
	name, _, _ := strings.Cut(template, "/")
	user, given := userLayers(inputs)
	source := findChart(name, inputs.Chart, func(c *chartv2.Chart) int {
		isOfSubchart := strings.HasPrefix(template, name+"/charts/") && len(c.Dependencies())+len(c.Metadata.Dependencies) > 0
		if isOfSubchart || newChart(c, nil, nil).files[strings.TrimPrefix(template, name+"/")] != nil {
			return 1
		}
		return 0
	}, timeLeft)
	if source.Chart == nil || chartutil.ProcessDependencies(source.Chart, clone(given)) != nil {
		return nil
	}
	// The name and the namespace are taken from each object as it is traced.
	return newRelease(newChart(source.Chart, source.folders, nil), user, given, identity{revision: 1}, timeLeft)
}

func newRelease(root *chart, user []*layer, given map[string]any, id identity, timeLeft *budget) *release {
	return &release{chart: root, engine: newEngine(root, timeLeft), layers: newLayers(root, user, given), given: given, identity: id}
}

func (r *release) inputs(given map[string]any) map[string]any {
	versions := map[string]any{}
	for _, c := range r.chart.all() {
		versions[c.id] = map[string]any{"version": c.Metadata.Version, "appVersion": c.Metadata.AppVersion}
	}
	// Values that cannot be merged give another rendering, which is then not trusted.
	values, _ := util.CoalesceValues(r.chart.Chart, given)
	return map[string]any{valuesKey: map[string]any(values), chartsKey: versions}
}

// trace returns false if the template cannot be rendered again, or then lacks the field.
func (r *release) trace(template string, o *manifest.Object, field manifest.Field) (manifest.Finding, bool) {
	id := r.identity
	labels := object.Texts(o.Fields, "metadata", "labels")
	id.name = cmp.Or(id.name, labels["app.kubernetes.io/instance"], labels["release"], "release-name")
	id.namespace = cmp.Or(id.namespace, o.Namespace, "default")
	explain, isContainer := r.explain, field.IsContainer()
	if isContainer {
		name, _ := manifest.Document{Value: field.Value}.At("name")
		field, explain = manifest.Field{Path: field.Path.To("name"), Value: name.Value}, r.explainContainer
	}
	var closest *experiment
	// A record does not say whether a number came from a file or from --set, and the two are printed differently.
	for _, given := range []map[string]any{asFloats(r.given), asIntegers(r.given)} {
		trial := &experiment{engine: r.engine, template: template, identity: id, inputs: r.inputs(given)}
		if !trial.start(o, field.Path) {
			continue
		}
		if len(field.Path) == 0 || reflect.DeepEqual(trial.field.Value, field.Value) {
			return explain(trial, field)
		}
		closest = trial
	}
	if finding, found := r.onlyPossibleValue(field, isContainer); found || closest == nil {
		return finding, found
	}
	return r.explainRoughly(closest, field), true
}

func (r *release) explain(trial *experiment, field manifest.Field) (manifest.Finding, bool) {
	inTemplate := r.chart.templateLocation(trial.position())
	if len(field.Path) == 0 {
		return manifest.Finding{Location: inTemplate}, true
	}
	used, isComplete := trial.usedInputs()
	if !isComplete {
		return manifest.Finding{}, false
	}
	all := suspectsAmong(used, r.layers)
	if finding, found := all.blame(field); found {
		return finding, true
	}
	isUsers := slices.ContainsFunc(all, func(each suspect) bool { return each.suspicion > 0 })
	return manifest.Finding{Location: inTemplate, Note: all.note("uses"), IsDefault: !isUsers}, true
}

// onlyPossibleValue is for a field that cannot be rendered again, as when a library chart is not at hand. It returns the
// user's value whose text is in the field, if there is just one.
func (r *release) onlyPossibleValue(field manifest.Field, isContainer bool) (_ manifest.Finding, found bool) {
	const shortest = 3
	if len(field.Path) == 0 || isContainer {
		return manifest.Finding{}, false
	}
	scalars := leavesOf(field.Value, nil)
	var possible suspects
	for _, each := range leavesOf(r.given, valuesRoot) {
		text := format(each.value)
		_, isSwitch := each.value.(bool)
		i := slices.IndexFunc(scalars, func(scalar leaf) bool { return hasWord(format(scalar.value), text) })
		if i >= 0 && !isSwitch && len(text) >= shortest {
			used := usedInput{leaf: each, offset: strings.LastIndex(format(scalars[i].value), text)}
			possible = append(possible, suspectsAmong([]usedInput{used}, r.layers)...)
		}
	}
	if field.Part != "" {
		possible = possible.inImage(field)
	}
	if len(possible) != 1 {
		return manifest.Finding{}, false
	}
	return findingAt(possible[0].layer, possible[0].path), true
}

// explainContainer returns where a container's name is written: in an item of a list of values, or else in the template.
func (r *release) explainContainer(trial *experiment, _ manifest.Field) (manifest.Finding, bool) {
	used, isComplete := trial.usedInputs()
	for _, each := range suspectsAmong(used, r.layers) {
		if item := each.path[:len(each.path)-1]; isIndex(item[len(item)-1]) {
			return findingAt(each.layer, item), true
		}
	}
	return manifest.Finding{Location: r.chart.templateLocation(trial.position())}, isComplete
}

// explainRoughly is for a field that came out differently, most often because a values file was not passed on.
// No value's line is certain then, and the template's only if no other line there could write the field.
func (r *release) explainRoughly(trial *experiment, field manifest.Field) manifest.Finding {
	at := trial.position()
	owner, name := r.chart.owner(at.file)
	used, _ := trial.usedInputs()
	isOnlyWriter := strings.Count(string(owner.files[name]), " "+field.Path[len(field.Path)-1]+":") == 1
	if len(used) == 0 || !isOnlyWriter {
		at = position{file: trial.template}
	}
	return manifest.Finding{Location: r.chart.templateLocation(at), Note: suspectsAmong(used, r.layers).note("uses")}
}
