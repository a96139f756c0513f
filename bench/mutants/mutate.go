package main

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

// mutant is a source file with one piece of it replaced.
type mutant struct {
	source, change string
}

var swaps = map[token.Token][]string{
	token.ADD: {"-"}, token.SUB: {"+"}, token.LAND: {"||"}, token.LOR: {"&&"},
	token.LSS: {"<=", ">", "!="}, token.LEQ: {"<", ">=", "=="}, token.GTR: {">=", "<", "!="}, token.GEQ: {">", "<=", "=="},
	token.EQL: {"!=", "<=", ">="}, token.NEQ: {"==", "<", ">"},
}

// mutantsOf applies every operator at every place, and keeps what compiles.
// It knows nothing of the games, or of the catalogue.
func mutantsOf(source string) ([]mutant, error) {
	files := token.NewFileSet()
	config := types.Config{Importer: importer.ForCompiler(files, "source", nil)}
	compile := func(source string, info *types.Info) (*ast.File, *types.Package, error) {
		file, err := parser.ParseFile(files, "", source, 0)
		if err != nil {
			return nil, nil, err
		}
		pkg, err := config.Check("main", files, []*ast.File{file}, info)
		return file, pkg, err
	}
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	file, pkg, err := compile(source, info)
	if err != nil {
		return nil, err
	}

	var mutants []mutant
	edit := func(from, to token.Pos, replacements ...string) {
		start, end := files.Position(from), files.Position(to)
		for _, with := range replacements {
			changed := source[:start.Offset] + with + source[end.Offset:]
			if _, _, err := compile(changed, nil); err == nil && changed != source {
				change := fmt.Sprintf("line %d:%d: %q to %q", start.Line, start.Column, source[start.Offset:end.Offset], with)
				mutants = append(mutants, mutant{changed, change})
			}
		}
	}
	replace := func(n ast.Node, replacements ...string) { edit(n.Pos(), n.End(), replacements...) }
	text := func(n ast.Node) string { return source[files.Position(n.Pos()).Offset:files.Position(n.End()).Offset] }
	ast.Inspect(file, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.BinaryExpr:
			edit(n.OpPos, n.OpPos+token.Pos(len(n.Op.String())), swaps[n.Op]...)
			replace(n, text(n.X), text(n.Y))
		case *ast.BasicLit:
			if value, err := strconv.Atoi(n.Value); err == nil {
				replace(n, fmt.Sprintf("(%d)", value+1), fmt.Sprintf("(%d)", value-1))
			}
		case *ast.IfStmt:
			replace(n.Cond, "true || ("+text(n.Cond)+")", "false && ("+text(n.Cond)+")")
		case *ast.IncDecStmt:
			replace(n, "", text(n.X)+"--", text(n.X)+" += 2")
		case *ast.AssignStmt, *ast.ExprStmt, *ast.ReturnStmt:
			replace(n, "if false {"+text(n)+"}")
		case *ast.SelectorExpr:
			replace(n.Sel, "row", "col")
		case *ast.Ident:
			if other := neighbour(pkg, info.Uses[n], n.Pos()); other != "" {
				replace(n, other)
			}
		}
		return true
	})
	return mutants, nil
}

// neighbour returns the variable in scope, of the same type, that was declared nearest to a given one.
func neighbour(pkg *types.Package, used types.Object, at token.Pos) string {
	if variable, ok := used.(*types.Var); !ok || variable.IsField() {
		return ""
	}
	var others []types.Object
	for scope := pkg.Scope().Innermost(at); scope != nil && scope != pkg.Scope(); scope = scope.Parent() {
		for _, name := range scope.Names() {
			if other := scope.Lookup(name); other != used && other.Pos() < at && types.Identical(other.Type(), used.Type()) {
				others = append(others, other)
			}
		}
	}
	if len(others) == 0 {
		return ""
	}
	distance := func(o types.Object) int { return int(max(o.Pos()-used.Pos(), used.Pos()-o.Pos())) }
	return slices.MinFunc(others, func(a, b types.Object) int { return distance(a) - distance(b) }).Name()
}

// forWorker makes a package of a mutant, with fuel in its loops and the worker's input and output.
func forWorker(source string) (string, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", source, 0)
	if err != nil {
		return "", err
	}
	var bodies []int
	ast.Inspect(file, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.ForStmt:
			bodies = append(bodies, files.Position(n.Body.Lbrace).Offset+1)
		case *ast.RangeStmt:
			bodies = append(bodies, files.Position(n.Body.Lbrace).Offset+1)
		}
		return true
	})
	slices.Sort(bodies)
	for _, at := range slices.Backward(bodies) {
		source = source[:at] + "worker.Tick();" + source[at:]
	}
	return strings.NewReplacer("package main", "package mutant", "func main()", "func Main()", `"os"`, `"mutants/worker"`,
		"os.Stdin", "&worker.Stdin", "os.Stdout", "&worker.Stdout").Replace(source), nil
}
