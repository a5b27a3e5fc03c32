package command

import (
	"slices"
	"strings"
)

// arguments are a command line, split into flags and the words between them.
type arguments struct {
	words []string
	flags []flag
}

type flag struct {
	name, value string
	// position is that of the argument which ends with the value.
	position int
}

// split reads a command line as pflag does. takesValue lists the flags whose value may be the next argument, and
// long gives the long name of each short one.
func split(argv []string, takesValue []string, long map[string]string) (found arguments) {
	for i := 0; i < len(argv); i++ {
		name, value, hasValue := strings.Cut(argv[i], "=")
		switch arg := argv[i]; {
		case arg == "--":
			found.words = append(found.words, argv[i+1:]...)
			return found
		case len(arg) < 2 || arg[0] != '-':
			found.words = append(found.words, arg)
			continue
		case arg[1] != '-':
			// Switches may stand before a flag with a value, as in -Rf deploy/.
			for len(arg) > 2 && arg[2] != '=' && !slices.Contains(takesValue, long[arg[:2]]) {
				found.flags, arg = append(found.flags, flag{long[arg[:2]], "true", i}), "-"+arg[2:]
			}
			name, value, hasValue = long[arg[:2]], strings.TrimPrefix(arg[2:], "="), len(arg) > 2
		}
		switch {
		case hasValue:
		case slices.Contains(takesValue, name) && i+1 < len(argv):
			i++
			value = argv[i]
		default:
			value = "true"
		}
		found.flags = append(found.flags, flag{name, value, i})
	}
	return found
}

// each returns each value of a flag.
func (a arguments) each(name string) (values []string) {
	for _, flag := range a.flags {
		if flag.name == name {
			values = append(values, flag.value)
		}
	}
	return values
}

// all is each for a flag whose values are split at commas.
func (a arguments) all(name string) []string {
	return strings.FieldsFunc(strings.Join(a.each(name), ","), func(r rune) bool { return r == ',' })
}

// last returns the value that counts of a flag, or "".
func (a arguments) last(name string) string {
	values := append([]string{""}, a.each(name)...)
	return values[len(values)-1]
}

func (a arguments) isOn(name string) bool {
	return !slices.Contains([]string{"", "false", "none"}, a.last(name))
}

// word returns the word at a position, or "".
func (a arguments) word(position int) string {
	if position >= len(a.words) {
		return ""
	}
	return a.words[position]
}
