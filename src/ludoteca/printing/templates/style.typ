// The manuscript, the colours and the small pieces that all templates share.

#let job = json("manuscript.json")
#let words = job.words
#let saving = job.layout.ink_saving

#let colours(group) = job.colours.at(group).pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
#let (inks, hues, tints) = ("inks", "hues", "tints").map(colours)
#let (ink, soft-ink, accent) = (inks.ink, inks.soft-ink, inks.accent)

#let card-width = 63mm
#let card-height = 88mm
#let bleed = if job.layout.bleed { 3mm } else { 0mm }

// A ground that the ink-saving mode leaves white.
#let wash(paint) = if saving { white } else { paint }

// White on a colour, or when saving ink that colour on white.
#let solid(colour, body, shape: box, ..options) = shape(
  fill: wash(colour),
  ..if saving { (stroke: 0.6pt + colour) },
  ..options,
  text(fill: if saving { colour } else { white }, body),
)

#let picture(of, ..options) = image(job.files.at(of.picture), ..(fit: "contain") + options.named())
#let is-photo(of) = of.picture.ends-with(".jpg")
#let icon(of, size) = if is-photo(of) {
  box(radius: 50%, clip: true, picture(of, width: size, height: size, fit: "cover"))
} else {
  picture(of, width: size, height: size)
}

#let disc(size, body, ..options) = box(
  width: size,
  height: size,
  radius: 50%,
  ..options,
  place(center + horizon, body),
)

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)
#let row(items, gap: 1mm) = grid(columns: items.len(), column-gutter: gap, align: horizon, ..items)

// Shrinks what would be too wide or too tall.
#let squeezed(body, width, height: 1000mm) = context {
  let size = measure(body)
  let factor = calc.min(1, width / calc.max(size.width, 1pt), height / calc.max(size.height, 1pt))
  if factor == 1 { body } else { scale(factor * 100%, reflow: true, box(width: size.width, body)) }
}

// Words from a sheet. One that is wider than its line may break anywhere.
#let typed(string) = layout(line => {
  let pieces = string.split(" ").map(word => {
    if word.len() > 8 and measure(word).width > line.width { word.clusters().map(box).join() } else { word }
  })
  pieces.join(" ")
})

// In the largest letters, up to `size`, that let the body fit.
#let fitted(body, width, height, size) = context {
  let size = size
  while size > 2pt and measure(text(size, body), width: width).height > height { size *= 0.94 }
  block(width: width, text(size, body))
}

#let bunting(width, flags) = {
  let step = width / flags
  let sag(x) = 0.45 * step * calc.sin(x / width * 180deg)
  let paints = ("#ef5b4c", "#ffd23f", "#3fb27f", "#ffffff", "#3d8fe0").map(rgb)
  for flag in range(flags) {
    let (from, to) = ((flag + 0.08) * step, (flag + 0.92) * step)
    let tip = ((from + to) / 2, sag((from + to) / 2) + 0.9 * step)
    place(top + left, polygon(fill: paints.at(calc.rem(flag, 5)), (from, sag(from)), (to, sag(to)), tip))
  }
}
