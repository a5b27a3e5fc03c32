//go:build !unix

package command

import "syscall"

// canTerminate is false on Windows, which can only kill a process. Helm would leave its release pending.
const canTerminate = false

func attributes(bool) *syscall.SysProcAttr { return nil }

func isInGroup(_, _ int32) bool { return false }
