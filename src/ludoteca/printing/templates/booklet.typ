// The rules and the classroom's questions: on full pages, or on cards for a print service.

#import "card.typ": dots, framed
#import "passages.typ": *
#import "sheets.typ": paper
#import "game.typ"

#let small = job.layout.bleed
#let margin = 15mm
#let gutter = 8mm
#let column = if small { (width: card-width - 11mm, height: card-height - 13.5mm) } else {
  (width: (paper.width - 2 * margin - gutter) / 2, height: paper.height - 2 * margin)
}

#let headings(body) = {
  show heading: set text(fill: accent, weight: 600, size: if small { 10.5pt } else { 15pt })
  show heading: set block(above: 1.25em, below: 0.6em)
  body
}

#let shrunk(card, share) = scale(share, reflow: true, box(
  radius: 3mm,
  clip: true,
  fill: white,
  stroke: 0.5pt + luma(170),
  card,
))

// One card of each kind, as far as there are any.
#let samples = job.by_kind.keys().map(kind => job.faces.values().find(card => card.kind == kind))

#let illustration(section) = if section.id == "cards" {
  let shown = samples.slice(0, calc.min(3, samples.len()))
  block(above: 1em, width: 100%, align(center, row(gap: 2mm, shown.map(card => shrunk(
    game.face(card),
    43%,
  )))))
} else if section.id == "set-up" and game.field != none {
  block(above: 1em, breakable: false, squeezed(game.field, column.width))
}

#let rules(sections) = for section in sections {
  heading(section.title)
  if section.ours { block(sticky: true, below: 0.8em, text(0.85em, fill: soft-ink, words.ours)) }
  passages(section)
  if not small or section.id != "cards" { illustration(section) }
}

// Two even columns on one page, in letters as large as the language and the paper allow.
#let length-of(body, size) = measure(text(size, body), width: column.width).height
// A column ends between two passages, so some of it stays empty.
#let slack = 22mm
#let fits(body, size) = length-of(body, size) / 2 + slack <= column.height

#let one-page(body) = page({
  let size = 11.5pt
  while not fits(body, size) { size -= 0.5pt }
  block(height: length-of(body, size) / 2 + slack, columns(2, gutter: gutter, text(size, body)))
})

#let rule-pages() = {
  let parts = (false, true).map(ours => headings(rules(job.sections.filter(one => one.ours == ours))))
  if fits(parts.join(), 8.5pt) { one-page(parts.join()) } else { parts.map(one-page).join() }
}

#let deck-list(deck) = {
  block(sticky: true, below: 0.7em, text(1.15em, weight: 600, fill: accent, typed(deck.name, 9)))
  let line((id, count)) = {
    let card = job.faces.at(id)
    (text(weight: 600, str(count)), if not small { icon(card, 1.8em) }, typed(card.name, 9))
  }
  grid(
    columns: (auto, auto, 1fr),
    column-gutter: 0.4em,
    row-gutter: if small { 0.5em } else { 0.25em },
    align: (right + horizon, horizon, left + horizon),
    ..deck.cards.map(line).flatten(),
  )
}

#let sentences(all) = {
  set par(spacing: 1.2em)
  for sentence in all { par(sentence) }
}

#let banner-size = (width: paper.width - 2 * margin, height: paper.height - 142mm)
#let banner() = solid(accent, shape: block, ..banner-size, radius: 6mm, clip: true, {
  dots(accent, banner-size.width, banner-size.height)
  if not saving { game.cover-trimming(banner-size.width) }
  place(top + center, dy: banner-size.height / 2 - 53mm, stack(
    spacing: 5mm,
    squeezed(text(52pt, weight: 600, job.title), banner-size.width - 20mm),
    squeezed(text(14pt, weight: 500, job.tagline), banner-size.width - 20mm),
  ))
  let hand = samples.slice(0, calc.min(5, samples.len()))
  let spread = if hand.len() > 3 { 27mm } else { 50mm }
  // From the outside in, so that the first kind lies on top in the middle.
  for (n, card) in hand.enumerate().rev() {
    let step = calc.ceil(n / 2) * if calc.odd(n) { -1 } else { 1 }
    let turned = rotate(step * 8deg, shrunk(game.face(card), 80%))
    place(top + center, dx: step * spread, dy: banner-size.height / 2 - 23mm + step * step * 2mm, turned)
  }
  let facts = (job.name, ..words.facts).join(" · ")
  place(bottom + center, dy: -5mm, name-box(facts, banner-size.width - 20mm, 6mm, 13pt))
})

#let cover() = page(footer: none, {
  banner()
  v(2mm)
  grid(
    columns: (2fr, 3.4fr),
    column-gutter: 6mm,
    {
      heading(words.contents)
      plain(job.by_kind.pairs().map(((kind, count)) => [#game.kinds.at(kind): *#count*]), gap: 0.5em)
    },
    {
      heading(words.making)
      plain(words.making_steps + words.at_the_table, numbered: true, gap: 0.45em)
    },
  )
  place(bottom, text(8pt, fill: soft-ink, {
    text(weight: 600, words.credits)
    parbreak()
    (words.whose.join(" "), ..words.licences).join(linebreak())
  }))
})

#let questions(ruled) = {
  let first = 1
  for section in job.questions {
    heading(level: 2, section.title)
    for one in section.passages {
      passage(one, number(first), gap: 0.7em)
      if ruled {
        v(1fr)
        line(length: 100%, stroke: 0.4pt + luma(180))
      }
      first += 1
    }
  }
}

// The page after a booklet is a sheet of its own, to cut or to hand out.
#let new-sheet = if job.layout.backs { pagebreak(weak: true, to: "odd") }

#let on-pages() = headings({
  set page(..paper, margin: margin, footer: text(
    7.5pt,
    fill: soft-ink,
    job.title + h(1fr) + words.small_print,
  ))
  set text(10.5pt)
  cover()
  rule-pages()
  if job.decks != () {
    heading(words.deck_lists)
    v(2mm)
    let across = if job.decks.len() > 2 { 4 } else { 2 }
    set text(if across == 4 { 9.5pt } else { 11pt })
    grid(columns: (1fr,) * across, gutter: 5mm, ..job.decks.map(deck-list))
  }
  new-sheet
  if game.boards != none { page(margin: (x: margin, top: 11mm, bottom: 13mm), game.boards) }
  if job.questions != () {
    solid(accent, shape: block, width: 100%, radius: 4mm, inset: 6mm, stack(
      spacing: 4mm,
      text(24pt, weight: 600, words.questions),
      words.take_care,
    ))
    set text(11.5pt)
    questions(true)
  }
})

#let on-cards() = headings({
  set text(7.5pt)
  let footer = context align(center, text(5pt, fill: soft-ink, [#job.title · #counter(page).display()]))
  set page(
    width: card-width,
    height: card-height,
    bleed: bleed,
    margin: (rest: 5.5mm, bottom: 8mm),
    background: framed(accent, none),
    footer: footer,
    footer-descent: 1.5mm,
  )
  counter(page).update(1)
  rules(job.sections)
  plain(words.at_the_table, gap: 0.7em)
  for deck in job.decks {
    pagebreak(weak: true)
    fitted(deck-list(deck), column.width, column.height - 1mm, 7.5pt)
  }
  if job.questions != () {
    pagebreak(weak: true)
    heading(words.questions)
    words.take_care
    questions(false)
  }
  [#metadata(none) <last-rule>]
  // Every card has two sides.
  context if job.layout.backs and calc.odd(locate(<last-rule>).page()) {
    page(footer: none, align(center + horizon, text(14pt, weight: 600, fill: accent, job.title)))
  }
})
