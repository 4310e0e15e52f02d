package stage

// FollowFormed keeps the selection, and the camera if it follows, with a set that
// has gone on to work another train.
func (s *Stage) FollowFormed() {
	t, selected := s.Train()
	if !selected {
		return
	}
	for next, formed := t.Successor(); formed; next, formed = next.Successor() {
		if s.steering.followed == s.Selected {
			s.steering.followed = next.ID()
		}
		s.Selected = next.ID()
	}
}
