# No deadlock, and each train that the line has room for runs.
nodes:
  n1: {at: [620, 0], heading: 0}
  n2: {at: [0, 0], heading: 0}
  n6: {at: [2120, 0], heading: 0}
  n8: {at: [2940, 0], heading: 0}
  n16: {at: [6940, 0], heading: 0}
  n19: {at: [7460, 0], heading: 0}
  n27: {at: [9960, 0], heading: 0}
  n32: {at: [10580, 0], heading: 0}
  n35: {at: [10580, 6], heading: 0}
tracks:
  t3: {from: n2, to: n1, path: [{straight: 620}], speed: 50}
  t7: {from: n1, to: n6, path: [{straight: 1500}]}
  t9: {from: n6, to: n8, path: [{straight: 820}], speed: 80}
  t12: {from: n6, to: n8, path: [{shift: {left: 6, over: 170}}, {straight: 480}, connect], speed: 80}
  t17: {from: n8, to: n16, path: [{straight: 4000}]}
  t20: {from: n16, to: n19, path: [{straight: 520}], speed: 80}
  t23: {from: n16, to: n19, path: [{shift: {left: 6, over: 170}}, {straight: 180}, connect], speed: 80}
  t28: {from: n19, to: n27, path: [{straight: 2500}]}
  t33: {from: n27, to: n32, path: [{straight: 620}], speed: 50}
  t36: {from: n27, to: n35, path: [{shift: {left: 6, over: 180}}, {straight: 440}], speed: 50}
signals:
  s4: {track: t3, at: 430}
  s10: {track: t9, at: 630}
  s11: {track: t9, at: 190, facing: backward}
  s13: {track: t12, at: 630}
  s14: {track: t12, at: 190, facing: backward}
  s21: {track: t20, at: 330}
  s22: {track: t20, at: 190, facing: backward}
  s24: {track: t23, at: 330}
  s25: {track: t23, at: 190, facing: backward}
  s29: {track: t28, at: 1470}
  s30: {track: t28, at: 1030, facing: backward}
  s34: {track: t33, at: 190, facing: backward}
  s37: {track: t36, at: 190, facing: backward}
stations:
  T5: {platforms: {"1": {track: t3, from: 10, to: 420}}}
  L26: {platforms: {"1": {track: t20, from: 200, to: 320}, "2": {track: t23, from: 200, to: 320}}}
  T38: {platforms: {"1": {track: t33, from: 200, to: 610}, "2": {track: t36, from: 200, to: 610}}}
trains:
  sh0: {stops: [{station: T38}, {station: T5}], then: repeat}
  sh1: {stock: freight, stops: [{station: T5}, {station: T38}], then: repeat}
  sh3: {stops: [{station: T38}, {station: T5}], then: repeat}
  sh4: {stops: [{station: L26}, {station: T5}], then: repeat}
