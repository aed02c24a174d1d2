name: responsive-shots
description: Take a picture of a whole page at the widths of a phone, a tablet and a desktop.
inputs:
  url: { required: true, description: "The page to look at" }
  prefix: { default: "shot", description: "How the three files' paths begin" }
steps:
  - run: ["open", "{{url}}"]
  - run: ["emulate", "viewport", "390", "844"]
  - run: ["screenshot", "--full-page", "-o", "{{prefix}}-phone.png"]
  - run: ["emulate", "viewport", "820", "1180"]
  - run: ["screenshot", "--full-page", "-o", "{{prefix}}-tablet.png"]
  - run: ["emulate", "viewport", "1440", "900"]
  - run: ["screenshot", "--full-page", "-o", "{{prefix}}-desktop.png"]
  - run: ["close"]
