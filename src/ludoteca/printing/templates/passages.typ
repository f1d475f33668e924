// A section of the rules, in the booklet or on a card.

#import "style.typ": *

#let number(n, hue: accent) = solid(hue, shape: disc.with(1.55em), text(weight: 600, str(n)))

#let passage(one, mark, gap: 0.7em, own-line: false) = block(below: gap, breakable: false, grid(
  columns: (auto, 1fr),
  column-gutter: 0.6em,
  mark,
  pad(top: 0.35em, {
    if one.title != "" {
      text(weight: 600, fill: accent, one.title)
      if one.text != "" { if own-line { linebreak() } else { h(0.5em) } }
    }
    one.text
  }),
))

#let bullet = pad(top: 0.5em, circle(radius: 0.2em, fill: accent))

#let passages(section, first: 1, ..options) = for (n, one) in section.passages.enumerate(start: first) {
  let mark = if section.numbered { number(n) } else if "picture" in one { icon(one, 2.2em) } else { bullet }
  passage(one, mark, ..options)
}

#let plain(strings, numbered: false, ..options) = passages(
  (numbered: numbered, passages: strings.map(string => (title: "", text: string))),
  ..options,
)
