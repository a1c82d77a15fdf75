//go:build unix

package runner

import (
	"os"
	"os/exec"
	"syscall"
)

// family is a program and all that it starts: here, a process group.
type family struct{ leader *os.Process }

func startFamily(cmd *exec.Cmd) (family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	err := cmd.Start()
	return family{cmd.Process}, err
}

// stop ignores errors, which only say that nobody is left.
func (f family) stop() {
	_ = syscall.Kill(-f.leader.Pid, syscall.SIGKILL)
	_ = f.leader.Kill() // in case it has joined another group
}
