key:
  advice: Show or hide the advice
cab:
  power: Power
  brake: Brake
  emergency: Emergency
  horn: Horn
  reverse: Reverse
  reverse-short: Rev.
  hand-back: Hand back
  hand-back-short: Auto
  pass: "Pass {{.Station}} {{.Time}}"
  unprotected: Protection off
  curve: curve
  platform: "Platform {{.Platform}}"
  due: "Due {{.Time}}"
  pass-due: "Due {{.Time}}"
  arrived: "Arrived {{.Time}}"
  in: "in {{.Time}}"
  doors: "The doors close in {{.Time}}"
  stands: "Due to leave in {{.Time}}"
  to-be-passed: "{{.Other}} goes first: wait until {{.Until}} at the latest"
  to-connect: "Connect with {{.Other}}: wait until {{.Until}} at the latest"
  go: "Ready to go: {{.Power}} for power"
  draw-up: "Short of the mark: {{.Time}} left to draw up with {{.Power}}"
  overrun: "Past the mark: {{.Time}} left to reverse with {{.Reverse}}"
  set-back: "Past the mark, and in reverse: set back with {{.Power}}"
  too-far-back: "Short of the mark, and in reverse: {{.Reverse}} to go forward"
  set-forward: "Put the reverser back with {{.Reverse}} to make the stop"
  reversed: "In reverse: {{.Reverse}} to go forward"
  stops-past: "{{.Notch}} stops {{.Distance}} past the mark"
  stops-short: "{{.Notch}} stops {{.Distance}} short"
  stops-in: "{{.Notch}} stops in {{.Distance}}"
  warning: "Too fast: brake {{.Brake}}"
  slowing: Protection is slowing the train
  intervened: Protection is stopping the train
