package diverge

import "testing"

func TestARightStateThatComesARoundLateIsAFault(t *testing.T) {
	const (
		right  = "1=[[4,4]] 2 3=[[3,4]] 4=[[3,3]] 2 3=[[2,3]] 4=[[2,2]] 2"
		slow   = "1=[[4,4]] 2 3=[[3,4]] 4=[[3,3]] 2 3=[[2,3]] 2 4=[[2,2]] 2"
		steady = "1=[[9,9]] 2 4=[[8,8]] 2 4=[[7,7]] 2 4=[[6,6]] 2 4=[[5,5]] 2 4=[[4,4]] 2"
		lazy   = "1=[[9,9]] 2 4=[[8,8]] 2 4=[[7,7]] 2 2 4=[[6,6]] 2 4=[[5,5]] 2 4=[[4,4]] 2"
	)
	for _, each := range []struct {
		name, own, whereRight string
		isFault               bool
	}{
		{"a round too many", slow, steady, true},
		{"on time", right, steady, false},
		{"as slow where it is right", slow, lazy, false},
	} {
		c, p := scriptedPairing(scripted(each.own, each.whereRight), scripted(right, steady), isPlainBoard, 4)
		c.passes[1], p.inputs = true, 3
		d := c.differenceOf(p)
		if (d != nil) != each.isFault {
			t.Errorf("%s: %+v", each.name, d)
		}
		if d != nil && (len(d.cells) != 1 || d.got[cell{0, 1}] != 3 || d.want[cell{0, 1}] != 2) {
			t.Errorf("%s: %v should be %v", each.name, d.got, d.want)
		}
	}
}

func TestOneRuleDoesNotSayWhenAnotherIsDue(t *testing.T) {
	const steady = "1=[[9,9]] 2 3=[[8,8]] 2 3=[[7,7]] 2 3=[[6,6]] 2 3=[[5,5]] 2 3=[[4,4]] 2"
	own := scripted("1=[[4,4]] 2 2 3=[[3,3]] 2", steady)
	c, p := scriptedPairing(own, scripted("1=[[4,4]] 2 4=[[3,3]] 2", steady), isPlainBoard, 2)
	c.passes[1], p.inputs = true, 3
	if d := c.differenceOf(p); d != nil {
		t.Errorf("%+v", d)
	}
}
