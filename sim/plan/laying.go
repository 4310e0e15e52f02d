package plan

type laidTrack struct{}
