package scan

// Survey looks ahead, without moving, and returns the first number and how many
// numbers stand on each line. It stops at a word, after the given number of
// lines, once it has seen more than most numbers, or after maxHeld bytes.
func (s *Scanner) Survey(lines, most int) (first int, counts []int) {
	saved, ended := s.progress, s.readErr
	s.holding = true
	defer func() {
		s.progress, s.holding = saved, false
		if s.readErr == errOutOfReach { //nolint:errorlint // set by fill, never wrapped
			s.readErr = ended
		}
	}()
	for seen := 0; len(counts) < lines && s.skipBlank(); {
		for opensLine := true; !s.atLineEnd(); opensLine = false {
			value, isNumber := s.token()
			if !isNumber || seen > most {
				return first, counts
			}
			seen++
			if seen == 1 {
				first = value
			}
			if opensLine {
				counts = append(counts, 0)
			}
			counts[len(counts)-1]++
		}
	}
	return first, counts
}
