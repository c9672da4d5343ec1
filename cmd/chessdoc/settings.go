package main

import "os"

type settingsCommand struct {
	Flags settingsFlags `embed:""`
}

// Help is the longer text of settings --help.
func (*settingsCommand) Help() string {
	return `What you set with -c, --set and the other flags is written as lines that count. All other values are commented out.

Examples:

	chessdoc settings > house.txt
	chessdoc settings -t classical --language es > spanish.txt`
}

// Run prints the settings.
func (c *settingsCommand) Run(con *console) error {
	s, err := c.Flags.resolve(c.Flags.Config, con)
	if err != nil {
		return err
	}
	_, err = os.Stdout.WriteString(s.Listing())
	return err
}
