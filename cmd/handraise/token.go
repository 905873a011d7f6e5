package main

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/handraise/handraise/pkg/access"
	"github.com/handraise/handraise/pkg/export"
	"github.com/handraise/handraise/pkg/report"
)

func (a *app) tokenCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "token", Short: "Manage the bearer tokens of the HTTP API", Example: "  handraise token add my-crawler --role crawler"}
	cmd.AddCommand(a.tokenAdd(), a.tokenList(), a.tokenRevoke())
	return addDeployment(group(cmd))
}

func (a *app) tokenAdd() *cobra.Command {
	var grant access.Grant
	role := string(access.Staff)
	cmd := &cobra.Command{
		Use: "add NAME", Short: "Print a new token, which cannot be shown again",
		Long:    "A staff token reads and publishes; an analyst's reads counts without names; a crawler's only publishes.\nAn admin's also sets courses up and gives roles.",
		Example: "  handraise token add dana --course stats101",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			grant.Name, grant.Role = args[0], access.Role(role)
			return a.using(cmd.Context(), needs{store: true, create: true}, func(d *deployment) error {
				if err := a.warnOfUnknownCourses(cmd.Context(), d, grant.Courses...); err != nil {
					return err
				}
				token, err := access.Tokens{Store: d.store}.Add(cmd.Context(), grant)
				if err == nil {
					err = d.audit(cmd.Context(), access.ChangedAccess, "", "made the token "+grant.Name+", "+rolesText(access.RolesOf(grant.Role, grant.Courses)))
				}
				if err == nil {
					_, err = fmt.Println(token)
				}
				return err
			})
		},
	}
	cmd.Flags().Var(oneOf(&role, string(access.Staff), string(access.Analyst), string(access.Crawler), string(access.Admin)), "role", "what the token may do")
	cmd.Flags().StringArrayVar(&grant.Courses, "course", nil, "limit the token to this `COURSE`; repeat for more (default all)")
	return cmd
}

func (a *app) tokenList() *cobra.Command {
	var out output
	cmd := &cobra.Command{
		Use: "list", Short: "List the tokens", Example: "  handraise token list", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.using(cmd.Context(), needs{store: true}, func(d *deployment) error {
				grants, err := access.Tokens{Store: d.store}.List(cmd.Context())
				if err = cmp.Or(err, out.prepare()); err != nil {
					return err
				}
				return writeList(&out, grants, []string{"ID", "Name", "Role", "Courses", "Created"}, func(g access.Grant) []string {
					return []string{g.ID, g.Name, string(g.Role), cmp.Or(strings.Join(g.Courses, ", "), "all"), g.Created.Format(time.DateOnly)}
				})
			})
		},
	}
	out.addFlags(cmd, table, export.JSONL, export.CSV)
	return cmd
}

func (a *app) tokenRevoke() *cobra.Command {
	return &cobra.Command{
		Use: "revoke NAME|ID", Short: "End every token with a name, or the one with an ID",
		Example: "  handraise token revoke dana", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.using(cmd.Context(), needs{store: true}, func(d *deployment) error {
				n, err := access.Tokens{Store: d.store}.Revoke(cmd.Context(), args[0])
				if err != nil {
					return err
				}
				if n == 0 {
					return fmt.Errorf("no token has the name or ID %q", args[0])
				}
				fmt.Printf("Revoked %s.\n", report.Count(n, "token"))
				return d.audit(cmd.Context(), access.ChangedAccess, "", "revoked the token "+args[0])
			})
		},
	}
}
