package runner

import (
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// processGroup is a job object that holds a program and all the processes that it starts.
// Windows kills them when the handle is closed, even if the arcade itself is killed.
type processGroup struct{ job windows.Handle }

// resumeProcess is used because os/exec does not give the thread that ResumeThread needs.
var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

// startGroup starts the program suspended, so that it cannot create a child before it is
// in the job.
func startGroup(cmd *exec.Cmd) (processGroup, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	if err := cmd.Start(); err != nil {
		return processGroup{}, err
	}
	g, err := assignAndResume(cmd.Process.Pid)
	if err != nil {
		_ = cmd.Process.Kill() // report the first error
		_ = cmd.Wait()
	}
	return g, err
}

func assignAndResume(pid int) (g processGroup, err error) {
	g.job, err = windows.CreateJobObject(nil, nil)
	if err != nil {
		return processGroup{}, err
	}
	defer func() {
		if err != nil {
			g.kill()
		}
	}()
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return g, err
	}

	const rights = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME
	process, err := windows.OpenProcess(rights, false, uint32(pid))
	if err != nil {
		return g, err
	}
	defer windows.CloseHandle(process)
	if err := windows.AssignProcessToJobObject(g.job, process); err != nil {
		return g, err
	}
	status, _, _ := resumeProcess.Call(uintptr(process))
	if status != 0 {
		return g, windows.NTStatus(status)
	}
	return g, nil
}

// kill ignores errors, since nothing more could be done about them.
func (g processGroup) kill() {
	_ = windows.TerminateJobObject(g.job, 1)
	_ = windows.CloseHandle(g.job)
}
