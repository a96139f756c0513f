package trace

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/gridsim/internal/lang"
)

// Write saves the trace as JSON, a step to a line, so that it can be searched and compared.
func (t *Trace) Write(w io.Writer) error {
	head := *t
	head.Steps = []Step{}
	text, err := json.Marshal(head)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	text = bytes.TrimSuffix(text, []byte("]}")) // the steps come last
	for i, step := range t.Steps {
		line, err := json.Marshal(step)
		if err != nil {
			return err
		}
		if i > 0 {
			text = append(text, ',')
		}
		if _, err := out.Write(append(append(text, '\n'), line...)); err != nil {
			return err
		}
		text = text[:0]
	}
	_, _ = out.Write(append(text, "\n]}\n"...)) // a failure shows in Flush
	return out.Flush()
}

// Read opens a saved trace. What it returns is safe to draw.
func Read(r io.Reader) (*Trace, error) {
	text, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	if err := checkCounts(text); err != nil {
		return nil, err
	}
	t := new(Trace)
	err = json.Unmarshal(text, t)
	if t.Version > CellsVersion { // before err: a newer form may well not decode
		return nil, lang.Errorf("this trace has version %d, and this gridsim reads up to version %d: update gridsim",
			"이 트레이스는 버전 %d인데 지금의 gridsim은 버전 %d까지 읽습니다. gridsim을 업데이트하세요", t.Version, CellsVersion)
	}
	if err != nil {
		return nil, explainJSON(text, err)
	}
	if field := t.badField(); field != "" {
		return nil, lang.Errorf("this is not a sound trace: %s is missing or invalid",
			"올바른 트레이스가 아닙니다. %s 값이 없거나 잘못되었습니다", field)
	}
	return t, nil
}

// checkCounts refuses lists that are too long before they are decoded, which would take forty times their size.
// It leaves every other fault to the decoder.
func checkCounts(text []byte) error {
	const leastBytesPerObject, mostTiles = 17, 1000
	most := map[string]int{"steps": MaxSteps, "tokens": MaxSize * MaxSize, "board": MaxSize, "labels": MaxSize, "fences": 2 * MaxSize * MaxSize, "tiles": mostTiles}
	tooMany := func(field string) error {
		return lang.Errorf("this trace has more than %d entries in %s, the most that gridsim reads",
			"이 트레이스는 %[2]s의 항목이 gridsim이 읽을 수 있는 %[1]d개보다 많습니다", most[field], field)
	}
	fields := json.NewDecoder(bytes.NewReader(text))
	for _, err := fields.Token(); err == nil && fields.More(); {
		var name json.Token
		name, err = fields.Token()
		field := strings.ToLower(fmt.Sprint(name))
		if most[field] == 0 {
			err = cmp.Or(err, fields.Decode(new(json.RawMessage)))
			continue
		}
		if open, _ := fields.Token(); open != json.Delim('[') {
			continue
		}
		var entry json.RawMessage
		for count := 1; fields.More() && fields.Decode(&entry) == nil; count++ {
			if count > most[field] || field == "board" && bytes.Count(entry, []byte(",")) >= MaxSize || field == "labels" && len(entry) > 8*MaxLabel*MaxSize {
				return tooMany(field)
			}
		}
		_, err = fields.Token()
	}
	if bytes.Count(text, []byte("{")) > mostTiles+len(text)/leastBytesPerObject {
		return lang.Errorf("this is not a sound trace: most of its entries are empty", "올바른 트레이스가 아닙니다. 항목 대부분이 비어 있습니다")
	}
	return nil
}

func explainJSON(text []byte, err error) error {
	offset, problem := int64(len(text)), lang.Explain(err)
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = e.Offset
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset, problem = e.Offset, lang.F("%s cannot be %s", "%s에 쓸 수 없는 값입니다(%s)", e.Field, lang.Quote(e.Value))
	}
	line := 1 + bytes.Count(text[:min(max(offset-1, 0), int64(len(text)))], []byte("\n"))
	return lang.Errorf("line %d: this is not a sound trace: %s", "%d번째 줄: 올바른 트레이스가 아닙니다. %s", line, problem)
}
