package scan

import (
	"encoding/binary"
	"math/bits"
)

// Slack is how many bytes past its result Digits may overwrite.
const Slack = 8

// lanes repeats a 16-bit value across a word: one lane is a digit and the byte after it.
const lanes = 0x0001_0001_0001_0001

// Digits is the fast way through a row. It copies up to n numbers into dst for
// as long as each is one digit, at most highest, followed by one space, and
// returns how many it copied. Whatever stops it is left for Number.
// dst must have room for n+Slack bytes.
func (s *Scanner) Digits(dst []byte, n int, highest byte) int {
	if s.pos < len(s.buf) && s.buf[s.pos] == ' ' { // left by Number
		s.pos++
	}
	text := s.buf[s.pos:]
	done := min(n, copyDigits(dst[:min(n+Slack, len(text)/2)], text, uint64(15-highest)*lanes))
	if done > 0 {
		s.pos += 2 * done
		s.counted(done)
	}
	return done
}

// copyDigits takes eight digits at a time for as long as dst has room for them.
func copyDigits(dst, text []byte, bias uint64) (done int) {
	const digitAndSpace = (' '<<8 | '0') * lanes
	for ; done+8 <= len(dst); done += 8 {
		sixteen := text[2*done : 2*done+16]
		low := binary.LittleEndian.Uint64(sixteen) ^ digitAndSpace
		high := binary.LittleEndian.Uint64(sixteen[8:]) ^ digitAndSpace
		binary.LittleEndian.PutUint64(dst[done:done+8], pack(low)|pack(high)<<32)
		if bad := badLanes(low, bias); bad != 0 {
			return done + bits.TrailingZeros64(bad)/16
		}
		if bad := badLanes(high, bias); bad != 0 {
			return done + 4 + bits.TrailingZeros64(bad)/16
		}
	}
	return done
}

// badLanes is non-zero first in the first lane that is not a small digit and a space.
func badLanes(word, bias uint64) uint64 { return (word | (word + bias)) & (0xFFF0 * lanes) }

// pack gathers the low byte of each lane into the low half of a word.
func pack(word uint64) uint64 {
	word &= 0x00FF * lanes
	word = (word | word>>8) & 0x0000_FFFF_0000_FFFF
	return uint64(uint32(word | word>>16))
}
