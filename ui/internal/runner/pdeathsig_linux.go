package runner

import "syscall"

// dieWithParent kills the program if the arcade dies before the watchdog has started, or
// if there is no shell to run one.
func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }
