package config

// Web is the settings of the dashboard.
type Web struct {
	// URL is the dashboard's address as staff reach it, for links in alerts and sign-ins.
	URL string `yaml:"url" env:"URL"`
}
