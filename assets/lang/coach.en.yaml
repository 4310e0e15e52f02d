coach:
  waiting: "You take its cab when it comes. Press {{.Faster}} to speed up the wait."
  formed-by: "Its set comes in as {{.Train}}"
  left: "{{.Time}} left"
  time-limit: Time limit
  goal-due: "Goal due {{.Time}}"
  missed-goal: "This goal can no longer be met: {{.Goal}}"
  hide-advice: Hide advice
  show-advice: Show advice
  by: "{{.Goal}} (by {{.Time}})"
  points: "{{.Points}} points"
  finish: Finish
  on-mark: On the mark
  past: "{{.Distance}} past the mark"
  short: "{{.Distance}} short"
  ran-through: The train ran through the station
  best: Your best yet
  next: "Next: {{.Title}}"
  finished: Finished
  next-star: '{{.Points}} more {{if eq .Points "1"}}point{{else}}points{{end}} would earn another star.'
  goals: Goals
  goals-met: "Goals {{.Met}}/{{.All}}"
  hint: Hint
  stops: Stops
  losses: Where points were lost
  mean: as a mean of all the legs
  no-losses: Nowhere.
  you: You
  automatic: Automatic driver
  limit: Limit
do:
  power: "Press {{.Key}} for power, up to {{.Notch}}"
  less-power: "Press {{.Key}} for less power: {{.Notch}}"
  shut-off: "Press {{.Key}} to shut off power"
  brake: "Press {{.Key}} to brake, as far as {{.Notch}}"
  ease: "Press {{.Key}} to ease the brake to {{.Notch}}"
  release: "Press {{.Key}} to release the brake"
  reverse: "Press {{.Key}} to change direction"
  emergency: "Press {{.Key}} for the emergency brake"
  keep-power: "Keep the power at {{.Notch}}"
  keep-brake: "Keep the brake at {{.Notch}}"
  keep-coasting: Let it coast
because:
  doors-open: The doors are open
  booked-stand: It is not yet time to leave
  waiting: The line ahead is not clear yet
  below-limit: "You may run at up to {{.Limit}} km/h"
  near-limit: "Stay under {{.Limit}} km/h"
  over-limit: "You are over the limit of {{.Limit}} km/h"
  downhill: "Downhill: hold it under {{.Limit}} km/h"
  early: There is time in hand
  limit-ahead: "A limit of {{.Limit}} km/h is ahead"
  station-ahead: "Stopping at {{.Station}}"
  red-ahead: A red signal is ahead
  end-ahead: The line is clear for only a little further
  short-of-mark: The train is short of the mark
  past-mark: The train is past the mark
  setting-back: Setting back to the mark
  reversed: The train is in reverse
rating:
  perfect: Perfect!
  good: Good
  fair: Fair
  poor: Poor
  missed: Missed
loss:
  accuracy: Stop position
  missed: Missed stop
  punctuality: Lateness
  overspeed: Overspeed
  reds: Red signals
  protection: Protection
  jolts: Jolts
  sway: Sway
  time: Time taken
  spending: Money spent
  goals: Goals not met
lesson:
  to-win: To win next time
  most: 'Most to gain: {{.Loss}}, {{.Points}} {{if eq .Points "1"}}point{{else}}points{{end}}'
  leg: "The run to {{.Station}} lost the most."
  latest: "{{.Train}} lost the most, and reached {{.Station}} {{.Late}} late."
tip:
  gridlock: Before you send a train on to a single line, see that it can get off at the far end.
  goes-first: "Clear the way for {{.Train}} before it comes, and make other trains wait for it."
  brake-sooner: Begin braking sooner. You can always ease the brake later.
  goals: Meet the goals first, and polish the score on a later go.
  accuracy: Keep the end of the braking curve on the mark, one notch at a time.
  punctuality: Leave as soon as the doors close, and run close to the limit.
  delays: Set each route before its train has to slow down, and keep a train waiting only for one that is near.
  overspeed: Be down to a lower limit before its sign, and speed up only when the whole train is past.
  reds: A yellow signal, with a slanting bar, means that the next one is red. Start braking there.
  protection: When protection warns, brake at once and it will leave the train to you.
  jolts: Move the handle a notch at a time, and ease the brake just before the stop.
  sway: Enter a curve more slowly if it has no transition. Watch the strap.
  time: Open a first line early, and extend it while it earns.
  spending: Single track with a well-placed loop does most of what double track does.
ending:
  won: {title: Well done!, why: Every star is yours.}
  out-of-time: {title: Out of time, why: The goals were not met within the time limit.}
  goal-missed: {title: Goal missed, why: One of the goals can no longer be met.}
  low-score: {title: Not quite, why: "The goals were met, but the score earns no star."}
  wrecked: {title: Accident, why: A train was wrecked.}
  gridlocked: {title: Deadlock, why: "The trains wait for each other, and none can move."}
