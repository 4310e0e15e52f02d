# The shapes of a real place. See compiler.ja.yaml.

# Names
'cover': '土地被覆'
'strip': '道路や水路'
'building': '建物'

# Keys
'The land around the railway.': '鉄道のまわりの土地です。'
'Whether an overhead line is drawn. Default: where electric trains run.': '架線を描くかどうかです。省略すると、電車が走る線路に描きます。'
'It is drawn set into a street, with no ballast or sleepers.': '道床や枕木のない併用軌道として描きます。'
'What covers the land, with exact outlines.': '土地を覆うものです。輪郭は丸めません。'
'Roads and streets.': '道路です。'
"Streams and canals, which leave the land's shape alone.": '小川や水路です。地形は変えません。'
'Buildings, with their outlines and heights.': '建物の輪郭と高さです。'
'What it is. Where kinds overlap, the later in this list lies on top.': '種類です。重なるところでは、この一覧で後にあるものが上になります。'
'Its edge: x and y of the first corner, and then of each step to the next.': '輪郭です。最初の角の x と y に続けて、次の角までの差を順に書きます。'
'The edges of the holes in it.': '内側にある穴の輪郭です。'
'Its middle: x and y of the first point, and then of each step to the next.': '中心線です。最初の点の x と y に続けて、次の点までの差を順に書きます。'
'Default 6.': '省略すると 6 です。'
'It is carried over what it crosses.': '交差するものの上を橋で越えます。'
'Its top above the ground. Default 8.': '地面からの高さです。省略すると 8 です。'
'Where its walls start above the ground, for a canopy or an upper part.': '壁が始まる地面からの高さです。上屋や建物の上層部に使います。'
'The shape of its roof. Default flat.': '屋根の形です。省略すると flat です。'
'The colour of its walls, as "#rrggbb".': '壁の色です。"#rrggbb" の形で書きます。'

# Problems
'this must be %d or more points, as pairs of numbers': 'ここには %d 個以上の点を、数値の組で書いてください'
'write x and y of the first point, and then of each step to the next: "100 50 20 0 0 10"': '最初の点の x と y に続けて、次の点までの差を順に書きます。例: "100 50 20 0 0 10"'
'the base is at %g m, but the building is only %g m high': 'base が %g m ですが、建物の高さは %g m しかありません'
'height is measured from the ground, not from the base': 'height は base からではなく、地面からの高さです'
