package settings

var indexesGroup = group{"Indexes", []declaration{
	{
		name: "game-index-title", short: "ox", initial: "*Game Index*",
		help: "The heading of the index of players. Accepted, but not used yet.",
		kind: format(grammar{}, func(s *Settings) *Format { return &s.GameIndexTitle }),
	},
	{
		name: "opening-index-title", short: "oz", initial: "*Opening Index*",
		help: "The heading of the index of openings. Accepted, but not used yet.",
		kind: format(grammar{}, func(s *Settings) *Format { return &s.OpeningIndexTitle }),
	},
}}
