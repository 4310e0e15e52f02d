deadlock:
  circle: "Each waits for the next: {{.Trains}}"
  tag: "{{.Train}} · waits for {{.Other}}"
  more: "and {{.Count}} more"
  set-back: "Set back {{.Train}}"
  result-stands: The result stands. To play for stars, rewind or try again.
rewind:
  label: Rewind
  to: "Rewind to {{.Time}}"
  tip: Go back to before the last of these trains left a station
  working: Rewinding…
  done: "It is {{.Time}} again. The game is paused."
  unbuilds: Rewinding takes back what you have built since then. You can keep this railway as a save first.
  other-rules: This game began in another version of railsim, so it cannot be rewound. Load a save, or try again.
