panel:
  not-to-scale: not to scale
  area: "{{.Station}} area"
  automatic-signal: automatic signal
  manual-signal: manual signal
  switch: switch
  tangled: The panel cannot be drawn, because some tracks lie on top of one another.
touch:
  dispatch:
    prompt: Tap a signal, then where its train should go.
    prompt-mouse: Tap a signal, then where its train should go.
