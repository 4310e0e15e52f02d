# The two cross at the loop all day.
nodes:
  n1: {at: [620, 0], heading: 0}
  n2: {at: [0, 0], heading: 0}
  n6: {at: [4620, 0], heading: 0}
  n8: {at: [5240, 0], heading: 0}
  n16: {at: [9240, 0], heading: 0}
  n19: {at: [9860, 0], heading: 0}
  n22: {at: [9860, 6], heading: 0}
tracks:
  t3: {from: n2, to: n1, path: [{straight: 620}], speed: 50}
  t7: {from: n1, to: n6, path: [{straight: 4000}]}
  t9: {from: n6, to: n8, path: [{straight: 620}], speed: 80}
  t12: {from: n6, to: n8, path: [{shift: {left: 6, over: 170}}, {straight: 280}, connect], speed: 80}
  t17: {from: n8, to: n16, path: [{straight: 4000}]}
  t20: {from: n16, to: n19, path: [{straight: 620}], speed: 50}
  t23: {from: n16, to: n22, path: [{shift: {left: 6, over: 180}}, {straight: 440}], speed: 50}
signals:
  s4: {track: t3, at: 430}
  s10: {track: t9, at: 430}
  s11: {track: t9, at: 190, facing: backward}
  s13: {track: t12, at: 430}
  s14: {track: t12, at: 190, facing: backward}
  s21: {track: t20, at: 190, facing: backward}
  s24: {track: t23, at: 190, facing: backward}
stations:
  T5: {platforms: {"1": {track: t3, from: 10, to: 420}}}
  L15: {platforms: {"1": {track: t9, from: 200, to: 420}, "2": {track: t12, from: 200, to: 420}}}
  T25: {platforms: {"1": {track: t20, from: 200, to: 610}, "2": {track: t23, from: 200, to: 610}}}
trains:
  sh0: {stops: [{station: L15}, {station: T5}], then: repeat}
  sh2: {stops: [{station: T5}, {station: T25}], then: repeat}
