package rules

import (
	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
)

// withoutHelper defines without(value, dropped), which removes the map entries that hold one of some values, at any depth.
// A status that repeats the spec can then be compared with it, though one of them has lost its nulls or zeros.
func withoutHelper() cel.EnvOption {
	parameters := []*cel.Type{cel.DynType, cel.ListType(cel.DynType)}
	return cel.Function("without", cel.Overload("without", parameters, cel.DynType, cel.BinaryBinding(without)))
}

func without(value, dropped ref.Val) ref.Val {
	switch holder := value.(type) {
	case traits.Mapper:
		kept := map[ref.Val]ref.Val{}
		for keys := holder.Iterator(); keys.HasNext() == types.True; {
			key := keys.Next()
			entry := without(holder.Get(key), dropped)
			if list, isList := dropped.(traits.Lister); !isList || list.Contains(entry) != types.True {
				kept[key] = entry
			}
		}
		return types.NewRefValMap(types.DefaultTypeAdapter, kept)
	case traits.Lister:
		var items []ref.Val
		for all := holder.Iterator(); all.HasNext() == types.True; {
			items = append(items, without(all.Next(), dropped))
		}
		return types.NewRefValList(types.DefaultTypeAdapter, items)
	default:
		return value
	}
}
