package diverge

import "testing"

func TestZeroIsAMarkOnABoardOfLetters(t *testing.T) {
	truth := scripted("1=[['.','O']] 2 3=[['O','O']]")
	for next, isMark := range map[string]bool{"[[0,'O']]": true, "[['.','.']]": false} {
		c, p := scriptedPairing(scripted("1=[['.','O']] 2 3="+next), truth, isPlainBoard, 3)
		if c.isMark(c.nearestMiss(p)) != isMark {
			t.Errorf("%s: want %t", next, isMark)
		}
	}
}

func TestZeroIsNoMarkWhereALetterIsTheLearnersCode(t *testing.T) {
	own := scripted("1=[[0,0,1]] 2 3=[[0,'c',1]]")
	c, p := scriptedPairing(own, scripted("1=[[0,0,1]] 2 3=[[2,0,1]]"), isPlainBoard, 3)
	p.true.renamed = [2]content{2, fewValuesOf(p.own.part, own.histories)[1]}
	d := c.nearestMiss(p)
	if d.want[d.cells[0]] < letters || c.isMark(d) {
		t.Errorf("%v for %v", d.got, d.want)
	}
}

func TestALineThatOnlyMakesMarksIsTheLastToBeBlamed(t *testing.T) {
	c, p := scriptedPairing(scripted("1=[[0,1]] 2 3=[[2,1]] 4"), scripted("1=[[0,1]] 2 3=[[0,0]]"), isPlainBoard, 3)
	for hidden, want := range map[recoding]int{asItIs: 3, onlyOnes: 4} {
		p.own.recoding = hidden
		if line := c.assigner(&difference{pairing: p}); line != want {
			t.Errorf("view %d: line %d", hidden, line)
		}
	}
}
