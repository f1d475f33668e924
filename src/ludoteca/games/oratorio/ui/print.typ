// Oratorio's cards, counters and tracks.

#import "card.typ": *

#let own = job.particulars
#let kinds = own.kinds
#let most-tokens = 4

#let token(sign, size) = disc(
  size,
  icon(sign, 0.94 * size),
  fill: wash(tints.at(sign.type)),
  stroke: 0.4pt + soft-ink,
)

#let cost(card) = {
  let parts = card.attack.cost.pairs()
  if parts == () { return text(11pt, weight: 600, fill: soft-ink, "0") }
  let counted = card.attack.cost.values().sum() > most-tokens
  let signs = parts.map(((type, count)) => {
    let sign = token(card.tokens.at(type), 6mm)
    if counted { row(gap: 0.2mm, (text(10pt, weight: 600, str(count)), sign)) } else { (sign,) * count }
  })
  squeezed(row(gap: 0.4mm, signs.flatten()), 24mm)
}

#let attack(card, tint) = {
  let (name, per_pip) = card.attack
  let points = text(
    if per_pip { 14pt } else { 17pt },
    weight: 700,
    fill: inks.bad,
    {
      if per_pip { "×" } + str(card.attack.damage)
    },
  )
  let damage = if per_pip { row(gap: 0mm, (icon(own.die, 6mm), points)) } else { points }
  let room = text-width - 5.4mm - measure(cost(card)).width - measure(damage).width
  // A name with little room between the cost and the damage goes under them.
  let beside = name.split(" ").all(word => measure(text(7.5pt, weight: 600, word)).width < room)
  beside = beside and measure(text(7.5pt, weight: 600, name), width: room).height <= 6mm
  let ground = (fill: wash(tint.lighten(45%)), stroke: if saving { 0.4pt + soft-ink })
  block(width: 100%, inset: 1.2mm, radius: 2mm, ..ground, {
    let middle = if beside { align(left, name-box(name, room, 6mm, 9pt)) }
    grid(
      columns: (auto, 1fr, auto),
      column-gutter: 1.5mm,
      align: horizon,
      cost(card), middle, damage,
    )
    if not beside { block(above: 1mm, paragraph(name, size: 0.9em, weight: 600)) }
  })
}

// O14: BS in a circle, top right.
#let bs(points) = pad(1.2mm, solid(
  inks.good,
  shape: disc.with(13mm),
  stroke: 1.2pt + if saving { inks.good } else { white },
  stack(spacing: 0.8mm, squeezed(text(17pt, weight: 600, str(points)), 10mm), text(5.5pt, weight: 600, "BS")),
))

#let face(card) = {
  let look = card.at("carica", default: card.kind)
  let tint = tints.at(card.at("type", default: look))
  let signs = pad(1.2mm, stack(spacing: 0.6mm, ..card.signs.map(sign => disc(
    8mm,
    icon(sign, 7mm),
    fill: white,
  ))))
  let lines = (caption(paragraph(card.caption)),)
  if card.kind == "animatore" {
    // Free text alone need not be a Passiva.
    let heading = if card.rules_text != card.free_text { "Passiva · " } else { "" }
    lines += (
      attack(card, tint),
      paragraph(card.attack_text),
      if card.rules_text != "" {
        show "Passiva ·": set text(weight: 600)
        paragraph(heading + card.rules_text)
      },
    )
  } else {
    lines.push(paragraph(card.rules_text))
  }
  lines.push(paragraph(card.flavour, size: 0.76em, fill: soft-ink))
  let height = if card.kind == "materiale" { 56mm } else if card.kind == "animatore" { 41mm } else { 45mm }
  front(card, hues.at(look), tint, signs, lines, height, badge: if "bs" in card { bs(card.bs) })
}

// One back for all, so that a face-down Gioco gives nothing away.
#let the-back = back(accent, own.back, job.title, trimming: bunting(back-width, 7))
#let reverse(_) = the-back

// Twelve squares to cut from a card, the same from behind.
#let counters(each) = {
  let side(order) = box(width: card-width, height: card-height, grid(
    columns: (card-width / 3,) * 3,
    rows: card-height / 4,
    align: center + horizon,
    stroke: if order == 1 { (thickness: 0.3pt, paint: luma(150), dash: "dotted") },
    ..each.chunks(3).map(three => if order == 1 { three } else { three.rev() }).flatten(),
  ))
  (side(1), side(-1))
}

