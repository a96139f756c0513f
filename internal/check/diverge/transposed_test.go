package diverge

import "testing"

func TestTransposingThereAndBackIsNotBlamed(t *testing.T) {
	own := scripted("1=[[1,2,3],[4,5,6]] 2 3=[[1,4],[2,5],[3,6]] 4=[[1,4],[2,5],[3,9]] 3=[[1,2,3],[4,5,9]] 2")
	c, p := scriptedPairing(own, scripted("1=[[1,2,3],[4,5,6]] 2 3=[[1,2,3],[4,5,7]] 2"), isPlainBoard, 2)
	if told := c.tell(c.nearestBlamed(p, 4)); told.Line != 4 || told.Variable != "board[1][2]" {
		t.Errorf("%+v", told)
	}
}
