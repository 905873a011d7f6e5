package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/backup"
	"github.com/handraise/handraise/pkg/course"
	"github.com/handraise/handraise/pkg/report"
	"github.com/handraise/handraise/pkg/store"
)

func (a *app) backupCommand() *cobra.Command {
	return addDeployment(&cobra.Command{
		Use:   "backup FILE",
		Short: "Copy a deployment's store to a new file, while it runs",
		Long: `Copy the store: posts, labels, settings, staff decisions, sign-ins and the pseudonym secret. Guard the
file as you do the store. Messages that still wait on the bus are not in it.`,
		Example: "  handraise backup handraise-2027-01-05.backup",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx := cmd.Context()
			return a.using(ctx, needs{store: true}, func(d *deployment) error {
				a.warnOfBacklog(ctx)
				// A backup never replaces a file, which may be the last good one.
				file, err := os.OpenFile(args[0], os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
				if err != nil {
					return err
				}
				if err := errors.Join(backup.Write(ctx, d.store, file), file.Sync(), file.Close()); err != nil {
					return errors.Join(err, os.Remove(args[0]))
				}
				return nil
			})
		},
	})
}

func (a *app) restoreCommand() *cobra.Command {
	return addDeployment(&cobra.Command{
		Use:   "restore FILE",
		Short: "Fill a new deployment from a backup",
		Long: `Fill an empty store from a backup of either back end, and publish its posts to the labelled stream.
Run it before serve. Learners who were forgotten after the backup was made must be forgotten again.`,
		Example: "  handraise restore handraise-2027-01-05.backup --kafka 127.0.0.1:9092 --redis redis://127.0.0.1:6379",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx := cmd.Context()
			// The bus is opened first, so that a mistake in its address is found while the store is still empty.
			return a.using(ctx, needs{bus: true, create: true}, func(d *deployment) error {
				if err := a.restore(ctx, args[0]); err != nil {
					return err
				}
				if err := a.attachStore(ctx, d, false); err != nil {
					return err
				}
				courses, err := d.selected(ctx, "")
				if err != nil {
					return err
				}
				if err := visitAll(courses, 0, func(c course.Course) error { return c.Republish(ctx) }); err != nil {
					return err
				}
				_, err = fmt.Printf("Restored %s.\n", report.Count(len(courses), "course"))
				return err
			})
		},
	})
}

func (a *app) restore(ctx context.Context, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	s, err := a.openStore(ctx, false)
	if err != nil {
		return err
	}
	defer s.Close()
	if err := backup.Restore(ctx, s, file); err != nil {
		return fmt.Errorf("restoring %s: %w", path, err)
	}
	return s.Commit(ctx, store.Global, &store.Change{Put: map[string][]byte{busKey: nil}})
}
