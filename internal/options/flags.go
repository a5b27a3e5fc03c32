package options

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/spelling"
)

// CommandLine is the options' flags. They take any text, so that Settings can report all the mistakes together.
type CommandLine struct {
	Flags *pflag.FlagSet

	values map[string]*flagValues
	// arguments are the words that belong to no flag.
	arguments []string
	mistakes  []error
}

// NewCommandLine returns flags that have no values yet.
func NewCommandLine() *CommandLine {
	line := &CommandLine{Flags: pflag.NewFlagSet("kube-await", pflag.ContinueOnError), values: map[string]*flagValues{}}
	line.Flags.SetNormalizeFunc(resolveAlias)
	line.Flags.BoolP("help", "h", false, "Print this help")
	line.Flags.Bool("version", false, "Print the version")
	for _, option := range Table {
		line.values[option.Name] = &flagValues{kind: cmp.Or(option.Value, "bool")}
		flag := line.Flags.VarPF(line.values[option.Name], option.Name, option.Short, strings.ReplaceAll(option.Description(), "`", ""))
		if option.Value == "" {
			flag.NoOptDefVal = "true"
		}
	}
	return line
}

// flagValues is a pflag.Value that keeps all that its flag is given.
type flagValues struct {
	kind  string
	given []string
}

func (v *flagValues) Set(value string) error {
	v.given = append(v.given, value)
	return nil
}

func (v *flagValues) String() string { return "" }

func (v *flagValues) Type() string { return v.kind }

func resolveAlias(_ *pflag.FlagSet, name string) pflag.NormalizedName {
	for _, option := range Table {
		if option.Alias != "" && option.Alias == name {
			return pflag.NormalizedName(option.Name)
		}
	}
	return pflag.NormalizedName(name)
}

// WithoutMistakes returns the arguments that pflag can parse, and keeps the mistakes in the others, where pflag would
// stop at the first. It also lets a long switch take a separate value.
func (l *CommandLine) WithoutMistakes(args []string) (known []string) {
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg == "--" {
			return append(known, args[i:]...)
		}
		name, _, _ := strings.Cut(arg, "=")
		if len(name) < 2 || name[0] != '-' || name == "--" {
			known = append(known, arg)
			continue
		}
		flag, hasValue := lookUp(l.Flags, arg)
		if flag == nil {
			l.mistakes = append(l.mistakes, fmt.Errorf("unknown flag %s. %s", name, suggest(name)))
			// Its value goes with it, unread: it may be a credential.
			if name == arg && i+1 < len(args) && !strings.HasPrefix(args[i+1], "-") {
				i++
			}
			continue
		}
		isLast := i+1 == len(args) || args[i+1] == "--"
		if isLast && !hasValue && flag.NoOptDefVal == "" {
			l.mistakes = append(l.mistakes, fmt.Errorf("flag needs an argument: %s. See `kube-await help`", name))
			continue
		}
		known = append(known, arg)
		if hasValue || isLast {
			continue
		}
		if flag.NoOptDefVal == "" {
			i++
			known = append(known, args[i])
		} else if _, err := config.ParseBool(args[i+1]); err == nil && name[1] == '-' {
			i++
			known[len(known)-1] += "=" + args[i]
		}
	}
	return known
}

// lookUp returns the flag that an argument ends with, as -Rf does with -f, and whether the argument holds its value.
func lookUp(set *pflag.FlagSet, arg string) (flag *pflag.Flag, hasValue bool) {
	name, _, hasValue := strings.Cut(arg, "=")
	if long, isLong := strings.CutPrefix(name, "--"); isLong {
		return set.Lookup(long), hasValue
	}
	// -kubeconfig lacks a hyphen. It is not -k with the value "ubeconfig".
	if set.Lookup(name[1:]) != nil {
		return nil, hasValue
	}
	for i := 1; i < len(name); i++ {
		if flag = set.ShorthandLookup(name[i : i+1]); flag == nil || flag.NoOptDefVal == "" {
			return flag, i+1 < len(arg)
		}
	}
	return flag, hasValue
}

// otherToolsFlags are flags of Helm and kubectl whose counterparts are spelled too differently to be found.
var otherToolsFlags = map[string]string{
	"kube-apiserver": "server", "kube-token": "token", "kube-ca-file": "certificate-authority", "kube-as-user": "as", "kube-as-group": "as-group",
	"label": "selector", "labels": "selector", "release": "helm-release", "condition": "for",
}

func suggest(flag string) string {
	const shortestPrefix = 4
	typed, names := strings.TrimLeft(flag, "-"), []string{"help", "version"}
	for _, option := range Table {
		names = append(names, option.Name)
		if option.Alias != "" {
			names = append(names, option.Alias)
		}
	}
	nearest := otherToolsFlags[typed]
	// Any one letter is a single slip away from a short name.
	if nearest == "" && len(typed) > 1 {
		nearest = spelling.Nearest(typed, names)
	}
	if nearest == "" && len(typed) >= shortestPrefix {
		prefix := typed[:max(shortestPrefix, len(typed)-3)]
		if i := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, prefix) }); i >= 0 {
			nearest = names[i]
		}
	}
	if nearest == "" {
		return "See `kube-await help`"
	}
	return "Did you mean --" + nearest + "?"
}
