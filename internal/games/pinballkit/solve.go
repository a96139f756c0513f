package pinballkit

import (
	"fmt"
	"io"
	"strconv"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/pinball"
)

// Solve answers with "#t score" for each case. It keeps four bytes a case.
func (Kit) Solve(in *scan.Scanner) (game.Printer, error) {
	var scores []int32
	err := pinball.ScanAndSolve(in, func(result pinball.Result) { scores = append(scores, int32(result.Score)) })
	return func(out io.Writer) error {
		var line []byte
		for i, score := range scores {
			line = appendAnswer(line[:0], i+1, int(score))
			if _, err := out.Write(line); err != nil {
				return err
			}
		}
		return nil
	}, err
}

func appendAnswer(text []byte, number, score int) []byte {
	text = strconv.AppendInt(append(text, '#'), int64(number), 10)
	return append(strconv.AppendInt(append(text, ' '), int64(score), 10), '\n')
}

// solved is a pinball.Result in eight bytes. With no start, its row is 0.
type solved struct {
	score int32
	row   uint16
	// colAndHeading holds the heading in its lowest two bits.
	colAndHeading uint16
}

const startJSON = `{
        "row": %d,
        "col": %d,
        "heading": "%s"
      }`

// Analyze adds each case's best start to its score. The JSON is written a case at
// a time, since an encoder would hold all of it.
func (k Kit) Analyze(in *scan.Scanner) (game.Printer, error) {
	var cases []solved
	err := pinball.ScanAndSolve(in, func(r pinball.Result) {
		cases = append(cases, solved{int32(r.Score), uint16(r.Start.Row), uint16(r.Start.Col<<2 | int(r.Start.Heading))})
	})
	return func(out io.Writer) error {
		header := k.Identity().Header()
		text := fmt.Appendf(nil, "{\n  \"version\": %d,\n  \"game\": %q,\n  \"cases\": [", header.Version, header.Game)
		for _, c := range cases {
			start := "null"
			if c.row > 0 {
				start = fmt.Sprintf(startJSON, c.row, c.colAndHeading>>2, pinball.Heading(c.colAndHeading&3))
			}
			text = fmt.Appendf(text, "\n    {\n      \"score\": %d,\n      \"start\": %s\n    }", c.score, start)
			if _, err := out.Write(text); err != nil {
				return err
			}
			text = append(text[:0], ',')
		}
		_, err := io.WriteString(out, "\n  ]\n}\n")
		return err
	}, err
}
