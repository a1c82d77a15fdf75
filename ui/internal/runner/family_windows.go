package runner

import (
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// family is a program and all that it starts: here, a job object. Windows ends
// the job's processes when its handle is closed, even if the arcade is killed.
type family struct{ job windows.Handle }

// resumeProcess is used because os/exec does not give the thread that ResumeThread needs.
var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

// startFamily starts the program asleep, so that it can have no child before it is in the job.
func startFamily(cmd *exec.Cmd) (family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	if err := cmd.Start(); err != nil {
		return family{}, err
	}
	f, err := adoptAndWake(cmd.Process.Pid)
	if err != nil {
		_ = cmd.Process.Kill() // the first error is the one to tell
		_ = cmd.Wait()
	}
	return f, err
}

func adoptAndWake(pid int) (f family, err error) {
	f.job, err = windows.CreateJobObject(nil, nil)
	if err != nil {
		return family{}, err
	}
	defer func() {
		if err != nil {
			f.stop()
		}
	}()
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(f.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return f, err
	}

	const rights = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME
	process, err := windows.OpenProcess(rights, false, uint32(pid))
	if err != nil {
		return f, err
	}
	defer windows.CloseHandle(process)
	if err := windows.AssignProcessToJobObject(f.job, process); err != nil {
		return f, err
	}
	status, _, _ := resumeProcess.Call(uintptr(process))
	if status != 0 {
		return f, windows.NTStatus(status)
	}
	return f, nil
}

// stop ignores errors, since nothing more could be done about them.
func (f family) stop() {
	_ = windows.TerminateJobObject(f.job, 1)
	_ = windows.CloseHandle(f.job)
}
