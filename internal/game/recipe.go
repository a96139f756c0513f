package game

import "example.com/gridsim/internal/lang"

// Option is something that a game's generator can be asked for. It is a flag of gen.
type Option struct {
	Name string
	Kind Kind
	// Least and Most bound a Count.
	Least, Most int
	// IsSize says that the largest inputs have it at its Most.
	IsSize bool
	// Help names the flag's value in backquotes.
	Help lang.Text
}

// Kind is what an option takes.
type Kind uint8

// The kinds.
const (
	Count Kind = iota
	Share      // from 0 to 1
	Flag
)

// Size is the option for N.
func Size(least, most int) Option {
	return Option{Name: "size", Least: least, Most: most, IsSize: true, Help: lang.T("make the board `N` by N", "판의 크기를 `N`으로 합니다")}
}

// Density is the option for the share of cells that are not plain.
func Density() Option {
	return Option{Name: "density", Kind: Share, Help: lang.T(
		"fill this `SHARE` of the cells, from 0 to 1, with blocks or colours", "칸의 `SHARE`(0~1)만큼을 블록이나 색으로 채웁니다")}
}

// Cases is the option for how many cases a file holds.
func Cases(most int) Option {
	return Option{Name: "cases", Least: 1, Most: most, IsSize: true, Help: lang.T("put `T` cases in the file", "케이스를 `T`개 넣습니다")}
}

// Check refuses a value that the option does not take.
func (o Option) Check(value float64) error {
	switch {
	case o.Kind == Share && !(value >= 0 && value <= 1):
		return lang.Errorf("--%s takes 0 to 1", "--%s에는 0부터 1까지 쓸 수 있습니다", o.Name)
	case o.Kind == Count && (value < float64(o.Least) || value > float64(o.Most)):
		return lang.Errorf("--%s takes %d to %d for this game, not %d", "이 게임에서 --%s에는 %d부터 %d까지 쓸 수 있습니다(입력한 값: %d)",
			o.Name, o.Least, o.Most, int(value))
	default:
		return nil
	}
}

// Recipe asks for an input. An option with no value is left to the seed.
type Recipe struct {
	Seed   uint64
	Values map[string]float64
}

// Count returns an option's value, or 0. A Flag that is on counts as 1.
func (r Recipe) Count(name string) int { return int(r.Values[name]) }

// AnyShare stands for a share that is left to chance.
const AnyShare = -1

// Share returns an option's value, or AnyShare.
func (r Recipe) Share(name string) float64 {
	if share, given := r.Values[name]; given {
		return share
	}
	return AnyShare
}
