package runner

import "syscall"

// dieWithParent covers the moment before the guard starts, and a system with no shell.
func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }
