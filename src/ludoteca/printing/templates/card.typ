// The two sides of a card, as both games have them. Each fills 63 × 88 mm, and its colour the bleed too.

#import "style.typ": *

// Nothing but colour lies this near the cut.
#let frame = 3mm
#let inner-width = card-width - 2 * frame
#let inner-height = card-height - 2 * frame
#let text-width = inner-width - 4mm

#let framed(hue, body, fill: inks.paper) = box(width: card-width, height: card-height, {
  // The booklet shows cards too, amid other lettering.
  set text(fill: ink)
  if not saving {
    at(-bleed, -bleed, rect(width: card-width + 2 * bleed, height: card-height + 2 * bleed, fill: hue))
  }
  let panel = (width: inner-width, height: inner-height, radius: 2.5mm)
  at(frame, frame, block(..panel, fill: wash(fill), clip: true, body))
  if saving { at(frame, frame, rect(..panel, stroke: 1pt + hue)) }
})

#let glow(tint) = wash(gradient.radial((white, 0%), (white, 20%), (tint, 100%), radius: 62%, space: rgb))

#let art(card, tint, width, height) = block(width: width, height: height, fill: glow(tint), {
  let share = if saving { 0.72 } else { 1 }
  if card.picture.starts-with("portrait") {
    place(center + bottom, icon(card, calc.min(width, height - 1mm) * share))
  } else if is-photo(card) and not saving and height > 30mm {
    place(picture(card, width: width, height: height))
  } else {
    place(center + horizon, picture(card, width: 0.76 * width * share, height: 0.9 * height * share))
  }
})

// On one line if it can be read so.
#let name-band(name, hue) = solid(hue, shape: block, width: inner-width, inset: (y: 1.9mm), {
  let size = 14pt * calc.min(1, text-width / calc.max(measure(text(14pt, weight: 600, name)).width, 1pt))
  align(center, if size >= 10.5pt { text(size, weight: 600, name) } else {
    name-box(name, text-width, 9mm, 10.5pt)
  })
})

// The picture gives way to the words until it is small. Only then do the letters get small.
#let room-for(words, room, picture-height) = {
  let steps = (
    (9.5pt, picture-height),
    (9pt, picture-height),
    (8.5pt, 36mm),
    (8pt, 30mm),
    (7pt, 24mm),
    (6pt, 18mm),
  )
  let height(size) = measure(text(size, words), width: text-width).height
  for (size, least) in steps {
    // Measuring is slow, and words never shrink by more than the square of their size.
    if room - height(9.5pt) * calc.pow(size / 9.5pt, 2) >= least and room - height(size) >= least {
      return (size, calc.min(room - height(size), picture-height))
    }
  }
  (6pt, 16mm)
}

// `signs` lie over the picture's left corner and `badge` over its right one. `lines` stand under the name.
#let front(card, hue, tint, signs, lines, picture-height, badge: none) = framed(hue, {
  set align(center)
  let band = name-band(card.name, hue)
  let body = stack(spacing: 0.85em, ..lines.filter(line => line != none))
  let (padding, foot) = (2.1mm, 1.8mm)
  let room = inner-height - measure(band).height - 2 * padding - foot
  let (size, height) = room-for(body, room, picture-height)
  stack(art(card, tint, inner-width, height), band, padding, fitted(body, text-width, room - height, size))
  place(top + left, squeezed(signs, inner-width, height: height))
  place(top + right, badge)
  place(center + bottom, dy: -1mm, text(4pt, fill: soft-ink, words.small_print))
})

#let caption(body) = text(0.8em, weight: 500, fill: soft-ink, body)
#let paragraph(string, ..style) = if string != "" { text(..style, typed(string, text-width / 9.5pt)) }

// A back has a white edge, so that a printer that drifts between the two sides marks no card.
#let edge = 4mm
#let back-width = card-width - 2 * edge

#let back-panel(hue, body, fill: auto) = box(width: card-width, height: card-height, {
  let panel = (width: back-width, height: card-height - 2 * edge, radius: 3mm)
  at(edge, edge, block(..panel, fill: wash(if fill == auto { hue } else { fill }), clip: true, body))
  if saving or fill != auto {
    at(edge, edge, rect(..panel, stroke: (if saving { 0.6pt } else { 2pt }) + hue))
  }
})

// Each row is one line, dashed into round dots.
#let dots(hue, width, height) = if not saving {
  let dotted = (paint: hue.lighten(16%), thickness: 1.6mm, cap: "round", dash: (0.01mm, 7.99mm))
  for down in range(int(height / 4mm) + 1) {
    at(calc.rem(down, 2) * 4mm - 0.5mm, down * 4mm, line(length: width, stroke: dotted))
  }
}

#let back(hue, emblem, title, subtitle: none, trimming: none) = back-panel(hue, {
  dots(hue, card-width, card-height)
  if not saving { trimming }
  set text(fill: if saving { hue } else { white }, weight: 600)
  place(center + horizon, stack(
    spacing: 4mm,
    if saving { icon(emblem, 16mm) } else { disc(35mm, icon(emblem, 30mm), fill: white) },
    text(if saving { 15pt } else { 23pt }, title),
    ..if subtitle != none { (text(9pt, weight: 500, subtitle),) },
  ))
})

// A side that is read and not played, such as the reference card's.
#let notice(title, body, size: 9pt) = framed(accent, fill: accent, {
  let heading = name-band(title, accent)
  let height = inner-height - measure(heading).height
  let words = fitted(body, inner-width - 5mm, height - 5mm, size)
  stack(heading, block(
    width: inner-width,
    height: height,
    inset: 2.5mm,
    fill: if not saving { inks.paper },
    words,
  ))
})
