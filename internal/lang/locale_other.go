//go:build !windows

package lang

// systemLocale is empty here: the locale variables are the system's setting.
func systemLocale() string { return "" }
