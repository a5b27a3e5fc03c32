package rules

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/ext"
)

var environment = sync.OnceValues(func() (*cel.Env, error) {
	return cel.NewEnv(append(slices.Concat(conditionHelpers(), childHelper(), boundedReplace()), withoutHelper(),
		cel.OptionalTypes(), cel.CrossTypeNumericComparisons(true), cel.DefaultUTCTimeZone(true),
		ext.Strings(), ext.Sets(), ext.Lists(), ext.Encoders(), ext.Bindings(), ext.TwoVarComprehensions())...)
})

// resultType is what a field of a rule may give.
type resultType struct {
	name  string
	kinds []types.Kind
}

var (
	givesBool     = resultType{"bool", []types.Kind{types.BoolKind}}
	givesString   = resultType{"string", []types.Kind{types.StringKind}}
	givesProgress = resultType{"bool or a string", []types.Kind{types.BoolKind, types.StringKind}}
	givesList     = resultType{"list", []types.Kind{types.ListKind}}
	givesRevision = resultType{"string or a map", []types.Kind{types.StringKind, types.MapKind}}
	givesFinding  = resultType{"bool, a string or a map", []types.Kind{types.BoolKind, types.StringKind, types.MapKind}}
)

// compiled is an expression that is ready to run. It never changes, so parallel waits can share it.
type compiled struct {
	program cel.Program
	syntax  syntax
}

func compile(source string, want resultType) (compiled, error) {
	env, err := environment()
	if err != nil {
		return compiled{}, err
	}
	parsed, issues := env.Parse(source)
	if issues.Err() != nil {
		return compiled{}, firstIssue(issues)
	}
	parsedSyntax := syntaxOf(parsed.NativeRep().Expr())
	if env, err = env.Extend(variablesOf(parsed)...); err != nil {
		return compiled{}, err
	}
	checked, issues := env.Check(parsed)
	if issues.Err() != nil {
		return compiled{}, firstIssue(issues)
	}
	if got := checked.OutputType(); got.Kind() != types.DynKind && !slices.Contains(want.kinds, got.Kind()) {
		return compiled{}, fmt.Errorf("it gives a %s, and must give a %s", got, want.name)
	}
	program, err := env.Program(checked, costLimits()...)
	return compiled{program, parsedSyntax}, err
}

// variablesOf declares each name that the expression uses, since a kind may have any top-level fields.
func variablesOf(parsed *cel.Ast) []cel.EnvOption {
	seen := map[string]bool{}
	for _, builtIn := range strings.Fields("bool bytes double dyn int list map null_type optional_type string type uint") {
		seen[builtIn] = true
	}
	var variables []cel.EnvOption
	for _, ident := range ast.MatchDescendants(ast.NavigateAST(parsed.NativeRep()), ast.KindMatcher(ast.IdentKind)) {
		if name := ident.AsIdent(); !seen[name] {
			seen[name] = true
			variables = append(variables, cel.Variable(name, cel.DynType))
		}
	}
	return variables
}

func firstIssue(issues *cel.Issues) error {
	first := issues.Errors()[0]
	return fmt.Errorf("%s (at %d:%d of the expression). Fix the CEL syntax",
		first.Message, first.Location.Line(), first.Location.Column()+1)
}
