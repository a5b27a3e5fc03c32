package rules

import (
	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/kubeawait/kube-await/internal/object"
)

const (
	wholeObject   = "__object__"
	readCondition = "__condition__"
)

// conditionHelpers defines condition, conditionReason and conditionMessage. Each takes a condition's type, or a
// map that holds `conditions` and a type, and gives "" for a condition that is absent or is about an older generation.
// They are macros because they need the object's generation, which their caller should not have to pass.
func conditionHelpers() []cel.EnvOption {
	var macros []cel.Macro
	for name, field := range map[string]string{"condition": "status", "conditionReason": "reason", "conditionMessage": "message"} {
		expand := func(f cel.MacroExprFactory, _ ast.Expr, args []ast.Expr) (ast.Expr, *common.Error) {
			holder := f.NewLiteral(types.NullValue)
			if len(args) == 2 {
				holder = args[0]
			}
			return f.NewCall(readCondition, f.NewIdent(wholeObject), holder, args[len(args)-1], f.NewLiteral(types.String(field))), nil
		}
		macros = append(macros, cel.GlobalMacro(name, 1, expand), cel.GlobalMacro(name, 2, expand))
	}
	parameters := []*cel.Type{cel.DynType, cel.DynType, cel.StringType, cel.StringType}
	return []cel.EnvOption{
		cel.Macros(macros...),
		cel.Function(readCondition, cel.Overload(readCondition, parameters, cel.StringType, cel.FunctionBinding(conditionField))),
	}
}

func conditionField(args ...ref.Val) ref.Val {
	whole, _ := args[0].Value().(map[string]any)
	if statusIsBehind(whole) {
		return types.String("")
	}
	found := ""
	// Some controllers append to the list as a history, so the last entry of a type is the one that counts.
	for _, condition := range conditionsIn(args[0], args[1]) {
		if condition["type"] == args[2].Value() {
			found = ""
			if field, _ := args[3].Value().(string); !object.Stale(whole, condition) {
				found = object.Text(condition, field)
			}
		}
	}
	return types.String(found)
}

// conditionsIn returns the conditions of holder, or with a null holder those of the object's status.
func conditionsIn(whole, holder ref.Val) []map[string]any {
	if holder == types.NullValue {
		fields, _ := whole.Value().(map[string]any)
		return object.Maps(fields, "status", "conditions")
	}
	fields, _ := holder.Value().(map[string]any)
	return object.Maps(fields, "conditions")
}
