package plan

// Role is what the player of a scenario does.
type Role string

// The roles, as a map writes them.
const (
	RoleDrive    Role = "drive"
	RoleDispatch Role = "dispatch"
	RoleBuild    Role = "build"
)

// Plays returns the player's role, or "" if s is nil.
func (s *Scenario) Plays() Role {
	if s == nil {
		return ""
	}
	return Role(s.Role)
}
