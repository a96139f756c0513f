//go:build !windows

package server

import "syscall"

const errPortInUse = syscall.EADDRINUSE
