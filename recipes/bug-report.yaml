# Run it on the tab where something has just gone wrong. Credentials are redacted from the requests
# and the console, but the picture shows whatever is on the page.
name: bug-report
description: Gather the current tab's picture, outline, errors and requests.
inputs:
  prefix: { default: "bug", description: "How the files' paths begin" }
steps:
  - run: ["screenshot", "-o", "{{prefix}}.png"]
    on_error: continue
  - run: ["snap", "--budget", "8000"]
    on_error: continue
  - label: errors
    run: ["console", "--level", "error"]
  - run: ["net", "--har", "{{prefix}}.har"]
