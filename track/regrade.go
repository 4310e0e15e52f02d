package track

// Regraded returns the same track with other slopes, given as in a [Spec].
func (t *Track) Regraded(slopes []Grade) *Track {
	regraded := *t
	regraded.Grades = t.grade(slopes)
	return &regraded
}
