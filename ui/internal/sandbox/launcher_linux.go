package sandbox

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"syscall"

	"github.com/landlock-lsm/go-landlock/landlock"
	landlocksys "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// The versions of Landlock that added the restrictions used here.
const (
	abiTCP     = 4 // Linux 6.7
	abiSignals = 6 // Linux 6.12
)

func checkSupport(confine bool) (notes []string, err error) {
	if !confine {
		return nil, nil
	}
	return supportOf(kernelABI())
}

func kernelABI() int {
	abi, err := landlocksys.LandlockGetABIVersion()
	if err != nil {
		return 0
	}
	return abi
}

func supportOf(abi int) (notes []string, err error) {
	switch {
	case abi < abiTCP:
		return nil, fmt.Errorf("%w: that needs Linux 6.7 or later, with Landlock enabled", ErrUnavailable)
	case abi < abiSignals:
		return []string{"before Linux 6.12, the sandbox cannot keep a program from sending signals to other processes of the same user"}, nil
	}
	return nil, nil
}

// LaunchIfRequested does nothing, unless args are those of a command from Wrap. It then
// confines this process and replaces it with the program, and never returns.
func LaunchIfRequested(args []string) {
	if len(args) == 0 || args[0] != launcherArg {
		return
	}
	err := launch(args[1:])
	fmt.Fprintln(os.Stderr, "arcade:", err)
	os.Exit(126) // what a shell gives for a command that it cannot execute
}

func launch(args []string) error {
	dash := slices.Index(args, "--")
	if dash < 2 || dash == len(args)-1 {
		return errors.New(launcherArg + " is only for arcade mark to call")
	}
	mode, writable, readable, program := args[0], args[1], args[2:dash], args[dash+1:]

	runtime.LockOSThread() // the next setting belongs to one thread, which must be the one to exec
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return fmt.Errorf("cannot disable setuid programs: %w", err)
	}
	if mode != modeUserOnly {
		if err := restrict(writable, readable); err != nil {
			return fmt.Errorf("cannot apply the sandbox: %w", err)
		}
	}
	if err := dropRoot(); err != nil {
		return fmt.Errorf("cannot switch to the user nobody: %w", err)
	}
	return fmt.Errorf("cannot run %s: %w", program[0], syscall.Exec(program[0], program, os.Environ()))
}

func restrict(writable string, readable []string) error {
	if _, err := supportOf(kernelABI()); err != nil {
		return err
	}
	rules := []landlock.Rule{landlock.RWDirs(writable).WithRefer(), landlock.RWFiles(os.DevNull).WithIoctlDev()}
	for _, path := range readable {
		info, err := os.Stat(path)
		if err != nil {
			continue // it was removed after the list was made
		}
		if info.IsDir() {
			rules = append(rules, landlock.RODirs(path))
		} else {
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	// The minimum was checked above. BestEffort adds what a newer kernel offers: signals,
	// Unix sockets and UDP. With no network rule, every port is denied.
	return landlock.V10.BestEffort().Restrict(rules...)
}

func dropRoot() error {
	if !isRoot() {
		return nil
	}
	// Root owns the pipes, so a program could not otherwise open /dev/stdin or /dev/stdout.
	for _, stream := range []*os.File{os.Stdin, os.Stdout, os.Stderr} {
		if info, err := stream.Stat(); err == nil && info.Mode()&os.ModeNamedPipe != 0 {
			_ = stream.Chown(nobody, nobody) // the open descriptors work regardless
		}
	}
	if err := syscall.Setgroups(nil); err != nil {
		return err
	}
	if err := syscall.Setgid(nobody); err != nil {
		return err
	}
	return syscall.Setuid(nobody)
}
