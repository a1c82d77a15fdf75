//go:build unix

package runner

import (
	"os"
	"os/exec"
	"syscall"
)

// processGroup is a program and all the processes that it starts.
type processGroup struct {
	leader   *os.Process
	watchdog *exec.Cmd // nil if /bin/sh could not be started
}

func startGroup(cmd *exec.Cmd) (processGroup, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return processGroup{}, err
	}
	return processGroup{cmd.Process, startWatchdog(cmd.Process.Pid)}, nil
}

// startWatchdog makes sure that the group dies even if the arcade gets SIGKILL. The
// watchdog is a shell in the group that reads from a pipe held only by the arcade. When
// the pipe closes, it kills the group.
func startWatchdog(group int) *exec.Cmd {
	watchdog := exec.Command("/bin/sh", "-c", "read line; kill -s KILL 0")
	watchdog.Env = []string{}
	watchdog.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: group}
	if _, err := watchdog.StdinPipe(); err != nil || watchdog.Start() != nil {
		return nil
	}
	return watchdog
}

// kill ignores errors, which only mean that the processes have already exited.
func (g processGroup) kill() {
	_ = syscall.Kill(-g.leader.Pid, syscall.SIGKILL)
	_ = g.leader.Kill() // in case it has joined another group
	if g.watchdog != nil {
		_ = g.watchdog.Wait()
	}
}
