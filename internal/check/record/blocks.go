package record

import (
	_ "embed"
	"strings"

	"example.com/gridsim/internal/check/locate/edit"
)

// A pointer does not say how much it points to. So the copy of a C or C++ file notes the size of each block that it allocates.

//go:embed helpers/blocks.h
var blocksHelper string

// allocations returns the edits that send the file's calls of the C allocator to the helper's.
func (p *planner) allocations() (edits []edit.Edit) {
	for i, token := range p.Tokens {
		isCall := p.Native && p.Is(i, "malloc calloc realloc free") && p.At(i+1) == "(" && !p.Is(i-1, ":: . ->")
		if isCall && p.Function(p.At(i)) == nil && p.VarAt(i) == nil {
			edits = append(edits, edit.Of(edit.At(token.From, "gridsim_")))
		}
	}
	return edits
}

// blocks returns the helper, or "" for a file that allocates nothing.
func (p *planner) blocks() string {
	usesNew := p.Has(p.Top.Range, "new") && !strings.Contains(p.Text, "operator new")
	switch {
	case usesNew:
		return "#define GRIDSIM_NEW\n" + blocksHelper
	case p.allocates:
		return blocksHelper
	default:
		return ""
	}
}
