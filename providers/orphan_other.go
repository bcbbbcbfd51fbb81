//go:build unix && !linux

package providers

import "syscall"

// dieWithParent has no equivalent here.
func dieWithParent(*syscall.SysProcAttr) {}
