package rules

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
)

// mapFields names the keys that a CEL map may have, each with the *string, *bool or *[]string that takes its value.
type mapFields map[string]any

func (r mapFields) read(value ref.Val) error {
	entries, isMap := value.(traits.Mapper)
	if !isMap {
		return wrongType("it", value, "a map")
	}
	for keys := entries.Iterator(); keys.HasNext() == types.True; {
		key := keys.Next()
		if err := r.set(textOf(key), entries.Get(key)); err != nil {
			return err
		}
	}
	return nil
}

func (r mapFields) set(key string, value ref.Val) error {
	switch target := r[key].(type) {
	case *string:
		text, isText := value.(types.String)
		if !isText {
			return wrongType(key, value, "a string")
		}
		*target = string(text)
	case *bool:
		flag, isBool := value.(types.Bool)
		if !isBool {
			return wrongType(key, value, "true or false")
		}
		*target = bool(flag)
	case *[]string:
		return eachItem(key, value, func(item ref.Val) error {
			*target = append(*target, "")
			return mapFields{key: &(*target)[len(*target)-1]}.set(key, item)
		})
	default:
		return fmt.Errorf("it gives the unknown key %q, where the keys are %s", key, strings.Join(slices.Sorted(maps.Keys(r)), ", "))
	}
	return nil
}

func eachItem(name string, value ref.Val, visit func(item ref.Val) error) error {
	list, isList := value.(traits.Lister)
	if !isList {
		return wrongType(name, value, "a list")
	}
	for items := list.Iterator(); items.HasNext() == types.True; {
		if err := visit(items.Next()); err != nil {
			return err
		}
	}
	return nil
}

func wrongType(name string, value ref.Val, want string) error {
	return fmt.Errorf("%s gives a %s, and must give %s", name, value.Type().TypeName(), want)
}

func textOf(value ref.Val) string {
	text, _ := value.(types.String)
	return string(text)
}
