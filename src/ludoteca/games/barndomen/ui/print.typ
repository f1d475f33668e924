// The cards of Spelet om barndomen.

#import "card.typ": *

#let (categories, types, backs, kinds, words: own-words) = job.particulars
#let most-symbols = 10

// Each category has a shape, so that colour is never the only sign.
#let mark(category, size) = box(width: size, height: size, {
  let fill = rgb(categories.at(category).colour)
  let point(x, y) = (x * size, y * size)
  place(top + left, if category == "halsa" {
    curve(
      fill: fill,
      curve.move(point(0.5, 0.96)),
      curve.cubic(point(0.2, 0.72), point(0, 0.55), point(0, 0.33)),
      curve.cubic(point(0, 0.02), point(0.38, -0.04), point(0.5, 0.23)),
      curve.cubic(point(0.62, -0.04), point(1, 0.02), point(1, 0.33)),
      curve.cubic(point(1, 0.55), point(0.8, 0.72), point(0.5, 0.96)),
    )
  } else if category == "trygghet" {
    polygon(fill: fill, point(0.5, 0.03), point(1, 0.94), point(0, 0.94))
  } else {
    polygon(fill: fill, point(0.08, 0.08), point(0.92, 0.08), point(0.92, 0.92), point(0.08, 0.92))
  })
})

#let amounts(by-category, size, sign: "") = row(gap: 0.7 * size, by-category
  .pairs()
  .map(((category, amount)) => row(gap: 0.15 * size, (
    mark(category, size),
    text(1.25 * size, weight: 600, sign + str(amount)),
  ))))

#let tab(body) = block(fill: white, inset: 1.4mm, radius: (bottom-right: 3mm), body)
#let need(type, size) = disc(
  size,
  icon(types.at(type), 0.92 * size),
  fill: wash(tints.at(type)),
  stroke: if saving { 0.4pt + soft-ink },
)

#let needs(child) = {
  let needed = child.printed_needs.pairs().filter(((_, count)) => count > 0)
  if child.printed_needs.values().sum() > most-symbols {
    row(gap: 3mm, needed.map(((type, count)) => row((need(type, 8mm), text(13pt, weight: 600, str(count))))))
  } else if needed != () {
    let signs = needed.map(((type, count)) => (type,) * count).flatten()
    let size = if signs.len() > 5 { 7.5mm } else { 9.5mm }
    stack(spacing: 0.6mm, ..signs.chunks(5).map(five => row(gap: 0.6mm, five.map(type => need(type, size)))))
  }
}

#let face(card) = {
  let look = card.at("category", default: card.at("type", default: "child"))
  let (signs, lines) = if card.kind == "resource" {
    (
      tab(stack(spacing: 1mm, ..(mark(look, 7mm),) * card.value)),
      (text(1.2em, weight: 600, fill: hues.at(look), categories.at(look).name + " " + str(card.value)),),
    )
  } else if card.kind == "threat" {
    (
      tab(stack(spacing: 0.6mm, icon(types.at(look), 10mm), text(7pt, weight: 600, types.at(look).name))),
      (if card.needs.len() > 0 { squeezed(amounts(card.needs, 6mm), text-width) },),
    )
  } else {
    (none, (needs(card), row(gap: 1.5mm, (caption(own-words.once_safe), amounts(card.bonus, 3mm)))))
  }
  let said = (paragraph(card.free_text, weight: 600), paragraph(card.text, size: 0.92em))
  front(card, hues.at(look), tints.at(look), signs, lines + said, 47mm)
}

#let safe-child(child) = back-panel(inks.good, fill: inks.paper, {
  let category = child.bonus.keys().first()
  set align(center)
  stack(
    art(child, rgb("#c9efc9"), back-width, 37mm),
    solid(inks.good, shape: block, width: 100%, inset: (y: 2mm), text(15pt, weight: 600, own-words.safe)),
    block(height: 11mm, align(horizon, name-box(child.name, 50mm, 8mm, 12pt))),
    amounts(child.bonus, 9mm, sign: "+"),
    2.5mm,
    text(
      11pt,
      weight: 600,
      fill: hues.at(category),
      categories.at(category).name + " " + str(child.bonus.at(category)),
    ),
    2mm,
    text(8pt, fill: soft-ink, own-words.bonus),
  )
})

// A resource's back tells nothing, or the others could read a hand.
#let reverse(card) = if card.kind == "child" { safe-child(card) } else {
  let kind = backs.at(card.kind)
  back(rgb(kind.colour), kind, kind.name, subtitle: job.title)
}

// Under the reminders on the reference card.
#let legend = grid(
  columns: (1fr,) * 3,
  align: center,
  row-gutter: (1.2mm, 3mm, 0.8mm),
  ..categories.keys().map(category => mark(category, 6mm)),
  ..categories.values().map(category => text(7.5pt, category.name)),
  ..types.keys().map(type => need(type, 8mm)),
  ..types.values().map(type => text(7.5pt, type.name)),
)

#let cover-trimming(width) = none
#let pieces() = ()
#let boards = none
#let field = none