#let lost(points) = solid(
  if points < 10 { soft-ink } else if points == 10 { rgb("#b35a04") } else if points == 20 { inks.bad } else {
    hues.imprevisto
  },
  shape: disc.with(15mm),
  stack(spacing: 1mm, text(15pt, weight: 600, "−" + str(points)), text(6.5pt, weight: 600, "BS")),
)

#let marker(one) = disc(15mm, fill: wash(tints.boss), stroke: 0.6pt + hues.boss, stack(
  spacing: 0.4mm,
  icon(one, 8mm),
  squeezed(text(6pt, weight: 600, one.name), 10.5mm),
))

#let spaces(numbers, columns, size, start: none) = grid(
  columns: columns,
  gutter: 0.07 * size,
  ..numbers.map(n => {
    let written = text(0.34 * size, weight: 600, str(n))
    if n == start { disc(size, text(fill: white, written), fill: inks.good) } else if n == 0 {
      solid(soft-ink, shape: disc.with(size), written)
    } else {
      let tint = (tints.gioco, tints.boss, tints.luogo, rgb("#cbe3fa"), tints.responsabile, tints.tema).at(
        calc.quo(n, 100),
      )
      disc(size, written, fill: wash(tint), stroke: 0.5pt + soft-ink)
    }
  }),
)

#let track-card(from) = notice(own.words.track, align(center, spaces(
  range(from, from + 300, step: 10),
  5,
  9.7mm,
  start: own.start,
)))
#let small-tracks() = (
  notice("Stallo", align(center, stack(spacing: 3mm, own.words.stallo, spaces(
    range(own.stallo + 1),
    4,
    12mm,
  )))),
  notice(own.words.track + " +", align(center, spaces(range(10), 3, 15mm))),
)

#let pieces() = {
  own.counters.map(values => counters(
    values.map(points => (lost(points),) * calc.quo(12, values.len())).flatten(),
  ))
  (counters(own.markers.map(marker)),)
  // A print service gets the tracks as cards.
  if job.layout.bleed {
    ((track-card(0), track-card(300)),) * 2 + (small-tracks(),) * if own.in_tens { 1 } else { 2 }
  }
}

#let track(hue) = block(width: 100%, radius: 4mm, stroke: 1.5pt + hue, clip: true, fill: wash(inks.paper), {
  set block(spacing: 0mm)
  solid(hue, shape: block, width: 100%, inset: (x: 5mm, y: 3mm), text(
    15pt,
    weight: 600,
    own.words.track + h(1fr) + job.title,
  ))
  pad(4mm, align(center, stack(
    spacing: 2mm,
    spaces(range(0, 500, step: 10), 10, if own.in_tens { 16mm } else { 14.4mm }, start: own.start),
    ..if not own.in_tens { (row(gap: 3mm, (text(14pt, weight: 600, "+"), spaces(range(10), 10, 10mm))),) },
  )))
})

#let boards = {
  set block(spacing: 0mm)
  track(accent)
  v(1fr)
  align(center, stack(spacing: 2mm, text(weight: 600, own.words.stallo), spaces(
    range(own.stallo + 1),
    own.stallo + 1,
    13mm,
  )))
  v(1fr)
  track(hues.manovalanza)
}

// O5: one side of the table.
#let field = {
  let hues = hues + (pile: rgb("#54466b"), magazzino: rgb("#7a5136"))
  let tints = tints + (pile: rgb("#d9d2e6"), magazzino: rgb("#ecd9c3"))
  let slot(name, look, width: 17mm) = box(
    width: width,
    height: 17mm,
    radius: 1.5mm,
    fill: wash(tints.at(look)),
    stroke: 0.7pt + hues.at(look),
    place(center + horizon, text(7.5pt, weight: 500, name)),
  )
  stack(
    spacing: 1.5mm,
    row((slot("Animatore", "manovalanza"),) * 4 + (slot([Luogo \ #own.words.indoor], "luogo"),)),
    row(
      (slot("Gioco", "gioco"),) * 3 + (slot("Scarti", "pile"), slot([Luogo \ #own.words.outdoor], "luogo")),
    ),
    row((slot("Magazzino", "magazzino", width: 71mm), slot(own.words.deck, "pile"))),
    block(width: 89mm, align(center, text(8pt, fill: soft-ink, own.words.field))),
  )
}

#let cover-trimming(width) = bunting(width, 19)
#let legend = none
