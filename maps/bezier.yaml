# One cubic Bézier, 471.007691212 m long, and a train that covers exactly
# 0.4 m of it in each step. Turn on the overlay to see its control points and
# its equal-distance marks, or measure the motion:
#
#   railsim run bezier --for 20s --trace trace.csv --every 20ms
version: 1
name: {en: One Bézier, ja: 一本のベジェ曲線}

tracks:
  curve:
    from: start
    to: end
    path:
      - bezier: [[0, 0], [165, 0], [300, 135], [300, 300]]   # start, two handles, end

trains:
  demo: {stock: railcar, track: curve, at: 40, constant_speed: 72}
