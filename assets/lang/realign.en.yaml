build:
  tool:
    realign: Realign
  prompt:
    realign-pick: Click a curve, or the board that shows its limit.
    realign-drag: Drag the round handle for the radius, or the diamond to move the corner.
    realign-slide: Drag the round handle for the radius. One straight cannot move, so the diamond slides along it.
    realign-held: Drag the round handle for the radius. Neither straight can move, so the corner stays.
    realign-pinned: A platform, a switch or a second track holds this curve. Only its cant can change.
  realign:
    speed: Speed
    curvature: Curvature
    cant: Cant
    transitions: Transitions
    sway: Sway
    jerk: Jerk
    auto: Auto
    less: Less
    more: More
    limit:
      line: the line speed
      restriction: held by a speed limit
      curve: held by radius and cant
      transition: held by short transitions
    saved: Time saved
    lost: Time lost
    journey: Journey
    in-hand: In hand
    to-find: Still to find
    cost: Cost
    race: Race
    race-tip: Race the ghost of the old line
    open: Open the line
    not-yet: The line does not meet every goal yet.
    old-line: Old line
    new-line: New line
    ahead: Ahead by
    behind: Behind by
    arrived: "in after {{.Time}}"
    from-above: From above
    back: Back
  why:
    protected:
      what: "{{.Name}} may not be built on"
      advice: Move the corner to get round it
    realign-no-curve:
      what: This track is straight
      advice: Pick one that has a curve
    realign-not-a-curve:
      what: This was fitted freely, and has no one radius
      advice: Remove it, and lay it again with the Track tool
    realign-follower:
      what: This track follows the one beside it
      advice: Realign that one, and both will move
    realign-horseshoe:
      what: A curve that turns back on itself has no corner
      advice: It may turn 175° at most
    realign-straight:
      what: A curve would be left with nothing to turn
      advice: Stop short of the straight, or go past it
    realign-track-end:
      what: The line cannot move beyond here
      advice: Its ends keep their place and their heading
    realign-switch:
      what: A switch is in the way
      advice: Switches stay where they are
    realign-platform:
      what: A platform is in the way
      advice: Platforms stay where they are
    realign-second-track:
      what: A second track joins here
      advice: The place where it comes alongside cannot move
    realign-next-curve:
      what: There is no room before the next curve
      advice: Move the corners apart, or tighten that curve
    realign-long-transitions:
      what: The transitions would overlap
      advice: A larger radius makes room for longer ones
    realign-too-tight:
      what: No train could take so tight a curve
      advice: The least radius is 15 m
    realign-other-track:
      what: It would run into another track
      advice: Move or remove that one first
touch:
  build:
    prompt:
      realign-pick: Tap a curve, or the board that shows its limit.
tip:
  realigning: The first step away from a tight curve gains the most time for the money. Leave alone the curves where the train is slow anyway.
