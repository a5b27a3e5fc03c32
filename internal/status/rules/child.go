package rules

import (
	"maps"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/kubeawait/kube-await/internal/object"
)

const (
	lookupName = "__lookup__"
	readChild  = "__child__"
)

// Subject is what a rule is evaluated on.
type Subject struct {
	Fields map[string]any
	// Children answers child(kind, name). With nil, no child is found.
	Children Lookup
}

// Lookup gives the object that the first of the subject's references with this kind and name leads to. read is false
// while that is not known yet. fields is nil if there is no such reference or object, or it may not be read.
type Lookup func(kind, name string) (fields map[string]any, read bool)

// notRead is the error of an expression that needs a child which has not been read yet. It holds the child's name.
type notRead string

func (n notRead) Error() string { return string(n) + " has not been read yet" }

// lookupValue carries a Lookup through CEL, to which it is a null.
type lookupValue struct {
	types.Null
	lookup Lookup
}

// childHelper defines child(kind, name), which gives an optional object. It is a macro so that it can pass the lookup.
func childHelper() []cel.EnvOption {
	expand := func(f cel.MacroExprFactory, _ ast.Expr, args []ast.Expr) (ast.Expr, *common.Error) {
		return f.NewCall(readChild, f.NewIdent(lookupName), args[0], args[1]), nil
	}
	parameters := []*cel.Type{cel.DynType, cel.StringType, cel.StringType}
	return []cel.EnvOption{
		cel.Macros(cel.GlobalMacro("child", 2, expand)),
		cel.Function(readChild, cel.Overload(readChild, parameters, cel.OptionalType(cel.DynType), cel.FunctionBinding(child))),
	}
}

func child(args ...ref.Val) ref.Val {
	carrier, _ := args[0].(lookupValue)
	if carrier.lookup == nil {
		return types.OptionalNone
	}
	kind, name := textOf(args[1]), textOf(args[2])
	fields, read := carrier.lookup(kind, name)
	switch {
	case !read:
		return types.WrapErr(notRead(kind + " " + name))
	case fields == nil:
		return types.OptionalNone
	case kind == object.Secret.Kind:
		fields = withoutSecretData(fields)
	}
	return types.OptionalOf(types.DefaultTypeAdapter.NativeToValue(fields))
}

// withoutSecretData keeps a rule's message from printing a Secret. kubectl copies the data into an annotation.
func withoutSecretData(secret map[string]any) map[string]any {
	metadata := maps.Clone(object.Map(secret, "metadata"))
	delete(metadata, "annotations")
	return map[string]any{"apiVersion": "v1", "kind": object.Secret.Kind, "metadata": metadata, "type": object.Text(secret, "type")}
}
