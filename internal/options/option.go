package options

import (
	"fmt"
	"strings"

	"github.com/kubeawait/kube-await/internal/config"
)

// Option is one row of the table.
type Option struct {
	Name, Short string
	// Alias is kubectl's or Helm's name for the flag, where that differs.
	Alias string
	// Value names what the flag takes. It is empty for a switch.
	Value   string
	Default string
	Meaning string
	// Sensitive values are never repeated in a message.
	Sensitive bool
	// FlagOnly marks an option that is neither an action input nor a variable.
	FlagOnly bool

	// needsValue refuses a flag that is empty, as after a variable that was not set. Any other counts as not given.
	needsValue bool
	// split is set for a list, and splits a value into its items.
	split func(string) []string
	set   setter
}

type setter func(o *settings, value string) error

type settings = config.Settings

// Flags returns each way to spell the option on the command line, the short one first.
func (o Option) Flags() (flags []string) {
	if o.Short != "" {
		flags = append(flags, "-"+o.Short)
	}
	flags = append(flags, "--"+o.Name)
	if o.Alias != "" {
		flags = append(flags, "--"+o.Alias)
	}
	return flags
}

// Variable is the option's environment variable.
func (o Option) Variable() string {
	return "KUBE_AWAIT_" + strings.ToUpper(strings.ReplaceAll(o.Name, "-", "_"))
}

// Description is the option's meaning with its default, as action.yml and --help state it.
func (o Option) Description() string {
	if o.Default == "" {
		return o.Meaning + "."
	}
	return o.Meaning + ". Default: " + o.Default + "."
}

// apply sets a value that the user has given. source says where, for the error.
func (o Option) apply(to *settings, source, value string) error {
	err := o.set(to, value)
	to.Given[o.Name] = true
	if err != nil {
		return fmt.Errorf("%s: %w", source, err)
	}
	return nil
}

// parsed sets a field of which the last value counts.
func parsed[T any](parse func(string) (T, error), field func(*settings) *T) setter {
	return func(o *settings, text string) error {
		value, err := parse(text)
		if err == nil {
			*field(o) = value
		}
		return err
	}
}

func text(field func(*settings) *string) setter {
	return parsed(func(text string) (string, error) { return text, nil }, field)
}

func boolean(field func(*settings) *bool) setter { return parsed(config.ParseBool, field) }

// appended adds an item to a list. check may be nil.
func appended(check func(string) error, field func(*settings) *[]string) setter {
	return func(o *settings, item string) error {
		*field(o) = append(*field(o), item)
		if check == nil {
			return nil
		}
		return check(item)
	}
}

func reportPath(name, meaning string) Option {
	return Option{Name: name, Value: "FILE", Meaning: meaning, set: func(o *settings, path string) error {
		o.Reports[name] = path
		return nil
	}}
}
