package rules

import (
	"slices"
	"strings"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
)

// syntax is what the parsed form of an expression shows without running it. Unlike a search of the source, it is
// not misled by comments, strings or spacing.
type syntax struct {
	alwaysTrue bool
	// readsChild is set by a call of child(), and parks by a map with the key 'parks'.
	readsChild, parks bool
	// paths holds each chain of fields that the expression reads, such as [status, phase], in the order of the source.
	paths [][]string
}

func syntaxOf(root ast.Expr) syntax {
	found := syntax{alwaysTrue: root.Kind() == ast.LiteralKind && root.AsLiteral() == types.True}
	ast.PostOrderVisit(root, ast.NewExprVisitor(func(node ast.Expr) {
		found.readsChild = found.readsChild || node.AsCall().FunctionName() == readChild
		found.parks = found.parks || hasKey(node, "parks")
		if path := fieldPath(node); len(path) > 1 {
			found.paths = append(found.paths, path)
		}
	}))
	return found
}

func hasKey(node ast.Expr, key types.String) bool {
	return slices.ContainsFunc(node.AsMap().Entries(), func(entry ast.EntryExpr) bool {
		text, _ := entry.AsMapEntry().Key().AsLiteral().(types.String)
		return text == key
	})
}

func (s syntax) reads(path ...string) bool {
	return slices.ContainsFunc(s.paths, func(read []string) bool { return slices.Equal(read, path) })
}

// pathTo widens the bare key that CEL reports as missing to the dotted path under which the expression reads it.
func (s syntax) pathTo(key string) string {
	for _, path := range s.paths {
		if path[len(path)-1] == key {
			return strings.TrimPrefix(strings.Join(path, "."), ".")
		}
	}
	return key
}

// fieldPath spells a.b, a.?b and a['b'] alike. A chain that starts at a computed value begins with an empty name.
func fieldPath(node ast.Expr) []string {
	operand, field, isField := selection(node)
	switch {
	case isField:
		return append(fieldPath(operand), field)
	case node.Kind() != ast.IdentKind:
		return []string{""}
	case node.AsIdent() == wholeObject:
		return nil
	default:
		return []string{node.AsIdent()}
	}
}

func selection(node ast.Expr) (operand ast.Expr, field string, found bool) {
	if node.Kind() == ast.SelectKind {
		return node.AsSelect().Operand(), node.AsSelect().FieldName(), true
	}
	switch call := node.AsCall(); call.FunctionName() {
	case operators.OptSelect, operators.Index, operators.OptIndex:
		key, isText := call.Args()[1].AsLiteral().(types.String)
		return call.Args()[0], string(key), isText
	default:
		return nil, "", false
	}
}
