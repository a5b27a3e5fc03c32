// Package options is the one table of kube-await's options, and reads them from flags, action inputs and variables.
package options

import (
	"fmt"
	"slices"

	"github.com/kubeawait/kube-await/internal/config"
)

// Defaults returns the options as they are when none is given.
func Defaults() *config.Settings {
	o := &config.Settings{Reports: map[string]string{}, FailOn: config.FailOn{}, Given: map[string]bool{}}
	for _, option := range Table {
		// A list starts empty, and its default is what that means.
		if option.Default != "" && option.split == nil {
			// A test checks that every default is valid.
			_ = option.set(o, option.Default)
		}
	}
	return o
}

// Set gives an option a value, or a list one more item, as its flag would.
func Set(o *config.Settings, name, value string) error {
	i := slices.IndexFunc(Table, func(option Option) bool { return option.Name == name })
	if i < 0 {
		return fmt.Errorf("there is no option %s", name)
	}
	return Table[i].apply(o, name, value)
}
