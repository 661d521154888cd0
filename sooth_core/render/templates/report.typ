// The layout of the PDF report. pdf.py supplies the data.
#let report = json(bytes(sys.inputs.report))
#let quiet = rgb("#596273")
#let tones = (PASS: rgb("#14692f"), FAIL: rgb("#b3202c"), REVIEW: rgb("#7d5200"), UNCHECKABLE: quiet)
#let washes = (PASS: rgb("#e2f5e7"), FAIL: rgb("#fde6e7"), REVIEW: rgb("#fff1c9"), UNCHECKABLE: rgb("#f0f1f4"))
// The first of each list comes with Typst. Any installed font serves for letters that these lack.
#let others = ("Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei")
#let fixed = ("DejaVu Sans Mono", ..others)

#set document(title: "Sooth: " + report.title)
#set page(paper: "a4", margin: 2cm, numbering: "1 / 1")
#set text(font: ("Libertinus Serif", ..others), size: 11pt, ligatures: false, hyphenate: false, overhang: false)
#set par(spacing: .8em)
#show heading.where(level: 2): set text(size: 12pt, fill: quiet)
#show heading.where(level: 2): set block(above: 1.6em, below: .9em)

#context {
  // A letter that no font has would be an empty box. It is known by having that box's exact size.
  let size(letter) = measure(text(top-edge: "bounds", bottom-edge: "bounds", letter))
  let empty = size("\u{10FFFD}")
  let missing = sys.inputs.letters.codepoints().filter(letter => size(letter) == empty)
  let unknown = if missing.len() > 0 { regex("[" + missing.join() + "]") }

  let shown(words) = {
    if unknown != none {
      words = words.replace(unknown, found => "[U+" + upper(str(found.text.to-unicode(), base: 16)) + "]")
    }
    // A long unbroken run, such as an address, may break anywhere, so that it stays on the page.
    let at = 0
    for run in words.matches(regex("[^\\s\\p{Han}\\p{Hiragana}\\p{Katakana}\\p{Thai}]{40,}")) {
      text(words.slice(at, run.start))
      run.text.clusters().chunks(8).map(part => text(part.join())).join(box())
      at = run.end
    }
    text(words.slice(at))
  }
  let marked(pieces, tone) = for (words, on) in pieces {
    if on { underline(offset: 2pt, text(fill: tone, weight: "bold", shown(words))) } else { shown(words) }
  }
  let note(words) = par(text(size: 9pt, fill: quiet, shown(words)))

  text(size: 9pt, fill: quiet, tracking: .5pt)[SOOTH REPORT]
  heading(text(size: 22pt, fill: tones.at(report.tone), report.title))
  par(shown(report.headline))
  note(report.settings)
  for message in report.skipped { note(message) }
  if unknown != none {
    note("No installed font has some of these letters, so each is given as its Unicode number. "
      + "Install a font that has them, such as Noto, and write the report again.")
  }

  if report.question != "" {
    heading(level: 2)[Question]
    par(shown(report.question))
  }

  heading(level: 2)[Answer]
  {
    set text(font: fixed, size: 9pt) if report.structured
    par(leading: .8em, for piece in report.answer {
      if type(piece) == str { shown(piece) } else {
        let claim = report.claims.at(piece - 1)
        let tone = tones.at(claim.tone)
        highlight(fill: washes.at(claim.tone), marked(claim.pieces, tone))
        text(size: 7pt, fill: tone, weight: "bold", baseline: -3pt, "\u{a0}" + str(piece) + "\u{a0}" + claim.label)
      }
    })
  }

  if report.claims.len() > 0 { heading(level: 2)[Claims] }
  for (index, claim) in report.claims.enumerate() {
    let tone = tones.at(claim.tone)
    let body = {
      block(sticky: true)[#text(fill: tone, weight: "bold")[#(index + 1). #claim.label] #h(.4em) #shown(claim.why)]
      par(marked(claim.pieces, tone))
      for evidence in claim.evidence {
        block(width: 100%, fill: rgb("#f1f5fc"), inset: 7pt, {
          note(evidence.place)
          par(marked(evidence.pieces, tones.PASS))
        })
      }
      if claim.findings.len() > 0 { list(..claim.findings.map(shown)) }
      note(claim.notes)
    }
    // A short claim stays on one page. A long one must be free to break.
    let long = measure(body, width: 16cm).height > 8cm
    block(width: 100%, breakable: long, stroke: (left: 2pt + tone), inset: (left: 10pt, y: 3pt), below: 1.3em, body)
  }
}
