package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os/user"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/export"
	"github.com/handraise/handraise/services/web"
)

func (d *deployment) accounts() access.Accounts {
	return access.Accounts{Store: d.store, Now: time.Now}
}

// audit notes in the audit log what a command has done. The detail must not name a learner.
func (d *deployment) audit(ctx context.Context, action access.Action, course, detail string) error {
	who := "command line"
	if operator, err := user.Current(); err == nil {
		who += " (" + operator.Username + ")"
	}
	return d.accounts().Record(ctx, access.Event{Who: who, Action: action, Course: course, Detail: detail})
}

func (a *app) userCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "user", Short: "Manage who may sign in to the dashboard", Example: "  handraise user add dana@example.edu --course stats101"}
	cmd.AddCommand(a.userAdd(), a.userLink(), a.userRole(), a.userList(), a.userRemove())
	addSettings(cmd, "listen")
	return addDeployment(group(cmd))
}

func (a *app) printLink(secret string, err error) error {
	if err == nil {
		_, err = fmt.Println(web.WelcomeLink(a.configuredURL(), secret))
	}
	return err
}

func (a *app) userAdd() *cobra.Command {
	var courses []string
	role := string(access.Staff)
	cmd := &cobra.Command{
		Use: "add NAME", Short: "Add an account, and print the one-time link with which it gets a password",
		Long:    "Someone who signs in by OpenID Connect needs no link: make their e-mail address the name.",
		Example: "  handraise user add dana@example.edu --role admin --course stats101",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if slices.Contains(courses, "") {
				return errors.New("--course cannot be empty")
			}
			ctx, roles := cmd.Context(), access.RolesOf(access.Role(role), courses)
			return a.using(ctx, needs{store: true, create: true}, func(d *deployment) error {
				if err := a.warnOfUnknownCourses(ctx, d, courses...); err != nil {
					return err
				}
				if err := d.accounts().Add(ctx, args[0], roles); err != nil {
					return err
				}
				if err := d.audit(ctx, access.ChangedAccess, "", "added "+args[0]+" as "+rolesText(roles)); err != nil {
					return err
				}
				return a.printLink(d.accounts().Link(ctx, args[0]))
			})
		},
	}
	cmd.Flags().Var(oneOf(&role, string(access.Admin), string(access.Staff), string(access.Analyst)), "role", "what the person may do")
	cmd.Flags().StringArrayVar(&courses, "course", nil, "give the role in this `COURSE`; repeat for more (default all)")
	return cmd
}

func (a *app) userLink() *cobra.Command {
	return &cobra.Command{
		Use: "link [NAME]", Short: "Print a one-time link that sets an account's password, or with no name makes the first admin",
		Example: "  handraise user link dana@example.edu", Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx := cmd.Context()
			return a.using(ctx, needs{store: true}, func(d *deployment) error {
				if len(args) == 0 {
					secret, err := d.accounts().FirstLink(ctx)
					if secret == "" && err == nil {
						err = errors.New("there is an admin already: name the account that needs a link; `handraise user list` shows them")
					}
					return a.printLink(secret, err)
				}
				secret, err := d.accounts().Link(ctx, args[0])
				if err == nil {
					err = d.audit(ctx, access.ChangedAccess, "", "made a sign-in link for "+args[0])
				}
				return a.printLink(secret, err)
			})
		},
	}
}

func (a *app) userRole() *cobra.Command {
	var course string
	cmd := &cobra.Command{
		Use: "role NAME admin|staff|analyst|none", Short: "Give someone a role, or take it away",
		Example: "  handraise user role dana@example.edu analyst --course stats101", Args: cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if course == "" && cmd.Flags().Changed("course") {
				return errors.New("--course cannot be empty")
			}
			ctx, role := cmd.Context(), access.Role(args[1])
			return a.using(ctx, needs{store: true}, func(d *deployment) error {
				if err := a.warnOfUnknownCourses(ctx, d, course); err != nil {
					return err
				}
				detail := "gave " + args[0] + " the role " + rolesText(access.Roles{course: role})
				if role == "none" {
					role = ""
				}
				if err := d.accounts().SetRole(ctx, args[0], course, role); err != nil {
					return err
				}
				return d.audit(ctx, access.ChangedAccess, course, detail)
			})
		},
	}
	cmd.Flags().StringVar(&course, "course", "", "in this `COURSE` (default the role that holds in all)")
	return cmd
}

func (a *app) userList() *cobra.Command {
	var out output
	cmd := &cobra.Command{
		Use: "list", Short: "List the accounts", Example: "  handraise user list", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.using(cmd.Context(), needs{store: true}, func(d *deployment) error {
				users, err := d.accounts().Users(cmd.Context())
				if err = cmp.Or(err, out.prepare()); err != nil {
					return err
				}
				return writeList(&out, users, []string{"Name", "Roles", "Last signed in"}, func(u access.User) []string {
					if u.SignedIn.IsZero() {
						return []string{u.Name, rolesText(u.Roles), "never"}
					}
					return []string{u.Name, rolesText(u.Roles), u.SignedIn.Format(time.DateOnly)}
				})
			})
		},
	}
	out.addFlags(cmd, table, export.JSONL)
	return cmd
}

func (a *app) userRemove() *cobra.Command {
	return &cobra.Command{
		Use: "remove NAME", Short: "Delete an account, and end its sessions", Example: "  handraise user remove dana@example.edu", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx := cmd.Context()
			return a.using(ctx, needs{store: true}, func(d *deployment) error {
				if err := d.accounts().Remove(ctx, args[0]); err != nil {
					return err
				}
				return d.audit(ctx, access.ChangedAccess, "", "removed "+args[0])
			})
		},
	}
}

func rolesText(roles access.Roles) string {
	var parts []string
	for _, course := range slices.Sorted(maps.Keys(roles)) {
		parts = append(parts, string(roles[course])+" in "+cmp.Or(course, "all courses"))
	}
	return strings.Join(parts, ", ")
}
