# The two take turns at platform 1.
nodes:
  n1: {at: [620, 0], heading: 0}
  n2: {at: [0, 0], heading: 0}
  n5: {at: [0, 6], heading: 0}
  n9: {at: [3120, 0], heading: 0}
  n11: {at: [3940, 0], heading: 0}
  n19: {at: [5440, 0], heading: 0}
tracks:
  t3: {from: n2, to: n1, path: [{straight: 620}], speed: 50}
  t6: {from: n5, to: n1, path: [{straight: 440}, connect], speed: 50}
  t10: {from: n1, to: n9, path: [{straight: 2500}]}
  t12: {from: n9, to: n11, path: [{straight: 820}], speed: 80}
  t15: {from: n9, to: n11, path: [{shift: {left: 6, over: 170}}, {straight: 480}, connect], speed: 80}
  t20: {from: n11, to: n19, path: [{straight: 1500}]}
signals:
  s4: {track: t3, at: 430}
  s7: {track: t6, at: 430}
  s13: {track: t12, at: 630}
  s14: {track: t12, at: 190, facing: backward}
  s16: {track: t15, at: 630}
  s17: {track: t15, at: 190, facing: backward}
stations:
  T8: {platforms: {"1": {track: t3, from: 10, to: 420}, "2": {track: t6, from: 10, to: 420}}}
  L18: {platforms: {"1": {track: t12, from: 200, to: 620}, "2": {track: t15, from: 200, to: 620}}}
  H21: {platforms: {"1": {track: t20, from: 650, to: 850}}}
trains:
  sh0: {stops: [{station: T8, platform: "1"}, {station: L18}], then: repeat}
  sh1: {stops: [{station: T8, platform: "1"}, {station: L18, platform: "2"}, {station: H21}], then: repeat}
