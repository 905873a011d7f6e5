package sqlite

import (
	"database/sql"
	"math/bits"
	"strings"
)

// Batches cuts args, width to a row, into runs for one statement each, since a
// statement costs far more than a row. visit gets the run's placeholders, as in
// "(?,?),(?,?)". Runs are powers of two long, so that few statements are prepared.
func Batches(args []any, width int, visit func(placeholders string, args []any) error) error {
	row := ",(?" + strings.Repeat(",?", width-1) + ")"
	for len(args) > 0 {
		rows := min(1<<(bits.Len(uint(len(args)/width))-1), 64)
		if err := visit(strings.Repeat(row, rows)[1:], args[:rows*width]); err != nil {
			return err
		}
		args = args[rows*width:]
	}
	return nil
}

// ExecRows runs a statement over rows of args, with their placeholders in the place of "%s".
func ExecRows(tx *sql.Tx, statement string, width int, args []any) error {
	return Batches(args, width, func(placeholders string, args []any) error {
		_, err := tx.Exec(strings.Replace(statement, "%s", placeholders, 1), args...)
		return err
	})
}
