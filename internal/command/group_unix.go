//go:build unix

package command

import "syscall"

const canTerminate = true

// attributes gives a command a process group of its own, so that a signal to kube-await's group does not reach it.
func attributes(ownGroup bool) *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: ownGroup} }

func isInGroup(pid, leader int32) bool {
	group, err := syscall.Getpgid(int(pid))
	return err == nil && group == int(leader)
}
