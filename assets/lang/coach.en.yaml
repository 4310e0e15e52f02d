coach:
  left: "{{.Time}} left"
  by: "{{.Goal}} (by {{.Time}})"
  points: "{{.Points}} points"
  finish: Finish
  on-mark: On the mark
  past: "{{.Distance}} past the mark"
  short: "{{.Distance}} short"
  ran-through: The train ran through the station
  best: Your best yet
  next-star: "{{.Points}} more points would earn another star."
  goals: Goals
  stops: Stops
  losses: Where points were lost
  no-losses: Nowhere.
  you: You
  automatic: Automatic driver
  limit: Limit
rating:
  perfect: Perfect!
  good: Good
  fair: Fair
  poor: Poor
  missed: Missed
loss:
  accuracy: Stop position
  punctuality: Lateness
  overspeed: Overspeed
  reds: Red signals
  protection: Protection
  jolts: Jolts
  sway: Sway
  time: Time taken
  spending: Money spent
  goals: Goals not met
advice:
  goals: Meet the goals first, and polish the score on a later go.
  accuracy: Keep the end of the braking curve on the mark, one notch at a time.
  punctuality: Leave as soon as the doors close, and run close to the limit.
  delays: Set each route before its train has to slow down for the signal.
  overspeed: Be down to a lower limit before its sign, and speed up only when the whole train is past.
  reds: A yellow signal means that the next one is red. Start braking there.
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
