// Package alert is the role that decides who is told of which posts and when, and delivers.
package alert

// Name is the role's name.
const Name = "alert"
