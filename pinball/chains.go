package pinball

import (
	"encoding/binary"
	"math/bits"
)

// chains counts the slanted hits of every track without following any. Two
// slanted blocks are linked if their slanted faces see each other across empty
// cells, and links join blocks into chains. A wormhole breaks a chain.
//
// Following a track is a branch at every block that no processor can predict.
// Here the links of 64 cells come from a few operations on words instead.
type chains struct {
	links []link
	ends  []chainEnd // by cell; true for the blocks at the ends of a chain

	// For each column: whether the last thing in it opens downwards, and where that is.
	opensDown []uint64
	above     []int32
}

// link joins two blocks into a chain that then has so many hits.
type link struct{ from, to, hits int32 }

type chainEnd struct{ other, hits int32 }

// find returns all links, and one that completes a longest chain. The last link
// of a chain has its whole count, or twice that on a loop: a bound either way.
func (c *chains) find(b *Board) (links []link, longest link) {
	c.sweep(b)
	c.ends = resized(c.ends, len(b.cells))
	links, ends := c.links, c.ends
	for _, l := range links {
		ends[l.from], ends[l.to] = chainEnd{l.from, 1}, chainEnd{l.to, 1}
	}
	for i := range links {
		l := &links[i]
		from, to := ends[l.from], ends[l.to]
		l.hits = from.hits + to.hits
		ends[from.other], ends[to.other] = chainEnd{to.other, l.hits}, chainEnd{from.other, l.hits}
		if l.hits > longest.hits {
			longest = *l
		}
	}
	return links, longest
}

// sweep lists the links, going through the board once, 64 cells at a time.
func (c *chains) sweep(b *Board) {
	c.opensDown, c.above = resized(c.opensDown, (b.size+63)/64), resized(c.above, b.size)
	clear(c.opensDown)
	// Room that is never used costs nothing, while each step of growing would touch new pages.
	links := resized(c.links, len(b.cells)/4)[:0]
	for row := 1; row <= b.size; row++ {
		var opensRight uint64 // 1 if the last thing in the row does
		var before int        // where that is
		for word := range c.opensDown {
			col := 64 * word
			first, above := row*b.width()+1+col, c.above[col:]
			f := facesOf(b.cells[first:cap(b.cells)], min(64, b.size-col))

			// Adding 1 just after a block carries across the empty cells to the next thing.
			reached, carry := bits.Add64(f.right<<1|opensRight, ^f.taken, 0)
			for set := reached & f.left; set != 0; set &= set - 1 {
				bit, from := bits.TrailingZeros64(set), before
				if earlier := f.taken & (1<<bit - 1); earlier != 0 {
					from = first + bits.Len64(earlier) - 1
				}
				links = append(links, link{from: int32(from), to: int32(first + bit)})
			}
			opensRight = carry | f.right>>63
			if f.taken != 0 {
				before = first + bits.Len64(f.taken) - 1
			}

			for set := c.opensDown[word] & f.up; set != 0; set &= set - 1 {
				bit := bits.TrailingZeros64(set)
				links = append(links, link{from: above[bit], to: int32(first + bit)})
			}
			for set := f.down; set != 0; set &= set - 1 {
				bit := bits.TrailingZeros64(set)
				above[bit] = int32(first + bit)
			}
			c.opensDown[word] = c.opensDown[word]&^f.taken | f.down
		}
	}
	c.links = links
}

// faces describes up to 64 cells, a bit each: which are not empty, and which
// hold a slanted face that opens each way.
type faces struct{ taken, up, down, left, right uint64 }

func facesOf(cells []byte, n int) faces {
	var bit0, bit1, bit2, bit3 uint64 // of each cell's number
	for i := (n - 1) &^ 7; i >= 0; i -= 8 {
		eight := binary.LittleEndian.Uint64(cells[i:])
		bit0 = bit0<<8 | lowBits(eight)
		bit1 = bit1<<8 | lowBits(eight>>1)
		bit2 = bit2<<8 | lowBits(eight>>2)
		bit3 = bit3<<8 | lowBits(eight>>3)
	}
	within := ^uint64(0) >> (64 - n)
	upToThree := within &^ (bit2 | bit3)
	bottomLeft, topLeft, topRight := upToThree&bit0&^bit1, upToThree&bit1&^bit0, upToThree&bit0&bit1
	bottomRight := within & bit2 &^ (bit0 | bit1 | bit3)
	return faces{
		taken: within & (bit0 | bit1 | bit2 | bit3),
		up:    bottomLeft | bottomRight,
		down:  topLeft | topRight,
		left:  topRight | bottomRight,
		right: bottomLeft | topLeft,
	}
}

// lowBits gathers the lowest bit of each of eight bytes into one byte.
func lowBits(eight uint64) uint64 { return eight & 0x0101_0101_0101_0101 * 0x0102_0408_1020_4080 >> 56 }
