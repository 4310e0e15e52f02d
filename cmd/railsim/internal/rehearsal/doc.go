// Package rehearsal plays the bundled scenarios with scripted players, who see
// what a person sees and give the commands that a person can. It is all tests.
// They show that each scenario can be won, and that it cannot be won lazily.
// A pupil is a player who only obeys the advice, and shows that it is good.
//
// The winning games are the replays under maps. To record them again:
//
//	go test ./cmd/railsim/internal/rehearsal -update
package rehearsal
