package record

import (
	"fmt"
	"slices"
	"testing"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

func TestAPlanKnowsWhatIsRanked(t *testing.T) {
	for language, text := range map[source.Language]string{
		source.CPP: "vector<int> list; priority_queue<int> heap; queue<int> line; int x; void f() {\n" +
			"sort(list.begin(), list.end());\nx = heap.top();\nx = line.front();\nx = max(list[0], 1); }",
		source.Java: "class Main { List<Integer> list; Queue<Integer> heap = new PriorityQueue<>(), line = new LinkedList<>(); int x; void f() {\n" +
			"Collections.sort(list);\nx = heap.poll();\nx = line.poll();\nx = Math.max(x + 1, list.size()); } }",
		source.Python:     "list, heap, line = [], [], []\nlist.sort(key=len)\nx = heapq.heappop(heap)\nx = line.pop()\nx = max(list[0], 1)\n",
		source.JavaScript: "const list = [], heap = [], line = []; let x;\nlist.sort((a, b) => a - b);\nx = heap.toSorted()[0];\nx = line.shift();\n",
	} {
		plan := planOf(syntax.Parse(language, text), Focus{}).Plan
		var ranked []string
		for _, p := range plan.Points {
			for _, variable := range p.Ranks {
				if name := plan.Variables[variable].Name; name != "x" {
					ranked = append(ranked, fmt.Sprint(p.Line, " ", name))
				}
			}
		}
		if !slices.Equal(ranked, []string{"2 list", "3 heap"}) {
			t.Errorf("%v: %q", language, ranked)
		}
	}
}
