package trace

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"text/template"
	"text/template/parse"
)

// maxIncludes is how deep includes may nest.
const maxIncludes = 100

// engine renders a chart's templates as Helm does, and records where each piece of the output was written.
type engine struct {
	root      *chart
	templates *template.Template
	marks     marks
	timeLeft  *budget
	// open holds the output of the template being rendered, and that of each include that is under way.
	open []*output
}

func newEngine(root *chart, timeLeft *budget) *engine {
	e := &engine{root: root, timeLeft: timeLeft}
	e.templates = template.New("").Option("missingkey=zero").Funcs(functions()).Funcs(template.FuncMap{"include": e.include, "tpl": e.tpl})
	texts := map[string]string{}
	for _, c := range root.all() {
		for name, text := range c.files {
			if strings.HasPrefix(name, "templates/") {
				texts[path.Join(c.id, name)] = string(text)
			}
		}
	}
	// Of two definitions with one name, Helm keeps the one in the shallowest file, and then the first by name.
	files := slices.SortedFunc(maps.Keys(texts), func(a, b string) int {
		return cmp.Or(strings.Count(b, "/")-strings.Count(a, "/"), strings.Compare(b, a))
	})
	for _, file := range files {
		// A file that cannot be parsed matters only if it is used, and then the rendering fails.
		_ = e.parse(file, file, texts[file])
	}
	return e
}

// parse adds a text and its definitions. file is empty for a text that is no file.
func (e *engine) parse(name, file, text string) error {
	tree, trees := parse.New(name), map[string]*parse.Tree{}
	tree.Mode = parse.SkipFuncCheck
	if _, err := tree.Parse(text, "", "", trees); err != nil {
		return err
	}
	for name, each := range trees {
		if parse.IsEmptyTree(each.Root) && e.templates.Lookup(name) != nil {
			continue
		}
		e.marks.insert(each.Root, &sourceText{file, text})
		if _, err := e.templates.AddParseTree(name, each); err != nil {
			return err
		}
	}
	return nil
}

// render takes inputs as its own: a template may change them.
func (e *engine) render(file string, id identity, inputs map[string]any) (*output, error) {
	owner, _ := e.root.owner(file)
	context := contextsOf(e.root, id, inputs)[owner]
	if context != nil {
		context["Template"] = map[string]any{"Name": file, "BasePath": path.Join(owner.id, "templates")}
	}
	return e.execute(file, context)
}

func (e *engine) execute(name string, data any) (*output, error) {
	if len(e.open) == maxIncludes {
		return nil, errTooCostly
	}
	out := &output{marks: &e.marks, timeLeft: e.timeLeft}
	if len(e.open) > 0 {
		e.open[len(e.open)-1].addInclude(out)
	}
	e.open = append(e.open, out)
	defer func() { e.open = e.open[:len(e.open)-1] }()
	return out, e.templates.ExecuteTemplate(out, name, data)
}

func (e *engine) include(name string, data any) (string, error) {
	out, err := e.execute(name, data)
	if err != nil {
		return "", err
	}
	return string(out.text), nil
}

func (e *engine) tpl(text string, data any) (string, error) {
	if !strings.Contains(text, "{{") {
		return text, nil
	}
	name := "tpl " + text
	if e.templates.Lookup(name) == nil {
		if err := e.parse(name, "", text); err != nil {
			return "", err
		}
	}
	rendered, err := e.include(name, data)
	return strings.ReplaceAll(rendered, noValue, ""), err
}
