package config

// Alerting is the top-level settings of alerts.
type Alerting struct{}

// CourseAlerting is one course's settings of alerts.
type CourseAlerting struct{}

func (Config) checkAlerting() error { return nil }
