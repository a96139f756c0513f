package games

import (
	"errors"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
)

// Review returns the notes and the error to show once a kit has read an input,
// given the kit's own error. It says so if the input fits another game.
func Review(kit game.Game, in *scan.Scanner, err error) ([]lang.Text, error) {
	notes := in.Notes()
	if fault, ok := errors.AsType[*scan.Error](err); ok {
		return notes, lang.Error(lang.Join("\n", fault.Message(), fitsInstead(kit, in)))
	}
	if err == nil && in.Ragged() {
		// Another game's numbers can add up by chance, but never with the lines right as well.
		if other := fitsInstead(kit, in); !other.IsZero() {
			return nil, lang.Error(other)
		}
	}
	return notes, err
}

// fitsInstead names the other games that would read the input without a fault.
func fitsInstead(kit game.Game, in *scan.Scanner) lang.Text {
	var names []lang.Text
	in.Lenient = false
	for _, other := range Drawn {
		if other == kit || !in.Rewind() {
			continue
		}
		if _, err := other.Solve(in); err == nil && !in.Ragged() {
			names = append(names, lang.Raw(other.Identity().Label()))
		}
	}
	if len(names) == 0 {
		return lang.Text{}
	}
	return lang.F("This input fits %s, not %s.", "이 입력은 %[2]s 형식이 아니라 %[1]s 형식입니다.",
		lang.Join(" / ", names...), kit.Identity().ID)
}
