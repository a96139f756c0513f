package record

import (
	"slices"
	"strings"
	"testing"
)

func TestAnAllocatedBoardIsRecordedAsAnArray(t *testing.T) {
	const (
		plays = "void put(int **b) {\nb[1][1] = 5; }\n"
		inC   = "#include <stdio.h>\n#include <stdlib.h>\n" + plays + "int main() { int **a = (int **)malloc(2 * sizeof *a); void *any = a; int n = 7, *p = &n;\n" +
			"a[0] = (int *)calloc(1, sizeof(int)); a[1] = (int *)malloc(sizeof(int)); a[1] = (int *)realloc(a[1], 2 * sizeof(int)); a[1][0] = a[1][1] = 0;\n" +
			"a[0][0] = *p; put(a);free(a[0]);\nfree(any); puts(\"ok\"); }"
	)
	for name, text := range map[string]string{
		"malloc.c":   inC,
		"malloc.cpp": inC,
		"new.cpp": "#include <cstdio>\n\n" + plays + "int main() { int **a = new int *[2]; void *any = a; int n = 7, *p = &n;\n" +
			"a[0] = new int[1]; a[1] = new int[2];\na[0][0] = *p; put(a);\ndelete[] a[0]; delete[] a; puts(\"ok\"); }",
	} {
		t.Run(name, func(t *testing.T) {
			r, result := recordOf(t, name, text)
			if got := historyOf(r, "a"); !slices.Contains(got, "7 [[7],[0,5]]") || strings.TrimSpace(result.Stdout) != "ok" {
				t.Errorf("%q %+v", got, result)
			}
			if got := historyOf(r, "b"); !slices.Contains(got, "4 [[7],[0,5]]") {
				t.Errorf("the parameter: %q", got)
			}
			if got := historyOf(r, "p"); len(got) > 0 {
				t.Errorf("it points to no block: %q", got)
			}
		})
	}
}

func TestAllocatedObjectsAreCountedWithoutTheirHeader(t *testing.T) {
	r, _ := recordOf(t, "a.cpp", "#include <vector>\nint main() { std::vector<int> *lists = new std::vector<int>[2];\nlists[1].push_back(3);\ndelete[] lists; }")
	if got := historyOf(r, "lists"); !slices.Contains(got, "3 [[],[3]]") {
		t.Errorf("%q", got)
	}
}

func TestAProgramMayHaveItsOwnFreeAndManyBlocks(t *testing.T) {
	const text = `#include <cstdio>
bool free(int r, int c) { return r < c; }
int main() { int *first = new int[1], *last = first;
for (int i = 0; i < 9000; i++) last = new int[1];
first[0] = free(1, 2); last[0] = 2; puts("ok"); }`
	r, result := recordOf(t, "a.cpp", text)
	if got := historyOf(r, "first"); !slices.Contains(got, "5 [1]") || strings.TrimSpace(result.Stdout) != "ok" {
		t.Errorf("%q %+v", got, result)
	}
}
