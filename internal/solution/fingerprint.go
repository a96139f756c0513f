package solution

import (
	"context"
	"maps"
	"path/filepath"
	"regexp"
	"slices"

	"example.com/gridsim/internal/solution/cache"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/toolchain"
)

// Fingerprint changes whenever a solution's files or its compiler do. It is "" for one that may read files that are not known.
func Fingerprint(ctx context.Context, path string, options Options) string {
	file, language, err := Read(path, options.PyPy)
	if err != nil {
		return ""
	}
	tool, err := toolchain.Find(ctx, language)
	if err != nil || toolchain.HasSearchPaths() {
		return ""
	}
	text := TextOf(file)
	if regexp.MustCompile(`include\s*[<"](/|\.\.|\w:)|#\s*include\s+\w|include\w*!|incbin|#\[path|sys\.path|(require\(|from )\s*["'](/|\.\.)`).MatchString(text) {
		return ""
	}
	return cache.Key(tool.Identity(), filepath.Base(path), file.Mark, text)
}

// TextOf returns all the files of a program as one text.
func TextOf(file *source.File) string {
	text, companions := file.Text, file.Companions()
	for _, name := range slices.Sorted(maps.Keys(companions)) {
		text += "\x00" + name + "\x00" + companions[name].Text
	}
	return text
}
