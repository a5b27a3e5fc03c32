package cli

import (
	"cmp"
	"context"
	"os"
	"strconv"
	"strings"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/term"
	"k8s.io/klog/v2"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/options"
)

const (
	introduction = `kube-await waits until a release is up, stops as soon as it cannot come up, and names the cause.

Usage:
  kube-await [KIND/NAME... | KIND NAME... | KIND --all] [flags] [-- COMMAND]
  kube-await completion bash|zsh|fish
  kube-await version

Examples:
  kubectl apply -R -f deploy/ && kube-await -f deploy/
  kube-await --rollback -- helm upgrade --install shop charts/shop -f live.yaml
  kube-await deploy/web job/migrate --report await.json
  kube-await kustomization/shop -n flux-system --revision "$GIT_COMMIT"
`
	epilogue = `
Most options are also action inputs (timeout) and variables (KUBE_AWAIT_TIMEOUT).
Exit codes: 0 success, 1 failed, 2 bad input, 3 timeout, 4 no access, 130 cancelled.
`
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
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { cmd.Print(help(line.Flags, widthOf(p))) })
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

func help(flags *pflag.FlagSet, width int) string {
	text := introduction
	for _, group := range options.Groups {
		shown := pflag.NewFlagSet(group.Title, pflag.ContinueOnError)
		shown.SortFlags = false
		for _, option := range group.Options {
			shown.AddFlag(flags.Lookup(option.Name))
		}
		text += "\n" + group.Title + ":\n" + shown.FlagUsagesWrapped(width)
	}
	return text + epilogue
}

// widthOf returns the columns to wrap the help to: those of COLUMNS or of the terminal, within what is easy to read.
func widthOf(p Process) int {
	const narrowest, usual, widest = 40, 80, 120
	width, _ := strconv.Atoi(p.getenv("COLUMNS"))
	if file, isFile := p.Out.(*os.File); isFile && width <= 0 {
		// What is no terminal has no width.
		width, _, _ = term.GetSize(int(file.Fd()))
	}
	if width <= 0 {
		return usual
	}
	return min(max(width, narrowest), widest)
}
