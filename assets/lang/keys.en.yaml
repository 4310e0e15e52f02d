key:
  confirm: Choose
  back: Go back
  move: Move
