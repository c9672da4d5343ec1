package chessdoc

import (
	"fmt"

	"github.com/chessdoc/chessdoc/internal/compose"
	"github.com/chessdoc/chessdoc/internal/picture"
)

// design returns the settings together with the logo that they name.
func (o Options) design() (compose.Design, error) {
	design, name := compose.Design{Settings: o.Settings}, o.Settings.Logo
	if name == "" {
		return design, nil
	}
	data, err := o.readFile(name, picture.MaxFileSize)
	if err != nil {
		return design, fmt.Errorf("logo: %w", err)
	}
	design.Logo, err = picture.Read(name, data, o.Settings.Print)
	return design, err
}
