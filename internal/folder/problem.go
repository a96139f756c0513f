package folder

import (
	"cmp"
	"context"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/gridsim/internal/folder/maker"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/toolchain"
)

// Options says how a folder's programs are run.
type Options struct {
	Sandbox bool
	// Tolerance, if not 0, is the absolute or relative error allowed in a real number, where there is no checker.
	Tolerance float64
	// Note is told of each fault that the rest of the folder can carry.
	Note func(lang.Text)
}

// Problem is a folder's. It must be closed.
type Problem struct {
	Layout
	options            Options
	validator, checker *tool
	generators         []*tool
	// references gives the one that answers, and perhaps another that must agree with it.
	references func() ([]*tool, error)
	// maker and sanitizedReference are nil where there can be none.
	maker              func() *maker.Maker
	sanitizedReference func() *solution.Program
	// lifetime ends the builds, which outlive the test that first asks for them.
	lifetime context.Context
	end      context.CancelFunc
	building sync.WaitGroup
	cores    chan struct{}
	// answered says that a reference has ended well, and printed that one has printed something.
	answered, printed atomic.Bool
	// smallest is the first input of a suite, once there is one.
	smallest atomic.Pointer[input]
	// work is the processor time that its programs have taken.
	work atomic.Int64

	mu       sync.Mutex
	programs []*solution.Program
	// noted holds the notes that have been given, and broken the generators that have failed.
	noted  map[string]bool
	broken map[*tool]bool

	making sync.Mutex
	suites map[uint64]judge.Suite

	limiting sync.Mutex
	limits   *judge.Limits
}

// Open builds nothing yet. ctx bounds all that the problem does.
func Open(ctx context.Context, layout Layout, options Options) *Problem {
	p := &Problem{
		Layout: layout, options: options, cores: make(chan struct{}, runtime.NumCPU()),
		noted: map[string]bool{}, broken: map[*tool]bool{}, suites: map[uint64]judge.Suite{},
	}
	p.lifetime, p.end = context.WithCancel(ctx)
	p.validator, p.checker = p.newTool(layout.Validator, toolchain.Quick), p.newTool(layout.Checker, toolchain.Quick)
	for _, path := range layout.Generators {
		p.generators = append(p.generators, p.newTool(path, toolchain.Quick))
	}
	p.references = sync.OnceValues(p.chooseReferences)
	p.maker = sync.OnceValue(p.buildMaker)
	p.sanitizedReference = sync.OnceValue(p.sanitizeReference)
	return p
}

// Close removes the folder's built programs.
func (p *Problem) Close() {
	p.end()
	p.building.Wait()
	for _, program := range p.programs {
		program.Close()
	}
}

// chooseReferences takes the first two that build, those that start quickest first.
func (p *Problem) chooseReferences() (chosen []*tool, err error) {
	startUp := func(path string) int {
		return slices.Index([]string{".kt", ".java", ".js", ".py", ".go", ".rs", ".c", ".cpp"}, filepath.Ext(path))
	}
	var faults []error
	for _, path := range slices.SortedStableFunc(slices.Values(p.References), func(a, b string) int { return startUp(b) - startUp(a) }) {
		if len(chosen) == 2 {
			break
		}
		reference := p.newTool(path, toolchain.Judged)
		if _, err := reference.built(); err != nil {
			faults = append(faults, err)
		} else {
			chosen = append(chosen, reference)
		}
	}
	if len(chosen) == 0 && len(faults) > 0 {
		return nil, faults[0]
	}
	for _, fault := range faults {
		p.note(fault, lang.T("Another reference is used.", "다른 정답 코드를 씁니다."))
	}
	return chosen, nil
}

// note tells of a fault, unless one like it has been told.
func (p *Problem) note(fault error, consequence lang.Text) {
	file, _, _ := strings.Cut(fault.Error(), ": ")
	p.mu.Lock()
	defer p.mu.Unlock()
	if key := file + consequence.EN; !p.noted[key] && p.lifetime.Err() == nil {
		p.noted[key] = true
		p.options.Note(lang.Join(". ", lang.Explain(fault), consequence))
	}
}

// Identity names the problem after its folder.
func (l Layout) Identity() judge.Identity {
	return judge.Identity{ID: lang.Harmless(l.Name), Title: lang.Raw(lang.Harmless(cmp.Or(l.metadata.Title, l.Name)))}
}

// Terms are Baekjoon's, with the folder's limits. A runtime alone needs more memory than the tightest of those.
func (p *Problem) Terms() judge.Terms {
	const leastMemory, mostMemory, longest = 64, 8192, 60_000
	milliseconds := min(cmp.Or(max(p.metadata.TimeLimitMs, 0), 2000), longest)
	terms := judge.Baekjoon(time.Duration(milliseconds)*time.Millisecond, int64(min(max(cmp.Or(p.metadata.MemoryLimitMb, 512), leastMemory), mostMemory))<<20)
	for i, limit := range terms.Time { // a small input may be all the work that the limit allows
		terms.Hang[i] = max(terms.Hang[i], limit*3/2)
	}
	if slices.ContainsFunc(p.fixed, func(f fixedInput) bool { return filepath.Base(f.path) == "sample_input.txt" }) { // as SWEA names it
		terms.JavaClass = "Solution"
	}
	return terms
}

// BuiltReferences returns those that give the answers, so that their variables can be watched.
func (p *Problem) BuiltReferences() (programs []*solution.Program) {
	references, _ := p.references() // a fault of theirs has been reported with the suite
	for _, reference := range references {
		program, _ := reference.built() // it was chosen because it builds
		programs = append(programs, program)
	}
	return programs
}
