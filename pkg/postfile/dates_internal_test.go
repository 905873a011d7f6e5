package postfile

import (
	"errors"
	"testing"

	"github.com/handraise/handraise/pkg/table"
)

func FuzzADateOrderChangesOnlyDatesThatNeedOne(f *testing.F) {
	for _, seed := range []string{"2027-01-25T09:30Z", "1/2/27 9:30 pm EST", "Mon Jan 25th 2027 10:30:00 GMT+0100 (CET)", "46412,39", "20270125", "2027年1月25日"} {
		f.Add(seed, "0.5")
	}
	f.Fuzz(func(t *testing.T, date, clock string) {
		epoch := table.ExcelEpoch()
		for _, spelling := range []string{date, joinDayAndClock(date, clock, epoch)} {
			want, wantErr := parseDate(spelling, "", epoch)
			for _, order := range []dateOrder{dayFirst, monthFirst} {
				got, err := parseDate(spelling, order, epoch)
				changed := !got.Equal(want) || (err == nil) != (wantErr == nil)
				if errors.Is(err, errNeedsOrder) || changed && !errors.Is(wantErr, errNeedsOrder) {
					t.Fatalf("%q gives %v, %v as %s, and %v, %v with no order", spelling, got, err, order, want, wantErr)
				}
			}
		}
	})
}
