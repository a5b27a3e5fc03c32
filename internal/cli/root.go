package cli

import (
	"cmp"
	"context"
	"strings"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/klog/v2"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/options"
)

// choices holds the values that a shell offers for a flag.
var choices = map[string]string{
	"for": "ready deleted exists create delete condition= jsonpath=", "strategy": "watcher legacy hookOnly", "output": "json name",
}

// Run is the whole program. It returns the exit code.
func Run(ctx context.Context, p Process) int {
	// client-go would print the server's words unfiltered.
	klog.SetLogger(logr.Discard())
	code, line := result.Success, options.NewCommandLine()
	root := &cobra.Command{
		Use: "kube-await", Version: cmp.Or(p.Version, "unknown"), Args: cobra.ArbitraryArgs, SilenceUsage: true,
		ValidArgs: strings.Fields("deployment statefulset daemonset job pod"),
		Run: func(cmd *cobra.Command, words []string) {
			settings, mistakes := line.Settings(words, cmd.ArgsLenAtDash(), p.input, p.getenv)
			code = wait(ctx, p, settings, mistakes)
		},
	}
	root.SetGlobalNormalizationFunc(line.Flags.GetNormalizeFunc())
	root.PersistentFlags().AddFlagSet(line.Flags)
	for name, values := range choices {
		// This fails only for a flag that does not exist.
		_ = root.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(strings.Fields(values), cobra.ShellCompDirectiveNoFileComp))
	}
	root.AddCommand(&cobra.Command{Use: "version", Short: "Print the version", Run: func(cmd *cobra.Command, _ []string) {
		cmd.Println("kube-await", root.Version)
	}})
	root.SetVersionTemplate("kube-await {{.Version}}\n")
	root.SetErrPrefix("kube-await:")
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { cmd.Print(shortHelp) })
	root.SetHelpCommand(&cobra.Command{Use: "help", Short: "List every option", Run: func(cmd *cobra.Command, _ []string) {
		cmd.Print(fullHelp(line.Flags, widthOf(p)))
	}})
	root.SetOut(p.Out)
	root.SetErr(p.ErrOut)
	root.SetArgs(append([]string{}, p.Args...))
	if isCompleting := len(p.Args) > 0 && strings.HasPrefix(p.Args[0], cobra.ShellCompRequestCmd); !isCompleting {
		root.SetArgs(append([]string{}, line.WithoutMistakes(p.Args)...))
	}
	if root.Execute() != nil {
		code = result.BadInput
	}
	return int(code)
}
