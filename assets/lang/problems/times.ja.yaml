# Lengths of time, and running times. See compiler.ja.yaml.

'%d s': '%d 秒'
'%d min': '%d 分'
'%d min %d s': '%d 分 %d 秒'
'%d h': '%d 時間'
'%d h %d min': '%d 時間 %d 分'
