package cli

import (
	"cmp"
	"fmt"
	"strconv"

	"railsim/maps"
	"railsim/sim/plan"
)

type newCmd struct {
	File  string `arg:"" help:"The file to write, such as my.yaml."`
	Force bool   `short:"f" help:"Replace the file if it exists."`
}

func (c *newCmd) Run(env *Env) error {
	return (&mapsCmd{Name: "starter", Output: c.File, Force: c.Force}).Run(env)
}

type mapsCmd struct {
	Name   string `arg:"" optional:"" help:"The bundled map to copy out."`
	Output string `short:"o" default:"-" placeholder:"FILE" help:"Where to copy it. Default: standard output."`
	Force  bool   `short:"f" help:"Replace the file if it exists."`
}

func (c *mapsCmd) Run(env *Env) error {
	if c.Name == "" && c.Output != "-" {
		return usagef("say which map to copy, as in: railsim maps starter -o %s", c.Output)
	} else if c.Name == "" {
		return listMaps(env)
	}
	text, err := maps.Source(c.Name)
	if err != nil {
		return err
	}
	if err := env.writeMap(c.Output, text, c.Force); err != nil || c.Output == "-" {
		return err
	}
	fmt.Fprintf(env.Stderr, "Wrote %s. See it with: railsim play %[1]s\n", c.Output)
	return nil
}

func listMaps(env *Env) error {
	t := newTable("MAP", ">TRACK", ">TRAINS", "ROLE", "TITLE")
	for _, name := range maps.Bundled() {
		text, err := maps.Source(name)
		if err != nil {
			return err
		}
		doc := maps.Parse(name, text)
		if err := doc.Err(); err != nil {
			return err
		}
		role := cmp.Or(string(doc.Plan.Scenario.Plays()), "-")
		t.add(name, kilometres(doc.Layout.Length().Metres()), strconv.Itoa(len(doc.Plan.Trains)), role, titleOf(doc.Plan))
	}
	t.write(env.Stdout)
	fmt.Fprintln(env.Stderr, "Copy one out with: railsim maps MAP -o my.yaml")
	return nil
}

// titleOf returns what the game's menu calls a map.
func titleOf(p *plan.Plan) string {
	if p.Scenario == nil {
		return p.Name.In("en")
	}
	return cmp.Or(p.Scenario.Title.In("en"), p.Name.In("en"))
}

type schemaCmd struct{}

func (*schemaCmd) Help() string {
	return "Save it as railsim.schema.json, and start a map with this line:\n\n" +
		"    # yaml-language-server: $schema=railsim.schema.json"
}

func (*schemaCmd) Run(env *Env) error {
	_, err := env.Stdout.Write(maps.Schema())
	return err
}
