//go:build unix

package runner

import (
	"os"
	"os/exec"
	"syscall"
)

// family is a program and all that it starts: here, a process group.
type family struct {
	leader *os.Process
	guard  *exec.Cmd // nil if there is no shell to be one
}

func startFamily(cmd *exec.Cmd) (family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return family{}, err
	}
	return family{cmd.Process, startGuard(cmd.Process.Pid)}, nil
}

// startGuard sees to it that a group ends even if the arcade is killed outright.
// The guard is a shell in that group, which waits on a pipe that only the arcade
// holds. When the pipe closes, it kills the group.
func startGuard(group int) *exec.Cmd {
	guard := exec.Command("/bin/sh", "-c", "read line; kill -s KILL 0")
	guard.Env = []string{}
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: group}
	if _, err := guard.StdinPipe(); err != nil || guard.Start() != nil {
		return nil
	}
	return guard
}

// stop ignores errors, which only say that nobody is left.
func (f family) stop() {
	_ = syscall.Kill(-f.leader.Pid, syscall.SIGKILL)
	_ = f.leader.Kill() // in case it has joined another group
	if f.guard != nil {
		_ = f.guard.Wait()
	}
}
