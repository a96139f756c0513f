package diverge

import "testing"

func TestAFaceLiesInEightWaysAroundItsMiddle(t *testing.T) {
	var face faceCells
	for sticker := range face {
		face[sticker] = cell{int16(sticker)}
	}
	ways := map[faceCells]bool{}
	for _, way := range waysToLay(face) {
		ways[way] = true
		if way[4] != face[4] || way[0][0]+way[8][0] != 8 || way[0][0]%2 != 0 {
			t.Errorf("no turn or mirror image: %v", way)
		}
	}
	if len(ways) != 8 {
		t.Errorf("%d ways", len(ways))
	}
}
