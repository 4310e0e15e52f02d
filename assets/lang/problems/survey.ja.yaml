# Chainage, curves, parallels and the notations of a surveyor's tables.

# Keys
'What its start reads on distance posts and plots. Default 0.': '始点のキロ程。距離標とグラフに表示されます。省略すると 0 です。'
'The way that the trains it binds travel. Default both.': '制限を受ける列車の進行方向。省略すると both です。'
'The whole length, both transitions included, in place of the angle.': '両側の緩和曲線を含む曲線の全長。angle の代わりに書きます。'
'A straight as far as this distance along the track, or this chainage.': '線路の始点からの距離、またはキロ程で終わりを指定する直線です。'
'A line at a fixed distance from another track, with its heights and cant.': 'ほかの線路と一定の間隔を保つ区間です。高さとカントもその線路に合わせます。'
'The track that it follows.': '沿わせる線路です。'
'Where it starts along that track. Default: where the path has come to, or that track''s start.': '沿わせる線路上の開始位置。省略すると、直前の区間が終わる位置か、その線路の始点です。'
'Where it ends along that track. Default: that track''s end.': '沿わせる線路上の終了位置。省略すると、その線路の終点です。'
'parallel': '並行区間'

# Curves
'the pieces before this straight already run %.3f m past its end': 'この直線より前の区間だけで、終わりの位置を %.3f m 過ぎています'
'check the lengths before it: a curve''s includes its transitions': '手前の区間の長さを確かめてください。曲線の長さは緩和曲線を含みます'
'a curve needs either an angle or a length': 'curve には angle と length のどちらか一方を書きます'
'give one of them, for the whole curve with its transitions; the other follows from it': '緩和曲線を含む曲線全体の値を、片方だけ書いてください。もう片方はそこから決まります'
'transitions of %.6g m and %.6g m are longer than the curve''s whole %.6g m, which includes them': '%.6g m と %.6g m の緩和曲線は、それらを含む曲線の全長 %.6g m に収まりません'
'transitions of %.6g m and %.6g m turn %.4g°, more than the curve''s whole %.4g°': '%.6g m と %.6g m の緩和曲線だけで %.4g° 曲がるので、曲線全体の %.4g° を超えます'
'a cubic parabola cannot turn both ways': '三次放物線の途中で曲がる向きは変えられません'
'a cubic parabola of %.6g m would pass its tightest place; to a radius of %.6g m it can be %.6g m at most': '%.6g m の三次放物線は曲率が最大になる点を過ぎてしまいます。半径 %.6g m につなぐなら %.6g m までです'

# Notations
'cannot be %s': 'に %s は使えません'
'minutes and seconds are under 60, as in 12°34''56"': '分と秒は 60 未満にして、12°34''56" のように書いてください'
'write kilometres and three digits of metres, as in 12k345m or 12+345; or miles and under 80 chains, as in 7mi 54ch': '12k345m や 12+345 のようにキロと 3 桁のメートルで書くか、7mi 54ch のようにマイルと 80 未満のチェーンで書いてください'
'write 0 for level track': '水平なら 0 と書いてください'

# Parallels
'track %q cannot run parallel to itself': '線路 %q を、それ自身に沿わせることはできません'
'make the second line a track of its own': '2 本目は別の線路にしてください'
'a parallel lies either left or right': 'parallel には left と right のどちらか一方を書きます'
'write parallel: {track: %s, left: 4}': 'parallel: {track: %s, left: 4} のように書いてください'
'this parallel %s': 'この並行区間の%s'
'track %q has a gap of %s m before this parallel: a gap can be at most 1 cm': '線路 %q は、この parallel の手前で %s m 離れています。隙間は 1 cm までです'
'the piece before ends beside track %q at from: %.3f, %s: %.3f': '直前の区間は、線路 %q に対して from: %.3f, %s: %.3f の位置で終わっています'
'track %q has a kink of %s° before this parallel: a kink can be at most 0.1°': '線路 %q は、この parallel の手前で %s° 折れています。折れは 0.1° までです'
'the piece before ends on a heading of %s°, and the parallel starts on %s°': '直前の区間は %s° の向きで終わり、parallel は %s° の向きで始まります'
'check its offset, and that from and to are distances along track %q': '間隔と、from と to が線路 %q 上の距離になっていることを確かめてください'
'track %q runs parallel to track %q, whose place depends on that same track (by way of %s)': '線路 %q は線路 %q に沿っていますが、その位置が元の線路から決まるため、堂々巡りになります（%s）'
'give one of them a path of its own': 'どれか 1 本の path を、parallel を使わずに書いてください'
'track %q fouls track %q for %.0f m, from %s along it, so trains cannot pass each other there': '線路 %q は %[4]s の地点から %.0[3]f m にわたって線路 %[2]q を支障するので、そこでは列車がすれ違えません'
'set them further apart: they need %s m, and more for wide cars or on a tight curve': '間隔を広げてください。%s m 以上、幅の広い車両や急曲線ではそれより広い間隔が必要です'
'a copy of a path does not keep its distance round a curve; write parallel: {track: %s, left: 4}, or right': '同じ path を写しても、曲線では間隔が保たれません。parallel: {track: %s, left: 4}（右側なら right）と書いてください'
'a parallel needs a stretch of track to follow': 'parallel には、沿わせる線路の範囲が必要です'
'it cannot keep %.6g m inside the curve at %.0f m along track %q, whose radius is less than that': '線路 %[3]q の %.0[2]f m 地点の曲線は半径が小さく、その内側に %.6[1]g m の間隔を取れません'

# Chainage
'chainage %s is %.10g m before the start of track %s': 'キロ程 %s は、線路 %[3]s の始点より %.10[2]g m 手前です'
'check the track''s chainage, or write a plain distance from its start': '線路の chainage を確かめるか、始点からの距離をそのまま書いてください'
'a plain distance counts from the track''s start; as a chainage, write %s': '数値だけの距離は線路の始点から測ります。キロ程なら %s と書いてください'
