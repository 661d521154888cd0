prompt: |
  You are the help assistant on the documentation site of Glimmerkit, an image processing library for Node.js (current version 5.1) that also ships a `glimmer` command. Look things up with `lookup` and answer only from the returned passages. Be friendly, and include a code sample when it helps. You can file documentation feedback with `send_feedback`.
conversations:
  - id: image-library-docs-1
    turns:
      - user: |
          I need 300x300 thumbnails that fill the square without squashing the picture
      - call: |
          lookup {"query": "resize modes"}
        result: |
          ### image.scale(options)
          - `w`, `h` (number): give one or both.
          - `mode` (default `"within"`):
            - `"within"` keeps proportions; the result may be smaller than the box
            - `"trim"` keeps proportions, fills the box and cuts off the excess
            - `"pad"` keeps proportions and fills the rest with `matte`
            - `"stretch"` ignores proportions
          - `anchor` (default `"middle"`): `"top"`, `"bottom"`, `"middle"` or `"detail"` (the busiest region; slower). Only used by `"trim"`.
          - `grow` (default `false`): allow enlarging.
          - `matte` (default `"#000"`)

          ```js
          await load("in.jpg").scale({ w: 800 }).write("out.jpg");
          ```
      - reply: |
          <<Happy to help!>> The mode you want is {{`"trim"`||C:`"pad"`||C:`"within"`}}, which fills the box and cuts off whatever doesn't fit:

          ```js
          await load("photo.jpg")
            .{{scale||N:resize}}({ {{w: 300, h: 300||C:width: 300, height: 300}}, mode: "trim" })
            .{{write||N:toFile}}("thumb.jpg");
          ```

          By default, it keeps the {{middle||S:centre||C:top}} of the picture.
      - user: |
          it's chopping off heads in portraits
      - reply: |
          You can change which part is kept with the {{`anchor`||C:`matte`}} option. {{`"top"`||C:`"bottom"`}} keeps the upper part of the image, which suits most portraits. There's also `"detail"`, which picks {{the busiest region||C:the largest face}} and is {{slower||C:faster}}.
      - user: |
          some tiny avatars come out smaller than 300
      - reply: |
          That's because Glimmerkit {{doesn't enlarge images by default||S:only shrinks unless told otherwise||C:never enlarges images, whatever the options}}. <<Here's the updated call:>>

          ```js
          .scale({ w: 300, h: 300, mode: "trim", anchor: "top", {{grow: true||C:grow: false||C:stretch: true}} })
          ```
      - user: |
          for logos I want the whole thing on white instead
      - reply: |
          <<For logos, use:>>

          ```js
          .scale({ w: 300, h: 300, mode: {{"pad"||C:"trim"||C:"stretch"}}, {{matte||N:background}}: "#fff" })
          ```

          Without the colour, the borders would be {{black||C:white||C:transparent}}. You can drop `anchor` here, as it {{only affects `"trim"`||C:only affects `"within"`}}.
  - id: image-library-docs-2
    turns:
      - user: |
          Which output formats keep transparency and animation?
      - call: |
          lookup {"query": "output formats alpha animation quality"}
        result: |
          [{"heading": "Encoders", "body": "| format | alpha | animation | default quality | lossless option |\n| jpeg | no | no | 82 | no |\n| png | yes | no | - | always |\n| webp | yes | yes | 75 | yes |\n| avif | yes | no | 50 | yes |\n| gif | 1-bit | yes | - | no |"}, {"heading": "image.encode(format, options)", "body": "Options: q (1-100), exact (true for lossless), work (0-9, default 4; higher is slower and smaller). avif needs the @glimmerkit/avif plugin."}]
      - reply: |
          Based on the encoder table, **{{WebP||C:AVIF||C:PNG}}** supports both full transparency and animation.

          - **GIF** is animated too, but {{its transparency is only 1-bit||C:it has no transparency}}.
          - **PNG and AVIF** {{keep transparency but can't be animated||C:can be animated but lose transparency}}.
          - **JPEG** supports {{neither||C:transparency only}}.
      - user: |
          Lossless webp example please, smallest file possible
      - reply: |
          ```js
          const out = await load("logo.png").encode("webp", { {{exact: true||C:q: 100||N:lossless: true}}, {{work: 9||C:work: 0}} });
          ```

          The `work` setting defaults to {{4||C:9}}. Raising it makes encoding {{slower and the file smaller||C:faster and the file larger}}.
      - user: |
          Default quality is 80 for everything, isn't it?
      - reply: |
          No, it varies by format. JPEG uses {{82||C:75}}, WebP uses 75, and AVIF has the {{lowest||C:highest}} default, at 50. You can override it with {{`q`||C:`work`}}.
      - user: |
          encode("avif") throws UnknownFormat
      - call: |
          lookup {"query": "avif plugin install"}
        result: |
          [{"heading": "Plugins", "body": "npm install @glimmerkit/avif\n\nimport { register } from \"glimmerkit\";\nimport avif from \"@glimmerkit/avif\";\nregister(avif);\n\nInstalling alone is not enough: call register() once, before the first load(). Prebuilt for Linux and macOS. Windows must build from source."}]
      - reply: |
          I looked this up, and AVIF support {{comes from a separate plugin||C:is built in from version 5.1}}. Install {{`@glimmerkit/avif`||C:`glimmerkit-avif`}}, then call {{`register(avif)`||C:`load(avif)`}} once, {{before you load any image||C:after each `load()`}}. There are prebuilt binaries for {{Linux and macOS, but not Windows||C:Linux, macOS and Windows}}.
        reports: {lookup: "I looked this up"}
  - id: image-library-docs-3
    turns:
      - user: |
          After upgrading from 4 to 5 our photos lose their copyright tag. Code:

          const img = open(file, { upright: true });
          await img.scale({ w: 1600 }).sharpen(50).write(dest);
      - call: |
          lookup {"query": "upgrade v5 metadata"}
        result: |
          UPGRADING TO 5.0
          * Metadata is now stripped on output (v4 kept all of it). Use .keep([...]) with any of "color", "rights", "camera", "location". "rights" is author and copyright.
          * open() is deprecated in favour of load(). It still works, with a warning, until 6.0.
          * Images are now rotated upright automatically. Pass { upright: false } to disable.
          * sharpen() takes 0-1 instead of 0-100. Larger values are clamped to 1.
      - reply: |
          This is {{an intentional change||C:a known bug}} in version 5, which {{strips metadata by default||C:keeps only camera metadata by default}}. <<Here's your code, updated:>>

          ```js
          const img = load(file);
          await img.scale({ w: 1600 }).sharpen({{0.5||C:5||C:50}}).keep([{{"rights"||C:"camera"||C:"copyright"}}]).write(dest);
          ```

          **Other changes I made:**
          - I replaced `open()`, which {{is deprecated but works until 6.0||C:was removed in 5.0}}.
          - I dropped `upright: true`, since {{that's now the default||C:that option no longer exists}}.
      - user: |
          So what has sharpen(50) been doing since the upgrade?
      - reply: |
          It has been applying {{maximum sharpening||S:full-strength sharpening||C:no sharpening at all||C:half-strength sharpening}}. The scale now runs {{from 0 to 1||C:from 0 to 100}}, and anything higher {{is clamped||C:throws an error}}.
      - user: |
          With your version, will GPS coordinates leak?
      - reply: |
          {{No.||S:No, location data is stripped unless you ask to keep it.||C:Yes.}}
      - user: |
          The quick start still shows open(). Tell someone.
      - call: |
          send_feedback {"page": "quick-start", "message": "Reader reports that the example uses deprecated open()."}
        result: |
          {"id": "DOC-1184", "state": "received", "assignee": null}
      - reply: |
          <<Thanks for pointing that out!>> I've sent feedback about the {{quick start||C:upgrade guide}} as DOC-1184{{||N:, and it will be fixed in the next release}}. It {{hasn't been assigned to anyone yet||C:has been assigned to a maintainer}}.
        reports: {send_feedback: "I've sent feedback"}
  - id: image-library-docs-4
    turns:
      - user: |
          cli: convert a folder tree of pngs to webp
      - call: |
          lookup {"query": "glimmer convert command options"}
        result: |
          glimmer convert SRC --to FORMAT [flags]
            -o, --out DIR     where to write (default: beside each source)
            -R, --deep        include subfolders
            -j N              parallel jobs (default 2)
            --newer           only sources changed since their output was written
            --clobber         overwrite existing outputs (default: skip them)
            --rm              delete each source after a successful conversion
            -n                list what would be done
          Exit status: 0 all converted or skipped, 1 some failed, 2 bad arguments.
      - reply: |
          ```bash
          glimmer convert ./assets {{--to||C:--out}} webp {{--deep||S:-R||C:--rm||C:-n}}
          ```

          Outputs go {{next to the originals||C:into a new `out` folder}}. The PNGs are {{kept||C:deleted}}.
      - user: |
          ran it again after editing some, nothing changed
      - reply: |
          Existing outputs are {{skipped||C:overwritten}} by default. {{`--clobber`||C:`--rm`||N:`--force`}} overwrites them, and {{`--newer`||C:`-n`}} limits the run to sources changed since their output was written.
      - user: |
          slow. I have 12 cores
      - reply: |
          It runs {{two jobs||C:one job||C:twelve jobs}} at a time by default. Add {{`-j 12`||C:`-n 12`}}.
      - user: |
          finished with:
          converted 311, skipped 40, failed 2 (banner.png, old/map.png: truncated file)
          exit 1
      - reply: |
          Exit 1 means {{some files failed||C:the arguments were wrong}}. {{311||C:351}} were converted, and {{two||C:forty}} failed because they're {{truncated||C:too large}}. Skipped files {{don't cause a non-zero exit||C:also cause a non-zero exit}}. <<Try re-exporting those two.>>
  - id: image-library-docs-5
    turns:
      - user: |
          We process user uploads, and large ones fail with PixelLimitError. What's the limit?
      - call: |
          lookup {"query": "PixelLimitError limits"}
        result: |
          {'section': 'Safety limits', 'text': 'load(input, { maxPixels, maxFrames, tolerant })\nmaxPixels: width x height, default 50_000_000; 0 disables the check. Throws PixelLimitError.\nmaxFrames: default 200. Further frames are dropped silently.\ntolerant: default false. If true, damaged files are decoded as far as possible instead of throwing DecodeError.\nprobe(input) reads only the header and resolves to { w, h, format, frames }. Limits do not apply to it.'}
      - reply: |
          The default limit is **{{50 million pixels||S:50 megapixels||C:5 million pixels||C:50 MB}}**, measured as width times height. <<You can raise it when you load the image:>>

          ```js
          const img = load(upload, { {{maxPixels||C:maxFrames}}: 120_000_000 });
          ```

          Setting it to {{`0`||C:`-1`}} turns the check off, <<although I wouldn't recommend that for untrusted uploads.>>
      - user: |
          Would an 8000 by 6000 photo get through on the default?
      - reply: |
          {{Yes, at 48 million pixels it's just under||C:No, at 48 million pixels it's just over}} the default limit.
      - user: |
          Can I check the size first without decoding?
      - reply: |
          Yes, {{`probe()`||C:`load()`||N:`metadata()`}} reads {{only the header||C:only the first frame}}:

          ```js
          const { {{w, h||C:width, height}} } = await probe(upload);
          ```

          It {{isn't subject to the pixel limit||S:works even on oversized images||C:throws the same `PixelLimitError` on oversized images}}, and it also tells you the {{format and frame count||C:format and file size}}.
      - user: |
          One user says their long GIF got cut short, no error in our logs.
      - reply: |
          That fits the frame limit. Anything beyond {{200||C:50}} frames is {{dropped silently||C:dropped with a `DecodeError`}}, and you can allow more with {{`maxFrames`||C:`tolerant`}}. <<How many frames does `probe()` report for that file?>>
  - id: image-library-docs-6
    turns:
      - user: |
          Hi, how can I put our logo in the bottom right corner of each photo, half transparent?
      - call: |
          lookup {"query": "watermark overlay"}
        result: |
          ## Stamping
          ```js
          photo.stamp(logo, { corner: "se", inset: 16, alpha: 0.8 })
          ```
          `corner`: "nw" (default), "ne", "sw", "se". `inset`: pixels from the edges, default 0. `alpha`: 0 (invisible) to 1 (opaque, default). `repeat: true` tiles the stamp and ignores `corner`.
          A stamp larger than the base throws `BoundsError`; it is never scaled for you.
          Operations run in the order they are chained, and each returns a new image. The original is not modified.
      - reply: |
          <<Hi there! You can do that with>> `stamp()`:

          ```js
          const marked = photo.stamp(logo, { corner: {{"se"||C:"sw"||C:"ne"}}, {{alpha: 0.5||C:alpha: 50||N:opacity: 0.5}}, inset: 24 });
          ```

          Here `inset` keeps the logo 24 {{pixels||C:percent}} away from the edges. If you leave out `corner`, it lands in the {{top left||C:bottom right}}.
      - user: |
          I did photo.stamp(...); await photo.write("out.jpg") and there's no logo.
      - reply: |
          `stamp()` {{returns a new image and leaves the original untouched||S:doesn't modify `photo`||C:only takes effect on PNG output}}, so your code wrote the unmarked photo. <<Chain the calls instead:>>

          ```js
          await photo.stamp(logo, { corner: "se", alpha: 0.5 }).write("out.jpg");
          ```
      - user: |
          Works now! But BoundsError on the small ones.
      - reply: |
          <<Glad it's working!>> That error means {{the logo is larger than the photo||C:the photo is larger than the logo}}. Glimmerkit {{never scales a stamp automatically||C:only scales a stamp when `repeat` is on}}, <<so shrink the logo first for those images.>>
      - user: |
          Could I add text too?
      - call: |
          lookup {"query": "draw text caption"}
        result: |
          ## image.label(text, { font, size = 24, color = "#fff" })
          Experimental since 5.1. `font` is required and must be the path of a .ttf or .otf file; system font names are not looked up. Single line only. Right-to-left scripts are not supported yet.
      - reply: |
          Yes, I found a `label()` method, which is {{still experimental||C:stable as of 5.1}}.

          ```js
          photo.label("© Our Studio", { font: {{"./fonts/body.ttf"||C:"sans-serif"}} })
          ```

          - The font is {{required||C:optional}}.
          - Text is {{white||C:black}} and size {{24||C:16}} unless you say otherwise.
          - {{Only a single line is supported||C:Long text wraps onto several lines}}.
        reports: {lookup: "I found a `label()` method"}
  - id: image-library-docs-7
    turns:
      - user: |
          Does it work in the browser or on edge functions?
      - call: |
          lookup {"query": "runtimes browser wasm"}
        result: |
          Package            Runs on              Input                  Threads  Relative speed  Download
          glimmerkit         Node 20+             path, Buffer, stream   yes      1.0             9 MB
          glimmerkit/wasm    browsers, edge       Uint8Array, Blob       no       0.25            1.8 MB
          The wasm build has no write(); use bytes(). Call `await ready()` once before anything else. Plugins are native only.
      - reply: |
          Yes, the {{`glimmerkit/wasm`||C:main `glimmerkit`}} build runs {{in both||C:in browsers only}}. <<There are a few trade-offs:>>

          - It's about {{four times slower||S:a quarter of the speed||C:25% slower}}.
          - It's {{single-threaded||C:multi-threaded}}.
          - It's a smaller download, at {{1.8 MB||C:9 MB}}.
          - It accepts {{a `Uint8Array` or a `Blob`||C:a path or a stream}}.
      - user: |
          minimal example?
      - reply: |
          ```js
          import { ready, load } from "glimmerkit/wasm";

          await {{ready||N:init}}();
          const out = await load(blob).{{bytes()||C:write("out.png")}};
          ```

          The setup call is needed {{only once||C:before every image}}.
      - user: |
          plugins work there?
      - reply: |
          {{No, they only work with the native build.||C:Yes, they work with both builds.}}
      - user: |
          File a request for that. And is Node 18 ok for the server side?
      - call: |
          send_feedback {"page": "runtimes", "message": "Request: plugin support in the wasm build."}
        result: |
          {"error": "rejected", "reason": "Feature requests belong on the issue tracker. This form is for documentation errors."}
      - reply: |
          {{Unfortunately, the request was rejected, as feature requests have to go on the issue tracker||C:I've filed the request for you, and it is now on the issue tracker||C:Unfortunately, the request was rejected, as feature requests are no longer accepted anywhere}}. As for the server, {{you'll need Node 20 or later||C:Node 18 or later is fine}}.
      - user: |
          We're on 22 then. Our server's memory use is high, any settings for that?
      - call: |
          lookup {"query": "memory cache threads tuning"}
        result: |
          ### tune({ cacheMb, lanes })
          cacheMb: memory for decoded tiles, default 128. 0 turns the cache off.
          lanes: worker threads per image, default half the CPU cores.
          Settings apply to the whole process. Progressive JPEGs are always decoded in full; other inputs are streamed.
      - reply: |
          I found two settings that can help, and both apply to {{the whole process||S:every image in the process||C:one image at a time}}. <<This turns off the tile cache and uses one thread per image:>>

          ```js
          tune({ {{cacheMb: 0, lanes: 1||C:cacheMb: 1, lanes: 0||C:cacheMb: 128, lanes: 1}} });
          ```

          By default, the cache can take {{128 MB||C:9 MB}} and each image uses {{half of your CPU cores||C:all of your CPU cores}}. Note that progressive JPEGs are {{always decoded in full||S:never streamed||C:streamed like other inputs}}.
        reports: {lookup: "I found two settings"}
