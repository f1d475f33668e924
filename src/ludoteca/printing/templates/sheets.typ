// Putting cards on pages. A card is a pair: its front and its back.

#import "style.typ": *

#let paper = (a4: (width: 210mm, height: 297mm), letter: (width: 8.5in, height: 11in)).at(job.layout.paper)

// The nine lie in the very middle, so that the page is its own mirror image. They touch, since three
// cards leave only 15 mm of a Letter page's height.
#let margin-x = (paper.width - 3 * card-width) / 2
#let margin-y = (paper.height - 3 * card-height) / 2

#let crop-marks = {
  let (gap, length, stroke) = (0.6mm, 5mm, 0.4pt + black)
  for cut in range(4) {
    for y in (margin-y - gap - length, paper.height - margin-y + gap) {
      at(margin-x + cut * card-width, y, line(angle: 90deg, length: length, stroke: stroke))
    }
    for x in (margin-x - gap - length, paper.width - margin-x + gap) {
      at(x, margin-y + cut * card-height, line(length: length, stroke: stroke))
    }
  }
}

// Shows the cut between two frames of one colour, and where a printer leaves the marks out.
#let cut-line = rect(width: card-width, height: card-height, stroke: 0.25pt + luma(200))

#let sheet(sides, behind: false) = page(..paper, margin: 0mm, {
  let spots = range(sides.len()).map(n => {
    let column = if behind { 2 - calc.rem(n, 3) } else { calc.rem(n, 3) }
    (margin-x + column * card-width, margin-y + calc.quo(n, 3) * card-height)
  })
  for (spot, side) in spots.zip(sides) { at(..spot, side) }
  if not behind {
    for spot in spots { at(..spot, cut-line) }
    // Between two marks, and clear of the edge that printers cannot reach.
    at(margin-x + 2mm, margin-y - 3mm, squeezed(text(6pt, fill: soft-ink, words.scale), card-width - 4mm))
  }
  crop-marks
})

#let card-page = page.with(width: card-width, height: card-height, bleed: bleed, margin: 0mm)

#let lay-out(cards, backs) = if job.layout.bleed {
  for (front, back) in cards {
    card-page(at(0mm, 0mm, front))
    if backs { card-page(at(0mm, 0mm, back)) }
  }
} else {
  for nine in cards.chunks(9) {
    sheet(nine.map(array.first))
    if backs { sheet(nine.map(array.last), behind: true) }
  }
}
